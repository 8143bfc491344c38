/* Marks, their sums, their stored form and their export. */
#include "../player/support.h"
#include "../race/track.h"
#include "game/report/report-csv.h"
#include "game/report/reports.h"
#include "game/words/word-lists.h"
#include "game/words/word-sides.h"
#include "store/csv.h"
#include "store/player/backup.h"

#define EIGHT "a\tA\nb\tB\nc\tC\nd\tD\ne\tE\nf\tF\ng\tG\nh\tH\n"
#define THREE "cat\t猫\ndog\t狗\nox\t牛\n"

/* `rows` has each pupil's marks, between spaces. Pupils are numbered from 1, and "." is absent. */
static LlkMarksheet *add_sheet(GPtrArray *sheets, const char *words, const char *rows)
{
    g_auto(GStrv) marks = g_strsplit(rows, " ", -1);
    g_autoptr(GString) text = g_string_new("marks 1\n");

    for (int i = 0; marks[i] != NULL; i++)
        if (*marks[i] != '.')
            g_string_append_printf(text, "%d\t1\t%s\tP%d\n", i + 1, marks[i], i + 1);
    g_string_append_printf(text, "\n%s", words);

    LlkMarksheet *sheet = llk_marksheet_parse(text->str);

    g_assert_nonnull(sheet);
    g_ptr_array_add(sheets, sheet);
    return sheet;
}

static LlkSummary *sum_up(const GPtrArray *sheets, int pupil)
{
    return llk_summary_new((LlkMarksheet **)sheets->pdata, sheets->len, pupil);
}

static const char *get_name(const LlkSeat *seat)
{
    return seat->name;
}

static void assert_rows(char *csv, const char *rows)
{
    g_assert_cmpstr(strstr(csv, "\r\n") + 2, ==, rows);
    g_free(csv);
}

static void assert_words(LlkWords *words, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < llk_words_count(words); i++)
        g_string_append(text, llk_words_get(words, i)->sides[LLK_SIDE_WORD]);
    g_assert_cmpstr(text->str, ==, expected);
    llk_words_free(words);
}

static char *read_fixture(void)
{
    char *text = NULL;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "report", "fixtures", "marks-1.txt", NULL), &text, NULL,
        NULL));
    return text;
}

static LlkSpot find_tile(const LlkPosition *position, int word, LlkWordSide side)
{
    for (int i = 0;; i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        if (llk_position_get(position, spot) == word + 1 &&
            llk_word_sides_at(position, spot) == side)
            return spot;
    }
}

static void play(LlkLog *log, LlkCommandKind kind, LlkItem item, int word, int meaning)
{
    const LlkCommand command = {
        .time_ms = llk_log_elapsed_ms(log) + 10000,
        .kind = kind,
        .pair = {find_tile(llk_log_position(log), word, LLK_SIDE_WORD),
                 find_tile(llk_log_position(log), meaning, LLK_SIDE_MEANING)},
        .item = item,
    };

    g_assert_true(llk_log_append(log, &command, NULL));
}

static void test_a_race_is_marked(void)
{
    g_autoptr(LlkRaceSetup) setup = track_new_row(
        1, (LlkItem[]){LLK_ITEM_COMPASS, LLK_ITEM_BOMB, LLK_ITEM_COMPASS, LLK_ITEM_NONE});
    g_autoptr(LlkLog) log = llk_log_new_for_race(&setup->deal, setup->proof, &setup->marks);
    g_autoptr(LlkMarksheet) sheet = llk_marksheet_new(EIGHT);

    play(log, LLK_COMMAND_MATCH, 0, 0, 0);
    play(log, LLK_COMMAND_USE, LLK_ITEM_COMPASS, 1, 1);
    play(log, LLK_COMMAND_MATCH, 0, 1, 1);
    play(log, LLK_COMMAND_USE, LLK_ITEM_BOMB, 3, 3);
    play(log, LLK_COMMAND_MISTAKE, 0, 2, 4);
    play(log, LLK_COMMAND_MISTAKE, 0, 2, 5);
    play(log, LLK_COMMAND_MISTAKE, 0, 2, 4);
    play(log, LLK_COMMAND_MATCH, 0, 2, 2);
    /* Help that comes after a miss does not undo it. */
    play(log, LLK_COMMAND_MISTAKE, 0, 6, 7);
    play(log, LLK_COMMAND_USE, LLK_ITEM_COMPASS, 6, 6);
    play(log, LLK_COMMAND_MATCH, 0, 4, 4);
    g_assert_true(llk_marksheet_is_blank(sheet));
    llk_marksheet_add(sheet, 9, &(LlkSeat){.name = "Mei", .picture = 3}, log);
    g_assert_false(llk_marksheet_is_blank(sheet));

    g_autofree char *text = llk_marksheet_format(sheet);

    g_assert_cmpstr(text, ==, "marks 1\n9\t3\trgm30gr-m80-\tMei\n\n" EIGHT);
}

