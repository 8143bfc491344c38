#include "store/boards/title.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/encoding.h"

/* Makes the text one printable line, and frees it. */
static char *finish(GString *text)
{
    g_autoptr(GString) typed = text;
    g_autoptr(GString) title = g_string_sized_new(typed->len);

    for (const char *at = typed->str; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        g_string_append_unichar(title, g_unichar_iscntrl(c) || llk_is_line_break(c) ? ' ' : c);
    }
    return *llk_skip_spaces(title->str) == '\0' ? NULL : g_strdup(title->str);
}

/* "C#" and "Level #1" have no comment in them. */
static gboolean starts_comment(const char *text)
{
    return llk_folded_at(text) == '#' && !g_unichar_isdigit(llk_folded_at(g_utf8_next_char(text)));
}

static const char *find_comment(const char *text)
{
    gunichar previous = ' ';

    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        if (llk_is_gap(previous) && starts_comment(text))
            break;
        if (llk_is_separator(previous) && *text == '"' && starts_comment(text + 1))
            break;
        previous = llk_folded_at(text);
    }
    return text;
}

static gboolean is_space(gunichar c)
{
    return c == ' ' || c == '\t';
}

/* Appends text up to its comment, without padding. Returns whether there was a comment. */
static gboolean append_typed(GString *title, const char *text, gboolean (*is_padding)(gunichar c))
{
    const char *start = llk_skip_spaces(text);
    const char *comment = find_comment(start);
    const char *end = comment;

    while (end > start && is_padding(llk_folded_at(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    if (title->len > 0 && end > start)
        g_string_append_c(title, ' ');
    g_string_append_len(title, start, end - start);
    return *comment != '\0';
}

/* A quoted cell is taken whole, which is how any title at all can be written. */
static gboolean append_quoted(GString *title, const char *content)
{
    if (title->len > 0 && starts_comment(content))
        return TRUE;
    if (title->len > 0 && *content != '\0')
        g_string_append_c(title, ' ');
    g_string_append(title, content);
    return FALSE;
}

/* Joins the cells that follow. Only the separator that comes first parts them: in a file with
 * tabs, a comma belongs to the title. */
static void append_cells(GString *title, const char *text)
{
    const gunichar first = g_utf8_get_char(llk_skip_spaces(text));
    const gunichar separator = llk_is_separator(llk_fold_character(first)) ? first : '\t';
    gboolean has_ended = FALSE;

    while (!has_ended && *(text = llk_skip_gaps(text)) != '\0') {
        const char *end = *text == '"' ? llk_skip_quoted(text) : NULL;
        g_autofree char *cell = NULL;

        if (end != NULL) {
            cell = llk_unquote(text, end);
            has_ended = append_quoted(title, cell);
        } else {
            for (end = text; *end != '\0' && g_utf8_get_char(end) != separator;)
                end = g_utf8_next_char(end);
            cell = g_strndup(text, (gsize)(end - text));
            has_ended = append_typed(title, cell, is_space);
        }
        text = end;
    }
}

static const char *skip_key(const char *text)
{
    while (*text != '\0' && llk_folded_at(text) != ':')
        text = g_utf8_next_char(text);
    return *text == '\0' ? text : g_utf8_next_char(text);
}

char *llk_title_from_key_line(const char *line)
{
    const char *start = llk_skip_gaps(line);
    const char *end = llk_skip_quoted(start);
    GString *title = g_string_new(NULL);

    if (end != NULL) {
        g_autofree char *cell = llk_unquote(start, end);

        if (!append_typed(title, skip_key(cell), is_space))
            append_cells(title, end);
    } else if (llk_is_separator(llk_folded_at(llk_skip_spaces(skip_key(start))))) {
        append_cells(title, skip_key(start));
    } else {
        append_typed(title, skip_key(start), llk_is_gap);
    }
    return finish(title);
}

char *llk_title_from_plain_line(const char *line)
{
    const char *start = llk_skip_gaps(line);
    const char *end = *start == '"' ? llk_skip_quoted(start) : NULL;
    const gunichar next = end != NULL ? llk_folded_at(llk_skip_spaces(end)) : ' ';
    GString *title = g_string_new(NULL);

    if (next == '\0' || next == '"' || llk_is_separator(next)) {
        g_autofree char *cell = llk_unquote(start, end);

        if (!append_typed(title, cell, is_space))
            append_cells(title, end);
    } else {
        append_typed(title, start, llk_is_gap);
    }
    return finish(title);
}

char *llk_title_format(const char *title)
{
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    g_autofree char *one_line = finish(g_string_new(valid));

    if (one_line == NULL)
        return NULL;

    g_autofree char *plain = g_strconcat("title: ", one_line, NULL);
    g_autofree char *read_back = llk_title_from_key_line(plain);

    if (g_strcmp0(read_back, one_line) == 0)
        return g_steal_pointer(&plain);

    g_auto(GStrv) pieces = g_strsplit(one_line, "\"", -1);
    g_autofree char *escaped = g_strjoinv("\"\"", pieces);

    return g_strconcat("title:,\"", escaped, "\"", NULL);
}
