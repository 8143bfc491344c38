#include "store/words/pairs.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/characters.h"
#include "store/boards/lines.h"
#include "store/boards/messages.h"
#include "store/words/brackets.h"
#include "store/words/cards.h"
#include "store/words/cell-text.h"
#include "store/words/evidence.h"
#include "store/words/scripts.h"
#include "store/words/table.h"

#define MAX_TITLE_CHARACTERS 100
/* So many lines are enough to tell a list from a board. */
#define TELLING_LINES 200
/* A few odd lines are normal. This many, and a tenth of the list, suggest a wrong reading. */
#define MANY_LINES 3
/* After so many words, a sign that is not the list's divider is the punctuation of prose. */
#define LEAST_CLAUSE_SPACES 5

typedef struct {
    LlkWordFile *file;
    LlkTable table;
    GHashTable *seen; /* from a pair's text to its line */
    LlkEvidence evidence;
    guint columns[LLK_N_SIDES]; /* in the table being read, of a document's several */
    guint n_unpaired;           /* lines left out that are no headings */
    guint n_joined;             /* lines that went on with the meaning above */
    guint n_odd;                /* lines with a divider of their own, which nothing bears out */
    gboolean has_other_tables;  /* with other columns */
    gboolean has_headings;
} Reader;

/* These two take over `sentence`. */

static void leave_out(LlkWordFile *file, int line, char *sentence)
{
    if (++file->n_left_out <= LLK_WORD_FILE_MAX_NOTES)
        g_ptr_array_add(file->notes, g_strdup_printf(_("Line %d: %s"), line, sentence));
    g_free(sentence);
}

static void refuse(LlkWordFile *file, int line, char *sentence)
{
    if (file->refusal == NULL)
        file->refusal = line == LLK_NO_LINE ? g_strdup(sentence)
                                            : g_strdup_printf(_("Line %d: %s"), line, sentence);
    g_free(sentence);
}

static void refuse_as_too_many(LlkWordFile *file)
{
    refuse(file, LLK_NO_LINE,
           g_strdup(_("The list has more than 10,000 pairs. Divide it into shorter lists.")));
}

static void set_title(LlkWordFile *file, const char *text)
{
    g_autofree char *clean = llk_cell_text_clean(text, FALSE);

    if (*clean != '\0')
        file->title =
            g_utf8_substring(clean, 0, MIN(g_utf8_strlen(clean, -1), MAX_TITLE_CHARACTERS));
}

static void leave_out_as_unpaired(LlkWordFile *file, const LlkWordRecord *record)
{
    leave_out(file, record->line,
              g_strdup_printf(_("“%s” is left out, because it is not a word with its meaning."),
                              llk_excerpt(llk_skip_spaces(record->text)).text));
}

static void read_preamble_line(Reader *reader, const LlkWordRecord *record)
{
    llk_evidence_add_other(&reader->evidence, record->text, reader->file->title == NULL);
    if (reader->file->title != NULL || llk_evidence_is_letter(record->text)) {
        leave_out_as_unpaired(reader->file, record);
        reader->n_unpaired += !llk_evidence_is_heading(record->text);
        return;
    }

    g_auto(GStrv) cells = llk_table_make_row(&reader->table, record->text, LLK_MAX_COLUMNS);
    g_autofree char *joined = g_strjoinv(" ", cells);

    set_title(reader->file, *llk_row_get(cells, 0) != '\0' && *llk_row_get(cells, 1) != '\0'
                                ? record->text
                                : joined);
    reader->has_headings = reader->table.header == NULL;
}

static gboolean is_too_long(const char *side)
{
    return strlen(side) > LLK_WORDS_MAX_CHARACTERS &&
           g_utf8_strlen(side, -1) > LLK_WORDS_MAX_CHARACTERS;
}

static void add_pair(Reader *reader, int line, LlkWordPair *pair)
{
    LlkWordFile *file = reader->file;
    char **meaning = &pair->sides[LLK_SIDE_MEANING];

    if (is_too_long(pair->sides[LLK_SIDE_WORD])) {
        leave_out(file, line,
                  g_strdup_printf(_("“%s” is left out, because it is too long for a tile."),
                                  llk_excerpt(pair->sides[LLK_SIDE_WORD]).text));
        reader->n_unpaired++;
        return;
    }
    if (is_too_long(*meaning)) {
        g_autofree char *whole = *meaning;

        *g_utf8_offset_to_pointer(whole, LLK_WORDS_MAX_CHARACTERS - 1) = '\0';
        *meaning = g_strconcat(whole, "…", NULL);
    }

    g_autofree char *key = g_strjoin("\t", pair->sides[0], pair->sides[1], NULL);
    const int earlier = GPOINTER_TO_INT(g_hash_table_lookup(reader->seen, key));

    if (earlier != 0) {
        leave_out(file, line,
                  g_strdup_printf(_("“%s” is left out, because it repeats line %d."),
                                  llk_excerpt(pair->sides[LLK_SIDE_WORD]).text, earlier));
    } else if (llk_words_count(file->words) == LLK_WORDS_MAX_PAIRS) {
        refuse_as_too_many(file);
    } else {
        g_hash_table_insert(reader->seen, g_steal_pointer(&key), GINT_TO_POINTER(line));
        llk_words_add(file->words, pair);
    }
}

