#include <string.h>

#include "reading.h"
#include "store/boards/messages.h"

#define KEYS "title: First steps\nslide: down\ntime: 120\n"
#define GRID "1 2 . .\nX 1 2 3\n4 4 5 3\n5 6 6 X\n"
#define CSV "1,2,,\nX,1,2,3\n4,4,5,3\n5,6,6,X\n"
#define TSV "1\t2\t\t\nX\t1\t2\t3\n4\t4\t5\t3\n5\t6\t6\tX\n"
#define MOVE "move: 3,1 3,2\n"
#define PLAYED KEYS "1 . . .\nX 2 2 3\n. 1 5 3\n5 6 6 X\n"
#define NONE "slide: none\n"

typedef struct {
    const char *name;
    const char *text;
    const char *clean;
    const char *warning; /* how the only warning starts, or NULL for none */
} Form;

#define SAME(name, text)                                                                           \
    {                                                                                              \
        name, text, PLAYED, NULL                                                                   \
    }

static const Form forms[] = {
    SAME("clean", KEYS GRID MOVE),
    SAME("tabs", KEYS TSV MOVE),
    SAME("commas", KEYS CSV MOVE),
    SAME("semicolons", KEYS "1;2;;\nX;1;2;3\n4;4;5;3\n5;6;6;X\n" MOVE),
    SAME("padded-cells", KEYS "1, 2, ,\n X ,\t1, 2, 3\n4,  4, 5, 3 \n5, 6, 6, X\n" MOVE),
    SAME("mixed-separators", KEYS "1,2;.\t.\nX 1,2 3\n4;4;5;3\n\t5 6\t\t6 X\t\n" MOVE),
    SAME("zeros", KEYS "01 2 0 00\nX 1.0 2.00 3\n4 4 5 3\n5 6 6 X\n" MOVE),
    SAME("letter-case", "TITLE: First steps\nSlide: DOWN\ntiME: 120\n"
                        "1 2 . .\nx 1 2 3\n4 4 5 3\n5 6 6 x\nMOVE: 3,1 3,2\n"),
    SAME("tight-and-loose-keys", "title:First steps\n  slide : down \ntime:\t120\n" GRID MOVE),
    SAME("keys-anywhere", MOVE GRID KEYS KEYS),
    SAME("blank-lines", "\n \n" KEYS "\n1 2 . .\n\n\t\nX 1 2 3\n \n4 4 5 3\n5 6 6 X\n\n" MOVE "\n"),
    SAME("comments", "# a: b\ntitle: First steps # c\nslide: down#d\ntime: 120 #1\n1 2 . . # e, f\n"
                     "# 7 7\nX 1 2 3#\n4 4 5 3\n5 6 6 X\nmove: 3,1 3,2 # 1,1\n"),
    SAME("quoted-cells", "\"title: First steps\",\"\"\n\"slide: down\"\n\"time:\",\"120\"\n"
                         "\"1\",\"2\",\"\",\"\"\n\"X\" \"1\" \"2\" \"3\"\n\" 4 \",4,5,3\n5,6,6,X\n"
                         "\"move: 3,1 3,2\",,,\n"),
    SAME("quoted-words", "\"title:\" \"First\" \"steps\"\n\"slide:\" \"down\"\ntime: \"120\"\n" GRID
                         "\"move:\" \"3,1\" \"3,2\"\n"),
    SAME("quoted-comments", "\"# a, \"\"b\"\"\",,,\n\"# two\nlines\",,,\n" KEYS
                            "1,2,.,.,\"# c, d\"\n,# e,,,\nX,1,2,3,\n4,4,5,3,\n5,6,6,X,\n" MOVE),
    SAME("trailing-separators",
         "title: First steps,,,\nslide: down;;;\ntime: 120\t\t\t\n" CSV "move: 3,1 3,2,\n"),
    SAME("values-in-next-cell",
         "title:,First steps,,\nslide:,down,,\ntime:,120,,\n" CSV "move:,\"3,1\",\"3,2\",\n"),
    SAME("words-in-next-cells",
         "title:\tFirst\tsteps\t\nslide:\tdown\t\t\ntime:\t120\t\t\n" TSV "move:\t3,1\t3,2\t\n"),
    SAME("move-widens-the-sheet", KEYS "1,2,.,.,\nX,1,2,3,\n4,4,5,3,\n5,6,6,X,\nmove:,3,1,3,2\n"),
    SAME("rows-in-first-column", KEYS "1 2 . .,,\nX 1 2 3,,\n\"4,4,5,3\";;\n5,6,6,X;;\n" MOVE),
    SAME("stray-separator", KEYS "1,2,,\nX,1,2,3,\n4,4,5,3\n5,6,6,X\n" MOVE),
    SAME("separator-rows-outside", ",,,\n" KEYS ",,,\n;;;\n" CSV ",,,\n\t\t\t\n" MOVE ",,,\n"),
    SAME("separator-line", "sep=;\n" KEYS CSV MOVE),
    SAME("quoted-separator-line", "\"sep=,\"\n" KEYS CSV MOVE),
    SAME("code-fence", "```text\n" KEYS GRID MOVE "```\n"),
    SAME("plain-title", "First steps,,,\n,,,\nslide: down\ntime: 120\n" CSV MOVE),
    SAME("full-width", "＃注释\nｔｉｔｌｅ：First steps，，\nslide：　ｄｏｗｎ\ntime：１２０\n"
                       "１　２　。　．\nＸ，１，２，３\n４；４；５；３\n“５”、６、６、×\n"
                       "move：３，１　３，２\n"),
    SAME("invisible-characters", KEYS "1\u00A02 . .\n\uFEFFX 1 2\u200B 3\n4 4 5 3\u2028"
                                      "5 6 6 X\n" MOVE),

    {"layout", "？,？\n?,?\n?,?\n?,?", NONE "types: 2\n? ?\n? ?\n? ?\n? ?\n", NULL},
    {"layout-types", "types: 2\n? ? ? ?", NONE "types: 2\n? ? ? ?\n", NULL},
    {"smallest-layout", "?\n?", NONE "types: 1\n?\n?\n", NULL},
    {"dash-in-rule", "slide: apart—vertical\n1 1", "slide: apart-vertical\n1 1\n", NULL},
    {"untimed", "time: 0\n105 105", NONE "time: 0\n105 105\n", NULL},
    {"longest-time", "time: 86400\n1 1", NONE "time: 86400\n1 1\n", NULL},
    {"cleared", "1 1\nmove: 1,2 1,1", NONE ". .\n", NULL},
    {"empty-row", "1,2\n,\n\"\",\"\"\n2,1", NONE "1 2\n. .\n. .\n2 1\n", NULL},
    {"empty-row-of-tabs", "1\t2\n\t\n2\t1", NONE "1 2\n. .\n2 1\n", NULL},
    {"empty-row-of-one", "1\n\"\"\n1", NONE "1\n.\n1\n", NULL},
    {"written-empty-edges", ". . .\n. 1 1\n0 0 0", NONE ". . .\n. 1 1\n. . .\n", NULL},
    {"blank-corners", ",1,\n2,,2\n,1,", NONE ". 1 .\n2 . 2\n. 1 .\n", NULL},

    {"blank-last-column", "1,1,\n2,2,", NONE "1 1 .\n2 2 .\n", "Line 1: Column 3 is blank"},
    {"blank-first-column", ",slide: none\n,1,1", NONE ". 1 1\n", "Line 2: Column 1 is blank"},
    {"padding-beside-blanks", "1,,1,,\n2,,2,,\nmove:,1,1,1,3", NONE ". . .\n2 . 2\n",
     "Line 1: The blank columns after column 3"},
    {"padding-beside-a-slide", "slide: right\n1,1,.,", "slide: right\n. 1 1\n",
     "Line 2: The blank columns after column 3"},
    {"unknown-key", "1 1\nmvoe: 1,1 1,2", NONE "1 1\n", "Line 2: The key “mvoe” is unknown"},
    {"unknown-chinese-key", "时间：120\n1 1", NONE "1 1\n", "Line 1: The key “时间” is unknown"},
    {"types-of-a-board", "types: 9\n1 1", NONE "1 1\n", "Line 1: “types” is ignored"},
    {"second-title", "One\nTwo\n1 1", "title: One\n" NONE "1 1\n", "Line 2: “Two” is ignored"},
    {"title-key-wins", "One\ntitle: Two\n1 1", "title: Two\n" NONE "1 1\n", "Line 1: “One” is"},
};

