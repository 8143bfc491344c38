#include "store/words/table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/characters.h"
#include "store/words/brackets.h"
#include "store/words/cell-text.h"
#include "store/words/column-names.h"
#include "store/words/evidence.h"
#include "store/words/readings.h"
#include "store/words/scripts.h"

/* A header may lie below so many titles and dates that read as rows. */
#define HEADER_REACH 4
#define LEAST_ROWS_FOR_SCRIPTS 4
#define LEAST_ROWS_FOR_ONE_SCRIPT 10
#define MAX_NAME_CHARACTERS 40
#define LEAST_CAPTIONS 3
#define LEAST_TEMPLATE_BYTES 16

typedef enum {
    HEADER_NO,
    HEADER_MAYBE,
    HEADER_YES,
} Likelihood;

void llk_table_clear(LlkTable *self)
{
    llk_word_records_clear(&self->source);
    g_clear_pointer(&self->header, g_strfreev);
    g_clear_pointer(&self->captions, g_hash_table_unref);
}

GStrv llk_table_split(const LlkTable *self, const char *text, guint most)
{
    GStrv cells = llk_divider_split(self->source.divider, text, most, self->is_tight);
    guint kept = 0;

    if (self->is_tight && cells[1] == NULL) {
        g_strfreev(cells);
        cells = llk_divider_split(self->source.divider, text, most, FALSE);
    }
    for (char **cell = cells; self->source.divider == LLK_DIVIDER_BAR && *cell != NULL; cell++)
        for (char *escape = *cell; (escape = strstr(escape, "\\|")) != NULL;)
            memmove(escape, escape + 1, strlen(escape));
    /* A cloze note with nothing on its back is a pair in itself. */
    for (guint i = 0; cells[i] != NULL && cells[i + 1] != NULL; i++)
        if (*cells[i + 1] == '\0')
            llk_cell_text_part_cloze(&cells[i], &cells[i + 1]);
    for (guint i = 0; self->is_aligned && cells[i] != NULL; i++) {
        char *cell = g_steal_pointer(&cells[i]);

        if (*llk_skip_spaces(cell) != '\0')
            cells[kept++] = cell;
        else
            g_free(cell);
    }
    return cells;
}

GStrv llk_table_make_row(const LlkTable *self, const char *text, guint most)
{
    GStrv cells = llk_table_split(self, text, most);

    for (char **cell = cells; *cell != NULL; cell++) {
        g_autofree char *raw = *cell;

        *cell = llk_cell_text_clean(raw, self->source.is_html);
        if (g_utf8_strlen(*cell, -1) > LLK_WORDS_MAX_CHARACTERS)
            *g_utf8_offset_to_pointer(*cell, LLK_WORDS_MAX_CHARACTERS) = '\0';
    }
    return cells;
}

static guint count_filled(GStrv cells)
{
    guint count = 0;

    for (; *cells != NULL; cells++)
        count += **cells != '\0';
    return count;
}

/* The sample's rows that have two cells or more, from the record `start` on. */
static GPtrArray *take_rows(const LlkTable *self, guint start, guint most)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    const GPtrArray *sample = self->source.sample;
    guint first = 0;

    for (guint i = 0; i < start && first < sample->len; i++)
        first += llk_word_records_get(&self->source, i)->text == sample->pdata[first];
    for (guint i = first; i < sample->len; i++) {
        GStrv row = llk_table_make_row(self, sample->pdata[i], most);

        if (count_filled(row) >= LLK_N_SIDES &&
            (self->header == NULL ||
             !g_strv_equal((const char *const *)row, (const char *const *)self->header)))
            g_ptr_array_add(rows, row);
        else
            g_strfreev(row);
    }
    return rows;
}

/* Whether the second of two cells lies now here and now there. */
static gboolean is_aligned_with_tabs(const GPtrArray *rows)
{
    guint32 places = 0;
    guint pairs = 0;

    for (guint i = 0; i < rows->len; i++) {
        GStrv row = rows->pdata[i];
        guint last = g_strv_length(row) - 1;

        while (*row[last] == '\0')
            last--;
        if (count_filled(row) == LLK_N_SIDES) {
            places |= 1U << last;
            pairs++;
        }
    }
    return pairs * 10 >= rows->len * 9 && (places & (places - 1)) != 0;
}

