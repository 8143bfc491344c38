#include "store/words/readings.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/words/brackets.h"
#include "store/words/scripts.h"

#define MAX_PHONETICS_BYTES 120
#define MAX_LETTERS 40
#define MAX_SYLLABLE_LETTERS 6

gboolean llk_reading_has_ipa(const char *start, const char *end)
{
    for (; start < end; start = g_utf8_next_char(start)) {
        const gunichar c = g_utf8_get_char(start);

        if ((c >= U'ɐ' && c <= U'ʯ') || c == U'ˈ' || c == U'ˌ' || c == U'ː')
            return TRUE;
    }
    return FALSE;
}

static const char *skip_label(const char *at)
{
    static const char *const labels[] = {"英音", "美音", "英式", "美式", "音标", "音標",
                                         "英",   "美",   "UK",   "US",   "BrE",  "NAmE",
                                         "AmE",  "IPA",  "KK",   "DJ"};

    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        if (*at == *labels[i] && g_str_has_prefix(at, labels[i])) {
            at += strlen(labels[i]);
            return llk_skip_spaces(llk_folded_at(at) == ':' ? g_utf8_next_char(at) : at);
        }
    }
    return at;
}

const char *llk_reading_skip_phonetics(const char *at)
{
    const char *start = skip_label(at);
    const char *end = NULL;

    if (*start == '/' && start[1] != '/') {
        end = memchr(start + 1, '/', strnlen(start + 1, MAX_PHONETICS_BYTES));
        end =
            end != NULL && ((start[1] != ' ' && end[-1] != ' ') || llk_reading_has_ipa(start, end))
                ? end + 1
                : NULL;
    } else if (llk_folded_at(start) == '[' || *start == '{') {
        end = llk_brackets_skip(start);
    }
    for (at = start; end != NULL && at < end; at = g_utf8_next_char(at))
        if (*at == '\t' || llk_script_is_east_asian(g_utf8_get_char(at)))
            return NULL;
    return end;
}

/* As in "n. [ˈrekɔːd] v. [rɪˈkɔːd]". */
static const char *skip_word_class(const char *at)
{
    const char *end = at + strspn(at, "abcdefghijklmnopqrstuvwxyz");

    return end > at && *end == '.' ? llk_skip_spaces(end + 1) : at;
}

gboolean llk_reading_is_phonetics(const char *cell)
{
    const char *at = cell;

    for (const char *end = NULL; (end = llk_reading_skip_phonetics(skip_word_class(at))) != NULL;)
        at = llk_skip_gaps(end);
    if (*at == '\0')
        return at > cell;
    return llk_reading_has_ipa(at, at + strlen(at)) &&
           llk_script_of(skip_label(at)) != G_UNICODE_SCRIPT_HAN &&
           !llk_script_has_part_of_speech(at);
}

/* A run of letters, in lower case and without its accents. */
typedef struct {
    const char *end;
    gboolean has_tone;
    char letters[MAX_LETTERS + 4];
} Run;

static Run read_run(const char *at)
{
    Run run = {0};
    int length = 0;

    for (; length < MAX_LETTERS; at = g_utf8_next_char(at)) {
        gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
        const gsize count = g_unichar_fully_decompose(g_unichar_tolower(g_utf8_get_char(at)), FALSE,
                                                      parts, G_N_ELEMENTS(parts));
        const gunichar mark = parts[count - 1];

        if (length > 0 && *at >= '1' && *at <= '5')
            run.has_tone = TRUE;
        else if (parts[0] == U'ɡ' || parts[0] == U'ɑ') /* as schoolbooks print them */
            run.letters[length++] = parts[0] == U'ɡ' ? 'g' : 'a';
        else if (parts[0] >= 'a' && parts[0] <= 'z')
            run.letters[length++] = (char)parts[0];
        else
            break;
        run.has_tone |= mark == 0x300 || mark == 0x301 || mark == 0x304 || mark == 0x30C;
    }
    run.end = at;
    return run;
}

static gboolean is_syllable(const char *letters, int length)
{
    static const char finals[] = " a o e ai ei ao ou an en ang eng ong er i ia ie iao iu ian in "
                                 "iang ing iong u ua uo uai ui uan un uang ue v ve ";
    char final[MAX_SYLLABLE_LETTERS + 3] = " ";
    int initial = strchr("bpmfdtnlgkhjqxzcsryw", *letters) != NULL;

    initial += strchr("zcs", *letters) != NULL && letters[1] == 'h';
    if (initial >= length || (initial == 0 && strchr("iuv", *letters) != NULL))
        return FALSE;
    memcpy(final + 1, letters + initial, (gsize)(length - initial));
    final[1 + length - initial] = ' ';
    return strstr(finals, final) != NULL;
}

