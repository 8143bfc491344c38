#include "store/words/word-records.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/boards/lines.h"
#include "store/boards/title.h"
#include "store/words/words.h"

/* Room for every pair to be repeated. */
#define MAX_RECORDS (4 * LLK_WORDS_MAX_PAIRS)
/* The sample is taken in runs, because a column of topics only shows by its repeats. */
#define SAMPLE_RUNS 8
#define SAMPLE_RUN_LENGTH 20
#define MAX_FRONT_MATTER 2000
/* The rest of a longer line could never reach a tile, and would only take time. */
#define MAX_LINE_BYTES 50000

static void clear_record(gpointer record)
{
    g_free(((LlkWordRecord *)record)->text);
}

void llk_word_records_clear(LlkWordRecords *self)
{
    g_clear_pointer(&self->records, g_array_unref);
    g_clear_pointer(&self->sample, g_ptr_array_unref);
    g_clear_pointer(&self->title, g_free);
    g_clear_pointer(&self->column_names, g_free);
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
    char *stop = line + strcspn(line, "\"\n");

    if (*stop != '"')
        return stop;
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

/* Anki takes a name, or the character itself. */
static LlkDivider find_named_divider(const char *value)
{
    g_autofree char *name = g_ascii_strdown(value, (gssize)strcspn(value, " \t,;"));
    g_autofree char *line = g_strdup_printf("a%.1sb", (guchar)*value < 0x80 ? value : "");

    for (LlkDivider divider = LLK_DIVIDER_TAB; divider < LLK_N_DIVIDERS; divider++)
        if (g_str_equal(name, llk_divider_get_nick(divider)))
            return divider;
    return llk_divider_guess(line);
}

/* Such as "#separator:tab" and "#deck column:2". */
static gboolean read_anki_header(LlkWordRecords *self, const char *line, gboolean *knows_html)
{
    static const char *const others[] = {"deck", "if matches", "notetype", "tags", NULL};
    const char *colon = *line == '#' ? strchr(line, ':') : NULL;

    if (colon == NULL)
        return FALSE;

    const char *rest = colon + 1 + (colon[1] == ' ' && colon[2] != '\0');
    g_autofree char *key = g_ascii_strdown(line + 1, colon - line - 1);
    g_autofree char *value = g_strndup(rest, strcspn(rest, " \t,;"));
    const int column = llk_parse_number(value, LLK_MAX_COLUMNS);

    if (g_str_equal(key, "separator")) {
        self->divider = find_named_divider(rest);
    } else if (g_str_equal(key, "html")) {
        self->is_html = g_ascii_strcasecmp(value, "true") == 0;
        *knows_html = TRUE;
    } else if (g_str_equal(key, "columns")) {
        g_free(self->column_names);
        self->column_names = g_strdup(rest);
    } else if (g_str_has_suffix(key, " column") && column >= 1) {
        self->own_columns |= 1U << (column - 1);
    } else {
        return g_strv_contains(others, key);
    }
    return TRUE;
}

/* "#1,first" and "#,hash" are pairs. */
static gboolean is_comment(const char *line)
{
    const char *rest = line + strspn(line, "#");
    const gunichar first = g_utf8_get_char(llk_skip_spaces(rest));

    return rest > line && (*rest == '\0' || (*rest == '!' && rest[1] == ' ') ||
                           (*rest == ' ' && (g_unichar_isalnum(first) ||
                                             g_unichar_type(first) == G_UNICODE_OTHER_SYMBOL)));
}

/* A spreadsheet's empty row, or a rule. */
static gboolean is_blank(const char *line)
{
    for (; *(line = llk_skip_gaps(line)) != '\0'; line = g_utf8_next_char(line)) {
        const gunichar c = llk_folded_at(line);

        if (c >= 0x80 || strchr("\"|:=_-", (int)c) == NULL)
            return g_str_has_prefix(line, "***") && line[strspn(line, "* ")] == '\0';
    }
    return TRUE;
}

static void add_record(LlkWordRecords *self, int number, const char *line, gboolean follows_gap)
{
    const char *start = line + strspn(line, " ");
    const char *end = start + strlen(start);

    while (end > start && end[-1] == ' ')
        end--;

    const gboolean is_barred = *start == '|' && end - start > 2;
    const LlkWordRecord record = {
        .text = is_barred ? g_strndup(start + 1, (gsize)(end - start - 1 - (end[-1] == '|')))
                          : g_strdup(line),
        .line = number,
        .follows_gap = follows_gap,
        .is_barred = is_barred,
    };

    g_array_append_vals(self->records, &record, 1);
}

/* A line of a document's table of contents. */
static gboolean is_link_to_heading(const char *line)
{
    const char *link = line + strspn(line, " |-*.0123456789");

    return *link == '[' && g_str_has_prefix(link + strcspn(link, "]"), "](#");
}

/* Returns whether the line was taken for something other than a record. */
static gboolean read_other_line(LlkWordRecords *self, const char *line)
{
    const guint count = self->records->len;

    if (is_blank(line)) {
        if (count > 0 && strchr(line, '|') != NULL && strchr(line, '-') != NULL) {
            llk_word_records_get(self, count - 1)->is_underlined = TRUE;
            self->is_markdown = TRUE;
        }
        return TRUE;
    }
    if (is_link_to_heading(line)) {
        if (count > 0 && llk_word_records_get(self, count - 1)->is_underlined)
            g_array_set_size(self->records, count - 1);
        return TRUE;
    }
    if (is_comment(line)) {
        if (self->title == NULL && count == 0)
            self->title = llk_title_from_plain_line(line + strspn(line, "#"));
        return TRUE;
    }
    if (count > 0)
        return llk_line_is_wrapping(line);

    g_autofree char *folded = llk_fold(line);

    if (!llk_line_has_key(folded, "title"))
        return llk_line_is_wrapping(folded);
    g_free(self->title);
    self->title = llk_title_from_key_line(line);
    return TRUE;
}

static void take_sample(LlkWordRecords *self)
{
    const guint count = self->records->len;
    const guint stride = MAX(count / SAMPLE_RUNS, SAMPLE_RUN_LENGTH);

    g_ptr_array_set_size(self->sample, 0);
    for (guint i = 0; i < count; i++)
        if (i % stride < SAMPLE_RUN_LENGTH)
            g_ptr_array_add(self->sample, llk_word_records_get(self, i)->text);
}

/* Past "12. ", "3、", "(4) ", "5 " or a bullet; NULL if the line has none. */
static const char *skip_numbering(const char *line)
{
    const char *start = llk_skip_spaces(line);
    const char *digits = llk_folded_at(start) == '(' ? g_utf8_next_char(start) : start;
    const char *mark = digits + strspn(digits, "0123456789");
    const gunichar c = g_utf8_get_char(mark);
    const gunichar plain = llk_fold_character(c);

    if (c == '\0')
        return NULL;

    const char *rest = g_utf8_next_char(mark);
    const gboolean is_mark =
        mark > digits
            ? c == U'、' || plain == '.' || plain == ')' ||
                  ((plain == ' ' || plain == '\t') &&
                   g_unichar_isalpha(g_utf8_get_char(llk_skip_spaces(rest))))
            : (c == '-' || c == '*' || c == '+' || c == U'•') && llk_folded_at(rest) == ' ';

    /* As in "12wagon", but not in "2nd", "3D" or "4月". */
    if (mark > digits && digits == start && g_ascii_isalpha(mark[0]) && g_ascii_isalpha(mark[1]) &&
        g_ascii_isalpha(mark[2]))
        return mark;
    if (!is_mark || g_ascii_isdigit(*rest) || *rest == ',' || *rest == ';')
        return NULL;
    rest = llk_skip_spaces(rest);
    /* A box to tick. */
    return g_str_has_prefix(rest, "[ ] ") || g_str_has_prefix(rest, "[x] ") ? rest + 4 : rest;
}

/* A bare number may be a column, or part of the word, as in "2 cats". */
static gboolean is_bare_number(const char *line, const char *rest)
{
    return g_ascii_isdigit(*llk_skip_spaces(line)) && line + strspn(line, " \t0123456789") == rest;
}

static void strip_numbering(LlkWordRecords *self)
{
    guint marked = 0;
    guint bare = 0;
    guint64 previous = 0;

    for (guint i = 0; i < self->sample->len; i++) {
        const char *line = self->sample->pdata[i];
        const char *rest = skip_numbering(line);
        const LlkDivider divider = rest != NULL ? llk_divider_guess(rest) : LLK_DIVIDER_NONE;
        const guint64 number = g_ascii_strtoull(line, NULL, 10);

        if (divider != LLK_DIVIDER_NONE && !is_bare_number(line, rest))
            marked++;
        else if (divider != LLK_DIVIDER_NONE && divider != LLK_DIVIDER_SIGNS &&
                 (divider != LLK_DIVIDER_TAB || rest[-1] != '\t') &&
                 divider != LLK_DIVIDER_SPACES && number == previous + 1)
            bare++;
        previous = number;
        self->is_markdown |= rest != NULL && (*line == '-' || *line == '*');
    }

    const gboolean strips_bare = bare > 2 && bare * 3 > self->sample->len * 2;

    /* In a document, much of the rest is prose. */
    if (!strips_bare && marked * (self->is_markdown ? 4 : 2) <= self->sample->len)
        return;
    for (guint i = 0; i < self->records->len; i++) {
        LlkWordRecord *record = llk_word_records_get(self, i);
        char *text = record->text;
        const char *rest = skip_numbering(text);

        record->is_prose = self->is_markdown && rest == NULL && !record->is_barred;

        if (rest != NULL && *rest != '\0' && (strips_bare || !is_bare_number(text, rest)))
            memmove(text, rest, strlen(rest) + 1);
    }
}

static guint count_with(const LlkWordRecords *self, const char *text)
{
    guint count = 0;

    for (guint i = 0; i < self->sample->len; i++)
        count += strstr(self->sample->pdata[i], text) != NULL;
    return count;
}

/* Emphasis, code and links leave their text. */
static void strip_markdown(LlkWordRecords *self)
{
    g_autoptr(GRegex) marks =
        g_regex_new("(?|(\\*\\*|`)([^*`|]{1,300})\\1"
                    "|(?<![\\w*])([*_])([^\\s*_|][^*_|]{0,300})(?<! )\\1(?![\\w*])"
                    "|()\\[([^][]{1,300})\\]\\([^ ()]{0,300}[./#][^ ()]{1,300}\\))",
                    G_REGEX_OPTIMIZE, 0, NULL);

    for (guint i = 0; i < self->records->len; i++) {
        LlkWordRecord *record = llk_word_records_get(self, i);
        char *plain = strpbrk(record->text, "*_`]") != NULL
                          ? g_regex_replace(marks, record->text, -1, 0, "\\2", 0, NULL)
                          : NULL;

        if (plain != NULL) {
            g_free(record->text);
            record->text = plain;
        }
    }
}

/* Anki's older exports, and Markdown, have HTML without saying so. */
static gboolean has_html(const LlkWordRecords *self)
{
    static const char *const signs[] = {"&nbsp;", "</div>", "</span>", "</rt>", "<img src",
                                        "<br>",   "<br/>",  "<br />",  "</b>"};

    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        for (guint j = 0; j < self->sample->len; j++)
            if (strstr(self->sample->pdata[j], signs[i]) != NULL &&
                !g_str_has_prefix(self->sample->pdata[j], signs[i]))
                return self->divider == LLK_DIVIDER_TAB || self->is_markdown;
    return FALSE;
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

/* Markdown may start with settings between two rules. They become blank, but for the title. */
static void blank_front_matter(char *text)
{
    char *end =
        g_str_has_prefix(text, "---\n") ? g_strstr_len(text, MAX_FRONT_MATTER, "\n---\n") : NULL;

    if (end == NULL || !(g_strstr_len(text, end - text, "\ntitle:") != NULL ||
                         g_strstr_len(text, end - text, "\ntags:") != NULL))
        return;
    for (char *line = text; line < end; line += strcspn(line, "\n") + 1)
        if (!g_str_has_prefix(line, "title:"))
            memset(line, ' ', strcspn(line, "\n"));
}

void llk_word_records_read(LlkWordRecords *self, const char *text, LlkDivider divider)
{
    g_autofree char *copy = g_strdup(text);
    gboolean knows_html = FALSE;
    gboolean follows_gap = FALSE;
    int breaks = 0;

    *self = (LlkWordRecords){
        .records = g_array_new(FALSE, FALSE, sizeof(LlkWordRecord)),
        .sample = g_ptr_array_new(),
    };
    g_array_set_clear_func(self->records, clear_record);
    blank_front_matter(copy);
    for (char *line = copy; *line != '\0' && !self->is_cut; breaks++) {
        const int number = breaks + 1;
        char *end = join_cells(line, &breaks);
        char *next = end + (*end == '\n');

        *(end - line > MAX_LINE_BYTES ? g_utf8_find_prev_char(line, line + MAX_LINE_BYTES) : end) =
            '\0';

        const gboolean is_gap =
            read_anki_header(self, line, &knows_html) || read_other_line(self, line);

        if (!is_gap) {
            add_record(self, number, line, follows_gap);
            unwrap(llk_word_records_get(self, self->records->len - 1));
        }
        follows_gap = is_gap;
        self->is_cut = self->records->len > MAX_RECORDS;
        line = next;
    }
    take_sample(self);
    if (count_with(self, "**") * 4 > self->sample->len && count_with(self, "***") == 0)
        self->is_markdown = TRUE;
    strip_numbering(self);
    if (self->is_markdown) {
        strip_markdown(self);
        take_sample(self);
    }
    if (divider != LLK_DIVIDER_NONE)
        self->divider = divider;
    if (self->divider == LLK_DIVIDER_NONE)
        self->divider = llk_divider_elect((const char *const *)self->sample->pdata,
                                          self->sample->len, &self->has_rival);
    if (!knows_html)
        self->is_html = has_html(self);
}