/* Cells that are unlike everything below them: letters above numbers, or another script. */
static guint count_unlike(GStrv row, const GPtrArray *below)
{
    guint count = 0;

    for (guint column = 0; row[column] != NULL; column++) {
        const GUnicodeScript script = llk_script_of(row[column]);
        guint filled = 0;
        guint alike = 0;

        for (guint i = 0; i < below->len && alike == 0; i++) {
            const char *cell = llk_row_get(below->pdata[i], column);

            filled += *cell != '\0';
            alike += *cell != '\0' && llk_script_of(cell) == script;
        }
        count += script != LLK_NO_SCRIPT && alike == 0 && filled >= LEAST_ROWS_FOR_SCRIPTS;
    }
    return count;
}

typedef struct {
    guint known;
    guint telling;
    gboolean are_different; /* "English,英语" is a pair */
    gboolean has_data;
} Names;

static Names read_names(GStrv row)
{
    Names names = {0};
    int first = 0;
    guint long_cells = 0;

    for (guint i = 0; row != NULL && row[i] != NULL; i++) {
        const LlkColumnName name = llk_column_name_read(row[i]);
        const gboolean is_long = g_utf8_strlen(row[i], -1) > MAX_NAME_CHARACTERS;

        names.known += name.kind != LLK_NAME_UNKNOWN;
        names.telling += (guint)name.is_telling;
        names.are_different |= first != 0 && name.notion != 0 && name.notion != first;
        first = first != 0 ? first : name.notion;
        long_cells += (guint)is_long;
        names.has_data |=
            (i < LLK_N_SIDES && (llk_parse_number(row[i], G_MAXINT) > 0 || is_long)) ||
            long_cells > 1 || llk_reading_is_phonetics(row[i]);
    }
    return names;
}

static Likelihood judge_header(const LlkTable *self, guint index)
{
    const LlkWordRecord *record = llk_word_records_get(&self->source, index);
    g_auto(GStrv) row = llk_divider_is_spacing(self->source.divider) &&
                                strlen(record->text) < (gsize)2 * MAX_NAME_CHARACTERS
                            ? g_regex_split_simple("\\s+", record->text, 0, 0)
                            : llk_table_make_row(self, record->text, LLK_MAX_COLUMNS);
    const guint filled = count_filled(row);
    const Names names = read_names(row);

    if (record->is_underlined && (names.known > 0 || filled < LLK_N_SIDES))
        return HEADER_YES;
    /* Markdown needs a header, so a table without one puts its first pair there. */
    if (record->is_underlined)
        return g_unichar_islower(g_utf8_get_char(row[0])) &&
                       g_unichar_islower(g_utf8_get_char(row[1]))
                   ? HEADER_NO
                   : HEADER_MAYBE;
    if (filled < LLK_N_SIDES || names.has_data)
        return HEADER_NO;

    g_auto(GStrv) next = index + 1 < self->source.records->len
                             ? llk_table_make_row(self, record[1].text, LLK_MAX_COLUMNS)
                             : NULL;
    gboolean is_like_next = next != NULL && names.known > 0;

    /* As in "word 1,meaning 1" above "word 2,meaning 2". */
    for (guint i = 0; row[i] != NULL && is_like_next; i++)
        is_like_next = llk_column_name_read(row[i]).notion ==
                           llk_column_name_read(llk_row_get(next, i)).notion &&
                       !g_str_equal(row[i], llk_row_get(next, i));
    if (is_like_next)
        return HEADER_NO;
    if (llk_divider_is_spacing(self->source.divider))
        return names.are_different && names.known * 3 > filled * 2 ? HEADER_YES : HEADER_NO;
    /* Lower down, "es,it" is German and English. */
    if (names.are_different &&
        (names.known * 2 >= filled ||
         (names.known > LLK_N_SIDES && (index == self->start || names.telling > 0))) &&
        (index == self->start || names.telling > 0 || names.known > LLK_N_SIDES))
        return HEADER_YES;
    if (index > self->start || (names.known == filled && filled == LLK_N_SIDES))
        return HEADER_NO;

    g_autoptr(GPtrArray) below = take_rows(self, index + 1, LLK_MAX_COLUMNS);
    const guint unlike = count_unlike(row, below);

    if (unlike > 1 || (unlike > 0 && names.known > 0))
        return HEADER_YES;
    return (unlike > 0 && below->len >= LEAST_ROWS_FOR_ONE_SCRIPT) ||
                   (names.telling > 0 && below->len > 0)
               ? HEADER_MAYBE
               : HEADER_NO;
}

