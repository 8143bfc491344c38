/* Finds a grid that has a row on each line, under a size line or a heading if there is one. */
#include "store/boards/foreign-lines.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/position.h"
#include "store/boards/characters.h"
#include "store/boards/lines.h"
#include "store/boards/messages.h"

/* Room for the headings, the tallest board, and the start of the next. */
#define MAX_HEADINGS 100
#define MAX_ENTRIES 200

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWYZ"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwyz"

/* What stands between a line and the one before it. */
typedef enum {
    NOTHING,
    BLANK_LINE,
    HEADING
} Break;

/* A line that is no key and no comment. */
typedef struct {
    int line;
    const char *typed;
    LlkFields fields;
    const char *word; /* its only field, if that could be cells with no separators */
    gboolean is_row;
    Break above;
} Entry;

typedef struct {
    Entry entries[MAX_ENTRIES];
    int count;
    int hash_line; /* where "#" seems to be a cell */
} Page;

static void page_clear(Page *page)
{
    for (int i = 0; i < page->count; i++)
        llk_fields_clear(&page->entries[i].fields);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Page, page_clear)

static gboolean could_be_packed(const char *text)
{
    gsize cells = 0;

    for (const char *at = text; *at != '\0'; at++) {
        if (!g_ascii_isgraph(*at) || strchr(",;|", *at) != NULL)
            return FALSE;
        cells += g_ascii_isalnum(*at) || strchr(".?#", *at) != NULL;
    }
    return cells * 2 > strlen(text);
}

static gboolean has_any(const char *text, const char *characters)
{
    return strpbrk(text, characters) != NULL;
}

/* Two lines of one length, such as "#AA#" and "BCCB", of which a comment would eat a part. */
static void watch_for_hashes(Page *page, const char *above, const char *line, int number)
{
    if (page->hash_line == LLK_NO_LINE && above != NULL && strlen(above) == strlen(line) &&
        (has_any(above, "#") || has_any(line, "#")) && could_be_packed(above) &&
        could_be_packed(line))
        page->hash_line = has_any(above, "#") ? number - 1 : number;
}

static void add_entry(Page *page, Entry entry)
{
    const LlkTextField *first = llk_fields_get(&entry.fields, 0);

    if (entry.fields.filled->len == 1 && first->column == 1 && could_be_packed(first->text))
        entry.word = first->text;
    entry.is_row = llk_line_is_row(&entry.fields);
    page->entries[page->count++] = entry;
}

static void read_page(Page *page, LlkForeignBoard *board, char *text)
{
    LlkLines lines = {.rest = text};
    Break above = NOTHING;
    const char *previous = NULL;

    for (const char *typed; page->count < MAX_ENTRIES && (typed = llk_lines_next(&lines)) != NULL;
         previous = typed) {
        g_autofree char *line = llk_fold(typed);
        const char *start = llk_skip_spaces(line);
        const char *value = NULL;
        g_autofree char *key = llk_line_split_key(line, &value);
        Entry entry = {.line = lines.number, .typed = typed, .above = above};

        watch_for_hashes(page, previous, typed, lines.number);
        if (*start == '\0' || *start == '#' || g_str_has_prefix(start, "//")) {
            above = MAX(above, BLANK_LINE);
            continue;
        }
        if (key == NULL && !llk_line_is_wrapping(line))
            llk_fields_split(&entry.fields, line);
        if (entry.fields.filled != NULL && entry.fields.filled->len > 0) {
            add_entry(page, entry);
            above = NOTHING;
            continue;
        }
        llk_fields_clear(&entry.fields);
        llk_foreign_keep_line(board, lines.number, typed);
        if (llk_line_has_key(line, "title") || llk_line_has_key(line, "slide"))
            above = HEADING;
    }
}

static gboolean is_capitalised(const char *word)
{
    return g_ascii_isupper(word[0]) && g_ascii_islower(word[1]) && !has_any(word + 1, CAPITALS);
}

/* "KMMK" is a row and "Heart" is a title, which only the lines around them can tell. */
static gboolean are_rows_alike(const char *word, const char *other)
{
    if (other == NULL)
        return FALSE;

    const gboolean is_as_long = strlen(word) == strlen(other);

    if (is_capitalised(word))
        return is_as_long && has_any(other, SMALL_LETTERS) && !is_capitalised(other);
    return is_as_long || (has_any(word, CAPITALS) == has_any(other, CAPITALS) &&
                          has_any(word, SMALL_LETTERS) == has_any(other, SMALL_LETTERS));
}

static void find_packed_rows(Page *page)
{
    for (int i = 0; i < page->count; i++) {
        Entry *entry = &page->entries[i];

        if (entry->word != NULL && !entry->is_row)
            entry->is_row = (i > 0 && are_rows_alike(entry->word, entry[-1].word)) ||
                            (i + 1 < page->count && are_rows_alike(entry->word, entry[1].word));
    }
}

