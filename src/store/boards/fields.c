#include "store/boards/fields.h"

#include <string.h>

#include "store/boards/characters.h"

static const char separator_characters[LLK_N_SEPARATORS] = {' ', '\t', ',', ';'};

/* The separators before a field, or after the last one. */
typedef struct {
    int of[LLK_N_SEPARATORS];
} Gap;

static void clear_field(gpointer field)
{
    g_free(((LlkTextField *)field)->text);
}

void llk_fields_clear(LlkFields *fields)
{
    g_clear_pointer(&fields->filled, g_array_unref);
}

/* A broken formula is not a comment: it would take its row away unseen. */
static gsize formula_error_length(const char *text)
{
    static const char *const errors[] = {"#DIV/0!", "#N/A",  "#NAME?",  "#NULL!",
                                         "#NUM!",   "#REF!", "#SPILL!", "#VALUE!"};

    for (gsize i = 0; *text == '#' && i < G_N_ELEMENTS(errors); i++) {
        const gsize length = strlen(errors[i]);

        if (strncmp(text, errors[i], length) == 0 &&
            (text[length] == '\0' || llk_is_separator((guchar)text[length])))
            return length;
    }
    return 0;
}

gboolean llk_fields_is_formula_error(const char *text)
{
    return formula_error_length(text) > 0;
}

static gboolean is_comment(const char *text)
{
    return *text == '#' && formula_error_length(text) == 0;
}

static const char *read_gap(const char *text, Gap *gap)
{
    for (; llk_is_gap((guchar)*text); text++)
        for (LlkSeparator kind = 0; kind < LLK_N_SEPARATORS; kind++)
            gap->of[kind] += *text == separator_characters[kind];
    return text;
}

static const char *read_field(const char *text, char **content)
{
    const char *end = llk_skip_quoted(text);

    if (end != NULL) {
        *content = g_strstrip(llk_unquote(text, end));
        return end;
    }
    end = *text == '#' ? text + formula_error_length(text) : text + strcspn(text, " \t,;#");
    *content = g_strndup(text, (gsize)(end - text));
    return end;
}

/* Collects every field, quoted empty ones too, and one gap more than there are fields. */
static void scan(LlkFields *fields, GArray *gaps, const char *line)
{
    for (;;) {
        Gap gap = {{0}};
        LlkTextField field = {0};

        line = read_gap(line, &gap);
        g_array_append_val(gaps, gap);
        fields->has_comment = is_comment(line);
        if (*line == '\0' || fields->has_comment)
            return;

        line = read_field(line, &field.text);
        fields->has_comment = is_comment(field.text);
        if (fields->has_comment) {
            g_free(field.text);
            return;
        }
        g_array_append_val(fields->filled, field);
    }
}

static LlkSeparator strongest(const Gap *gap)
{
    for (LlkSeparator kind = LLK_SEPARATOR_SEMICOLON; kind > LLK_SEPARATOR_SPACE; kind--)
        if (gap->of[kind] > 0)
            return kind;
    return LLK_SEPARATOR_SPACE;
}

/* What stands between the fields decides. In a line with spaces between them a tab is only more
 * space, and commas at its end are a spreadsheet's padding. */
static LlkSeparator choose_separator(const Gap *gaps, guint n_fields)
{
    gboolean is_used[LLK_N_SEPARATORS] = {FALSE};

    if (n_fields < 2)
        return MAX(strongest(&gaps[0]), strongest(&gaps[n_fields]));
    for (guint i = 1; i < n_fields; i++)
        is_used[strongest(&gaps[i])] = TRUE;
    if (is_used[LLK_SEPARATOR_SEMICOLON])
        return LLK_SEPARATOR_SEMICOLON;
    if (is_used[LLK_SEPARATOR_COMMA])
        return LLK_SEPARATOR_COMMA;
    return is_used[LLK_SEPARATOR_SPACE] ? LLK_SEPARATOR_SPACE : LLK_SEPARATOR_TAB;
}