static gboolean is_title(const LlkTable *self, guint index, guint usual_cells)
{
    const LlkWordRecord *record = llk_word_records_get(&self->source, index);
    const LlkDivider usual = self->source.divider;
    const gboolean is_usual = llk_divider_is_in(usual, record->text);
    const LlkDivider divider = is_usual ? usual : llk_divider_guess(record->text);
    g_auto(GStrv) row = llk_table_make_row(self, record->text, LLK_MAX_COLUMNS);

    if (record->is_prose)
        return TRUE;
    if (record->is_underlined ||
        (llk_divider_is_spacing(usual) && judge_header(self, index) == HEADER_YES))
        return FALSE;
    if (is_usual && !llk_divider_is_spacing(divider))
        return count_filled(row) < LLK_N_SIDES || g_strv_length(row) * 2 < usual_cells;
    return llk_evidence_is_heading(record->text) ||
           (!is_usual &&
            (self->is_strict || divider == LLK_DIVIDER_NONE || divider == LLK_DIVIDER_SIGNS ||
             (divider == LLK_DIVIDER_SPACES && usual != LLK_DIVIDER_SCRIPT)));
}

static void find_header(LlkTable *self, LlkHeader choice, guint usual_cells)
{
    const guint count = self->source.records->len;

    while (self->start < count && is_title(self, self->start, usual_cells))
        self->start++;
    if (self->source.column_names != NULL) {
        self->header = llk_table_make_row(self, self->source.column_names, LLK_MAX_COLUMNS);
        self->has_sure_header = TRUE;
        return;
    }
    if (choice == LLK_HEADER_NONE || self->start == count)
        return;

    const guint reach = usual_cells > LLK_N_SIDES ? HEADER_REACH : 1;
    Likelihood best = HEADER_NO;
    guint index = self->start;

    for (guint i = self->start; i < count && i <= self->start + reach && best != HEADER_YES; i++) {
        const Likelihood likelihood = judge_header(self, i);

        index = likelihood > best ? i : index;
        best = MAX(best, likelihood);
    }
    if (best == HEADER_NO && choice == LLK_HEADER_GUESS)
        return;
    if (best == HEADER_MAYBE && choice == LLK_HEADER_GUESS)
        self->doubt = _("The first row was taken for the names of the columns. Check that it is "
                        "not a pair.");
    self->has_sure_header = best == HEADER_YES;
    self->header_index = (int)index;
    self->start = index + 1;
    self->header =
        llk_table_make_row(self, llk_word_records_get(&self->source, index)->text, LLK_MAX_COLUMNS);
}

static guint count_wider(const GPtrArray *rows, guint width)
{
    guint count = 0;

    for (guint i = 0; i < rows->len; i++)
        count += g_strv_length(rows->pdata[i]) > width;
    return count;
}

/* As many cells as nearly every row has. */
static guint measure_width(const GPtrArray *rows)
{
    guint width = LLK_N_SIDES;

    while (rows->len > 0 && count_wider(rows, width) * 5 >= rows->len * 4)
        width++;
    return width;
}

