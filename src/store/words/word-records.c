#include "store/words/word-records.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/boards/lines.h"
#include "store/boards/title.h"
#include "store/words/words.h"

/* Room for every pair to be repeated. */
#define MAX_RECORDS (4 * LLK_WORDS_MAX_PAIRS)

static void clear_record(gpointer record)
{
    g_free(((LlkWordRecord *)record)->text);
}

void llk_word_records_clear(LlkWordRecords *self)
{
    g_clear_pointer(&self->records, g_array_unref);
    g_clear_pointer(&self->title, g_free);
}

static void add_record(LlkWordRecords *self, int line, const char *text)
{
    const LlkWordRecord record = {line, g_strdup(text), LLK_DIVIDER_NONE};

    g_array_append_vals(self->records, &record, 1);
}

static gboolean ends_cell(const char *text)
{
    return *text == '\0' || *text == '\n' || llk_is_separator((guchar)*text);
}

/* Returns the line's end, after turning the breaks in its quoted cells into spaces. */
static char *join_cells(char *line, int *breaks)
{
    char *at = line;
    gboolean starts_cell = TRUE;

    while (*at != '\0' && *at != '\n') {
        const char *closed = starts_cell && *at == '"' ? llk_skip_quoted(at) : NULL;
        const char *end =
            closed != NULL && ends_cell(closed + strspn(closed, " ")) ? closed : at + 1;

        starts_cell = llk_is_separator((guchar)*at) || (starts_cell && *at == ' ');

        for (; at < end; at++) {
            if (*at == '\n') {
                *at = ' ';
                (*breaks)++;
            }
        }
    }
    return at;
}

static LlkDivider find_named_divider(const char *name)
{
    static const char *const names[LLK_N_DIVIDERS] = {
        [LLK_DIVIDER_TAB] = "tab",     [LLK_DIVIDER_SEMICOLON] = "semicolon",
        [LLK_DIVIDER_COMMA] = "comma", [LLK_DIVIDER_BAR] = "pipe",
        [LLK_DIVIDER_COLON] = "colon",
    };

    for (LlkDivider divider = 0; divider < LLK_N_DIVIDERS; divider++)
        if (names[divider] != NULL && g_ascii_strcasecmp(name, names[divider]) == 0)
            return divider;
    return LLK_DIVIDER_NONE;
}

/* Such as "#separator:tab" and "#deck column:2". */
static gboolean read_anki_header(LlkWordRecords *self, const char *line)
{
    static const char *const others[] = {"columns", "deck", "if matches", "notetype", "tags", NULL};
    const char *colon = strchr(line, ':');

    if (*line != '#' || colon == NULL)
        return FALSE;

    g_autofree char *key = g_ascii_strdown(line + 1, colon - line - 1);
    g_autofree char *value = g_strndup(colon + 1, strcspn(colon + 1, " \t,;"));
    const int column = llk_parse_number(value, LLK_MAX_COLUMNS);

    if (g_str_equal(key, "separator"))
        self->divider = find_named_divider(value);
    else if (g_str_equal(key, "html"))
        self->is_html = g_ascii_strcasecmp(value, "true") == 0;
    else if (g_str_has_suffix(key, " column") && column >= 1)
        self->own_columns |= 1U << (column - 1);
    else
        return g_strv_contains(others, key);
    return TRUE;
}

/* "#1,first" and "#,hash" are pairs. */
static gboolean is_comment(const char *line)
{
    const char *rest = line + strspn(line, "#");

    return rest > line &&
           (*rest == '\0' ||
            (*rest == ' ' && g_unichar_isalnum(g_utf8_get_char(llk_skip_spaces(rest)))));
}

/* A spreadsheet's empty row, or the rule under a table's header. */
static gboolean is_blank(const char *folded)
{
    return folded[strspn(folded, " \t,;\"|:=_-")] == '\0';
}

static void read_line(LlkWordRecords *self, int number, const char *line)
{
    g_autofree char *folded = llk_fold(line);
    const gboolean wants_title = self->title == NULL && self->records->len == 0;

    if (is_blank(folded) || llk_line_is_wrapping(folded) || read_anki_header(self, line))
        return;
    if (is_comment(line)) {
        if (wants_title)
            self->title = llk_title_from_plain_line(line + strspn(line, "#"));
    } else if (self->records->len == 0 && llk_line_has_key(folded, "title")) {
        g_free(self->title);
        self->title = llk_title_from_key_line(line);
    } else {
        add_record(self, number, line);
    }
}

