#include "store/words/languages.h"

#define MOST_SAMPLED_PAIRS 400
#define MOST_SAMPLED_LETTERS 12 /* of one side */
/* Chinese meanings may quote a little kana or hangul. */
#define HAN_FOR_EACH_OTHER 10

/* Each language's national character set holds what it writes, and lacks the others' own forms. */
static const char *const character_sets[] = {
    [LLK_SHAPES_USUAL] = "GB2312",
    [LLK_SHAPES_TRADITIONAL] = "BIG5",
    [LLK_SHAPES_JAPANESE] = "SHIFT_JIS",
};

typedef struct {
    int kana;
    int hangul;
    int han;
    int lacking[G_N_ELEMENTS(character_sets)];
} Letters;

static int count_lacking(const GString *han, const char *character_set)
{
    gsize length = 0;
    g_autofree char *converted = g_convert_with_fallback(han->str, (gssize)han->len, character_set,
                                                         "UTF-8", "?", NULL, &length, NULL);
    int count = 0;

    /* No second byte in these sets is a question mark. */
    for (gsize i = 0; i < length; i++)
        count += converted[i] == '?';
    return count;
}

static Letters count_letters(const LlkWords *list, LlkWordSide side)
{
    const int count = llk_words_count(list);
    g_autoptr(GString) han = g_string_new(NULL);
    Letters letters = {0};

    for (int i = 0; i < count; i += count / MOST_SAMPLED_PAIRS + 1) {
        int room = MOST_SAMPLED_LETTERS;

        for (const char *at = llk_words_get(list, i)->sides[side]; *at != '\0' && room > 0;
             at = g_utf8_next_char(at)) {
            const GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(at));

            if (script == G_UNICODE_SCRIPT_HAN) {
                g_string_append_unichar(han, g_utf8_get_char(at));
                letters.han++;
            } else if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA) {
                letters.kana++;
            } else if (script == G_UNICODE_SCRIPT_HANGUL) {
                letters.hangul++;
            } else {
                continue;
            }
            room--;
        }
    }
    for (gsize i = 0; letters.han > 0 && i < G_N_ELEMENTS(character_sets); i++)
        letters.lacking[i] = count_lacking(han, character_sets[i]);
    return letters;
}

static LlkLetterShapes choose(const Letters *own, const Letters *other)
{
    LlkLetterShapes best = LLK_SHAPES_USUAL;

    if (own->hangul > own->kana && own->hangul * HAN_FOR_EACH_OTHER >= own->han)
        return LLK_SHAPES_KOREAN;
    if (own->kana > 0 && own->kana * HAN_FOR_EACH_OTHER >= own->han)
        return LLK_SHAPES_JAPANESE;
    for (LlkLetterShapes shapes = 0; shapes < G_N_ELEMENTS(character_sets); shapes++)
        if (own->lacking[shapes] < own->lacking[best])
            best = shapes;

    /* Kanji that could be Chinese, among a few kana or beside their readings. */
    const gboolean has_kana = own->kana > 0 || other->kana > other->han * HAN_FOR_EACH_OTHER;

    return own->han > 0 && has_kana && own->lacking[LLK_SHAPES_JAPANESE] == own->lacking[best]
               ? LLK_SHAPES_JAPANESE
               : best;
}

void llk_words_take_shapes_from(LlkWords *words, const LlkWords *list)
{
    const Letters word = count_letters(list, LLK_SIDE_WORD);
    const Letters meaning = count_letters(list, LLK_SIDE_MEANING);

    llk_words_set_shapes(words, LLK_SIDE_WORD, choose(&word, &meaning));
    llk_words_set_shapes(words, LLK_SIDE_MEANING, choose(&meaning, &word));
}