static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};

static LlkBoardFile *read_encoded(const char *text, const char *encoding)
{
    gsize length = 0;
    g_autoptr(GError) error = NULL;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &length, &error);

    g_assert_no_error(error);

    LlkBoardFile *file = read_checked(bytes, length, &error);

    if (file == NULL)
        g_error("Refused in %s (%s):\n%s", encoding, error->message, text);
    return file;
}

static void check_form(const Form *form, const char *text, const char *encoding)
{
    g_autoptr(LlkBoardFile) file = read_encoded(text, encoding);
    g_autofree char *clean = llk_board_file_to_text(file);
    const char *warning = file->warnings->len > 0 ? g_ptr_array_index(file->warnings, 0) : "";
    g_autofree char *start =
        form->warning != NULL ? g_strndup(warning, strlen(form->warning)) : g_strdup(warning);

    g_assert_cmpstr(clean, ==, form->clean);
    g_assert_cmpstr(start, ==, form->warning != NULL ? form->warning : "");
    g_assert_cmpuint(file->warnings->len, <=, 1);
}

/* Each form in plain UTF-8 and in each encoding that has a mark, with every kind of line end. */
static void test_form(gconstpointer data)
{
    const Form *form = data;
    const char *const line_ends[] = {"\n", "\r\n", "\r"};
    g_auto(GStrv) lines = g_strsplit(form->text, "\n", -1);

    for (gsize i = 0; i < G_N_ELEMENTS(line_ends); i++) {
        g_autofree char *text = g_strjoinv(line_ends[i], lines);
        g_autofree char *marked = g_strconcat("\uFEFF", text, NULL);

        check_form(form, text, "UTF-8");
        for (gsize j = 0; j < G_N_ELEMENTS(encodings); j++)
            check_form(form, marked, encodings[j]);
    }
}

