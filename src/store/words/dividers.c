#include "store/words/dividers.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/characters.h"
#include "store/words/scripts.h"

/* Where a divider is. With none, `start` is NULL. */
typedef struct {
    const char *start;
    const char *end;
} Cut;

static const struct {
    const char *nick;
    const char *name;
} names[LLK_N_DIVIDERS] = {
    [LLK_DIVIDER_NONE] = {"", NC_("divider", "Automatic")},
    [LLK_DIVIDER_TAB] = {"tab", NC_("divider", "Tab")},
    [LLK_DIVIDER_SEMICOLON] = {"semicolon", NC_("divider", "Semicolon")},
    [LLK_DIVIDER_COMMA] = {"comma", NC_("divider", "Comma")},
    [LLK_DIVIDER_WIDE_COMMA] = {"wide-comma", NC_("divider", "Wide comma")},
    [LLK_DIVIDER_WIDE_SEMICOLON] = {"wide-semicolon", NC_("divider", "Wide semicolon")},
    [LLK_DIVIDER_BAR] = {"pipe", NC_("divider", "Vertical bar")},
    [LLK_DIVIDER_EQUALS] = {"equals", NC_("divider", "Equals sign")},
    [LLK_DIVIDER_COLON] = {"colon", NC_("divider", "Colon")},
    [LLK_DIVIDER_DASH] = {"dash", NC_("divider", "Dash")},
    [LLK_DIVIDER_LIST_COMMA] = {"list-comma", NC_("divider", "Enumeration comma")},
    [LLK_DIVIDER_SCRIPT] = {"script", NC_("divider", "Change of script")},
    [LLK_DIVIDER_SPACES] = {"space", NC_("divider", "Spaces")},
};

const char *llk_divider_get_name(LlkDivider divider)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "divider", names[divider].name);
}

const char *llk_divider_get_nick(LlkDivider divider)
{
    return names[divider].nick;
}

static gboolean has_columns(LlkDivider divider)
{
    return divider >= LLK_DIVIDER_TAB && divider <= LLK_DIVIDER_BAR;
}

static gboolean is_dash(gunichar c)
{
    return llk_fold_character(c) == '-' || c == U'→';
}

static LlkDivider classify(gunichar c)
{
    switch (c) {
    case '\t':
        return LLK_DIVIDER_TAB;
    case ';':
        return LLK_DIVIDER_SEMICOLON;
    case ',':
        return LLK_DIVIDER_COMMA;
    case U'，':
    case U'،':
        return LLK_DIVIDER_WIDE_COMMA;
    case U'；':
        return LLK_DIVIDER_WIDE_SEMICOLON;
    case '|':
    case U'｜':
        return LLK_DIVIDER_BAR;
    case '=':
    case U'＝':
        return LLK_DIVIDER_EQUALS;
    case ':':
    case U'：':
        return LLK_DIVIDER_COLON;
    case U'、':
        return LLK_DIVIDER_LIST_COMMA;
    default:
        return is_dash(c) ? LLK_DIVIDER_DASH : LLK_DIVIDER_NONE;
    }
}

