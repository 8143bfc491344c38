#include "store/words/profile.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/words/column-names.h"
#include "store/words/readings.h"
#include "store/words/scripts.h"

#define STEM_LETTERS 4
#define LEAST_SENTENCE_SPACES 2
#define LEAST_SENTENCE_CHARACTERS 4
#define MAX_SCRIPTS 256

const char *llk_row_get(GStrv row, guint column)
{
    for (guint i = 0; row != NULL && row[i] != NULL; i++)
        if (i == column)
            return row[i];
    return "";
}

static gboolean is_reference(const char *cell)
{
    static const char *const ends[] = {".mp3", ".wav", ".ogg",  ".m4a", ".jpg",
                                       ".png", ".gif", ".jpeg", ".svg", ".webp"};

    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        if (g_str_has_suffix(cell, ends[i]))
            return TRUE;
    return strstr(cell, "://") != NULL;
}

/* As "N5", "Unit 3", "第2课", "cs-0042", "#food" and "de::nouns" are. */
static gboolean is_code(const char *cell)
{
    const char *digit = strpbrk(cell, "0123456789");
    const char *space = strchr(cell, ' ');

    if (digit != NULL && g_str_has_prefix(cell, "第"))
        return TRUE;
    if (!g_str_is_ascii(cell))
        return FALSE;
    if (space != NULL && strchr(cell, '_') == NULL)
        return digit == space + 1 && digit[strspn(digit, "0123456789")] == '\0';
    return digit != NULL || *cell == '#' || strchr(cell, '_') != NULL || strstr(cell, "::") != NULL;
}

static gboolean is_sentence(const char *cell)
{
    guint spaces = 0;
    guint characters = 0;

    for (; *cell != '\0'; cell = g_utf8_next_char(cell)) {
        const gunichar c = llk_folded_at(cell);
        const char *next = g_utf8_next_char(cell);

        spaces += c == ' ';
        characters += (guint)llk_script_is_east_asian(c);
        if ((c == '.' || c == '!' || c == '?' || c == U'؟' || c == U'।') &&
            (*next == '\0' || *next == '"' || (*next == ' ' && next[1] == '(') || *cell != (char)c))
            return spaces >= LEAST_SENTENCE_SPACES || characters >= LEAST_SENTENCE_CHARACTERS;
    }
    return FALSE;
}

static void count_letters(LlkProfile *self, const char *cell)
{
    gboolean has_han = FALSE;
    gboolean has_kana = FALSE;

    for (; *cell != '\0'; cell = g_utf8_next_char(cell)) {
        const GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(cell));

        has_han |= script == G_UNICODE_SCRIPT_HAN;
        has_kana |= script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA ||
                    script == G_UNICODE_SCRIPT_BOPOMOFO;
    }
    self->with_han += (guint)has_han;
    self->with_kana += (guint)has_kana;
}

LlkProfile llk_profile_take(const GPtrArray *rows, guint column)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    guint scripts[MAX_SCRIPTS] = {0};
    LlkProfile self = {.script = LLK_NO_SCRIPT};
    int previous = -1;

    for (guint i = 0; i < rows->len; i++) {
        const char *cell = llk_row_get(rows->pdata[i], column);
        const GUnicodeScript script = llk_script_of(cell);
        const int number = llk_parse_number(cell, G_MAXINT - 1);

        /* A dash stands for nothing. */
        if (*cell == '\0' || (llk_folded_at(cell) == '-' && *g_utf8_next_char(cell) == '\0'))
            continue;
        self.filled++;
        self.distinct += (guint)g_hash_table_add(seen, (gpointer)cell);
        self.counting += number >= 0 && (previous < 0 || number == previous + 1);
        previous = number;
        if (script == LLK_NO_SCRIPT) {
            self.numbers++;
            continue;
        }
        if (script < MAX_SCRIPTS && ++scripts[script] > self.in_script) {
            self.script = script;
            self.in_script = scripts[script];
        }

        const gboolean is_pinyin = llk_reading_is_pinyin(cell);

        self.labels += is_reference(cell) || llk_cell_is_word_class(cell) ||
                       (is_code(cell) && !(is_pinyin && strlen(cell) > 2));
        self.phonetics += (guint)llk_reading_is_phonetics(cell);
        self.pinyin += (guint)is_pinyin;
        self.romaji += (guint)llk_reading_is_romaji(cell);
        self.sentences += (guint)is_sentence(cell);
        count_letters(&self, cell);
    }
    return self;
}

/* In lower case and without accents, and a syllable of Korean in its letters. */
static char *spell_out(const char *cell)
{
    g_autofree char *lower = g_utf8_strdown(cell, -1);
    g_autofree char *parts = g_utf8_normalize(lower, -1, G_NORMALIZE_NFD);
    GString *letters = g_string_new(NULL);

    for (const char *at = parts; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        if (!g_unichar_ismark(c) && c != U'ᄋ')
            g_string_append_unichar(letters, g_unichar_isalpha(c) ? c : ' ');
    }
    return g_string_free(letters, FALSE);
}

/* By the start of its longest word, which passes over an article. */
static gboolean echoes(const char *word, const char *other)
{
    const char *longest = word;
    gsize length = 0;

    for (const char *at = word; *at != '\0'; at += strspn(at, " ")) {
        const gsize size = strcspn(at, " ");

        longest = size >= length ? at : longest;
        length = MAX(length, size);
        at += size;
    }

    const glong letters = MIN(g_utf8_strlen(longest, (gssize)length), STEM_LETTERS);
    g_autofree char *stem = g_utf8_substring(longest, 0, letters);

    return letters > 0 && strstr(other, stem) != NULL;
}

LlkLikeness llk_profile_compare(const GPtrArray *rows, guint first, guint second)
{
    LlkLikeness likeness = {0};
    double count = 0;
    double sums[2] = {0};
    double squares[2] = {0};
    double products = 0;

    for (guint i = 0; i < rows->len; i++) {
        g_autofree char *a = spell_out(llk_row_get(rows->pdata[i], first));
        g_autofree char *b = spell_out(llk_row_get(rows->pdata[i], second));
        const glong lengths[2] = {g_utf8_strlen(a, -1), g_utf8_strlen(b, -1)};

        if (lengths[0] == 0 || lengths[1] == 0)
            continue;
        count++;
        likeness.echoing += echoes(a, b);
        likeness.same_length += g_utf8_strlen(llk_row_get(rows->pdata[i], first), -1) ==
                                g_utf8_strlen(llk_row_get(rows->pdata[i], second), -1);
        products += (double)(lengths[0] * lengths[1]);
        for (int side = 0; side < 2; side++) {
            sums[side] += (double)lengths[side];
            squares[side] += (double)(lengths[side] * lengths[side]);
        }
    }

    const double together = count * products - sums[0] * sums[1];
    const double apart =
        (count * squares[0] - sums[0] * sums[0]) * (count * squares[1] - sums[1] * sums[1]);

    likeness.echoing /= MAX(count, 1);
    likeness.same_length /= MAX(count, 1);
    likeness.in_step = together > 0 && apart > 0 ? together * together / apart : 0;
    return likeness;
}