static void test_titles(void)
{
    static const char *const cases[][2] = {
        {"title: <b>%s&", "<b>%s&"},
        {"title: One, two; three: 4", "One, two; three: 4"},
        {"title: \"Go\", she said", "\"Go\", she said"},
        {"title: \"Go\"", "\"Go\""},
        {"title: 1 2 3", "1 2 3"},
        {"title：第１关，“开始”！", "第１关，“开始”！"},
        {"title: C# level #1 # a note", "C# level #1"},
        {"title: Rain,,\"# a, note\"", "Rain"},
        {"\"title: One, \"\"two\"\"\",,,", "One, \"two\""},
        {"\"title: Two\nlines\"", "Two lines"},
        {"title:,\"One, two\",,# a note", "One, two"},
        {"title:,\"# 1\"", "# 1"},
        {"title:\tOne, two\t\t", "One, two"},
        {"title:;One, two;;", "One, two"},
        {"title: Bell\a!", "Bell !"},
        {"title:", NULL},
        {"title:,,,", NULL},
        {"title: # a note", NULL},
        {"<b>%s&", "<b>%s&"},
        {"Level 1", "Level 1"},
        {"Level 1-2,,", "Level 1-2"},
        {"Level 2: Bridges", "Level 2: Bridges"},
        {"Time flies", "Time flies"},
        {"Slide show", "Slide show"},
        {"\"One, two\",,", "One, two"},
        {"\"Go\" she said", "\"Go\" she said"},
        {"第 1 关", "第 1 关"},
        {"第二关：桥", "第二关：桥"},
        {"猫", "猫"},
        {"🐼", "🐼"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(cases[i][0], "\n1 1\n", NULL);
        g_autoptr(LlkBoardFile) file = read_text(text);

        g_assert_cmpstr(file->title, ==, cases[i][1]);
        g_assert_cmpint(file->position.rows, ==, 1);
        g_assert_cmpuint(file->warnings->len, ==, 0);
    }
}

static void test_legacy_titles(void)
{
    static const struct {
        const char *title;
        const char *encoding;
        const char *warning;
    } cases[] = {
        {"第一关", "GB18030", "The file was read as GB18030."},
        {"连连看 2", "GB18030", "The file was read as GB18030."},
        {"The end of the café", "CP1252", "The file was read as Windows-1252."},
        {"我们的第一个关卡是在这里的一座大桥", "GB18030", NULL},
        {"我們的第一個關卡是在這裡的一座大橋", "BIG5", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("title: %s,\r\n1,1\r\n", cases[i].title);
        g_autoptr(LlkBoardFile) file = read_encoded(text, cases[i].encoding);

        g_assert_cmpstr(file->title, ==, cases[i].title);
        g_assert_cmpuint(file->warnings->len, ==, cases[i].warning != NULL);
        if (cases[i].warning != NULL)
            g_assert_true(g_str_has_prefix(file->warnings->pdata[0], cases[i].warning));
    }
}

static void test_other_alphabets_stay_utf8(void)
{
    const char *const titles[] = {"Café", "é", "7×12", "да", "Уровень", "αβγ", "½ °", "Știință"};

    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++) {
        g_autofree char *text = g_strdup_printf("title: %s\n1 1\n", titles[i]);
        g_autoptr(LlkBoardFile) file = read_text(text);

        g_assert_cmpstr(file->title, ==, titles[i]);
    }
}

static void test_other_legacy_encodings_warn(void)
{
    const char *const cases[][2] = {{"title: 第一關\n1 1", "BIG5"},
                                    {"1 1\n# caf\u00E9\n", "CP1252"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LlkBoardFile) file = read_encoded(cases[i][0], cases[i][1]);

        g_assert_cmpuint(file->warnings->len, ==, 1);
        g_assert_true(g_str_has_prefix(g_ptr_array_index(file->warnings, 0),
                                       "The file was read as GB18030."));
    }
}

static void test_warnings_are_bounded(void)
{
    g_autoptr(GString) text = g_string_new("1 1\n");

    for (int i = 0; i < 1000; i++)
        g_string_append(text, "colour: red\n");

    g_autoptr(LlkBoardFile) file = read_text(text->str);

    g_assert_cmpuint(file->warnings->len, ==, LLK_MAX_WARNINGS + 1);
    g_assert_cmpstr(g_ptr_array_index(file->warnings, LLK_MAX_WARNINGS), ==,
                    "There are more warnings than are shown here.");
}

static void test_long_title_is_cut(void)
{
    g_autofree char *letters = g_strnfill(5000, 'a');
    g_autofree char *text = g_strconcat("title: ", letters, "\n1 1\n", NULL);
    g_autoptr(LlkBoardFile) file = read_text(text);

    g_assert_cmpstr(file->title, ==, letters + 4000);
    g_assert_cmpuint(file->warnings->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *path = g_strconcat("/board-file/form/", forms[i].name, NULL);

        g_test_add_data_func(path, &forms[i], test_form);
    }
    g_test_add_func("/board-file/titles/as-typed", test_titles);
    g_test_add_func("/board-file/titles/chinese", test_legacy_titles);
    g_test_add_func("/board-file/titles/other-alphabets", test_other_alphabets_stay_utf8);
    g_test_add_func("/board-file/titles/legacy-encodings", test_other_legacy_encodings_warn);
    g_test_add_func("/board-file/titles/long", test_long_title_is_cut);
    g_test_add_func("/board-file/bounded-warnings", test_warnings_are_bounded);
    return g_test_run();
}
