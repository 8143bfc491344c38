#include "store/words/column-names.h"

#include <string.h>

#include "store/words/brackets.h"
#include "store/words/scripts.h"

#define MAX_NAME_BYTES 60
#define MAX_NAME_PARTS 3

/* Each entry has the names of one thing, in lower case. Those after "||" are also everyday words,
 * or codes. */
static const struct {
    LlkNameKind kind;
    const char *names;
} notions[] = {
    {LLK_NAME_UNKNOWN, ""},
    {LLK_NAME_WORD,
     "|word|words|term|terms|vocabulary|vocab|headword|lemma|单词|單詞|單字|词语|詞語|词汇|詞彙|"
     "生词|"
     "生詞|词条|字词|単語|語彙|見出し語|단어|어휘|wort|wörter|vokabel|begriff|mot|mots|terme|"
     "vocabulaire|palabra|palabras|término|vocabulario|parola|palavra|woord|słowo|słówko|slovo|"
     "kelime|слово|слова|термин|λέξη|كلمة|الكلمة|کلمه|מילה|शब्द|คำศัพท์|từ vựng|kosakata|simplified|"
     "简体|簡體||phrase|expression|idiom|entry|character|characters|source|original|词|詞|字|短语|"
     "词组|"
     "成语|表現|言葉|표현|từ|kata|ord|infinitive|infinitiv|infinitivo|infinitif|"},
    {LLK_NAME_MEANING,
     "|meaning|meanings|definition|definitions|gloss|释义|釋義|意思|词义|詞義|含义|含義|解释|解釋|"
     "定义|"
     "定義|意味|뜻|의미|bedeutung|définition|signification|significado|definición|significato|"
     "definizione|definição|betekenis|znaczenie|anlam|anlamı|значение|определение|σημασία|معنى|"
     "المعنى|معنی|अर्थ|ความหมาย|nghĩa|ý nghĩa|arti||def|defs|sens|sense|explanation|"},
    {LLK_NAME_MEANING,
     "|translation|translations|翻译|翻譯|译文|翻訳|和訳|日本語訳|번역|해석|übersetzung|traduction|"
     "traducción|traduccion|traduzione|tradução|vertaling|tłumaczenie|překlad|çeviri|översättning|"
     "перевод|переклад|μετάφραση|ترجمة|الترجمة|ترجمه|תרגום|คำแปล|terjemahan||trans|target|訳|"},
    {LLK_NAME_WORD,
     "||question|questions|sum|problem|prompt|题目|題目|问题|問題|算式|문제|질문|frage|"
     "pregunta|domanda|pergunta|вопрос|"},
    {LLK_NAME_MEANING, "||answer|answers|result|答案|结果|結果|得数|答え|정답|antwort|réponse|"
                       "respuesta|risposta|resposta|ответ|"},
    {LLK_NAME_WORD, "||front|正面|表面|앞면|vorderseite|recto|anverso|frente|fronte|"},
    {LLK_NAME_MEANING, "||back|背面|反面|裏面|뒷면|rückseite|verso|reverso|retro|"},
    {LLK_NAME_LANGUAGE,
     "|english|英文|英语|英語|영어|englisch|anglais|inglés|ingles|inglese|inglês|engels|angielski|"
     "engelska|ingilizce|английский|англійська|الإنجليزية|tiếng anh|inggris||en|eng|"},
    {LLK_NAME_LANGUAGE, "|chinese|mandarin|hanzi|中文|汉语|漢語|华语|華語|中国語|중국어|chinesisch|"
                        "chinois|chino|китайский|tiếng trung||zh|cn|"},
    {LLK_NAME_LANGUAGE, "|kanji|汉字|漢字|"},
    {LLK_NAME_LANGUAGE,
     "|japanese|日本語|日语|日語|日文|일본어|japanisch|japonais|japonés|японский||"
     "ja|jp|jpn|"},
    {LLK_NAME_LANGUAGE, "|korean|hangul|hangeul|한국어|한글|韩语|韓語|韩文|韓文|韓国語|koreanisch|"
                        "coréen|coreano|корейский||ko|kr|kor|"},
    {LLK_NAME_LANGUAGE,
     "|french|français|francais|法语|法語|フランス語|französisch|francés|francese|"
     "frans|французский||fr|fra|"},
    {LLK_NAME_LANGUAGE, "|german|deutsch|德语|德語|ドイツ語|allemand|alemán|tedesco|alemão|duits|"
                        "niemiecki|almanca|немецкий||de|deu|ger|"},
    {LLK_NAME_LANGUAGE, "|spanish|español|espanol|西班牙语|西班牙語|spanisch|espagnol|spagnolo|"
                        "espanhol|испанский||es|spa|esp|"},
    {LLK_NAME_LANGUAGE, "|italian|italiano|italienisch|italien|意大利语|итальянский||it|ita|"},
    {LLK_NAME_LANGUAGE, "|portuguese|português|portugues|portugiesisch|portugais|葡萄牙语||pt|"},
    {LLK_NAME_LANGUAGE, "|russian|русский|russisch|russe|ruso|俄语|俄語||ru|rus|"},
    {LLK_NAME_LANGUAGE, "|ukrainian|українська|украинский||uk|ua|"},
    {LLK_NAME_LANGUAGE, "|arabic|العربية|عربي|arabisch|arabe|árabe|阿拉伯语||ar|"},
    {LLK_NAME_LANGUAGE, "|vietnamese|tiếng việt|越南语||vi|vn|"},
    {LLK_NAME_LANGUAGE, "|thai|ไทย|ภาษาไทย|泰语||th|"},
    {LLK_NAME_LANGUAGE, "|dutch|nederlands|niederländisch||nl|"},
    {LLK_NAME_LANGUAGE, "|polski|polnisch||polish|pl|"},
    {LLK_NAME_LANGUAGE, "|turkish|türkçe|türkisch||tr|"},
    {LLK_NAME_LANGUAGE, "|swedish|svenska|schwedisch||sv|"},
    {LLK_NAME_LANGUAGE, "|greek|ελληνικά|griechisch|"},
    {LLK_NAME_LANGUAGE, "|latin|latein|latina|"},
    {LLK_NAME_LANGUAGE,
     "|hindi|हिंदी|hebrew|עברית|persian|farsi|فارسی|indonesian|indonesia|malay|tagalog|czech|česky|"
     "slovak|hungarian|magyar|romanian|bulgarian|serbian|croatian|finnish|suomi|norwegian|norsk|"
     "danish|dansk|icelandic|irish|welsh|catalan|swahili|urdu|bengali|tamil|cantonese|esperanto|"},
    {LLK_NAME_FORM, "|traditional|繁体|繁體|hanja|한자||trad|plural|pluriel|复数|past|participle|"
                    "forms|conjugation|variants|alternative|radical|radicals|部首|"},
    {LLK_NAME_READING, "|pinyin|拼音|注音|zhuyin|bopomofo|jyutping|병음|пиньинь|"},
    {LLK_NAME_READING,
     "|phonetic|phonetics|pronunciation|ipa|transcription|transliteration|translit|romanization|"
     "romanisation|romanized|romaja|音标|音標|发音|發音|発音|读音|讀音|발음|aussprache|lautschrift|"
     "prononciation|pronunciación|pronuncia|транскрипция|произношение|النطق|phiên âm|คำอ่าน||pron|"
     "roman|usphone|ukphone|"},
    {LLK_NAME_READING,
     "|kana|hiragana|katakana|furigana|romaji|rōmaji|onyomi|kunyomi|yomi|假名|仮名|"
     "かな|ひらがな|ふりがな|読み|よみ|ローマ字|罗马音|cách đọc||reading|readings|"},
    {LLK_NAME_EXAMPLE,
     "||example|examples|sentence|sentences|usage|context|例句|例子|句子|例文|用例|"
     "예문|beispiel|beispielsatz|satz|exemple|ejemplo|esempio|exemplo|пример|مثال|"
     "ví dụ|"},
    {LLK_NAME_EXAMPLE, "||note|notes|comment|comments|remarks|hint|mnemonic|etymology|extra|"
                       "additional|synonym|synonyms|antonym|antonyms|备注|備註|備考|笔记|비고|"
                       "notiz|anmerkung|nota|notas|примечание|"},
    {LLK_NAME_LABEL, "|part of speech|pos|词性|詞性|品詞|품사|wortart|часть речи|loại từ|từ "
                     "loại||speech|type|class|"
                     "gender|genus|genre|género|article|artikel|grammar|typ|tipo|тип|类型|"},
    {LLK_NAME_LABEL,
     "|序号|序號|编号|編號||#|№|no|nr|id|guid|uuid|key|index|number|num|order|stt|番号|"
     "번호|nummer|numéro|número|номер|"},
    {LLK_NAME_LABEL, "|hsk|jlpt|cefr|topik|freq|词频||level|rank|frequency|count|difficulty|grade|"
                     "strokes|score|status|date|等级|级别|級別|レベル|등급|niveau|nivel|уровень|"},
    {LLK_NAME_LABEL,
     "||unit|lesson|chapter|week|day|page|section|tag|tags|category|topic|theme|"
     "group|deck|单元|單元|课|課|标签|分类|类别|lektion|kapitel|kategorie|thema|leçon|"
     "catégorie|lección|categoría|categoria|tema|урок|тема|категория|"},
    {LLK_NAME_LABEL, "|url|mp3||audio|sound|image|img|picture|photo|emoji|link|file|音频|图片|音声|"
                     "画像|bild|imagen|"},
};

