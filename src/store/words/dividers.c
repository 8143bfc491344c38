#include "store/words/dividers.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/characters.h"
#include "store/words/brackets.h"
#include "store/words/cell-text.h"
#include "store/words/readings.h"
#include "store/words/script-change.h"
#include "store/words/scripts.h"

/* Enough of a line to hold the longest word and its divider. */
#define TELLING_BYTES 2000
#define SIGNS "/\\@#~^*_$%&+<>"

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
    [LLK_DIVIDER_SIGNS] = {"signs", NC_("divider", "Other signs")},
    [LLK_DIVIDER_FIRST_SPACE] = {"first-space", NC_("divider", "First space")},
    [LLK_DIVIDER_BRACKETS] = {"brackets", NC_("divider", "Meaning in brackets")},
};

const char *llk_divider_get_name(LlkDivider divider)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "divider", names[divider].name);
}

const char *llk_divider_get_nick(LlkDivider divider)
{
    return names[divider].nick;
}

gboolean llk_divider_is_for_tables(LlkDivider divider)
{
    return divider >= LLK_DIVIDER_TAB && divider <= LLK_DIVIDER_BAR;
}

gboolean llk_divider_is_spacing(LlkDivider divider)
{
    return divider == LLK_DIVIDER_SCRIPT || divider == LLK_DIVIDER_SPACES ||
           divider == LLK_DIVIDER_FIRST_SPACE;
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

/* Past what nothing divides, or else `at`. */
static const char *skip_enclosed(const char *line, const char *at)
{
    const char *end = *at == '&' ? llk_cell_text_skip_entity(at) : llk_brackets_skip(at);

    if (*at == '/' && at > line) {
        end = llk_reading_skip_phonetics(at);
        /* In "a/an,ən,one/any" the slashes belong to two cells. */
        if (end != NULL &&
            (!llk_reading_has_ipa(at, end) || (at[-1] != ' ' && at + strcspn(at, ",;|") < end)))
            end = NULL;
    }
    return end != NULL ? end : at;
}

/* Chinese and Japanese have no spaces of their own, so there any one divides. */
static Cut find_spaces(const char *line, gboolean takes_first)
{
    Cut first = {NULL, NULL};
    gboolean is_firm = FALSE;
    int gaps = 0;

    for (const char *at = skip_quoted_cell(llk_skip_spaces(line)); *at != '\0';) {
        const char *end = llk_skip_spaces(at);

        if (end > at && *end != '\0') {
            if (end - at > 1 || takes_first)
                return is_firm ? first : (Cut){at, end};
            if (gaps++ == 0) {
                g_autofree char *word = g_strndup(line, (gsize)(at - line));

                first = (Cut){at, end};
                is_firm = llk_script_of(word) == G_UNICODE_SCRIPT_HAN &&
                          llk_script_is_east_asian(g_utf8_get_char(end));
            }
        }
        end = end > at ? skip_quoted_cell(end) : skip_enclosed(line, at);
        at = end > at ? end : g_utf8_next_char(at);
    }
    return gaps == 1 || is_firm ? first : (Cut){NULL, NULL};
}

static const char *skip_signs(const char *line, const char *at)
{
    for (;; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        if (c == '\0' || (c == '/' && skip_enclosed(line, at) > at) ||
            (c < 0x80 ? strchr(SIGNS, (int)c) == NULL
                      : c != U'•' && c != U'·' && c != U'§' && (c < U'←' || c > U'⟿' || c == U'→')))
            return at;
    }
}

static gboolean is_narrow_letter(const char *at)
{
    return g_unichar_isalpha(g_utf8_get_char(at)) && !g_unichar_iswide(g_utf8_get_char(at));
}

static gboolean is_joining_mark(const char *at)
{
    return (*at == '-' && at[1] != '\0') ||
           (*at == '.' && is_narrow_letter(g_utf8_prev_char(at)) && is_narrow_letter(at + 1));
}

/* The longest run of them, where spaces on both sides count as half a sign. Failing any, a hyphen
 * or a full stop within a word does. */
static Cut find_signs(const char *line)
{
    Cut best = {NULL, NULL};
    glong longest = 0;

    for (const char *at = skip_quoted_cell(line); *at != '\0';) {
        const char *closed = skip_enclosed(line, at);
        const char *end = closed > at ? at : skip_signs(line, at);

        if (end > at && at > line && *end != '\0' && at[-1] != ':') {
            const glong length = 2 * g_utf8_strlen(at, end - at) + (at[-1] == ' ' && *end == ' ');

            best = length > longest ? (Cut){at, end} : best;
            longest = MAX(longest, length);
        }
        if (best.start == NULL && at > line && is_joining_mark(at))
            best = (Cut){at, at + 1};
        at = MAX(MAX(closed, end), (const char *)g_utf8_next_char(at));
    }
    return best;
}

static Cut find_again(const char *line, Cut signs)
{
    const gsize length = (gsize)(signs.end - signs.start);

    for (const char *at = skip_quoted_cell(line); *at != '\0';) {
        const char *closed = skip_enclosed(line, at);

        if (closed == at && strncmp(at, signs.start, length) == 0)
            return (Cut){at, at + length};
        at = closed > at ? closed : g_utf8_next_char(at);
    }
    return (Cut){NULL, NULL};
}

static Cut measure(LlkDivider divider, const char *line, const char *at)
{
    Cut cut = {at, g_utf8_next_char(at)};

    if (divider == LLK_DIVIDER_DASH)
        return measure_dash(line, at);
    if (divider == LLK_DIVIDER_EQUALS || divider == LLK_DIVIDER_COLON)
        cut.end += strspn(cut.end, divider == LLK_DIVIDER_EQUALS ? "=>" : ":");
    if ((divider == LLK_DIVIDER_COLON && g_str_has_prefix(at, "://")) ||
        (divider == LLK_DIVIDER_BAR && at > line && at[-1] == '\\'))
        cut.start = NULL;
    return cut;
}

/* As in "Hund- dog" and "two-2". It could also be a suffix's, or a name's. */
static gboolean is_loose_dash(const char *line, const char *at)
{
    if (*at == '-' && at > line && g_ascii_islower(at[-1]) && g_ascii_isdigit(at[1]))
        return *llk_skip_spaces(at + 1 + strspn(at + 1, "0123456789")) == '\0';
    return *at == '-' && at > line && (at[-1] == ' ') != (at[1] == ' ') && at[1] != '\0' &&
           !g_ascii_isdigit(at[1]) && !g_ascii_ispunct(at[1]);
}

static Cut find_brackets(const char *line)
{
    const char *open = strchr(line, '(');

    return open != NULL && open > line && llk_brackets_skip(open) != NULL ? (Cut){open, open + 1}
                                                                          : (Cut){NULL, NULL};
}

static Cut find(LlkDivider divider, const char *line)
{
    Cut loose = {NULL, NULL};

    if (divider == LLK_DIVIDER_BRACKETS)
        return find_brackets(line);
    if (divider == LLK_DIVIDER_SPACES || divider == LLK_DIVIDER_FIRST_SPACE)
        return find_spaces(line, divider == LLK_DIVIDER_FIRST_SPACE);
    if (divider == LLK_DIVIDER_SIGNS)
        return find_signs(line);
    if (divider == LLK_DIVIDER_SCRIPT) {
        const char *change = llk_scripts_find_change(line, skip_quoted_cell(line));

        return (Cut){change, change};
    }
    for (const char *at = skip_quoted_cell(line); *at != '\0';) {
        if (g_ascii_isalnum(*at)) {
            at++;
            continue;
        }

        const LlkDivider found = classify(g_utf8_get_char(at));
        const Cut cut = measure(found == divider ? divider : LLK_DIVIDER_NONE, line, at);

        if (found == divider && cut.start != NULL)
            return cut;
        if (divider == LLK_DIVIDER_DASH && loose.start == NULL && is_loose_dash(line, at))
            loose = (Cut){at, at + 1};
        if (llk_divider_is_for_tables(found) && divider != LLK_DIVIDER_TAB)
            at = skip_quoted_cell(cut.end);
        else
            at = MAX(skip_enclosed(line, at), cut.end);
    }
    return loose;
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

/* How much a mark says, by how seldom it is mere punctuation. */
enum {
    WEIGHT_SPACE = 2,
    WEIGHT_IN_NUMBER = 4,
    WEIGHT_LONE_SIGN = 3,
    WEIGHT_PUNCTUATION = 8,
    WEIGHT_COLON = 10,
    WEIGHT_MARK = 12,
    WEIGHT_SPACED_MARK = 18,
    WEIGHT_TAB = 40,
    WEIGHT_OF_BEING_FIRST = 6,
};

static guint weigh(LlkDivider divider, const char *line, Cut cut)
{
    const gboolean is_spaced = cut.start > line && cut.start[-1] == ' ' && *cut.end == ' ';

    if (divider == LLK_DIVIDER_TAB)
        return WEIGHT_TAB;
    if (divider >= LLK_DIVIDER_FIRST_SPACE)
        return 0;
    if (divider == LLK_DIVIDER_DASH && is_loose_dash(line, cut.start))
        return WEIGHT_PUNCTUATION - 1;
    if (divider == LLK_DIVIDER_SPACES)
        return cut.end - cut.start > 1 && llk_scripts_find_change(line, line) == NULL &&
                       g_unichar_isalnum(g_utf8_get_char(cut.end)) &&
                       classify(g_utf8_get_char(g_utf8_prev_char(cut.start))) == LLK_DIVIDER_NONE
                   ? WEIGHT_PUNCTUATION
                   : WEIGHT_SPACE;
    if (divider == LLK_DIVIDER_SIGNS && g_utf8_next_char(cut.start) == cut.end)
        return is_among_digits(line, cut) ? 0 : WEIGHT_LONE_SIGN;
    if (divider != LLK_DIVIDER_BAR && is_among_digits(line, cut))
        return divider == LLK_DIVIDER_DASH || divider == LLK_DIVIDER_COLON ? WEIGHT_IN_NUMBER - 1
                                                                           : WEIGHT_IN_NUMBER;
    switch (divider) {
    case LLK_DIVIDER_COMMA:
    case LLK_DIVIDER_SEMICOLON:
        return *cut.end == ' ' ? WEIGHT_PUNCTUATION + (divider == LLK_DIVIDER_SEMICOLON)
                               : WEIGHT_MARK;
    case LLK_DIVIDER_COLON:
        return cut.end[-1] == ':' && cut.end - cut.start > 1 ? WEIGHT_SPACED_MARK : WEIGHT_COLON;
    case LLK_DIVIDER_BAR:
    case LLK_DIVIDER_EQUALS:
    case LLK_DIVIDER_DASH:
    case LLK_DIVIDER_SIGNS:
        return is_spaced ? WEIGHT_SPACED_MARK : WEIGHT_MARK;
    default:
        return WEIGHT_PUNCTUATION;
    }
}

typedef struct {
    guint weight;
    guint lines;
} Votes;

static void vote(const char *whole_line, Votes votes[LLK_N_DIVIDERS])
{
    /* A mark that only pads or indents the line says nothing. */
    const char *start = llk_skip_gaps(whole_line);
    const char *end = NULL;

    g_utf8_validate_len(start, strnlen(start, TELLING_BYTES), &end);

    g_autofree char *line = g_strndup(start, (gsize)(end - start));
    LlkDivider first = LLK_DIVIDER_NONE;
    const char *first_start = NULL;

    for (LlkDivider divider = LLK_DIVIDER_TAB; divider < LLK_N_DIVIDERS; divider++) {
        const Cut cut = find(divider, line);

        if (cut.start == NULL || *llk_skip_gaps(cut.end) == '\0')
            continue;

        const guint weight = weigh(divider, line, cut);

        votes[divider].weight += weight;
        votes[divider].lines++;
        if (weight >= WEIGHT_PUNCTUATION && (first_start == NULL || cut.start < first_start)) {
            first = divider;
            first_start = cut.start;
        }
    }
    if (first != LLK_DIVIDER_NONE)
        votes[first].weight += WEIGHT_OF_BEING_FIRST;
}

/* In "cat#猫" the script changes too, but the sign is the divider. */
static guint count_signs_at_change(const char *const *lines, guint count)
{
    guint found = 0;

    for (guint i = 0; i < count; i++) {
        const Cut cut = find_signs(lines[i]);
        const char *change = llk_scripts_find_change(lines[i], lines[i]);

        while (change != NULL && change > lines[i] && change[-1] == ' ')
            change--;
        found += cut.start != NULL && change != NULL && change >= cut.end &&
                 change[-1] == cut.end[-1] && (change == cut.end || change[-1] != '/');
    }
    return found;
}

/* As in "abate to lessen, to subside", where many lines lack the mark that weighs most. */
static gboolean has_only_spaces(const Votes votes[LLK_N_DIVIDERS], LlkDivider best, guint count)
{
    const gboolean is_punctuation =
        best == LLK_DIVIDER_NONE || best == LLK_DIVIDER_SPACES ||
        ((best == LLK_DIVIDER_COMMA || best == LLK_DIVIDER_SEMICOLON ||
          best == LLK_DIVIDER_SIGNS) &&
         votes[best].weight < votes[best].lines * (WEIGHT_MARK + WEIGHT_OF_BEING_FIRST - 1));

    return is_punctuation && count > 2 && votes[best].lines * 3 < count * 2 &&
           votes[LLK_DIVIDER_FIRST_SPACE].lines * 10 >= count * 9;
}

LlkDivider llk_divider_elect(const char *const *lines, guint count, gboolean *is_close)
{
    Votes votes[LLK_N_DIVIDERS] = {0};
    LlkDivider best = LLK_DIVIDER_NONE;
    gboolean has_rival = FALSE;

    for (guint i = 0; i < count; i++)
        vote(lines[i], votes);
    for (LlkDivider divider = 0; divider < LLK_N_DIVIDERS; divider++)
        best = votes[divider].weight > votes[best].weight ? divider : best;
    if (best == LLK_DIVIDER_SCRIPT && count > 2 &&
        votes[LLK_DIVIDER_SIGNS].lines >= votes[best].lines &&
        count_signs_at_change(lines, count) * 2 > votes[best].lines)
        best = LLK_DIVIDER_SIGNS;
    for (LlkDivider divider = LLK_DIVIDER_TAB; divider < LLK_DIVIDER_SPACES; divider++)
        has_rival |= divider != best && best != LLK_DIVIDER_SIGNS && votes[best].lines > 1 &&
                     votes[divider].lines >= votes[best].lines &&
                     votes[divider].weight * 5 > votes[best].weight * 4;
    if (count > 2 && votes[LLK_DIVIDER_BRACKETS].lines * 10 >= count * 9 &&
        (best == LLK_DIVIDER_SPACES || votes[best].lines * 2 < count)) {
        best = LLK_DIVIDER_BRACKETS;
        has_rival = TRUE;
    } else if (has_only_spaces(votes, best, count)) {
        best = LLK_DIVIDER_FIRST_SPACE;
        has_rival = TRUE;
    } else if (best == LLK_DIVIDER_SIGNS && votes[best].lines * 3 < count) {
        best = LLK_DIVIDER_NONE;
    }
    if (is_close != NULL)
        *is_close = has_rival;
    return best;
}

LlkDivider llk_divider_guess(const char *line)
{
    return llk_divider_elect(&line, 1, NULL);
}

static char *read_cell(const char *start, const char *end)
{
    char *cell = g_strndup(start, (gsize)(end - start));
    const char *text = llk_skip_spaces(cell);
    const char *closed = llk_skip_quoted(text);

    if (closed == NULL || *llk_skip_spaces(closed) != '\0')
        return cell;

    g_autofree char *quoted = cell;

    return llk_unquote(quoted + (text - cell), closed);
}

/* A comma that nobody quoted leaves more cells than the table has columns. Those that go on in the
 * last column's script are the rest of it. */
static void rejoin(GPtrArray *cells, guint most, Cut mark)
{
    GString *last = g_string_new(cells->pdata[most - 1]);
    const GUnicodeScript script = llk_script_of(last->str);

    for (guint i = most; i < cells->len && script != LLK_NO_SCRIPT; i++) {
        if (llk_script_of(cells->pdata[i]) != script)
            break;
        g_string_append(g_string_append_len(last, mark.start, mark.end - mark.start),
                        cells->pdata[i]);
    }
    g_ptr_array_set_size(cells, (int)most - 1);
    g_ptr_array_add(cells, g_string_free(last, FALSE));
}

/* Later cuts are of the same kind as the one before. */
static Cut find_next(LlkDivider divider, const char *rest, Cut before)
{
    if (divider == LLK_DIVIDER_SIGNS)
        return find_again(rest, before);
    if (divider == LLK_DIVIDER_BRACKETS)
        return (Cut){NULL, NULL};

    const char *latin = divider == LLK_DIVIDER_SCRIPT ? llk_scripts_find_return(rest) : NULL;

    if (divider == LLK_DIVIDER_SCRIPT || divider == LLK_DIVIDER_FIRST_SPACE)
        return (Cut){latin, latin};

    const Cut cut = find(divider, rest);

    return divider == LLK_DIVIDER_DASH && cut.start != NULL && is_loose_dash(rest, cut.start)
               ? (Cut){NULL, NULL}
               : cut;
}

GStrv llk_divider_split(LlkDivider divider, const char *line, guint most, gboolean is_tight)
{
    const gboolean is_for_tables = llk_divider_is_for_tables(divider);
    const gboolean is_punctuation =
        is_for_tables && divider != LLK_DIVIDER_TAB && divider != LLK_DIVIDER_BAR;
    const guint most_cuts = is_for_tables ? LLK_MAX_COLUMNS : most - 1;
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    Cut mark = {line, line};

    for (const char *from = line; divider != LLK_DIVIDER_NONE && cells->len < most_cuts;) {
        const Cut cut = cells->len > 0 ? find_next(divider, from, mark) : find(divider, from);

        if (cut.start == NULL)
            break;
        mark = cut;
        from = cut.end;
        /* In "apple,a fruit, often red" the second comma is punctuation. */
        if (is_tight && *from == ' ' && *skip_blanks(from) != '\0' && *skip_blanks(from) != '"' &&
            cut.start > line && cut.start[-1] != '"')
            continue;
        is_tight |= cells->len == 0 && is_punctuation && cut.start > line && *from != ' ';
        g_ptr_array_add(cells, read_cell(line, cut.start));
        line = from;
    }
    g_ptr_array_add(cells, read_cell(line, divider == LLK_DIVIDER_BRACKETS && cells->len > 0
                                               ? g_utf8_prev_char(llk_brackets_skip(mark.start))
                                               : line + strlen(line)));
    if (cells->len > most && is_punctuation)
        rejoin(cells, most, mark);
    g_ptr_array_set_size(cells, (int)MIN(cells->len, most));
    g_ptr_array_add(cells, NULL);
    return (GStrv)g_ptr_array_free(cells, FALSE);
}
