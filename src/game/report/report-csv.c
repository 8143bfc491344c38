#include "game/report/report-csv.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "store/csv.h"

/* A spreadsheet's cell holds 32,767 characters. */
#define MOST_MIX_UPS 24

static const LlkMark columns[LLK_N_MARKS] = {LLK_MARK_MISSED, LLK_MARK_RIGHT, LLK_MARK_GIVEN,
                                             LLK_MARK_NOT_REACHED};

static void add_count_titles(GString *table)
{
    for (int i = 0; i < LLK_N_MARKS; i++)
        llk_csv_add_text(table, llk_mark_get_title(columns[i]));
    llk_csv_add_text(table, llk_mark_get_learned_title());
}

static void add_counts(GString *table, const LlkGradeCounts *counts)
{
    for (int i = 0; i < LLK_N_MARKS; i++)
        llk_csv_add_number(table, counts->marks[columns[i]]);
    llk_csv_add_number(table, counts->learned);
}

static void add_mix_ups(GString *table, const GArray *mix_ups)
{
    g_autoptr(GString) cell = g_string_new(NULL);

    for (guint i = 0; i < MIN(mix_ups->len, MOST_MIX_UPS); i++) {
        const LlkMixUp *mix_up = &g_array_index(mix_ups, LlkMixUp, i);
        const char *meaning = llk_word_pair_get_text(mix_up->other->pair, LLK_SIDE_MEANING);

        llk_phrase_append(cell, g_strdup_printf("%s (%d)", meaning, mix_up->n_pupils));
    }
    llk_csv_add_text(table, cell->str);
}

char *llk_report_csv_by_word(const LlkSummary *summary)
{
    GString *table = llk_csv_new();

    llk_csv_add_text(table, _("Word"));
    llk_csv_add_text(table, _("Meaning"));
    add_count_titles(table);
    llk_csv_add_text(table, _("Taken for"));
    llk_csv_end_row(table);
    for (guint i = 0; i < summary->words->len; i++) {
        const LlkWordSummary *word = summary->words->pdata[i];

        for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
            llk_csv_add_text(table, llk_word_pair_get_text(word->pair, side));
        add_counts(table, &word->counts);
        add_mix_ups(table, word->mix_ups);
        llk_csv_end_row(table);
    }
    return g_string_free(table, FALSE);
}

static void add_word_titles(GString *table, const GPtrArray *words)
{
    for (guint i = 0; i < words->len; i++) {
        const LlkWordPair *pair = ((const LlkWordSummary *)words->pdata[i])->pair;
        g_autofree char *title =
            g_strdup_printf("%s (%s)", llk_word_pair_get_text(pair, LLK_SIDE_WORD),
                            llk_word_pair_get_text(pair, LLK_SIDE_MEANING));

        llk_csv_add_text(table, title);
    }
}

char *llk_report_csv_by_pupil(const LlkSummary *summary,
                              const char *(*get_name)(const LlkSeat *seat))
{
    GString *table = llk_csv_new();
    const char *learned = llk_mark_get_learned_title();
    /* A word that was not reached is left empty, so that the others stand out. */
    const char *cells[LLK_N_MARKS] = {[LLK_MARK_NOT_REACHED] = ""};

    for (LlkMark mark = LLK_MARK_GIVEN; mark < LLK_N_MARKS; mark++)
        cells[mark] = llk_mark_get_title(mark);
    llk_csv_add_text(table, _("Pupil"));
    llk_csv_add_text(table, C_("count", "Races"));
    add_count_titles(table);
    add_word_titles(table, summary->words);
    llk_csv_end_row(table);
    for (guint i = 0; i < summary->pupils->len; i++) {
        const LlkPupilSummary *pupil = summary->pupils->pdata[i];

        llk_csv_add_text(table, get_name(&pupil->seat));
        llk_csv_add_number(table, pupil->n_races);
        add_counts(table, &pupil->counts);
        for (guint j = 0; j < summary->words->len; j++) {
            const LlkWordSummary *word = summary->words->pdata[j];
            const LlkGrade grade = pupil->grades[word->index];

            llk_csv_add_text(table, grade.has_learned ? learned : cells[grade.mark]);
        }
        llk_csv_end_row(table);
    }
    return g_string_free(table, FALSE);
}
