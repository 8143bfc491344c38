#include "store/boards/foreign.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/position.h"
#include "store/boards/characters.h"
#include "store/boards/foreign-brackets.h"
#include "store/boards/foreign-lines.h"
#include "store/boards/messages.h"

#define N_ASCII 128
#define FIRST_TYPE_AFTER_DIGITS 10

typedef struct {
    int count[N_ASCII];
    int last_line[N_ASCII];
    int type[N_ASCII]; /* 0 for a character that is not a lettered tile */
    gboolean has_letters;
    gboolean has_numbers;
} Letters;

static void clear_line(gpointer line)
{
    g_free(((LlkRewrittenLine *)line)->text);
}

static void clear_row(gpointer row)
{
    g_ptr_array_unref(((LlkForeignRow *)row)->cells);
}

static guchar letter_of(const char *cell)
{
    return g_ascii_isalpha(cell[0]) && cell[1] == '\0' ? (guchar)cell[0] : 0;
}

static gboolean is_x(int letter)
{
    return letter == 'X' || letter == 'x';
}

static void count_letters(const LlkForeignBoard *board, Letters *letters)
{
    for (guint i = 0; i < board->rows->len; i++) {
        const LlkForeignRow *row = llk_foreign_row_at(board, i);

        for (guint j = 0; j < row->cells->len; j++) {
            const char *cell = g_ptr_array_index(row->cells, j);
            const guchar letter = letter_of(cell);

            letters->count[letter]++;
            letters->last_line[letter] = row->line;
            letters->has_letters |= letter != 0 && !is_x(letter);
            letters->has_numbers |= llk_parse_number(cell, G_MAXINT) > 0;
        }
    }
}

/* X is our stone. Among letters it is a tile only where the alphabet runs up to it. */
static gboolean judge_x(const Letters *letters, int x, GPtrArray *warnings)
{
    if (letters->count[x] % 2 != 0)
        return FALSE;
    if (letters->count[x - 1] > 0) {
        llk_warn(warnings, letters->last_line[x],
                 _("“%c” is read as a tile, like the other letters. For stones, write the tiles as "
                   "numbers."),
                 x);
        return TRUE;
    }
    llk_warn(warnings, letters->last_line[x],
             _("“%c” is read as a stone. If it is a tile, use another letter."), x);
    return FALSE;
}

static gboolean number_letters(Letters *letters, GPtrArray *warnings, GError **error)
{
    int type = letters->has_numbers ? FIRST_TYPE_AFTER_DIGITS : 1;

    for (int letter = 'A'; letter <= 'z'; letter++) {
        if (letters->count[letter] == 0 || (is_x(letter) && !judge_x(letters, letter, warnings)))
            continue;
        if (letters->count[letter] % 2 != 0)
            return llk_refuse(error, letters->last_line[letter],
                              _("The letter “%c” has an odd number of tiles (%d). Tiles go in "
                                "pairs, and a capital differs from its small letter."),
                              letter, letters->count[letter]);
        letters->type[letter] = type++;
    }
    return TRUE;
}

/* As in "01020201". */
static gboolean could_have_two_digit_cells(const LlkForeignBoard *board)
{
    gboolean is_mask = TRUE;

    for (guint i = 0; i < board->rows->len; i++) {
        const GPtrArray *cells = llk_foreign_row_at(board, i)->cells;

        if (cells->len < 4 || cells->len % 2 != 0)
            return FALSE;
        for (guint j = 0; j < cells->len; j++) {
            const char c = *(const char *)g_ptr_array_index(cells, j);

            if (!g_ascii_isdigit(c) || (j % 2 == 0 && c != '0'))
                return FALSE;
            is_mask &= c <= '1';
        }
    }
    return !is_mask;
}