static const char *skip_pieces(const char *meaning, const char *word)
{
    const char *at = llk_brackets_skip(meaning);

    if (at != NULL)
        return llk_skip_gaps(at);
    for (at = meaning; word != NULL; word = strchr(word + 1, ' '))
        at = llk_skip_spaces(at + strcspn(at, " "));
    return at;
}

const char *llk_table_skip_reading(const LlkTable *self, const char *meaning, const char *word)
{
    gboolean is_plain = FALSE;

    if (self->leading == LLK_LEADING_NONE || *word == '\0')
        return meaning;
    if (self->leading == LLK_LEADING_MARKED)
        return llk_reading_skip_leading(meaning, word, &is_plain);
    return *skip_pieces(meaning, word) != '\0' ? skip_pieces(meaning, word) : meaning;
}

static LlkLeadingReading find_leading_reading(const GPtrArray *rows, const guint sides[LLK_N_SIDES])
{
    g_autoptr(GPtrArray) starts = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    guint marked = 0;

    for (guint i = 0; i < rows->len; i++) {
        const char *word = llk_row_get(rows->pdata[i], sides[LLK_SIDE_WORD]);
        const char *meaning = llk_row_get(rows->pdata[i], sides[LLK_SIDE_MEANING]);
        const char *rest = *word != '\0' ? skip_pieces(meaning, word) : "";
        gboolean is_plain = FALSE;

        llk_reading_skip_leading(meaning, word, &is_plain);
        marked += (guint)is_plain;
        if (*rest != '\0') {
            g_autofree char *start = g_strndup(meaning, (gsize)(rest - meaning));

            g_ptr_array_add(starts, g_strdupv((char *[]){(char *)word, start, NULL}));
        }
    }
    if (marked * 2 > rows->len)
        return LLK_LEADING_MARKED;
    return starts->len > 2 && starts->len * 20 >= rows->len * 19 &&
                   llk_columns_is_reading(starts, 0, 1)
               ? LLK_LEADING_PIECES
               : LLK_LEADING_NONE;
}

/* Returns whether the words and meanings have captions too, as in "Word: …". */
static gboolean find_captions(LlkTable *self, const GPtrArray *rows)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    const guint many = MAX(LEAST_CAPTIONS, rows->len / 8);
    gboolean has_others = FALSE;

    for (guint i = 0; i < rows->len; i++) {
        const char *word = llk_row_get(rows->pdata[i], self->columns.sides[LLK_SIDE_WORD]);
        const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, word)) + 1;

        g_hash_table_insert(counts, (gpointer)word, GUINT_TO_POINTER(count));
        if (count != many)
            continue;

        const LlkNameKind kind = llk_column_name_read(word).kind;

        if (kind >= LLK_NAME_FORM)
            g_hash_table_add(self->captions, g_strdup(word));
        has_others |= kind != LLK_NAME_UNKNOWN && kind < LLK_NAME_FORM;
    }
    return has_others;
}

/* Anki's export of cards has the whole of each face, with the deck's template around the words. */
static gboolean are_whole_cards(const GPtrArray *rows, const guint sides[LLK_N_SIDES])
{
    guint alike = 0;

    for (guint i = 0; i < rows->len; i++) {
        const char *word = llk_row_get(rows->pdata[i], sides[LLK_SIDE_WORD]);
        const char *meaning = llk_row_get(rows->pdata[i], sides[LLK_SIDE_MEANING]);

        alike += strlen(word) >= LEAST_TEMPLATE_BYTES &&
                 strncmp(word, meaning, LEAST_TEMPLATE_BYTES) == 0;
    }
    return alike * 2 > rows->len;
}

static void study_sides(LlkTable *self, const GPtrArray *rows)
{
    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++) {
        const LlkProfile cells = llk_profile_take(rows, self->columns.sides[side]);

        self->scripts[side] =
            cells.in_script * 10 >= cells.filled * 9 ? cells.script : LLK_NO_SCRIPT;
    }
    self->leading = find_leading_reading(rows, self->columns.sides);
    if (find_captions(self, rows))
        self->doubt =
            _("Each entry seems to take several lines. Write a word and its meaning on one.");
    else if (are_whole_cards(rows, self->columns.sides))
        self->doubt = _("The words and meanings start alike. If they come from Anki, export Notes "
                        "in Plain Text instead of Cards.");
}

