#include "store/boards/word-lines.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/characters.h"
#include "store/boards/messages.h"
#include "store/csv.h"
#include "store/words/words.h"

void llk_word_lines_clear(LlkWordLines *self)
{
    for (int type = 1; type <= LLK_N_TYPES; type++)
        g_free(self->pairs[type]);
    g_free(self->shapes);
}

static char *take_cell(const char **text)
{
    const char *start = llk_skip_gaps(*text);
    const char *end = *start == '"' ? llk_skip_quoted(start) : NULL;

    *text = end != NULL ? end : start + strcspn(start, ",\t");
    return end != NULL ? llk_unquote(start, end)
                       : g_strchomp(g_strndup(start, (gsize)(*text - start)));
}

static gboolean is_stored_form(const char *text)
{
    g_autoptr(LlkWords) words = llk_words_parse(text, 1);

    return words != NULL;
}

void llk_word_lines_add_pair(LlkWordLines *self, const char *typed, int line, GPtrArray *warnings)
{
    const char *colon = strchr(typed, ':');
    const char *rest = colon != NULL ? colon + 1 : "";
    g_autofree char *number = take_cell(&rest);
    g_autofree char *word = take_cell(&rest);
    g_autofree char *meaning = take_cell(&rest);
    g_autofree char *picture = take_cell(&rest);
    g_autofree char *pair =
        g_strconcat(word, "\t", meaning, *picture != '\0' ? "\t" : "", picture, "\n", NULL);
    const int type = llk_parse_number(number, LLK_N_TYPES);

    if (type < 1 || *llk_skip_gaps(rest) != '\0' || !is_stored_form(pair)) {
        llk_warn(warnings, line,
                 _("This line is ignored. Write a type, its word and its meaning, as in "
                   "“word: 1, cat, 猫”."));
    } else if (self->pairs[type] != NULL) {
        llk_warn(warnings, line, _("This line is ignored, because type %d already has a word."),
                 type);
    } else {
        self->pairs[type] = g_steal_pointer(&pair);
        self->has_pairs = TRUE;
    }
}

void llk_word_lines_add_shapes(LlkWordLines *self, const char *value, int line, GPtrArray *warnings)
{
    g_autofree char *shapes = g_strconcat("lang ", value, "\n", NULL);
    g_autofree char *sample = g_strconcat("a\tb\n", shapes, NULL);

    if (is_stored_form(sample)) {
        g_free(self->shapes);
        self->shapes = g_steal_pointer(&shapes);
    } else {
        llk_warn(warnings, line,
                 _("This line is ignored. “lang” takes two of ja, ko, zh-TW and und, as in "
                   "“lang: ja und”."));
    }
}

/* Which of its two tiles shows a word follows from where they lie, so they must not slide. */
static gboolean can_have_words(const LlkPosition *position)
{
    for (int type = 1; type <= LLK_N_TYPES; type++)
        if (llk_position_count(position, (LlkCell)type) > LLK_N_SIDES)
            return FALSE;
    return !llk_position_is_layout(position) && position->slide == LLK_SLIDE_NONE &&
           !llk_position_has_traits(position) &&
           llk_position_count_tiles(position) <= LLK_N_SIDES * LLK_WORDS_MAX_ON_BOARD;
}

void llk_word_lines_finish(const LlkWordLines *self, LlkBoardFile *file)
{
    if (!self->has_pairs || llk_position_count_tiles(&file->position) == 0)
        return;
    if (!can_have_words(&file->position)) {
        llk_warn(file->warnings, LLK_NO_LINE,
                 _("The words are ignored. A word board has up to %d types with two plain tiles "
                   "each, and does not slide."),
                 LLK_WORDS_MAX_ON_BOARD);
        return;
    }

    g_autoptr(GString) words = g_string_new(NULL);

    for (int type = 1; type <= LLK_N_TYPES; type++) {
        if (llk_position_count(&file->position, (LlkCell)type) == 0)
            continue;
        if (self->pairs[type] == NULL) {
            llk_warn(file->warnings, LLK_NO_LINE,
                     _("The words are ignored, because type %d has none. Some of the text may be "
                       "missing."),
                     type);
            return;
        }
        g_string_append(words, self->pairs[type]);
    }
    file->words = g_strconcat(words->str, self->shapes, NULL);
}

char *llk_board_file_format_words(const LlkPosition *position, const char *words)
{
    g_auto(GStrv) lines = g_strsplit(words != NULL ? words : "", "\n", -1);
    GString *text = g_string_new(NULL);
    int type = 0;

    for (char **line = lines; *line != NULL && **line != '\0'; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, "\t", -1);

        if (cells[1] == NULL) {
            if (g_str_has_prefix(*line, "lang "))
                g_string_append_printf(text, "lang: %s\n", *line + strlen("lang "));
            continue;
        }
        do
            type++;
        while (type < LLK_N_TYPES && llk_position_count(position, (LlkCell)type) == 0);
        g_string_append_printf(text, "word: %d", type);
        for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
            llk_csv_append_quoted(g_string_append(text, ", "), cells[side]);
        if (cells[LLK_N_SIDES] != NULL)
            g_string_append_printf(text, ", %s", cells[LLK_N_SIDES]);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
