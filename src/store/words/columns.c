#include "store/words/columns.h"

#include "store/words/column-names.h"
#include "store/words/dividers.h"
#include "store/words/scripts.h"

/* In fewer rows, lengths go together by chance. */
#define LEAST_ROWS_FOR_LENGTHS 8
#define SURELY_IN_STEP 0.75
/* Comparing every two columns of a wide table would take long. */
#define MOST_COMPARED 6

/* From the least fit for a tile to the most. */
typedef enum {
    USE_NONE,
    USE_NUMBERING,
    USE_LABEL,
    USE_SPARSE,
    USE_NUMBER,
    USE_FORM,
    USE_READING,
    USE_SENTENCE,
    USE_TEXT,
    USE_NAMED,
} Use;

typedef struct {
    LlkProfile cells;
    LlkNameKind name;
    Use use;
    gboolean has_telling_name;
    gboolean is_unsure; /* it was set aside on evidence that a meaning could also give */
} Column;

typedef struct {
    const GPtrArray *rows;
    guint count;
    int kana;
    Column at[LLK_MAX_COLUMNS];
} Columns;

static gboolean is_most(guint part, guint whole)
{
    return part * 2 > whole;
}

static gboolean is_nearly_all(guint part, guint whole)
{
    return part * 5 >= whole * 4 && whole > 0;
}

static Use judge_alone(const Column *column, guint rows)
{
    const LlkProfile *cells = &column->cells;
    const gboolean is_named = column->name != LLK_NAME_UNKNOWN && column->name <= LLK_NAME_MEANING;

    if (cells->filled == 0)
        return USE_NONE;
    if (is_nearly_all(cells->counting, cells->filled) && cells->filled > 1 && !is_named)
        return USE_NUMBERING;
    if (column->name == LLK_NAME_LABEL ||
        (cells->filled > 2 &&
         cells->distinct * (is_named && !is_most(cells->labels, cells->filled) ? 5 : 2) <=
             cells->filled))
        return USE_LABEL;
    if (cells->filled * 2 < rows)
        return USE_SPARSE;
    if (is_most(cells->numbers, cells->filled))
        return is_named ? USE_TEXT : USE_NUMBER;
    if (column->name == LLK_NAME_READING || is_most(cells->phonetics, cells->filled))
        return USE_READING;
    if (is_named ? is_nearly_all(cells->labels, cells->filled) && !column->has_telling_name
                 : is_most(cells->labels, cells->filled))
        return USE_LABEL;
    if (is_named)
        return USE_NAMED;
    if (column->name == LLK_NAME_FORM)
        return USE_FORM;
    return column->name == LLK_NAME_EXAMPLE || is_most(cells->sentences, cells->filled)
               ? USE_SENTENCE
               : USE_TEXT;
}

/* In a phrase book, which starts with a sentence, sentences are no examples. */
static void admit_sentences(Columns *self)
{
    guint first = 0;

    while (first < self->count && self->at[first].use < USE_SENTENCE)
        first++;
    if (first == self->count || self->at[first].use != USE_SENTENCE ||
        self->at[first].name != LLK_NAME_UNKNOWN)
        return;
    for (guint i = first; i < self->count; i++)
        if (self->at[i].use == USE_SENTENCE && self->at[i].name == LLK_NAME_UNKNOWN)
            self->at[i].use = USE_TEXT;
}

static gboolean is_kana(const LlkProfile *cells)
{
    return is_nearly_all(cells->with_kana, cells->filled) && cells->with_han * 10 <= cells->filled;
}

static gboolean has_han_words(const Columns *self)
{
    for (guint i = 0; i < self->count; i++)
        if (self->at[i].name != LLK_NAME_MEANING && self->at[i].use >= USE_TEXT &&
            self->at[i].cells.with_han > 0)
            return TRUE;
    return FALSE;
}

/* A leading column of traditional characters, hanja or kana is the word, unless another claims to
 * be. */
static void admit_form(Columns *self)
{
    Column *first = NULL;

    for (guint i = 0; i < self->count; i++) {
        if (self->at[i].name == LLK_NAME_WORD)
            return;
        if (first == NULL && self->at[i].use >= USE_FORM)
            first = &self->at[i];
    }
    if (first != NULL &&
        (first->use == USE_FORM ||
         (first->use == USE_READING && is_kana(&first->cells) && !has_han_words(self))))
        first->use = USE_TEXT;
}

static guint count_fit(const Columns *self, Use least)
{
    guint count = 0;

    for (guint i = 0; i < self->count; i++)
        count += self->at[i].use >= least;
    return count;
}

/* Whether `other` spells the sound of `word` in kana, pinyin or romaji. */
static gboolean is_reading_of(const LlkProfile *other, const LlkProfile *word)
{
    if (word->script != G_UNICODE_SCRIPT_HAN)
        return FALSE;
    if (is_kana(other))
        return word->with_han * 5 > word->filled;
    return is_nearly_all(other->pinyin, other->filled) ||
           is_nearly_all(other->romaji, other->filled);
}

