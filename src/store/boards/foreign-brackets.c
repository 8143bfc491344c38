/* Finds a grid in JSON or in source code. Only the brackets matter, so one scanner serves JSON,
 * C, JavaScript and Python, and fragments that are valid in none of them. */
#include "store/boards/foreign-brackets.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/position.h"
#include "store/boards/characters.h"
#include "store/boards/lines.h"
#include "store/boards/messages.h"

typedef enum {
    END,
    OPEN,
    CLOSE,
    COMMA,
    WORD,
    STRING,
    OTHER
} Kind;

/* A token, and the place to go on from. */
typedef struct {
    Kind kind;
    int line;
    const char *text; /* without quotes */
    gsize length;
    const char *rest;
} Token;

/* Brackets with nothing but values in them. */
typedef struct {
    Token open;
    Token close;
    int n_values;
    int n_lines;         /* that hold values */
    gboolean is_strings; /* each of which could be a whole row */
    gboolean is_cells;
} List;

/* The ways to write a grid, from the least telling to the most. */
typedef enum {
    NO_GRID,
    FLAT_LIST,
    LIST_OF_STRINGS,
    LIST_OF_LISTS
} Form;

typedef struct {
    Form form;
    List first;
    int next_line;   /* of another grid in the same form */
    int broken_line; /* where the rows stop making sense */
} Grid;

static gboolean is_word_character(char c)
{
    return g_ascii_isalnum(c) || (guchar)c >= 0x80 || c == '_' || c == '.' || c == '?' || c == '-';
}

static const char *skip_blanks(const char *at, int *line)
{
    for (;;) {
        if (*at == '#' || (at[0] == '/' && at[1] == '/')) {
            at += strcspn(at, "\n");
        } else if (at[0] == '/' && at[1] == '*') {
            for (at += 2; *at != '\0' && (at[0] != '*' || at[1] != '/'); at++)
                *line += *at == '\n';
            at += *at != '\0' ? 2 : 0;
        } else if (g_ascii_isspace(*at)) {
            *line += *at++ == '\n';
        } else {
            return at;
        }
    }
}

/* The sizes in "map[2][3]" are not rows. */
static const char *skip_subscripts(const char *at)
{
    while (*at == '[') {
        const char *end = at + 1 + strcspn(at + 1, "[],\n");

        if (*end != ']')
            break;
        at = end + 1;
    }
    return at;
}

static Token next(Token previous)
{
    Token token = {.kind = OTHER, .line = previous.line};
    const char *at = token.text = skip_blanks(previous.rest, &token.line);

    if (*at == '\0') {
        token.kind = END;
    } else if (*at == '"' || *at == '\'') {
        const char quote = *at++;

        for (token.text = at; *at != quote && *at != '\0' && *at != '\n'; at++)
            at += at[0] == '\\' && (at[1] == quote || at[1] == '\\');
        token.kind = STRING;
        token.length = (gsize)(at - token.text);
        at += *at == quote;
    } else if (is_word_character(*at)) {
        while (is_word_character(*at))
            at++;
        token.kind = WORD;
        token.length = (gsize)(at - token.text);
        at = skip_subscripts(at);
    } else {
        if (*at == '[' || *at == '{')
            token.kind = OPEN;
        else if (*at == ']' || *at == '}')
            token.kind = CLOSE;
        else if (*at == ',')
            token.kind = COMMA;
        at++;
    }
    token.rest = at;
    return token;
}

static Token next_after_comma(Token token)
{
    token = next(token);
    return token.kind == COMMA ? next(token) : token;
}

static gboolean is_word(Token token, const char *word)
{
    return token.kind == WORD && token.length == strlen(word) &&
           g_ascii_strncasecmp(token.text, word, token.length) == 0;
}

static gboolean is_number(Token token)
{
    return token.length <= 3 && strspn(token.text, "0123456789") >= token.length;
}

static gboolean read_list(Token open, List *list)
{
    int line = LLK_NO_LINE;

    *list = (List){.open = open, .is_strings = TRUE, .is_cells = TRUE};
    if (open.kind != OPEN)
        return FALSE;
    for (list->close = next(open); list->close.kind != CLOSE; list->close = next(list->close)) {
        const Token token = list->close;

        if (token.kind == COMMA)
            continue;
        if (token.kind != WORD && token.kind != STRING)
            return FALSE;
        list->n_values++;
        list->n_lines += token.line != line;
        line = token.line;
        list->is_strings &= token.kind == STRING && token.length > 1;
        list->is_cells &= token.length <= 1 || is_number(token);
    }
    /* "10" and "12" are cells, unlike "010" and "111". */
    if (list->is_cells && next(open).length < 3)
        list->is_strings = FALSE;
    return list->n_values > 0;
}

static void note(Grid *grid, Form form, const List *list, int broken_line)
{
    if (form > grid->form)
        *grid = (Grid){form, *list, LLK_NO_LINE, broken_line};
    else if (form == grid->form && grid->next_line == LLK_NO_LINE)
        grid->next_line = list->open.line;
}