/* A lone hyphen joins words, as in "T-shirt", unless it has space or Chinese beside it. */
static Cut measure_dash(const char *line, const char *start)
{
    const char *end = start;

    while (is_dash(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    end += *end == '>';

    const gunichar before = start > line ? g_utf8_get_char(g_utf8_prev_char(start)) : 0;
    const gunichar after = g_utf8_get_char(end);
    const gboolean is_divider = end - start > 1 ||
                                (g_unichar_isspace(before) && g_unichar_isspace(after)) ||
                                (g_unichar_isalpha(before) && g_unichar_isalpha(after) &&
                                 g_unichar_iswide(before) != g_unichar_iswide(after));

    return (Cut){is_divider && start > line ? start : NULL, end};
}

static const char *skip_blanks(const char *text)
{
    while (*text != '\t' && llk_folded_at(text) == ' ')
        text = g_utf8_next_char(text);
    return text;
}

/* Past a quoted cell at the start of `text`, or else `text`. */
static const char *skip_quoted_cell(const char *text)
{
    const char *end = llk_skip_quoted(skip_blanks(text));

    return end != NULL ? end : text;
}

static Cut find_spaces(const char *line)
{
    Cut only = {NULL, NULL};
    int gaps = 0;

    for (const char *at = skip_quoted_cell(llk_skip_spaces(line)); *at != '\0';) {
        const char *end = llk_skip_spaces(at);

        if (end > at && *end != '\0') {
            only = (Cut){at, end};
            gaps++;
            if (end - at > 1)
                return only;
        }
        at = end > at ? skip_quoted_cell(end) : g_utf8_next_char(at);
    }
    return gaps == 1 ? only : (Cut){NULL, NULL};
}

static Cut find(LlkDivider divider, const char *line)
{
    if (divider == LLK_DIVIDER_SPACES)
        return find_spaces(line);
    if (divider == LLK_DIVIDER_SCRIPT) {
        const char *change = llk_scripts_find_change(line, skip_quoted_cell(line));

        return (Cut){change, change};
    }
    for (const char *at = skip_quoted_cell(line); *at != '\0';) {
        Cut cut = {at, g_utf8_next_char(at)};
        const LlkDivider found = classify(g_utf8_get_char(at));

        if (found == divider && divider == LLK_DIVIDER_DASH)
            cut = measure_dash(line, at);
        if (found == divider && divider == LLK_DIVIDER_EQUALS)
            cut.end += *cut.end == '>';
        if (found == divider && cut.start != NULL)
            return cut;
        at = found != LLK_DIVIDER_NONE && has_columns(found) ? skip_quoted_cell(cut.end) : cut.end;
    }
    return (Cut){NULL, NULL};
}

gboolean llk_divider_is_in(LlkDivider divider, const char *line)
{
    return divider != LLK_DIVIDER_NONE && find(divider, line).start != NULL;
}

/* As in "1,5", "3:00" and "6 - 2", where the mark may be part of the number or the sum. */
static gboolean is_among_digits(const char *line, Cut cut)
{
    const char *before = cut.start;

    while (before > line && before[-1] == ' ')
        before--;
    return before > line && g_ascii_isdigit(before[-1]) && g_ascii_isdigit(*skip_blanks(cut.end));
}

LlkDivider llk_divider_guess(const char *line)
{
    LlkDivider earliest = LLK_DIVIDER_NONE;
    LlkDivider doubtful = LLK_DIVIDER_NONE;
    const char *earliest_start = NULL;

    /* One that only pads or indents the line says nothing. */
    const char *text = llk_skip_gaps(line);

    for (LlkDivider divider = LLK_DIVIDER_TAB; divider < LLK_DIVIDER_SPACES; divider++) {
        const Cut cut = find(divider, text);

        if (cut.start == NULL || *llk_skip_gaps(cut.end) == '\0')
            continue;
        if (divider == LLK_DIVIDER_TAB)
            return divider;
        if (is_among_digits(text, cut)) {
            doubtful = doubtful != LLK_DIVIDER_NONE ? doubtful : divider;
        } else if (earliest_start == NULL || cut.start < earliest_start) {
            earliest = divider;
            earliest_start = cut.start;
        }
    }
    if (earliest != LLK_DIVIDER_NONE || doubtful != LLK_DIVIDER_NONE)
        return earliest != LLK_DIVIDER_NONE ? earliest : doubtful;
    return find_spaces(text).start != NULL ? LLK_DIVIDER_SPACES : LLK_DIVIDER_NONE;
}

static char *read_cell(const char *start, const char *end)
{
    g_autofree char *cell = g_strndup(start, (gsize)(end - start));
    const char *text = llk_skip_spaces(cell);
    const char *closed = llk_skip_quoted(text);

    return closed != NULL && *llk_skip_spaces(closed) == '\0' ? llk_unquote(text, closed)
                                                              : g_strdup(text);
}

GStrv llk_divider_split(LlkDivider divider, const char *line)
{
    const guint most = has_columns(divider) ? LLK_MAX_COLUMNS : 1;
    GPtrArray *cells = g_ptr_array_new();
    gboolean is_tight = FALSE;

    for (const char *from = line; divider != LLK_DIVIDER_NONE && cells->len < most;) {
        const Cut cut = find(divider, from);

        if (cut.start == NULL)
            break;
        from = cut.end;
        /* In "apple,a fruit, often red" the second comma is punctuation. */
        if (is_tight && *from == ' ' && *skip_blanks(from) != '\0')
            continue;
        is_tight |= cells->len == 0 && divider != LLK_DIVIDER_TAB && divider != LLK_DIVIDER_BAR &&
                    cut.start > line && *from != ' ';
        g_ptr_array_add(cells, read_cell(line, cut.start));
        line = from;
    }
    if (cells->len < LLK_MAX_COLUMNS)
        g_ptr_array_add(cells, read_cell(line, line + strlen(line)));
    g_ptr_array_add(cells, NULL);
    return (GStrv)g_ptr_array_free(cells, FALSE);
}
