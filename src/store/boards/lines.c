#include "store/boards/lines.h"

#include <string.h>

#include "store/boards/characters.h"

#define MAX_KEY_WORDS 3
#define MAX_MISTYPED_CELL_CHARACTERS 3

/* A spreadsheet's cell may hold line breaks. Only a comment or a title may use that, so that a
 * stray quote cannot join two rows. */
static void join_broken_cell(LlkLines *lines)
{
    char *cell = lines->rest + strspn(lines->rest, " \t,;");

    if (*cell != '"' || (cell[1] != '#' && g_ascii_strncasecmp(cell + 1, "title:", 6) != 0))
        return;

    const char *end = llk_skip_quoted(cell);

    for (; end != NULL && cell < end; cell++) {
        if (*cell == '\n') {
            *cell = ' ';
            lines->breaks_passed++;
        }
    }
}

const char *llk_lines_next(LlkLines *lines)
{
    char *line = lines->rest;

    if (*line == '\0')
        return NULL;

    lines->number = lines->breaks_passed + 1;
    join_broken_cell(lines);
    lines->rest += strcspn(line, "\n");
    if (*lines->rest == '\n') {
        *lines->rest++ = '\0';
        lines->breaks_passed++;
    }
    return line;
}

gboolean llk_line_is_wrapping(const char *line)
{
    line = llk_skip_spaces(line);
    if (g_str_has_prefix(line, "```")) {
        line += strspn(line, "`");
        while (g_ascii_isalpha(*line))
            line++;
        return *llk_skip_gaps(line) == '\0';
    }
    line += *line == '"';
    return g_ascii_strncasecmp(line, "sep=", 4) == 0 && line[4 + strspn(line + 4, " \t,;\"")] == 0;
}

/* Two letters in a row, or one Chinese character. Stones do not count. */
static gboolean has_word(const char *text)
{
    gunichar previous = ' ';

    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar c = g_unichar_tolower(g_utf8_get_char(text));

        if (g_unichar_isalpha(c) &&
            (g_unichar_iswide(c) || (g_unichar_isalpha(previous) && (c != 'x' || previous != 'x'))))
            return TRUE;
        previous = c;
    }
    return FALSE;
}

/* "Level 2: Bridges" and "第二关：桥" are titles, not keys. */
static gboolean is_heading(const char *key)
{
    int words = 1;

    for (const char *at = key + 1; *at != '\0'; at++) {
        if (g_ascii_isdigit(*at) && !g_ascii_isgraph(at[-1]))
            return TRUE;
        words += at[-1] == ' ' && *at != ' ';
    }
    return words > MAX_KEY_WORDS || g_str_has_prefix(key, "第");
}

char *llk_line_split_key(const char *line, const char **value)
{
    const char *start = llk_skip_gaps(line);

    if (*start == '"')
        start = llk_skip_spaces(start + 1);

    const char *end = start + strcspn(start, ":,;\"#");

    if (*end != ':' || !g_unichar_isalpha(g_utf8_get_char(start)))
        return NULL;

    g_autofree char *key = g_strchomp(g_strndup(start, (gsize)(end - start)));

    if (key[strspn(key, "xX.?0123456789 \t")] == '\0' || is_heading(key))
        return NULL;
    *value = end + 1;
    return g_steal_pointer(&key);
}

gboolean llk_line_has_key(const char *line, const char *key)
{
    const char *value = NULL;
    g_autofree char *found = strchr(line, ':') != NULL ? llk_line_split_key(line, &value) : NULL;

    return found != NULL && g_ascii_strcasecmp(found, key) == 0;
}

LlkTrait llk_cell_text_get_trait(const char *text)
{
    const char *letter = text + strspn(text, "?0123456789");

    return letter > text && strlen(letter) == 1 ? llk_trait_parse_letter(*letter) : LLK_TRAIT_NONE;
}

static gboolean is_cell_shaped(const char *text)
{
    return text[strspn(text, "xX.?0123456789")] == '\0' ||
           llk_cell_text_get_trait(text) != LLK_TRAIT_NONE;
}

/* Cells with the wrong thing between them, such as "1-2-2-1" or "?|?". */
static gboolean holds_only_cells(const char *text)
{
    gboolean has_cell = FALSE;

    for (; *text != '\0'; text++) {
        if (strchr("xX.?0123456789", *text) != NULL)
            has_cell = TRUE;
        else if (g_ascii_isalpha(*text))
            return FALSE;
    }
    return has_cell;
}

gboolean llk_line_is_row(const LlkFields *fields)
{
    const guint count = fields->filled->len;
    const glong longest_slip = count == 1 ? 1 : MAX_MISTYPED_CELL_CHARACTERS;
    gboolean is_prose = FALSE;
    gboolean has_cells = FALSE;
    guint cells = 0;
    guint slips = 0;

    for (guint i = 0; i < count; i++) {
        const char *text = llk_fields_get(fields, i)->text;

        cells += is_cell_shaped(text) ? 1 : 0;
        slips += g_utf8_strlen(text, -1) <= longest_slip && (count > 1 || g_str_is_ascii(text));
        is_prose |= has_word(text);
        has_cells |= holds_only_cells(text);
        if (*text == '#')
            return TRUE;
    }
    return is_prose ? cells * 2 > count : has_cells || slips == count || cells == count;
}