static LlkColumnName find(const char *name, gsize length)
{
    g_autofree char *wanted = g_strdup_printf("|%.*s|", (int)length, name);

    for (gsize i = 1; length > 0 && i < G_N_ELEMENTS(notions); i++) {
        const char *found = strstr(notions[i].names, wanted);
        const char *everyday = strstr(notions[i].names, "||");

        if (found != NULL)
            return (LlkColumnName){notions[i].kind, (int)i, everyday == NULL || found < everyday};
    }
    return (LlkColumnName){0};
}

/* In lower case, with one space between its parts, as in "exampleSentence_2 (German)". */
static char *simplify(const char *cell)
{
    GString *name = g_string_new(NULL);
    gunichar previous = ' ';

    while (*cell != '\0') {
        const char *closed = name->len > 0 ? llk_brackets_skip(cell) : NULL;
        const gunichar c = g_utf8_get_char(cell);
        const gboolean is_part =
            g_unichar_isalpha(c) || g_unichar_ismark(c) || c == '#' || c == U'№';

        if (is_part && name->len > 0 &&
            (previous == ' ' || (g_unichar_islower(previous) && g_unichar_isupper(c))))
            g_string_append_c(name, ' ');
        if (is_part)
            g_string_append_unichar(name, g_unichar_tolower(c));
        previous = is_part ? c : ' ';
        cell = closed != NULL ? closed : g_utf8_next_char(cell);
    }
    return g_string_free(name, FALSE);
}

