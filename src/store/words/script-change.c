#include "store/words/script-change.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/words/brackets.h"
#include "store/words/readings.h"
#include "store/words/scripts.h"

/* So few capitals are part of the Chinese word that they touch, as in "T恤" and "卡拉OK". */
#define MAX_BORROWED_CAPITALS 2

/* Of the letters from `start` on that share a script. Phonetics have none. */
static GUnicodeScript read_letters(const char *line, const char *start, const char **end)
{
    const GUnicodeScript script = llk_script_get(g_utf8_get_char(start));
    gboolean is_borrowed = script == G_UNICODE_SCRIPT_LATIN;

    for (*end = start; **end != '\0'; *end = g_utf8_next_char(*end)) {
        const gunichar c = g_utf8_get_char(*end);

        if (llk_script_get(c) != script &&
            (llk_script_is_wide(script) || !g_unichar_isalpha(c) || llk_script_is_east_asian(c)))
            break;
        is_borrowed &= g_ascii_isupper(**end) && *end - start < MAX_BORROWED_CAPITALS;
    }
    if (is_borrowed && llk_script_get(g_utf8_get_char(*end)) == G_UNICODE_SCRIPT_HAN)
        return G_UNICODE_SCRIPT_HAN;
    if (is_borrowed && start > line &&
        llk_script_get(g_utf8_get_char(g_utf8_prev_char(start))) == G_UNICODE_SCRIPT_HAN)
        return G_UNICODE_SCRIPT_HAN;
    return start > line && llk_reading_has_ipa(start, *end) ? LLK_NO_SCRIPT : script;
}

static gboolean is_divider(const char *at)
{
    const gunichar c = llk_folded_at(at);

    return c == U'→' || (c < 0x80 && strchr(",;:=|->\t", (int)c) != NULL);
}

/* What was passed since the word's last letter. */
typedef struct {
    const char *piece;  /* what follows the last space */
    const char *lead;   /* a part of speech or a note in brackets, which opens the meaning */
    const char *note;   /* brackets in another script, which may be all the meaning there is */
    int divider;        /* 1 if there was one after the lead, 2 if before */
    gboolean has_label; /* the lead has a part of speech */
    gboolean has_phonetics;
    gboolean is_spaced;
} Gap;

/* Takes what is at `at` into the gap, and returns its end; or NULL for a letter. */
static const char *read_gap(Gap *gap, const char *at, GUnicodeScript first)
{
    const char *end = llk_skip_part_of_speech(at);

    if (end != NULL && (gap->is_spaced || gap->has_phonetics || gap->has_label)) {
        gap->lead = gap->lead != NULL ? gap->lead : at;
        gap->has_label = TRUE;
        gap->divider &= ~1;
        return end;
    }
    end = *at != '/' || !llk_script_is_wide(first) ? llk_reading_skip_phonetics(at) : NULL;
    if (end != NULL) {
        gap->has_phonetics |= *at != '/' || gap->is_spaced || llk_reading_has_ipa(at, end);
        gap->piece = end;
        return end;
    }
    end = llk_brackets_skip(at);
    if (end != NULL) {
        const GUnicodeScript script = llk_script_get(g_utf8_get_char(g_utf8_next_char(at)));

        if (script != LLK_NO_SCRIPT && script != first && gap->note == NULL)
            gap->note = at;
        if (gap->note == at && llk_script_is_wide(script) && gap->lead == NULL)
            gap->lead = at;
        return end;
    }
    if (llk_script_get(g_utf8_get_char(at)) != LLK_NO_SCRIPT)
        return NULL;
    if (is_divider(at))
        gap->divider |= gap->lead != NULL ? 1 : 2;
    if (llk_folded_at(at) == ' ') {
        gap->is_spaced = TRUE;
        gap->piece = g_utf8_next_char(at);
    }
    return g_utf8_next_char(at);
}

const char *llk_scripts_find_change(const char *line, const char *from)
{
    GUnicodeScript first = LLK_NO_SCRIPT;
    const char *after_phonetics = NULL;
    const char *end = NULL;
    Gap gap = {0};

    for (const char *at = line; *at != '\0'; at = end) {
        if (first != LLK_NO_SCRIPT)
            end = read_gap(&gap, at, first);
        else if ((end = llk_brackets_skip(at)) == NULL &&
                 llk_script_get(g_utf8_get_char(at)) == LLK_NO_SCRIPT)
            end = g_utf8_next_char(at);
        if (end != NULL)
            continue;

        const GUnicodeScript script = read_letters(line, at, &end);
        const char *start = gap.lead != NULL ? gap.lead : gap.piece != NULL ? gap.piece : at;

        if (script == LLK_NO_SCRIPT) {
            gap = (Gap){.has_phonetics = TRUE, .divider = gap.divider};
            continue;
        }
        if (first != LLK_NO_SCRIPT && start >= from && (script != first || gap.has_label))
            return gap.divider == 0 ? start : NULL;
        if (gap.has_phonetics && gap.divider == 0 && after_phonetics == NULL && start >= from)
            after_phonetics = start;
        first = first != LLK_NO_SCRIPT ? first : script;
        gap = (Gap){0};
    }
    if (after_phonetics != NULL)
        return after_phonetics;
    return gap.divider == 0 && gap.note != NULL && gap.note >= from ? gap.note : NULL;
}

const char *llk_scripts_find_return(const char *text)
{
    gboolean has_left = FALSE;
    const char *end = NULL;

    for (const char *at = text; *at != '\0'; at = end) {
        end = llk_skip_part_of_speech(at);
        end = end != NULL ? end : llk_reading_skip_phonetics(at);
        end = end != NULL ? end : llk_brackets_skip(at);
        if (end != NULL)
            continue;
        end = g_utf8_next_char(at);
        if (llk_script_get(g_utf8_get_char(at)) == LLK_NO_SCRIPT)
            continue;

        const GUnicodeScript script = read_letters(text, at, &end);

        if (script == G_UNICODE_SCRIPT_LATIN && (!has_left || at[-1] == ' '))
            return has_left ? at : NULL;
        has_left |= script != LLK_NO_SCRIPT;
    }
    return NULL;
}