static gboolean is_row_at(const Page *page, int index)
{
    return index < page->count && page->entries[index].is_row;
}

static int width_of(const Entry *entry)
{
    if (entry->word != NULL)
        return (int)strlen(entry->word);
    return llk_fields_get(&entry->fields, entry->fields.filled->len - 1)->column;
}

static gboolean fits(const Entry *entry, int width)
{
    return entry->is_row && width_of(entry) <= width &&
           width <= (entry->word != NULL ? width_of(entry) : entry->fields.count);
}

/* "2 3", "2x3", or "4" for a square. */
static gboolean read_size(const Entry *entry, int sides[2])
{
    const guint count = entry->fields.filled->len;

    if (count > 2)
        return FALSE;

    g_auto(GStrv) halves = g_strsplit_set(llk_fields_get(&entry->fields, 0)->text, "xX*", 2);
    const char *second = count == 2 ? llk_fields_get(&entry->fields, 1)->text : halves[1];

    sides[0] = llk_parse_number(halves[0], G_MAXINT);
    sides[1] = second != NULL ? llk_parse_number(second, G_MAXINT) : sides[0];
    return sides[0] > 0 && sides[1] > 0 && (count == 1 || halves[1] == NULL);
}

static int count_fitting_rows(const Page *page, int start, int width)
{
    int end = start;

    while (end < page->count && fits(&page->entries[end], width))
        end++;
    return end - start;
}

/* The number of rows below a size line that they bear out, in either order, or else 0. With
 * `is_exact`, what follows them must be no further row. */
static int count_sized_rows(const Page *page, int index, gboolean is_exact)
{
    int sides[2] = {0};

    if (!is_row_at(page, index) || !read_size(&page->entries[index], sides))
        return 0;
    for (int i = 0; i < 2; i++) {
        if (count_fitting_rows(page, index + 1, sides[1 - i]) < sides[i])
            continue;
        if (!is_exact || !is_row_at(page, index + 1 + sides[i]))
            return sides[i];
    }
    return 0;
}

static gboolean has_numbers(const Entry *entry)
{
    for (guint i = 0; entry->word == NULL && i < entry->fields.filled->len; i++)
        if (llk_parse_number(llk_fields_get(&entry->fields, i)->text, G_MAXINT) >= 0)
            return TRUE;
    return FALSE;
}

static gboolean pair_up(const Entry *rows, int count)
{
    int odd = 0;
    gboolean is_odd[LLK_N_TYPES + 1] = {FALSE};

    for (const Entry *row = rows; row < rows + count; row++) {
        for (guint i = 0; i < row->fields.filled->len; i++) {
            const int type = llk_parse_number(llk_fields_get(&row->fields, i)->text, LLK_N_TYPES);

            if (type > 0) {
                is_odd[type] = !is_odd[type];
                odd += is_odd[type] ? 1 : -1;
            }
        }
    }
    return odd == 0;
}

/* As count_sized_rows(), for a board that another sized board may follow. */
static int count_first_sized_rows(const Page *page, int index)
{
    const int exact = count_sized_rows(page, index, TRUE);
    const int rows = count_sized_rows(page, index, FALSE);
    const Entry *size = &page->entries[index];

    /* Above two columns, "3 2" is a row, unless that is what leaves the tiles odd. */
    if (rows > 0 && size->word == NULL && has_numbers(&size[1]) && fits(size, width_of(&size[1])) &&
        (pair_up(size, 1) || !pair_up(&size[1], exact > 0 ? exact : rows)))
        return 0;
    if (exact > 0)
        return exact;
    return rows > 0 && count_sized_rows(page, index + 1 + rows, FALSE) > 0 ? rows : 0;
}

/* Our own format allows blank lines in a grid, so rows of numbers must also change their width. */
static gboolean starts_another_board(const Page *page, int index)
{
    const Entry *entry = &page->entries[index];

    if (entry->above == NOTHING || entry[-1].above != NOTHING || !is_row_at(page, index + 1) ||
        entry[1].above != NOTHING)
        return FALSE;
    return entry->above == HEADING || !has_numbers(entry) ||
           (!fits(entry, width_of(&entry[-1])) && fits(&entry[1], width_of(entry)));
}

static int find_end(const Page *page, int start)
{
    int end = start + 1;

    while (is_row_at(page, end) && (end < start + 2 || !starts_another_board(page, end)))
        end++;
    return end;
}

/* A column of numbers is not packed. */
static gboolean is_packed(const Page *page, int start, int end)
{
    gboolean is_column = TRUE;

    for (int i = start; i < end; i++) {
        if (page->entries[i].word == NULL)
            return FALSE;
        is_column &= llk_parse_number(page->entries[i].word, LLK_N_TYPES) >= 0;
    }
    return !is_column ||
           count_fitting_rows(page, start, width_of(&page->entries[start])) >= end - start;
}