static Grid find_grid(const char *text)
{
    Grid grid = {.form = NO_GRID};
    Kind before = END;

    for (Token token = next((Token){.line = 1, .rest = text}); token.kind != END;
         before = token.kind, token = next(token)) {
        List first;
        List following;
        int n_lists = 1;

        if (!read_list(token, &first))
            continue;
        token = first.close;
        if (first.is_strings && first.n_values > 1) {
            note(&grid, LIST_OF_STRINGS, &first, LLK_NO_LINE);
            continue;
        }
        for (; read_list(next_after_comma(token), &following); n_lists++)
            token = following.close;

        const Token after = next_after_comma(token);
        /* Rows have brackets around them all, or stand alone. */
        const gboolean is_whole = (before == OPEN) == (after.kind == CLOSE) && after.kind != OPEN;

        if (n_lists > 1 || before == OPEN)
            note(&grid, LIST_OF_LISTS, &first, is_whole ? LLK_NO_LINE : after.line);
        else if (first.is_cells && first.n_values > 2)
            note(&grid, FLAT_LIST, &first, LLK_NO_LINE);
    }
    return grid;
}

static void add_value(LlkForeignBoard *board, Token token)
{
    if (strspn(token.text, " ") >= token.length || is_word(token, "null") ||
        is_word(token, "none") || is_word(token, "false"))
        llk_foreign_add_cell(board, ".", 1);
    else if (is_word(token, "true"))
        llk_foreign_add_cell(board, "1", 1);
    else
        llk_foreign_add_cell(board, token.text, token.length);
}

static void add_string_row(LlkForeignBoard *board, Token token)
{
    g_autofree char *text = g_strndup(token.text, token.length);

    /* Between quotes, a space keeps its place. */
    llk_foreign_add_row(board, token.line);
    llk_foreign_add_packed_cells(board, g_strdelimit(text, " ", '.'));
}

/* One row more than a board may have is enough to have it refused. */
static gboolean has_room(const LlkForeignBoard *board)
{
    return board->rows->len <= LLK_MAX_SIDE;
}

static void add_list(LlkForeignBoard *board, const List *list, Form form)
{
    int line = LLK_NO_LINE;
    Kind before = COMMA;

    for (Token token = next(list->open); token.kind != CLOSE && has_room(board);
         before = token.kind, token = next(token)) {
        if (token.kind == COMMA && (before != COMMA || list->is_strings))
            continue;
        if (list->is_strings) {
            add_string_row(board, token);
            continue;
        }
        if (line == LLK_NO_LINE || (form == FLAT_LIST && token.line != line))
            llk_foreign_add_row(board, token.line);
        line = token.line;
        add_value(board, token);
    }
}

/* Our own keys may stand around the brackets. Returns the rest, folded, on the same lines. */
static char *take_keys(LlkForeignBoard *board, char *text)
{
    GString *code = g_string_new(NULL);
    LlkLines lines = {.rest = text};
    int number = 1;

    for (const char *typed; (typed = llk_lines_next(&lines)) != NULL;) {
        g_autofree char *line = llk_fold(typed);

        for (; number < lines.number; number++)
            g_string_append_c(code, '\n');
        if (llk_line_has_key(line, "title") || llk_line_has_key(line, "slide") ||
            llk_line_has_key(line, "time") || llk_line_has_key(line, "types") ||
            llk_line_has_key(line, "move"))
            llk_foreign_keep_line(board, number, typed);
        else
            g_string_append(code, line);
    }
    return g_string_free(code, FALSE);
}

gboolean llk_foreign_find_in_brackets(LlkForeignBoard *board, char *text, GError **error)
{
    if (strpbrk(text, "[{") == NULL && strstr(text, "［") == NULL && strstr(text, "｛") == NULL)
        return TRUE;

    g_autofree char *code = take_keys(board, text);
    const Grid grid = find_grid(code);
    List list = grid.first;

    if (grid.form == NO_GRID)
        return TRUE;
    if (grid.form == FLAT_LIST && (list.n_lines == 1 || list.n_lines == list.n_values))
        return llk_refuse(error, list.open.line,
                          _("This list of %d cells does not show where its rows end. Put each row "
                            "in brackets of its own, as in “[[1, 2], [2, 1]]”."),
                          list.n_values);
    /* Otherwise a slip in one row would silently cost the board that row. */
    if (grid.broken_line != LLK_NO_LINE)
        return llk_refuse(error, grid.broken_line,
                          _("The brackets of the grid are not closed here, or hold something that "
                            "is not a cell."));
    board->is_foreign = TRUE;
    board->next_board_line = grid.next_line;
    do
        add_list(board, &list, grid.form);
    while (grid.form == LIST_OF_LISTS && has_room(board) &&
           read_list(next_after_comma(list.close), &list));
    return TRUE;
}