/* The fewest syllables of pinyin that spell the letters, or 0 if none do. */
static int count_syllables(const char *letters)
{
    const int length = (int)strlen(letters);
    int fewest[MAX_LETTERS + 1] = {1}; /* one more than the count, up to each letter */

    for (int end = 1; end <= length; end++) {
        if (letters[end - 1] == 'r' && end > 1)
            fewest[end] = fewest[end - 1];
        for (int start = MAX(0, end - MAX_SYLLABLE_LETTERS); start < end; start++)
            if (fewest[start] > 0 && (fewest[end] == 0 || fewest[start] + 1 < fewest[end]) &&
                is_syllable(letters + start, end - start))
                fewest[end] = fewest[start] + 1;
    }
    return MAX(fewest[length] - 1, 0);
}

static gboolean is_pinyin(const char *letters)
{
    return count_syllables(letters) > 0 || g_str_equal(letters, "r");
}

/* Every consonant leads to a vowel, or is doubled, or is an n. */
static gboolean is_romaji(const char *letters)
{
    for (const char *at = letters; *at != '\0'; at++) {
        const char pair[] = {' ', at[0], at[1], ' ', '\0'};

        if (strchr("lqx", *at) != NULL)
            return FALSE;
        if (strchr("aiueon", *at) == NULL &&
            (at[1] == '\0' || (strchr("aiueoy", at[1]) == NULL && at[1] != at[0] &&
                               strstr(" sh ch ts tc dz mb mp ", pair) == NULL)))
            return FALSE;
    }
    return TRUE;
}

static gboolean has_only(const char *at, const char *end, gboolean (*passes)(const char *letters))
{
    gboolean has_letters = FALSE;

    while (at < end) {
        const Run run = read_run(at);

        if (run.end > at ? !passes(run.letters) : g_unichar_isalpha(g_utf8_get_char(at)))
            return FALSE;
        has_letters |= run.end > at;
        at = run.end > at ? run.end : g_utf8_next_char(at);
    }
    return has_letters;
}

gboolean llk_reading_is_pinyin(const char *cell)
{
    return has_only(cell, cell + strlen(cell), is_pinyin);
}

gboolean llk_reading_is_romaji(const char *cell)
{
    return has_only(cell, cell + strlen(cell), is_romaji);
}

/* No more syllables than the word has characters, so "他 tā he" keeps its "he". */
static const char *skip_pinyin(const char *at, int characters, gboolean *is_plain)
{
    const char *closed = llk_brackets_skip(at);

    if (closed != NULL) {
        if (characters == 0 || !has_only(at, closed, is_pinyin))
            return at;
        *is_plain |= read_run(g_utf8_next_char(at)).has_tone;
        return closed;
    }
    for (;;) {
        const Run run = read_run(at);
        const int count = characters > 0 ? count_syllables(run.letters) : 0;

        if (count == 0 || count > characters)
            return at;
        /* "xī'ān" is two characters, and "nǎr" is as well. */
        characters -= count + (g_str_has_suffix(run.letters, "r") && count < characters &&
                               !g_str_has_suffix(run.letters, "er"));
        *is_plain |= run.has_tone;
        at = llk_skip_spaces(run.end + (*run.end == '\''));
    }
}

const char *llk_reading_skip_leading(const char *meaning, const char *word, gboolean *is_plain)
{
    const char *at = meaning;
    int characters = 0;

    *is_plain = FALSE;
    for (; *word != '\0'; word = g_utf8_next_char(word))
        characters += llk_script_is_east_asian(g_utf8_get_char(word));
    at = skip_pinyin(at, characters, is_plain);
    for (const char *end = NULL; (end = llk_reading_skip_phonetics(at)) != NULL;) {
        *is_plain |= llk_reading_has_ipa(at, end);
        at = llk_skip_gaps(end);
    }
    while (at > meaning &&
           (llk_is_gap(llk_folded_at(at)) || llk_folded_at(at) == '-' || llk_folded_at(at) == ':'))
        at = g_utf8_next_char(at);
    *is_plain &= *at != '\0';
    return *at != '\0' ? at : meaning;
}