gboolean llk_columns_is_reading(const GPtrArray *rows, guint word, guint other)
{
    const LlkProfile words = llk_profile_take(rows, word);
    const LlkProfile others = llk_profile_take(rows, other);

    if (words.script == G_UNICODE_SCRIPT_LATIN || words.script == LLK_NO_SCRIPT ||
        !is_nearly_all(others.distinct, words.distinct))
        return FALSE;
    return is_reading_of(&others, &words) ||
           (rows->len * 2 > LEAST_ROWS_FOR_LENGTHS && others.script == G_UNICODE_SCRIPT_LATIN &&
            llk_profile_compare(rows, word, other).in_step >
                (rows->len < LEAST_ROWS_FOR_LENGTHS ? 0.9 : SURELY_IN_STEP));
}

static void set_readings_aside(Columns *self)
{
    for (guint i = 0; i < self->count; i++) {
        Column *other = &self->at[i];

        for (guint j = 0; j < self->count && other->use >= USE_READING; j++) {
            const Column *word = &self->at[j];

            if (i == j || word->use < USE_TEXT || word->name == LLK_NAME_MEANING ||
                other->name == LLK_NAME_MEANING || !is_reading_of(&other->cells, &word->cells))
                continue;
            if (is_kana(&other->cells) && self->kana < 0)
                self->kana = (int)i;
            if (other->use >= USE_TEXT && count_fit(self, USE_TEXT) <= LLK_N_SIDES &&
                (is_kana(&other->cells) || other->use == USE_NAMED ||
                 (i < j && !is_nearly_all(other->cells.pinyin, other->cells.filled))))
                break;
            /* Kana before characters alone may be a Japanese word before its Chinese. */
            other->is_unsure = other->use >= USE_TEXT && is_kana(&other->cells) && i < j &&
                               word->cells.with_kana == 0 && word->name == LLK_NAME_UNKNOWN;
            other->use = USE_READING;
            break;
        }
    }
}

static void compare(Columns *self, guint first, guint second)
{
    Column *word = &self->at[first];
    Column *other = &self->at[second];
    const gboolean is_han = word->cells.script == G_UNICODE_SCRIPT_HAN;
    const gboolean could_be_hanja = word->cells.script == G_UNICODE_SCRIPT_HANGUL &&
                                    other->cells.script == G_UNICODE_SCRIPT_HAN &&
                                    other->use == USE_TEXT;

    if ((word->cells.script != other->cells.script && !could_be_hanja) ||
        other->name == LLK_NAME_MEANING)
        return;

    const LlkLikeness likeness = llk_profile_compare(self->rows, first, second);

    if ((is_han || could_be_hanja) && likeness.same_length > 0.9 && other->use >= USE_TEXT &&
        (word->cells.with_kana == 0) == (other->cells.with_kana == 0)) {
        (other->name == LLK_NAME_WORD && word->name != LLK_NAME_WORD ? word : other)->use =
            USE_FORM;
    } else if (likeness.echoing > 0.7 && other->use != USE_NAMED &&
               count_fit(self, USE_SENTENCE) > LLK_N_SIDES) {
        /* Two languages may be that much alike. */
        other->is_unsure = other->use == USE_TEXT && likeness.echoing < 0.9;
        other->use = USE_FORM;
    }
}

static void set_forms_aside(Columns *self)
{
    guint compared = 0;

    for (guint i = 0; i < self->count; i++)
        for (guint j = i + 1; j < self->count && compared < MOST_COMPARED; j++)
            if (self->at[i].use >= USE_TEXT && self->at[j].use >= USE_SENTENCE &&
                count_fit(self, USE_READING) > LLK_N_SIDES) {
                compare(self, i, j);
                compared += self->at[i].cells.script == self->at[j].cells.script;
            }
}

/* Any script can be spelled in Latin letters, and then long words stay long. */
static void set_transliteration_aside(Columns *self)
{
    const gboolean is_short = self->rows->len < LEAST_ROWS_FOR_LENGTHS;
    Column *best = NULL;
    double closest = 0.5;
    guint word = 0;

    while (word < self->count &&
           (self->at[word].use < USE_TEXT || self->at[word].cells.script == G_UNICODE_SCRIPT_LATIN))
        word++;
    if (word == self->count || count_fit(self, USE_TEXT) <= LLK_N_SIDES)
        return;
    for (guint i = 0; i < self->count; i++)
        if (self->at[i].use == USE_READING && self->at[i].cells.script == G_UNICODE_SCRIPT_LATIN &&
            self->at[word].cells.script == G_UNICODE_SCRIPT_HAN)
            return;
    for (guint i = is_short ? word : 0; i < self->count; i++) {
        if (self->at[i].use != USE_TEXT || self->at[i].cells.script != G_UNICODE_SCRIPT_LATIN)
            continue;

        const double in_step = llk_profile_compare(self->rows, word, i).in_step;

        best = in_step > closest ? &self->at[i] : best;
        closest = MAX(closest, in_step);
    }
    if (best != NULL) {
        best->use = USE_READING;
        best->is_unsure = is_short || closest < SURELY_IN_STEP;
    }
}