static gboolean has_tight_commas(const GPtrArray *lines)
{
    guint tight = 0;

    for (guint i = 0; i < lines->len; i++) {
        const char *comma = strchr(lines->pdata[i], ',');

        tight += comma != NULL && comma[1] != ' ';
    }
    return tight * 2 > lines->len;
}

static const char *doubt_columns(const LlkTable *self, const GPtrArray *whole_rows)
{
    const gboolean is_ragged =
        llk_divider_is_for_tables(self->source.divider) &&
        count_wider(whole_rows, self->width) * 10 > whole_rows->len &&
        (self->columns.sides[LLK_SIDE_MEANING] + 1 < self->width ||
         (self->header == NULL && self->scripts[LLK_SIDE_MEANING] != G_UNICODE_SCRIPT_HAN));

    if (self->columns.verdict == LLK_COLUMNS_NO_MEANING)
        return _("No column seems to hold meanings. Check that the right ones are chosen.");
    if (self->columns.verdict == LLK_COLUMNS_RIVALLED)
        return _("The list has more than two columns. Check that the right ones are chosen.");
    return is_ragged ? _("Some lines have more columns than others. Check that the right ones are "
                         "chosen.")
                     : NULL;
}

static void choose_columns(LlkTable *self, const int chosen[LLK_N_SIDES])
{
    const LlkDivider divider = self->source.divider;
    const gboolean is_firm = divider == LLK_DIVIDER_TAB || divider == LLK_DIVIDER_BAR;
    g_autoptr(GPtrArray) whole_rows = take_rows(self, self->start, LLK_MAX_COLUMNS);

    self->n_columns = self->header != NULL ? g_strv_length(self->header) : 0;
    self->width = is_firm ? LLK_MAX_COLUMNS : MAX(measure_width(whole_rows), self->n_columns);
    self->width = MAX(self->width, (guint)MAX(chosen[0], chosen[1]));
    while (count_wider(whole_rows, self->n_columns) > 0)
        self->n_columns++;

    g_autoptr(GPtrArray) rows = self->n_columns > self->width
                                    ? take_rows(self, self->start, self->width)
                                    : g_ptr_array_ref(whole_rows);

    self->columns = llk_columns_choose(rows, self->header, self->source.own_columns);
    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
        if (chosen[side] > 0)
            self->columns.sides[side] = (guint)chosen[side] - 1;
    study_sides(self, rows);
    if (self->doubt == NULL && chosen[LLK_SIDE_WORD] == 0)
        self->doubt = doubt_columns(self, whole_rows);
}

void llk_table_read(LlkTable *self, const char *text, const LlkWordChoices *choices)
{
    *self = (LlkTable){
        .header_index = -1,
        .captions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    llk_word_records_read(&self->source, text, choices->divider);

    g_autoptr(GPtrArray) rows = take_rows(self, 0, LLK_MAX_COLUMNS);
    const LlkDivider divider = self->source.divider;

    self->is_aligned =
        divider == LLK_DIVIDER_TAB && self->source.own_columns == 0 && is_aligned_with_tabs(rows);

    const guint usual_cells = self->is_aligned ? LLK_N_SIDES : measure_width(rows);

    self->is_tight = divider == LLK_DIVIDER_COMMA && usual_cells == LLK_N_SIDES &&
                     has_tight_commas(self->source.sample);
    self->is_strict =
        llk_divider_is_for_tables(divider) &&
        (usual_cells > LLK_N_SIDES || (divider == LLK_DIVIDER_BAR && self->source.is_markdown));
    if (self->source.has_rival)
        self->doubt = _("The lines could be divided in more than one way. Check that the right "
                        "divider is chosen.");
    find_header(self, choices->header, usual_cells);
    choose_columns(self, choices->columns);
}