static void add_row(LlkForeignBoard *board, const Entry *entry, gboolean is_row_packed)
{
    int column = 1;

    llk_foreign_add_row(board, entry->line);
    if (is_row_packed) {
        llk_foreign_add_packed_cells(board, entry->word);
        return;
    }
    for (guint i = 0; i < entry->fields.filled->len; i++, column++) {
        const LlkTextField *field = llk_fields_get(&entry->fields, i);

        for (; column < field->column; column++)
            llk_foreign_add_cell(board, "", 0);
        llk_foreign_add_cell(board, field->text, strlen(field->text));
    }
    for (; column <= entry->fields.count; column++)
        llk_foreign_add_cell(board, "", 0);
}

/* Two numbers above rows that agree on another width. */
static gboolean check_no_wrong_size(const Page *page, int start, int end, GError **error)
{
    const Entry *entry = &page->entries[start];
    const int rows = end - start - 1;
    int sides[2] = {0};

    if (rows < 2 || entry->word != NULL || !read_size(entry, sides) ||
        fits(entry, width_of(&entry[1])) ||
        count_fitting_rows(page, start + 1, width_of(&entry[1])) < rows)
        return TRUE;
    return llk_refuse(error, entry->line,
                      _("This line is too short for a row, and as a size it does not match the %d "
                        "rows and %d columns below it."),
                      rows, width_of(&entry[1]));
}

/* Between two boards, only the moves belong to the first. */
static void drop_lines_of_later_boards(LlkForeignBoard *board, int last_line)
{
    guint kept = 0;

    for (; kept < board->lines->len; kept++) {
        const LlkRewrittenLine *line = &g_array_index(board->lines, LlkRewrittenLine, kept);
        g_autofree char *folded = llk_fold(line->text);

        if (line->number > board->next_board_line ||
            (line->number > last_line && !llk_line_has_key(folded, "move")))
            break;
    }
    g_array_set_size(board->lines, kept);
}

/* The reader gets the titles, and refuses whatever else is not another board. */
static void keep_surroundings(LlkForeignBoard *board, const Page *page, int top, int end)
{
    int next = end;

    while (next < page->count && !page->entries[next].is_row)
        next++;
    /* A single row, before or after, is more likely a slip than a board. */
    if (is_row_at(page, next + 1) && end - top > 1) {
        board->is_foreign = TRUE;
        board->next_board_line = page->entries[end].line;
        drop_lines_of_later_boards(board, page->entries[end - 1].line);
    } else if (end < page->count) {
        llk_foreign_keep_line(board, page->entries[end].line, page->entries[end].typed);
    }
    for (int i = 0; i < top; i++)
        llk_foreign_keep_line(board, page->entries[i].line, page->entries[i].typed);
}

static gboolean find_board(const Page *page, LlkForeignBoard *board, GError **error)
{
    int top = 0;

    while (top < page->count && !page->entries[top].is_row)
        top++;
    if (page->hash_line != LLK_NO_LINE && (top == page->count || page->entries[top].word != NULL))
        return llk_refuse(error, page->hash_line,
                          _("“#” could be a stone, a tile or the start of a comment. Write “X” for "
                            "a stone, or “?” for a tile to be dealt."));
    if (top == page->count || top > MAX_HEADINGS)
        return TRUE;

    const int sized_rows = count_first_sized_rows(page, top);
    const int start = sized_rows > 0 ? top + 1 : top;
    const int end = sized_rows > 0 ? start + sized_rows : find_end(page, start);
    const gboolean has_packed_rows = end - top > 1 && is_packed(page, start, end);

    if (sized_rows == 0 && !check_no_wrong_size(page, start, end, error))
        return FALSE;
    if (sized_rows > 0 && fits(&page->entries[top], width_of(&page->entries[start])))
        llk_warn(board->warnings, page->entries[top].line,
                 _("This line is read as the size of the board, not as its first row."));
    for (int i = start; i < end; i++) {
        /* The reader names this doubt. */
        if (page->entries[i].fields.has_decimal_commas) {
            g_array_set_size(board->rows, 0);
            return TRUE;
        }
        add_row(board, &page->entries[i], has_packed_rows);
    }
    board->is_foreign = sized_rows > 0 || has_packed_rows;
    keep_surroundings(board, page, top, end);
    return TRUE;
}

gboolean llk_foreign_find_in_lines(LlkForeignBoard *board, char *text, GError **error)
{
    g_auto(Page) page = {0};

    read_page(&page, board, text);
    find_packed_rows(&page);
    return find_board(&page, board, error);
}