/* Quizlet can put a semicolon between cards, and so all of them on one line. */
static void part_cards(LlkWordRecords *self)
{
    const LlkWordRecord only = *llk_word_records_get(self, 0);
    g_auto(GStrv) cards = g_strsplit(only.text, ";", MAX_RECORDS + 1);
    const LlkDivider divider = llk_divider_guess(cards[0]);
    const guint count = g_strv_length(cards);

    if (count < 2 || divider == LLK_DIVIDER_SPACES)
        return;
    for (guint i = 0; i < count; i++)
        if (!llk_divider_is_in(divider, cards[i]) && (i + 1 < count || *cards[i] != '\0'))
            return;
    g_array_set_size(self->records, 0);
    self->is_cut = count > MAX_RECORDS;
    for (guint i = 0; i < count && *cards[i] != '\0'; i++)
        add_record(self, only.line, cards[i]);
}

/* Past "12. ", "3、", "4) " or a bullet; NULL if the line has none. */
static const char *skip_numbering(const char *line)
{
    const char *start = llk_skip_spaces(line);
    const char *mark = start + strspn(start, "0123456789");
    const gunichar c = g_utf8_get_char(mark);

    if (c == '\0')
        return NULL;

    const char *rest = g_utf8_next_char(mark);
    const gboolean is_mark =
        mark > start ? c == U'、' || llk_fold_character(c) == '.' || llk_fold_character(c) == ')'
                     : (c == '-' || c == '*' || c == U'•') && llk_folded_at(rest) == ' ';

    return is_mark && !g_ascii_isdigit(*rest) && !llk_is_separator(llk_folded_at(rest)) &&
                   llk_divider_guess(rest) != LLK_DIVIDER_NONE
               ? llk_skip_spaces(rest)
               : NULL;
}

static void strip_numbering(LlkWordRecords *self)
{
    guint numbered = 0;

    for (guint i = 0; i < self->records->len; i++)
        numbered += skip_numbering(llk_word_records_get(self, i)->text) != NULL;
    for (guint i = 0; numbered * 2 > self->records->len && i < self->records->len; i++) {
        char *text = llk_word_records_get(self, i)->text;
        const char *rest = skip_numbering(text);

        if (rest != NULL)
            memmove(text, rest, strlen(rest) + 1);
    }
}

/* A spreadsheet that did not know the divider holds each whole line in its first column. */
static void unwrap(LlkWordRecord *record)
{
    const char *end = llk_skip_quoted(record->text);

    if (end != NULL && *llk_skip_gaps(end) == '\0') {
        g_autofree char *quoted = record->text;

        record->text = llk_unquote(quoted, end);
    }
}

static void choose_divider(LlkWordRecords *self)
{
    guint votes[LLK_N_DIVIDERS] = {0};
    LlkDivider best = LLK_DIVIDER_NONE;

    for (guint i = 0; i < self->records->len; i++) {
        LlkWordRecord *record = llk_word_records_get(self, i);

        unwrap(record);
        record->guess = llk_divider_guess(record->text);
        votes[record->guess] += record->guess != LLK_DIVIDER_NONE;
    }
    for (LlkDivider divider = 0; divider < LLK_N_DIVIDERS; divider++)
        best = votes[divider] > votes[best] ? divider : best;
    if (self->divider == LLK_DIVIDER_NONE)
        self->divider = best;
}

void llk_word_records_read(LlkWordRecords *self, const char *text, LlkDivider divider)
{
    g_autofree char *copy = g_strdup(text);
    int breaks = 0;

    *self = (LlkWordRecords){.records = g_array_new(FALSE, FALSE, sizeof(LlkWordRecord))};
    g_array_set_clear_func(self->records, clear_record);
    for (char *line = copy; *line != '\0' && !self->is_cut; breaks++) {
        const int number = breaks + 1;
        char *end = join_cells(line, &breaks);
        char *next = end + (*end == '\n');

        *end = '\0';
        if (end > line)
            read_line(self, number, line);
        self->is_cut = self->records->len > MAX_RECORDS;
        line = next;
    }
    if (self->records->len == 1)
        part_cards(self);
    strip_numbering(self);
    if (divider != LLK_DIVIDER_NONE)
        self->divider = divider;
    choose_divider(self);
}
