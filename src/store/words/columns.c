#include "store/words/columns.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/words/dividers.h"
#include "store/words/scripts.h"

#define NOT_A_NAME (-1)

/* Each line has the names of one thing, in any language. */
static const char *const names[] = {
    "|word|words|term|terms|vocabulary|phrase|单词|單詞|單字|词语|詞語|词汇|詞彙|生词|生詞|",
    "|meaning|meanings|definition|definitions|释义|釋義|意思|词义|詞義|含义|含義|解释|解釋|",
    "|translation|翻译|翻譯|",
    "|english|英文|英语|英語|英文单词|英语单词|英文單字|",
    "|chinese|中文|汉语|漢語|汉字|漢字|中文释义|中文釋義|中文意思|中文翻译|中文翻譯|",
    "|question|questions|sum|problem|题目|題目|问题|問題|算式|",
    "|answer|answers|result|答案|结果|結果|得数|",
    "|front|正面|",
    "|back|背面|反面|",
    "|french|français|法语|法語|",
    "|german|deutsch|德语|德語|",
    "|spanish|español|西班牙语|西班牙語|",
    "|japanese|日本語|日语|日語|",
    /* From here on, what is not shown while there is anything else. */
    "|pinyin|拼音|注音|",
    "|phonetic|phonetics|pronunciation|ipa|音标|音標|发音|發音|",
    "|part of speech|pos|词性|詞性|",
    "|#|no|no.|id|index|number|序号|序號|编号|編號|",
    "|unit|lesson|tags|单元|單元|",
    "|example|notes|note|例句|备注|備註|",
};

#define FIRST_ASIDE 13

const char *llk_columns_get(GStrv row, guint column)
{
    return row != NULL && column < g_strv_length(row) ? row[column] : "";
}

static int find_name(const char *cell)
{
    g_autofree char *lower = g_utf8_strdown(cell, -1);
    g_autofree char *wanted = g_strconcat("|", lower, "|", NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (strstr(names[i], wanted) != NULL)
            return (int)i;
    return NOT_A_NAME;
}

gboolean llk_columns_is_header(GStrv row)
{
    int first = NOT_A_NAME;
    int unknown = 0;

    for (; *row != NULL && unknown < LLK_N_SIDES; row++) {
        const int name = find_name(*row);

        if (name == NOT_A_NAME)
            unknown += **row != '\0';
        else if (first == NOT_A_NAME)
            first = name;
        else if (name != first)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_pronunciation(const char *cell)
{
    const gsize length = strlen(cell);

    return length > 2 &&
           ((*cell == '/' && cell[length - 1] == '/') || (*cell == '[' && cell[length - 1] == ']'));
}

typedef enum {
    USE_NONE,
    USE_ASIDE,
    USE_LIKELY,
    USE_NAMED,
} Use;

static Use judge(const GPtrArray *rows, GStrv header, guint column)
{
    const int name = find_name(llk_columns_get(header, column));
    guint filled = 0;
    guint asides = 0;
    int previous = -1;

    for (guint i = 0; i < rows->len; i++) {
        const char *cell = llk_columns_get(g_ptr_array_index(rows, i), column);
        const int number = column == 0 ? llk_parse_number(cell, G_MAXINT - 1) : -1;

        filled += *cell != '\0';
        asides += is_pronunciation(cell) || llk_is_part_of_speech(cell, strlen(cell)) ||
                  (number >= 0 && (previous < 0 || number == previous + 1));
        previous = number;
    }
    if (filled == 0)
        return USE_NONE;
    if (name != NOT_A_NAME)
        return name < FIRST_ASIDE ? USE_NAMED : USE_ASIDE;
    return asides * 2 > filled || filled * 2 < rows->len ? USE_ASIDE : USE_LIKELY;
}

void llk_columns_choose(const GPtrArray *rows, GStrv header, guint32 ruled_out,
                        guint columns[LLK_N_SIDES])
{
    Use uses[LLK_MAX_COLUMNS];
    guint chosen[LLK_N_SIDES] = {0, 1};
    guint count = 0;

    for (guint column = 0; column < LLK_MAX_COLUMNS; column++)
        uses[column] = ruled_out >> column & 1 ? USE_NONE : judge(rows, header, column);
    for (Use use = USE_NAMED; use > USE_NONE; use--)
        for (guint column = 0; column < LLK_MAX_COLUMNS && count < LLK_N_SIDES; column++)
            if (uses[column] == use)
                chosen[count++] = column;
    if (count == 1)
        chosen[1] = chosen[0] + 1;
    columns[LLK_SIDE_WORD] = MIN(chosen[0], chosen[1]);
    columns[LLK_SIDE_MEANING] = MAX(chosen[0], chosen[1]);
}