static void test_a_random_tapper_counts_once(void)
{
    g_autoptr(GPtrArray) sheets = llk_marksheets_new();

    add_sheet(sheets, THREE, "m6m5m3 rrm2 rrm2");
    for (int race = 0; race < 5; race++)
        add_sheet(sheets, THREE, "m6m5r");

    g_autoptr(LlkSummary) summary = sum_up(sheets, LLK_EVERY_PUPIL);

    assert_rows(llk_report_csv_by_word(summary),
                "\"ox\",\"牛\",3,0,0,0,1,\"狗 (3) · 猫 (1)\"\r\n"
                "\"cat\",\"猫\",1,2,0,0,0,\"狗 (1) · 牛 (1)\"\r\n"
                "\"dog\",\"狗\",1,2,0,0,0,\"猫 (1) · 牛 (1)\"\r\n");
}

static void test_races_add_up_by_pupil(void)
{
    g_autoptr(GPtrArray) sheets = llk_marksheets_new();

    add_sheet(sheets, THREE, "m2gm1 m4m1-");
    add_sheet(sheets, "ox\t牛\ncat\t猫\n", "gr rr r-");
    add_sheet(sheets, "cat\t猫\nhen\t鸡\n", ". m2g");

    g_autoptr(LlkSummary) summary = sum_up(sheets, LLK_EVERY_PUPIL);
    g_autoptr(LlkSummary) second = sum_up(sheets, 2);

    assert_words(llk_summary_list_missed(summary), "catdogox");
    assert_rows(
        llk_report_csv_by_pupil(summary, get_name),
        "\"P1\",2,2,0,1,1,1,\"Missed, then learned\",\"Given by an item\",\"Missed\",\"\"\r\n"
        "\"P2\",3,2,1,1,0,0,\"Missed\",\"Missed\",\"Right first time\",\"Given by an item\"\r\n"
        "\"P3\",1,0,1,0,3,0,\"\",\"\",\"Right first time\",\"\"\r\n");
    g_assert_cmpuint(second->pupils->len, ==, 1);
    assert_words(llk_summary_list_missed(second), "catdog");
}

static void assert_board(const GPtrArray *sheets, const char *expected)
{
    g_autoptr(LlkSummary) summary = sum_up(sheets, LLK_EVERY_PUPIL);

    assert_words(llk_summary_pick_board(summary), expected);
}

static void test_the_board_of_missed_words(void)
{
    g_autoptr(GPtrArray) sheets = llk_marksheets_new();

    add_sheet(sheets, EIGHT, "rrrrrrrr");

    g_autoptr(LlkSummary) perfect = sum_up(sheets, LLK_EVERY_PUPIL);

    g_assert_null(llk_summary_pick_board(perfect));
    add_sheet(sheets, EIGHT, "rrrrrm80rr");
    assert_board(sheets, "fhabcd");
    add_sheet(sheets, EIGHT, "m2m1m1m1m1m1m1m1 rrrrrrrm1");
    assert_board(sheets, "habcdefg");
    /* "j" has the meaning of "h", so the two cannot share a board. */
    add_sheet(sheets, "i\tI\nj\tH\nk\tK\nl\tL\nm\tM\nn\tN\no\tO\n", "m2m1m1m1m1m1m1 rrrrrrm1");
    assert_board(sheets, "hoabcdefgikl");
    add_sheet(sheets, EIGHT, "rr------");
    assert_board(sheets, "hocdefgiklmn");
}