static void clear_pair(LlkWordPair *pair)
{
    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
        g_clear_pointer(&pair->sides[side], g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkWordPair, clear_pair)

static gboolean is_missing(const char *cell)
{
    const gboolean is_address =
        g_str_has_prefix(cell, "http") && strstr(cell, "://") != NULL && strchr(cell, ' ') == NULL;

    return *cell == '\0' || is_address || (*cell == '#' && llk_fields_is_formula_error(cell));
}

static void fill_pair(const Reader *reader, GStrv cells, const guint columns[LLK_N_SIDES],
                      LlkWordPair *pair)
{
    const LlkTable *table = &reader->table;
    const int kana = table->columns.kana;

    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++) {
        const char *cell = llk_row_get(cells, columns[side]);

        if (kana >= 0 && (guint)kana != columns[!side] && columns == reader->columns &&
            table->scripts[side] == G_UNICODE_SCRIPT_HAN &&
            (side == LLK_SIDE_WORD || table->scripts[!side] != G_UNICODE_SCRIPT_HAN) &&
            llk_script_of(cell) == LLK_NO_SCRIPT)
            cell = llk_row_get(cells, (guint)kana);
        pair->sides[side] = llk_cell_text_clean(cell, table->source.is_html);
    }

    char *meaning = pair->sides[LLK_SIDE_MEANING];
    const char *rest = llk_table_skip_reading(table, meaning, pair->sides[LLK_SIDE_WORD]);
    const char *end = rest + strlen(rest);

    /* As in "стол (table)", where the brackets are the divider. */
    if (table->source.divider == LLK_DIVIDER_SCRIPT && llk_folded_at(rest) == '(' &&
        llk_brackets_skip(rest) == end) {
        rest = g_utf8_next_char(rest);
        end = g_utf8_prev_char(end);
    }
    if (rest > meaning) {
        g_autofree char *bare = g_strndup(rest, (gsize)(end - rest));

        g_free(meaning);
        pair->sides[LLK_SIDE_MEANING] = llk_cell_text_clean(bare, FALSE);
    }
}

/* Whether the list has a script for each side, and the pair has them that way round. */
static gboolean has_scripts(const LlkTable *table, const char *word, const char *meaning)
{
    return table->scripts[LLK_SIDE_WORD] != table->scripts[LLK_SIDE_MEANING] &&
           llk_script_of(word) == table->scripts[LLK_SIDE_WORD] &&
           llk_script_of(meaning) == table->scripts[LLK_SIDE_MEANING];
}

/* Nobody types these by chance, so a line without one is not a card. */
static gboolean is_exported(const LlkTable *table)
{
    return table->source.divider == LLK_DIVIDER_TAB || table->source.divider == LLK_DIVIDER_SIGNS;
}

static gboolean is_clause(const char *text)
{
    guint spaces = 0;

    for (; *text != '\0'; text++)
        spaces += *text == ' ';
    return spaces >= LEAST_CLAUSE_SPACES;
}

/* Typed lists mix their dividers, so a line without the usual one goes by its own. Returns the
 * divider, or LLK_DIVIDER_NONE if the line has no pair. */