/* Comes before the letters are counted, because a lost cell also leaves a letter odd. */
static gboolean check_rows(const LlkForeignBoard *board, GError **error)
{
    const LlkForeignRow *first = llk_foreign_row_at(board, 0);

    for (guint i = 0; i < board->rows->len; i++) {
        const LlkForeignRow *row = llk_foreign_row_at(board, i);

        if (i == LLK_MAX_SIDE)
            return llk_refuse(error, row->line, _("This is row %d, and a board has at most %d."),
                              LLK_MAX_SIDE + 1, LLK_MAX_SIDE);
        if (row->width > LLK_MAX_SIDE)
            return llk_refuse(error, row->line,
                              _("This row has %d columns, and a board has at most %d."), row->width,
                              LLK_MAX_SIDE);
        if (row->width > (int)first->cells->len || first->width > (int)row->cells->len)
            return llk_refuse(error, row->line,
                              _("Rows differ in length: this one has %d, and the one on line %d "
                                "has %d. Write “.” for an empty cell."),
                              row->width, first->line, first->width);
    }
    if (board->is_packed && could_have_two_digit_cells(board))
        return llk_refuse(error, first->line,
                          _("Each cell could have one digit or two. Put spaces or commas between "
                            "the cells."));
    return TRUE;
}

static void rewrite_row(LlkForeignBoard *board, const LlkForeignRow *row, const Letters *letters)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < row->cells->len; i++) {
        const char *cell = g_ptr_array_index(row->cells, i);
        const int type = letters->type[letter_of(cell)];

        if (i > 0)
            g_string_append_c(text, ',');
        if (type > 0)
            g_string_append_printf(text, "%d", type);
        else
            g_string_append(text, cell);
    }
    llk_foreign_keep_line(board, row->line, text->str);
}

/* The reader would take a first row of words for a title, and "#" for a comment. */
static gboolean check_cells(const LlkForeignBoard *board, GError **error)
{
    for (guint i = 0; i < board->rows->len; i++) {
        const LlkForeignRow *row = llk_foreign_row_at(board, i);

        for (guint j = 0; j < row->cells->len; j++) {
            const char *cell = g_ptr_array_index(row->cells, j);

            if (*cell != '\0' && letter_of(cell) == 0 && llk_parse_number(cell, LLK_N_TYPES) < 0 &&
                !g_str_equal(cell, ".") && !g_str_equal(cell, "?"))
                return llk_refuse(error, row->line,
                                  _("“%s” in row %u, column %u is not a cell. Write a letter or a "
                                    "number from 1 to %d for a tile, “.” or 0 for empty, or “X” "
                                    "for a stone."),
                                  llk_excerpt(cell).text, i + 1, j + 1, LLK_N_TYPES);
        }
    }
    return TRUE;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return ((const LlkRewrittenLine *)a)->number - ((const LlkRewrittenLine *)b)->number;
}

static gboolean rewrite(LlkForeignBoard *board, GError **error)
{
    Letters letters = {0};

    count_letters(board, &letters);
    /* Between separators, a letter among numbers is a slip of the hand. */
    if (letters.has_numbers && !board->is_packed)
        letters.has_letters = FALSE;
    if (!board->is_foreign && !letters.has_letters)
        return FALSE;

    if (board->next_board_line != LLK_NO_LINE)
        llk_warn(board->warnings, board->next_board_line,
                 _("Another board starts here. Only the first board of the file is opened."));
    if (!check_rows(board, error) || !check_cells(board, error) ||
        (letters.has_letters && !number_letters(&letters, board->warnings, error)))
        return FALSE;
    for (guint i = 0; i < board->rows->len; i++)
        rewrite_row(board, llk_foreign_row_at(board, i), &letters);
    g_array_sort(board->lines, compare_lines);
    return TRUE;
}

GArray *llk_foreign_rewrite(const char *text, GPtrArray *warnings, GError **error)
{
    gboolean (*const finders[])(LlkForeignBoard *, char *, GError **) = {
        llk_foreign_find_in_brackets,
        llk_foreign_find_in_lines,
    };

    for (gsize i = 0; i < G_N_ELEMENTS(finders); i++) {
        g_autofree char *copy = g_strdup(text);
        g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(LlkForeignRow));
        g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(LlkRewrittenLine));
        LlkForeignBoard board = {.rows = rows, .lines = lines, .warnings = warnings};

        g_array_set_clear_func(rows, clear_row);
        g_array_set_clear_func(lines, clear_line);
        if (!finders[i](&board, copy, error))
            return NULL;
        if (rows->len > 0)
            return rewrite(&board, error) ? g_steal_pointer(&lines) : NULL;
    }
    return NULL;
}
