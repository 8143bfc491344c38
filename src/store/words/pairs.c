#include "store/words/pairs.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/characters.h"
#include "store/boards/lines.h"
#include "store/boards/messages.h"
#include "store/words/cell-text.h"
#include "store/words/columns.h"
#include "store/words/evidence.h"
#include "store/words/word-records.h"

/* A header is looked for this far down, below titles and dates. */
#define HEADER_REACH 6
#define MAX_TITLE_CHARACTERS 100

typedef struct {
    LlkWordFile *file;
    LlkWordRecords source;
    GPtrArray *rows; /* a GStrv for each record */
    guint columns[LLK_N_SIDES];
    GHashTable *seen; /* from a pair's text to its line */
    LlkEvidence evidence;
    gboolean has_header;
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

static GStrv split(const Reader *reader, const char *text, LlkDivider divider)
{
    GStrv cells = llk_divider_split(divider, text);

    for (char **cell = cells; *cell != NULL; cell++) {
        g_autofree char *raw = *cell;

        *cell = llk_cell_text_clean(raw, reader->source.is_html);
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

static gboolean is_comma(LlkDivider divider)
{
    return divider == LLK_DIVIDER_COMMA || divider == LLK_DIVIDER_WIDE_COMMA;
}

static gboolean is_spacing(LlkDivider divider)
{
    return divider == LLK_DIVIDER_SCRIPT || divider == LLK_DIVIDER_SPACES;
}

/* Typed lists mix their dividers, so a line without the usual one goes by its own. */
static LlkDivider choose_divider(const Reader *reader, const LlkWordRecord *record)
{
    const LlkDivider usual = reader->source.divider;

    if (usual == LLK_DIVIDER_SPACES && record->guess != LLK_DIVIDER_NONE)
        return record->guess;
    if (llk_divider_is_in(usual, record->text))
        return usual;
    return record->guess != LLK_DIVIDER_SPACES || is_spacing(usual) ? record->guess
                                                                    : LLK_DIVIDER_NONE;
}

static gboolean is_heading(const Reader *reader, guint index)
{
    const LlkWordRecord *record = llk_word_records_get(&reader->source, index);
    const LlkDivider divider = choose_divider(reader, record);

    return count_filled(g_ptr_array_index(reader->rows, index)) < LLK_N_SIDES ||
           ((divider != reader->source.divider || is_spacing(divider)) &&
            llk_evidence_is_heading(record->text));
}

/* The first row of pairs, which is below the header if there is one. */
static guint find_start(const Reader *reader, GStrv *header)
{
    guint start = 0;

    for (guint i = 0; i < reader->rows->len && i < HEADER_REACH; i++) {
        GStrv row = g_ptr_array_index(reader->rows, i);

        /* One line above it may be a title that reads as a pair; after more, it is an entry. */
        if (i <= start + 1 && llk_columns_is_header(row)) {
            *header = row;
            return i + 1;
        }
        start += start == i && is_heading(reader, i);
    }
    return start;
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

static void read_preamble_line(Reader *reader, guint index)
{
    const LlkWordRecord *record = llk_word_records_get(&reader->source, index);
    GStrv cells = g_ptr_array_index(reader->rows, index);

    llk_evidence_add_other(&reader->evidence, record->text, TRUE);
    if (reader->file->title != NULL) {
        leave_out_as_unpaired(reader->file, record);
        return;
    }

    g_autofree char *joined = g_strjoinv(" ", cells);

    set_title(reader->file, count_filled(cells) > 1 ? record->text : joined);
}

static void add_pair(Reader *reader, int line, const LlkWordPair *pair)
{
    LlkWordFile *file = reader->file;

    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++) {
        const glong length = g_utf8_strlen(pair->sides[side], -1);

        if (length > LLK_WORDS_MAX_CHARACTERS) {
            refuse(file, line,
                   g_strdup_printf(_("“%s” has %ld characters, and a tile holds %d. Shorten it."),
                                   llk_excerpt(pair->sides[side]).text, length,
                                   LLK_WORDS_MAX_CHARACTERS));
            return;
        }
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

static gboolean is_missing(const char *cell)
{
    return *cell == '\0' || llk_fields_is_formula_error(cell);
}

static void read_row(Reader *reader, guint index)
{
    const LlkWordRecord *record = llk_word_records_get(&reader->source, index);
    const LlkDivider divider = choose_divider(reader, record);
    const gboolean is_usual = divider == reader->source.divider ||
                              (is_comma(divider) && is_comma(reader->source.divider));
    GStrv cells = g_ptr_array_index(reader->rows, index);
    LlkWordPair pair = {0};

    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
        pair.sides[side] = (char *)llk_columns_get(cells, is_usual ? reader->columns[side] : side);
    if (is_heading(reader, index) || is_missing(pair.sides[0]) || is_missing(pair.sides[1])) {
        llk_evidence_add_other(&reader->evidence, record->text, FALSE);
        leave_out_as_unpaired(reader->file, record);
    } else {
        llk_evidence_add_pair(&reader->evidence, record->text, &pair, divider);
        add_pair(reader, record->line, &pair);
    }
}

static GStrv pad(GStrv cells, int count)
{
    GStrv padded = g_new0(char *, count + 1);

    for (int i = 0; i < count; i++)
        padded[i] = g_strdup(llk_columns_get(cells, (guint)i));
    return padded;
}

static void read_rows(Reader *reader)
{
    g_autoptr(GPtrArray) body = g_ptr_array_new();
    GStrv header = NULL;
    LlkWordFile *file = reader->file;
    guint start = find_start(reader, &header);

    if (file->choices.header == LLK_HEADER_NONE && header != NULL) {
        header = NULL;
        start--;
    } else if (file->choices.header == LLK_HEADER_FIRST_ROW && header == NULL &&
               start < reader->rows->len) {
        header = g_ptr_array_index(reader->rows, start++);
    }
    reader->has_header = header != NULL;
    for (guint i = start; i < reader->rows->len; i++)
        g_ptr_array_add(body, g_ptr_array_index(reader->rows, i));
    llk_columns_choose(body, header, reader->source.own_columns, reader->columns);
    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++) {
        if (file->choices.columns[side] > 0)
            reader->columns[side] = (guint)file->choices.columns[side] - 1;
        file->choices.columns[side] = (int)reader->columns[side] + 1;
    }
    file->choices.divider = reader->source.divider;
    file->choices.header = header != NULL ? LLK_HEADER_FIRST_ROW : LLK_HEADER_NONE;
    for (guint i = 0; i < body->len; i++)
        file->n_columns = MAX(file->n_columns, (int)g_strv_length(body->pdata[i]));
    for (guint i = 0; i < MIN(body->len, LLK_WORD_FILE_MAX_ROWS); i++)
        g_ptr_array_add(file->rows, pad(body->pdata[i], file->n_columns));
    file->header = header != NULL ? pad(header, file->n_columns) : NULL;
    if (file->doubt == NULL && file->n_columns > LLK_N_SIDES && header == NULL)
        file->doubt = g_strdup(
            _("The list has more than two columns. Check that the right ones are chosen."));
    for (guint i = 0; i < reader->rows->len; i++) {
        if (i >= start)
            read_row(reader, i);
        else if (g_ptr_array_index(reader->rows, i) != header)
            read_preamble_line(reader, i);
    }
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
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {.file = file, .rows = rows, .seen = seen};

    llk_word_records_read(&reader.source, file->text, file->choices.divider);
    for (guint i = 0; i < reader.source.records->len; i++) {
        const LlkWordRecord *record = llk_word_records_get(&reader.source, i);

        g_ptr_array_add(rows, split(&reader, record->text, choose_divider(&reader, record)));
    }
    if (reader.source.title != NULL)
        set_title(reader.file, reader.source.title);
    if (reader.source.is_cut)
        refuse_as_too_many(reader.file);
    read_rows(&reader);
    finish(reader.file);
    reader.file->looks_like_list = reader.has_header || llk_evidence_is_list(&reader.evidence);
    llk_word_records_clear(&reader.source);
}