static LlkDivider read_pair(const Reader *reader, const char *text, LlkWordPair *pair)
{
    const LlkTable *table = &reader->table;
    const LlkDivider usual = table->source.divider;
    g_auto(GStrv) cells = llk_table_split(table, text, table->width);
    const gboolean is_usual = cells[0] != NULL && cells[1] != NULL;
    LlkDivider divider = usual;

    if (!is_usual || (usual == LLK_DIVIDER_SPACES && strpbrk(text, ",;:=") != NULL))
        divider = table->is_strict ? LLK_DIVIDER_NONE : llk_divider_guess(text);
    if (divider == LLK_DIVIDER_NONE || (divider == LLK_DIVIDER_SIGNS && divider != usual) ||
        (divider == LLK_DIVIDER_SPACES && !llk_divider_is_spacing(usual)) ||
        ((divider != usual || llk_divider_is_spacing(divider)) && llk_evidence_is_heading(text)))
        return LLK_DIVIDER_NONE;
    if (divider == usual) {
        fill_pair(reader, cells, reader->columns, pair);
    } else {
        g_auto(GStrv) own = llk_divider_split(divider, text, LLK_N_SIDES, FALSE);
        const guint swaps = reader->columns[0] > reader->columns[1];

        fill_pair(reader, own, (const guint[]){swaps, !swaps}, pair);
    }

    const char *word = pair->sides[LLK_SIDE_WORD];
    const char *meaning = pair->sides[LLK_SIDE_MEANING];

    if (is_missing(word) || is_missing(meaning))
        return LLK_DIVIDER_NONE;
    if (divider != usual && is_clause(word) && llk_script_of(word) == llk_script_of(meaning))
        return LLK_DIVIDER_NONE;
    if (divider != usual && is_exported(table) && !has_scripts(table, word, meaning))
        return LLK_DIVIDER_NONE;
    /* Prose in the meanings' language, with a foreign word in it. */
    if (llk_divider_is_spacing(usual) && table->scripts[0] != table->scripts[1] &&
        table->scripts[LLK_SIDE_WORD] != LLK_NO_SCRIPT &&
        table->scripts[LLK_SIDE_MEANING] != LLK_NO_SCRIPT &&
        llk_script_of(word) == table->scripts[LLK_SIDE_MEANING])
        return LLK_DIVIDER_NONE;
    return divider;
}

/* Quizlet leaves a card's line breaks as they are. */
static gboolean goes_on_with_card(const Reader *reader, const LlkWordRecord *record)
{
    const LlkTable *table = &reader->table;
    const char *text = llk_skip_spaces(record->text);
    g_auto(LlkWordPair) pair = {0};

    if (record->follows_gap || record->is_prose || table->is_strict ||
        llk_divider_is_spacing(table->source.divider) ||
        llk_divider_is_in(table->source.divider, record->text) || llk_evidence_is_heading(text) ||
        read_pair(reader, record->text, &pair) != LLK_DIVIDER_NONE)
        return FALSE;
    if (table->scripts[0] != table->scripts[1] &&
        llk_script_of(text) == table->scripts[LLK_SIDE_WORD])
        return FALSE;
    if (g_unichar_islower(g_utf8_get_char(text)))
        return is_exported(table) || strchr(text, ' ') != NULL;
    return is_exported(table) && !reader->has_headings;
}

/* Returns the index of the card's last record. */
static guint join_card(Reader *reader, guint index, LlkWordPair *pair)
{
    const LlkWordRecords *source = &reader->table.source;
    g_autoptr(GString) meaning = NULL;

    while (index + 1 < source->records->len &&
           goes_on_with_card(reader, llk_word_records_get(source, index + 1))) {
        meaning = meaning != NULL ? meaning : g_string_new(pair->sides[LLK_SIDE_MEANING]);
        g_string_append_printf(meaning, " %s", llk_word_records_get(source, ++index)->text);
        reader->n_joined++;
    }
    if (meaning != NULL) {
        g_free(pair->sides[LLK_SIDE_MEANING]);
        pair->sides[LLK_SIDE_MEANING] = llk_cell_text_clean(meaning->str, source->is_html);
    }
    return index;
}

/* A document's later table may have its columns in other places. */
static void follow_header(Reader *reader, const LlkWordRecord *record)
{
    const LlkTable *table = &reader->table;
    g_auto(GStrv) names = llk_table_make_row(table, record->text, LLK_MAX_COLUMNS);

    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++) {
        const char *name = llk_row_get(table->header, table->columns.sides[side]);
        guint column = 0;

        if (g_str_equal(name, llk_row_get(names, table->columns.sides[side])))
            column = table->columns.sides[side];
        else
            while (names[column] != NULL && !g_str_equal(names[column], name))
                column++;

        const gboolean is_found = g_str_equal(name, llk_row_get(names, column));

        reader->columns[side] = is_found ? column : table->columns.sides[side];
        reader->has_other_tables |= !is_found;
    }
}

static gboolean repeats_header(const LlkTable *table, const LlkWordPair *pair)
{
    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
        if (g_ascii_strcasecmp(pair->sides[side],
                               llk_row_get(table->header, table->columns.sides[side])) != 0)
            return FALSE;
    return TRUE;
}