static void test_the_first_form_is_read(void)
{
    g_autofree char *text = read_fixture();
    g_autoptr(LlkMarksheet) sheet = llk_marksheet_parse(text);
    g_autofree char *again = llk_marksheet_format(sheet);
    g_autoptr(LlkSummary) summary = llk_summary_new(&sheet, 1, LLK_EVERY_PUPIL);
    g_autofree char *by_word = llk_report_csv_by_word(summary);
    g_autofree char *by_pupil = llk_report_csv_by_pupil(summary, get_name);
    g_autoptr(LlkWords) board = llk_summary_pick_board(summary);

    g_assert_cmpstr(again, ==, text);
    g_assert_cmpint(llk_marksheet_find(sheet, 7)->seat.picture, ==, 105);
    g_assert_cmpint(llk_words_get_shapes(board, LLK_SIDE_WORD), ==, LLK_SHAPES_JAPANESE);
    g_assert_cmpstr(
        by_word, ==,
        "\xEF\xBB\xBF\"Word\",\"Meaning\",\"Missed\",\"Right first time\","
        "\"Given by an item\",\"Not reached\",\"Missed, then learned\",\"Taken for\"\r\n"
        "\"cat\",\"猫\",2,1,0,0,0,\"to mend (2) · Panda (1)\"\r\n"
        "\"直す\",\"to mend\",1,2,0,0,0,\"猫 (1)\"\r\n"
        "\"'007\",\"'1/2\",0,0,0,3,0,\"\"\r\n"
        "\"panda\",\"Panda\",0,2,1,0,0,\"\"\r\n");
    g_assert_nonnull(strstr(by_pupil, ",\"cat (猫)\",\"直す (to mend)\",\"'007 (1/2)\","));
    g_assert_nonnull(strstr(by_pupil, "\r\n\"'=1+1\",1,0,3,0,1,0,"));
}

static void test_faulty_forms_are_refused(void)
{
    static const char *const rows[] = {
        "1\t1\trr\tA",
        "1\t1\trrrr\tA",
        "1\t1\tmrr\tA",
        "1\t1\tm1rr\tA",
        "1\t1\tm8rr\tA",
        "1\t1\txrr\tA",
        "0\t1\trrr\tA",
        "1\t106\trrr\tA",
        "1\t1\trrr",
        "1\t1\tm100000002rr\tA",
        "1\t1\trrr\tA\n1\t1\trrr\tB",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = g_strconcat("marks 1\n", rows[i], "\n\n" THREE, NULL);

        g_assert_null(llk_marksheet_parse(text));
    }
    g_assert_null(llk_marksheet_parse("marks 2\n\n" THREE));
    g_assert_null(llk_marksheet_parse("marks 1\n\n"));
    g_assert_null(llk_marksheet_parse(NULL));
}

static void test_any_damage_is_survived(void)
{
    static const char bytes[] = "\t\n-grm019af\xFF\xE7";
    g_autofree char *fixture = read_fixture();
    LlkRandom random = {1};
    int n_read = 0;

    for (int i = 0; i < 20000; i++) {
        g_autofree char *text = g_strdup(fixture);

        for (int changes = llk_random_below(&random, 3); changes >= 0; changes--)
            text[llk_random_below(&random, (int)strlen(fixture))] =
                bytes[llk_random_below(&random, sizeof bytes)];

        g_autoptr(LlkMarksheet) sheet = llk_marksheet_parse(text);

        if (sheet == NULL)
            continue;

        g_autoptr(LlkSummary) summary = llk_summary_new(&sheet, 1, LLK_EVERY_PUPIL);
        g_autofree char *csv = llk_report_csv_by_pupil(summary, get_name);

        g_assert_true(g_utf8_validate(csv, -1, NULL));
        llk_words_free(llk_summary_pick_board(summary));
        n_read++;
    }
    g_assert_cmpint(n_read, >, 1000);
}

static void assert_cell(const char *text, const char *guard)
{
    g_autoptr(GString) table = llk_csv_new();
    g_autofree char *expected = g_strconcat(LLK_CSV_MARK "\"", guard, text, "\",12\r\n", NULL);

    llk_csv_add_text(table, text);
    llk_csv_add_number(table, 12);
    llk_csv_end_row(table);
    g_assert_cmpstr(table->str, ==, expected);
}

static void test_text_stays_text(void)
{
    static const char *const guarded[] = {
        "=1+1", "+86",   "-ing", "@x",    "＝1",   "007",    "1/2",      "3-4",    "6 - 2",
        "1.50", "1,000", "1e5",  "1E+5",  "12:30", "5 pm",   "50%",      "$5",     "(1)",
        "TRUE", "false", "#N/A", "May 2", "1-Sep", "1月2日", "十月一日", "１／２", "123456789012",
    };
    static const char *const plain[] = {"",       "cat",   "猫",    "42", "0",    "May",
                                        "Mark 2", "6 × 7", "6 + 7", "a",  "十月", "#1",
                                        "1st",    "truer", "A1",    "E5"};

    for (gsize i = 0; i < G_N_ELEMENTS(guarded); i++)
        assert_cell(guarded[i], "'");
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
        assert_cell(plain[i], "");
}

static char *keep(LlkStore *store, const GPtrArray *sheets)
{
    g_autoptr(GDateTime) time = g_date_time_new_utc(2027, 3, 1, 9, 5, 0);
    char *id = llk_reports_add(store, "Pets", time);

    for (guint i = 0; i < sheets->len; i++)
        llk_reports_put_race(store, id, i, sheets->pdata[i]);
    return id;
}