static int rate_as_word(const Column *column)
{
    return (int)column->use * 4 + (column->name == LLK_NAME_WORD) -
           (column->name == LLK_NAME_MEANING) * 6;
}

static int rate_as_meaning(const Column *column, const Column *word)
{
    return (int)column->use * 4 + (column->cells.script != word->cells.script) * 2 +
           (column->name == LLK_NAME_MEANING) - (column->name == LLK_NAME_WORD) * 2 -
           !is_nearly_all(column->cells.filled, word->cells.filled) * 3;
}

static LlkColumnsVerdict review(const Columns *self, guint word, guint meaning)
{
    const Use worst = MIN(self->at[word].use, self->at[meaning].use);
    const gboolean is_named = worst == USE_NAMED;

    if (count_fit(self, USE_LABEL) <= LLK_N_SIDES && worst != USE_LABEL)
        return LLK_COLUMNS_CLEAR;
    /* Ids, sums and rhymes look like labels, but unlike those they do not repeat. */
    for (guint i = 0; count_fit(self, USE_NUMBERING) == LLK_N_SIDES && i < self->count; i++)
        if (self->at[i].use == USE_LABEL &&
            (self->at[i].name == LLK_NAME_LABEL ||
             (self->at[i].cells.distinct * 4 <= self->at[i].cells.filled &&
              self->at[i].cells.numbers == 0)))
            return LLK_COLUMNS_NO_MEANING;
    if (count_fit(self, USE_NUMBERING) <= LLK_N_SIDES)
        return LLK_COLUMNS_CLEAR;
    if (worst < USE_SENTENCE || (self->at[meaning].use != USE_NAMED &&
                                 llk_profile_compare(self->rows, word, meaning).echoing > 0.9))
        return LLK_COLUMNS_NO_MEANING;
    for (guint i = 0; i < self->count; i++) {
        const Column *other = &self->at[i];
        const gboolean is_passed = i < MAX(word, meaning);

        if (i == word || i == meaning)
            continue;
        if (other->use >= worst && other->name != LLK_NAME_EXAMPLE)
            return LLK_COLUMNS_RIVALLED;
        if (is_passed && other->name == LLK_NAME_UNKNOWN && other->use >= USE_SENTENCE &&
            !(is_named && self->at[word].name == LLK_NAME_WORD))
            return LLK_COLUMNS_RIVALLED;
        if (is_passed && other->is_unsure && !is_named)
            return LLK_COLUMNS_RIVALLED;
    }
    return self->at[meaning].name == LLK_NAME_EXAMPLE ? LLK_COLUMNS_NO_MEANING : LLK_COLUMNS_CLEAR;
}

LlkColumns llk_columns_choose(const GPtrArray *rows, GStrv header, guint32 ruled_out)
{
    Columns self = {.rows = rows, .count = LLK_N_SIDES, .kana = -1};
    guint word = 0;

    for (guint i = 0; i < rows->len; i++)
        self.count = MAX(self.count, g_strv_length(rows->pdata[i]));
    for (guint i = 0; i < self.count; i++) {
        const LlkColumnName name = llk_column_name_read(llk_row_get(header, i));
        Column *column = &self.at[i];

        column->cells = llk_profile_take(rows, i);
        column->name = name.kind;
        column->has_telling_name = name.is_telling;
        column->use = ruled_out >> i & 1 ? USE_NONE : judge_alone(column, rows->len);
    }
    admit_form(&self);
    admit_sentences(&self);
    set_readings_aside(&self);
    set_forms_aside(&self);
    set_transliteration_aside(&self);
    for (guint i = 0; i < self.count; i++)
        word = rate_as_word(&self.at[i]) > rate_as_word(&self.at[word]) ? i : word;

    guint meaning = word + 1 < self.count ? word + 1 : word - 1;

    for (guint i = self.count; i-- > 0;)
        if (i != word && self.at[i].use != USE_NONE &&
            rate_as_meaning(&self.at[i], &self.at[word]) >=
                rate_as_meaning(&self.at[meaning], &self.at[word]))
            meaning = i;

    /* The file's order holds, unless its header says otherwise. */
    const gboolean swaps = meaning < word && self.at[meaning].name != LLK_NAME_MEANING;

    return (LlkColumns){
        .sides = {swaps ? meaning : word, swaps ? word : meaning},
        .kana = self.kana,
        .verdict = review(&self, word, meaning),
    };
}