static int columns_between(const Gap *gap, LlkSeparator separator)
{
    const int marks = gap->of[LLK_SEPARATOR_COMMA] + gap->of[LLK_SEPARATOR_SEMICOLON];

    return separator == LLK_SEPARATOR_TAB ? gap->of[LLK_SEPARATOR_TAB] : MAX(marks, 1);
}

static int columns_outside(const Gap *gap, LlkSeparator separator)
{
    return separator == LLK_SEPARATOR_SPACE ? 0 : gap->of[separator];
}

static gboolean has_decimal_commas(const LlkFields *fields, const Gap *gaps)
{
    gboolean has_comma = FALSE;
    gboolean has_other = FALSE;

    for (guint i = 1; i < fields->filled->len; i++) {
        const char *text = llk_fields_get(fields, i)->text;

        if (gaps[i].of[LLK_SEPARATOR_COMMA] == 0) {
            has_other |= strongest(&gaps[i]) != LLK_SEPARATOR_SPACE;
        } else if (*text == '0' && g_ascii_isdigit(*llk_fields_get(fields, i - 1)->text)) {
            has_comma = TRUE;
        } else {
            return FALSE;
        }
    }
    return has_comma && has_other;
}

static void drop_empty_fields(GArray *filled)
{
    LlkTextField *all = (LlkTextField *)(gpointer)filled->data;
    guint kept = 0;

    for (guint i = 0; i < filled->len; i++) {
        if (*all[i].text != '\0') {
            const LlkTextField displaced = all[kept];

            all[kept++] = all[i];
            all[i] = displaced;
        }
    }
    g_array_set_size(filled, kept);
}

static void split(LlkFields *fields, const char *line)
{
    g_autoptr(GArray) gap_array = g_array_new(FALSE, FALSE, sizeof(Gap));

    *fields = (LlkFields){.filled = g_array_new(FALSE, FALSE, sizeof(LlkTextField))};
    g_array_set_clear_func(fields->filled, clear_field);
    scan(fields, gap_array, line);

    const Gap *gaps = &g_array_index(gap_array, Gap, 0);
    const guint n_fields = fields->filled->len;

    fields->separator = choose_separator(gaps, n_fields);
    fields->has_decimal_commas = has_decimal_commas(fields, gaps);
    fields->count = columns_outside(&gaps[0], fields->separator);
    for (guint i = 0; i < n_fields; i++) {
        fields->count += i == 0 ? 1 : columns_between(&gaps[i], fields->separator);
        g_array_index(fields->filled, LlkTextField, i).column = fields->count;
    }
    if (n_fields > 0)
        fields->count += columns_outside(&gaps[n_fields], fields->separator);
    else if (fields->count > 0 && !fields->has_comment)
        fields->count++;
    drop_empty_fields(fields->filled);
}

void llk_fields_split(LlkFields *fields, const char *line)
{
    split(fields, line);
    if (fields->filled->len != 1)
        return;

    /* A spreadsheet that did not know the separator holds each whole row in its first column. */
    const LlkTextField *only = llk_fields_get(fields, 0);

    if (only->column == 1 && strpbrk(only->text, " \t,;") != NULL) {
        g_auto(LlkFields) outer = *fields;

        split(fields, llk_fields_get(&outer, 0)->text);
    }
}

int llk_fields_reach(const char *line, LlkSeparator separator)
{
    gboolean is_quoted = FALSE;
    int column = 1;
    int reach = 0;

    for (; *line != '\0'; line++) {
        if (*line == '"')
            is_quoted = !is_quoted;
        else if (*line == separator_characters[separator] && !is_quoted)
            column += line[1] != ' '; /* with a space after it, it is punctuation */
        else if (!llk_is_gap((guchar)*line))
            reach = column;
    }
    return reach;
}

GPtrArray *llk_fields_words(const char *text)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);

    for (;;) {
        text += strspn(text, " \t,;\"");

        const gsize length = strcspn(text, " \t,;\"");

        if (length == 0)
            return words;
        g_ptr_array_add(words, g_strndup(text, length));
        text += length;
    }
}