static void assert_kept(LlkStore *store, const char *title, const char *missed)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_REPORT_KIND);

    g_assert_cmpuint(things->len, ==, 1);

    const LlkThing *thing = things->pdata[0];
    g_autoptr(GPtrArray) sheets = llk_reports_load(store, thing->id);
    g_autoptr(LlkSummary) summary = sum_up(sheets, LLK_EVERY_PUPIL);

    g_assert_cmpstr(thing->title, ==, title);
    assert_words(llk_summary_list_missed(summary), missed);
}

static void test_backups_merge_race_by_race(Desk *desk, gconstpointer unused)
{
    g_autoptr(GPtrArray) sheets = llk_marksheets_new();
    g_autofree char *path = g_build_filename(desk->root, "a" LLK_BACKUP_ENDING, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    LlkStore *store = desk_open(desk);
    Desk *other = desk_new();
    int progress = 0;

    add_sheet(sheets, THREE, "m2rr");

    g_autofree char *id = keep(store, sheets);

    desk_open(other);
    for (int i = 0; i < 2; i++) {
        LlkRestored restored = {0};

        g_assert_true(llk_store_back_up(store, "", file, &progress, NULL, NULL));
        g_assert_true(llk_store_restore(other->store, file, &restored, &progress, NULL, NULL));
        g_free(restored.settings);
        assert_kept(other->store, "Pets · 2027-03-01 09:05", i == 0 ? "cat" : "catox");
        llk_reports_put_race(store, id, 1, add_sheet(sheets, THREE, "rrm1"));
    }
    desk_free(other);
}

static void test_damage_costs_one_race(Desk *desk, gconstpointer unused)
{
    g_autoptr(GPtrArray) sheets = llk_marksheets_new();

    add_sheet(sheets, THREE, "m2rr");
    add_sheet(sheets, THREE, "rrm1");
    g_free(keep(desk_open(desk), sheets));
    desk_close(desk);
    desk_run_sql(desk, "player.db", "UPDATE parts SET bytes = zeroblob(9) WHERE name = 'race-1'");
    assert_kept(desk_open(desk), "Pets · 2027-03-01 09:05", "catox");
    desk_assert_told(desk, "Nothing was lost");
    desk_close(desk);
    desk_remove(desk, "last-good.db");
    desk_run_sql(desk, "player.db", "UPDATE parts SET bytes = zeroblob(9) WHERE name = 'race-1'");
    assert_kept(desk_open(desk), "Pets · 2027-03-01 09:05", "ox");
    desk_assert_told(desk, "This could not be recovered: 1 race of “Pets · 2027-03-01 09:05”.\n");
}

static void test_missed_words_make_a_list(Desk *desk, gconstpointer unused)
{
    g_autoptr(GPtrArray) sheets = llk_marksheets_new();
    LlkStore *store = desk_open(desk);

    add_sheet(sheets, "#1\t\"a\", b\ncat\t猫\n-ing\t=x\npanda\tPanda\t1\n", "m2rm1m1 rrm1r");

    g_autoptr(LlkSummary) summary = sum_up(sheets, LLK_EVERY_PUPIL);
    g_autofree char *id = llk_reports_make_list(store, summary, "Hard");
    g_autofree char *again = llk_reports_make_list(store, summary, "Harder");
    g_autoptr(LlkWords) list = llk_word_lists_load(store, id);
    g_autofree char *text = llk_words_format(list);

    g_assert_cmpstr(text, ==, "-ing\t=x\n#1\t\"a\", b\npanda\tPanda\t1\n");
    g_assert_cmpstr(again, ==, id);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/report/a-race-is-marked", test_a_race_is_marked);
    g_test_add_func("/report/a-random-tapper-counts-once", test_a_random_tapper_counts_once);
    g_test_add_func("/report/races-add-up-by-pupil", test_races_add_up_by_pupil);
    g_test_add_func("/report/the-board-of-missed-words", test_the_board_of_missed_words);
    g_test_add_func("/report/the-first-form-is-read", test_the_first_form_is_read);
    g_test_add_func("/report/faulty-forms-are-refused", test_faulty_forms_are_refused);
    g_test_add_func("/report/any-damage-is-survived", test_any_damage_is_survived);
    g_test_add_func("/report/text-stays-text", test_text_stays_text);
    add_desk_test("/report/backups-merge-race-by-race", test_backups_merge_race_by_race);
    add_desk_test("/report/damage-costs-one-race", test_damage_costs_one_race);
    add_desk_test("/report/missed-words-make-a-list", test_missed_words_make_a_list);
    return g_test_run();
}