/* Returns the index of the last record that it took. */
static guint read_row(Reader *reader, guint index)
{
    const LlkTable *table = &reader->table;
    const LlkWordRecord *record = llk_word_records_get(&table->source, index);
    const gboolean is_telling = index < table->start + TELLING_LINES;
    g_auto(LlkWordPair) pair = {0};

    if (record->is_underlined && table->header != NULL) {
        follow_header(reader, record);
        return index;
    }

    const LlkDivider divider =
        record->is_prose ? LLK_DIVIDER_NONE : read_pair(reader, record->text, &pair);

    if (divider == LLK_DIVIDER_NONE) {
        if (is_telling)
            llk_evidence_add_other(&reader->evidence, record->text, FALSE);
        leave_out_as_unpaired(reader->file, record);
        reader->n_unpaired += !llk_evidence_is_heading(record->text);
    } else if (g_hash_table_contains(table->captions, pair.sides[LLK_SIDE_WORD])) {
        leave_out_as_unpaired(reader->file, record);
    } else if (!repeats_header(table, &pair)) {
        if (is_telling)
            llk_evidence_add_pair(&reader->evidence, record->text, &pair, divider);
        reader->n_odd += divider != table->source.divider &&
                         llk_script_of(pair.sides[0]) == llk_script_of(pair.sides[1]);
        index = join_card(reader, index, &pair);
        add_pair(reader, record->line, &pair);
    }
    return index;
}

static GStrv pad(GStrv cells, int count)
{
    GStrv padded = g_new0(char *, (gsize)count + 1);

    for (int i = 0; i < count; i++)
        padded[i] = g_strdup(llk_row_get(cells, (guint)i));
    return padded;
}

static void describe_table(LlkWordFile *file, const LlkTable *table)
{
    const GArray *records = table->source.records;

    file->n_columns = (int)table->n_columns;
    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++) {
        if (file->choices.columns[side] > MAX(file->n_columns, LLK_N_SIDES))
            refuse(file, LLK_NO_LINE,
                   g_strdup_printf(_("The list has no column %d."), file->choices.columns[side]));
        file->choices.columns[side] = (int)table->columns.sides[side] + 1;
    }
    file->choices.divider = table->source.divider;
    file->choices.header = table->header_index >= 0 ? LLK_HEADER_FIRST_ROW : LLK_HEADER_NONE;
    file->header = table->header != NULL ? pad(table->header, file->n_columns) : NULL;
    for (guint i = table->start; i < records->len && file->rows->len < LLK_WORD_FILE_MAX_ROWS;
         i++) {
        g_auto(GStrv) row =
            llk_table_make_row(table, llk_word_records_get(&table->source, i)->text, table->width);

        g_ptr_array_add(file->rows, pad(row, file->n_columns));
    }
}

static gboolean are_many(const Reader *reader, guint lines)
{
    const guint pairs = (guint)llk_words_count(reader->file->words);

    return (lines >= MANY_LINES && lines * 10 > pairs) || (lines > 1 && lines >= pairs);
}

static const char *find_doubt(const Reader *reader)
{
    if (reader->table.doubt != NULL)
        return reader->table.doubt;
    if (reader->has_other_tables)
        return _("The text has several tables, with different columns. Check the pairs.");
    if (are_many(reader, reader->n_unpaired))
        return _("Many lines are left out. Check that the right divider and columns are chosen.");
    if (reader->n_joined > 0)
        return _("Some lines have no divider, and were joined to the meaning above them. Check the "
                 "pairs.");
    if (are_many(reader, reader->n_odd))
        return _("The lines are divided in different ways. Check the pairs.");
    return NULL;
}

static void finish(LlkWordFile *file)
{
    const int unnamed = file->n_left_out - LLK_WORD_FILE_MAX_NOTES;

    if (unnamed > 0)
        g_ptr_array_add(file->notes,
                        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d more line is left out.",
                                                    "%d more lines are left out.", (gulong)unnamed),
                                        unnamed));
    if (llk_words_count(file->words) == 0)
        refuse(file, LLK_NO_LINE,
               g_strdup(_("Write a word and its meaning on each line, as in “cat, 猫”.")));
}

void llk_pairs_read(LlkWordFile *file)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {.file = file, .seen = seen};
    const LlkTable *table = &reader.table;

    for (char *text = NULL;
         (text = llk_cards_lay_out(file->text, file->choices.divider)) != NULL;) {
        g_free(file->text);
        file->text = text;
    }
    llk_table_read(&reader.table, file->text, &file->choices);
    memcpy(reader.columns, table->columns.sides, sizeof reader.columns);
    if (table->source.title != NULL)
        set_title(file, table->source.title);
    if (table->source.is_cut)
        refuse_as_too_many(file);
    describe_table(file, table);
    for (guint i = 0; i < table->source.records->len; i++) {
        if (i >= table->start)
            i = read_row(&reader, i);
        else if ((int)i != table->header_index)
            read_preamble_line(&reader, llk_word_records_get(&table->source, i));
    }
    finish(file);
    /* No other reading would help a list that is too long, or has no second column. */
    if (file->doubt == NULL && (file->refusal == NULL || (llk_words_count(file->words) == 0 &&
                                                          file->n_columns >= LLK_N_SIDES)))
        file->doubt = g_strdup(find_doubt(&reader));
    file->looks_like_list = table->has_sure_header || llk_evidence_is_list(&reader.evidence);
    llk_table_clear(&reader.table);
}