/* Chinese has no spaces, so "中文释义" is known by its first and last two characters. */
static LlkColumnName find_part(const char *part)
{
    const LlkColumnName whole = find(part, strlen(part));
    const glong length = g_utf8_strlen(part, -1);

    if (whole.kind != LLK_NAME_UNKNOWN || length < 3 || length > 6 ||
        llk_script_of(part) != G_UNICODE_SCRIPT_HAN)
        return whole;

    const char *tail = g_utf8_offset_to_pointer(part, length - 2);
    const LlkColumnName first = find(part, (gsize)(g_utf8_offset_to_pointer(part, 2) - part));
    const LlkColumnName last = find(tail, strlen(tail));

    return first.kind > last.kind ? first : last;
}

LlkColumnName llk_column_name_read(const char *cell)
{
    if (strlen(cell) > MAX_NAME_BYTES)
        return (LlkColumnName){0};

    g_autofree char *name = simplify(cell);
    g_auto(GStrv) parts = g_strsplit(name, " ", -1);
    LlkColumnName best = find(name, strlen(name));

    if (best.kind != LLK_NAME_UNKNOWN || g_strv_length(parts) > MAX_NAME_PARTS)
        return best;
    for (char **part = parts; *part != NULL; part++) {
        const LlkColumnName found = find_part(*part);

        best = found.kind > best.kind ? found : best;
    }
    best.is_telling = FALSE;
    return best;
}

gboolean llk_cell_is_word_class(const char *cell)
{
    static const char classes[] =
        "|n|v|a|m|f|nm|nf|vt|vi|adj|adv|ad|prep|pron|conj|num|art|int|interj|det|aux|phr|pl|noun|"
        "verb|adjective|adverb|preposition|pronoun|conjunction|interjection|particle|phrase|"
        "masculine|feminine|neuter|der|die|das|el|la|le|nomen|substantiv|adjektiv|nom|verbe|"
        "adjectif|sustantivo|verbo|adjetivo|сущ|гл|прил|名|动|形|副|名词|动词|形容词|副词|代词|"
        "量词|介词|"
        "连词|助词|感叹词|叹词|数词|名詞|動詞|形容詞|副詞|명사|동사|형용사|부사|명|동|형|부|";

    if (strlen(cell) > MAX_NAME_BYTES)
        return FALSE;

    g_autofree char *name = simplify(cell);
    g_auto(GStrv) parts = g_strsplit(name, " ", -1);

    for (char **part = parts; *part != NULL; part++) {
        g_autofree char *wanted = g_strconcat("|", *part, "|", NULL);

        if (strstr(classes, wanted) == NULL)
            return FALSE;
    }
    return *parts != NULL;
}
