/* make-player-fixture FOLDER: adds one of everything to the store there, describes it, and
 * leaves a backup beside it. */
#include <locale.h>

#include "core/deal.h"
#include "core/player.h"
#include "core/sprinkle.h"
#include "describe.h"
#include "game/editor/own-boards.h"
#include "game/preferences.h"
#include "game/race/local-race.h"
#include "game/words/drafts.h"
#include "game/words/origins.h"
#include "game/words/word-lists.h"
#include "game/words/word-sides.h"
#include "store/player/backup.h"
#include "support.h"

static void append(LlkLog *log, LlkCommandKind kind, int proof_index)
{
    const LlkCommand command = {
        .kind = kind,
        .time_ms = llk_log_elapsed_ms(log) + 1500,
        .pair = g_array_index(llk_log_deal(log)->proof, LlkPair, proof_index),
    };

    g_assert_true(llk_log_append(log, &command, NULL));
}

/* Lost, and then won without the clock. Only its result keeps it. */
static void add_kept_game(LlkStore *store)
{
    g_autoptr(LlkLog) deal = deal_log(2, 4, 2);
    g_autoptr(LlkLog) log = llk_log_new(llk_log_position(deal), llk_log_deal(deal)->proof, 10);
    const LlkGameEntry entry = {.id = "0b7c54d2-91e3-4a68-8f10-3c5d2e7a9b46", .mode = "daily"};
    LlkGameResult result = {
        .category = {"daily", "", 2, 4, 4, LLK_SLIDE_NONE, 10, FALSE},
        .finished = 1772510400,
        .won = TRUE,
        .help = LLK_HELP_OVERTIME,
    };

    append(log, LLK_COMMAND_CLOCK, 0);
    g_assert_true(
        llk_log_append(log, &(LlkCommand){.kind = LLK_COMMAND_CLOCK, .time_ms = 10000}, NULL));
    g_assert_true(llk_log_append(
        log, &(LlkCommand){.kind = LLK_COMMAND_KEEP_PLAYING, .time_ms = 10000}, NULL));
    for (int i = 0; i < 4; i++)
        append(log, LLK_COMMAND_MATCH, i);
    g_strlcpy(result.id, entry.id, sizeof result.id);
    result.time_ms = llk_log_elapsed_ms(log);
    result.score = llk_score_total(llk_log_score(log));
    llk_store_add_game(store, &entry, &(LlkSetup){.name = "2026-02-27", .late = TRUE}, log);
    llk_store_add_result(store, &result);
    llk_store_remove_game(store, entry.id);
}

/* Far enough that some tiles are freed and a firecracker has paid. */
static void add_special_game(LlkStore *store)
{
    g_autoptr(LlkLog) plain = deal_log(6, 8, 3);
    GArray *proof = llk_log_deal(plain)->proof;
    const LlkGameEntry entry = {
        "a3e5c7d1-40b2-4e96-b7f8-12c4d6e8f0a5", "free-play", FALSE, 3, 16, 0};
    LlkPosition board = *llk_log_position(plain);

    llk_sprinkle(&board, proof, TRUE, &(LlkRandom){3});

    g_autoptr(LlkLog) log = llk_log_new(&board, proof, 120);
    append(log, LLK_COMMAND_CLOCK, 0);
    for (int i = 0; i < 3; i++)
        append(log, LLK_COMMAND_MATCH, i);
    llk_store_add_game(store, &entry, &(LlkSetup){.time_limit = 120}, log);
}

static LlkPair find_wrong_pair(const LlkPosition *position)
{
    LlkPair pair = {0};

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const int number = llk_word_sides_find_pair(position, llk_position_get(position, spot));

        if (number == 0 && llk_word_sides_at(position, spot) == LLK_SIDE_WORD)
            pair.first = spot;
        if (number == 1 && llk_word_sides_at(position, spot) == LLK_SIDE_MEANING)
            pair.second = spot;
    }
    return pair;
}

/* A mistake between two matches, which would otherwise be a combo. */
static void add_word_game(LlkStore *store)
{
    g_autoptr(GArray) proof = NULL;
    LlkPosition layout;
    LlkPosition deal;

    llk_position_init(&layout, 2, 4, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    g_assert_true(llk_deal(&layout, 4, &(LlkRandom){4}, &deal, &proof, NULL));

    g_autoptr(LlkLog) log = llk_log_new(&deal, proof, 0);
    const LlkGameEntry entry = {"d2f4a6b8-1c3e-4a57-9b6d-7e8f0a1b2c3d", "words", FALSE, 4, 17, 0};
    char words[] = "2 × 2\t4\n2 × 3\t6\n2 × 4\t8\n2 × 5\t10\n";

    append(log, LLK_COMMAND_CLOCK, 0);
    append(log, LLK_COMMAND_MATCH, 0);

    const LlkCommand mistake = {.kind = LLK_COMMAND_MISTAKE,
                                .time_ms = llk_log_elapsed_ms(log) + 500,
                                .pair = find_wrong_pair(llk_log_position(log))};

    g_assert_true(llk_log_append(log, &mistake, NULL));
    append(log, LLK_COMMAND_MATCH, 1);
    llk_store_add_game(store, &entry,
                       &(LlkSetup){.name = "times-tables", .round = 1, .words = words}, log);
}

static gint64 read_clock(gpointer now_ms)
{
    return *(const gint64 *)now_ms;
}

static void win_race(LlkLocalRace *races, gint64 *now_ms)
{
    LlkRacer *own = llk_race_get_own_racer(llk_local_race_get_race(races));
    LlkGame *game = llk_racer_get_game(own);
    LlkPair pair;

    for (; !llk_racer_is_done(own); *now_ms += 500) {
        llk_race_driver_run(llk_local_race_get_driver(races));
        if (llk_player_find_plainest(llk_game_get_position(game), &pair)) {
            llk_game_choose(game, pair.first);
            llk_game_choose(game, pair.second);
        }
    }
}

static void win_word_race_after_a_mistake(LlkLocalRace *races, gint64 *now_ms)
{
    LlkGame *game = llk_racer_get_game(llk_race_get_own_racer(llk_local_race_get_race(races)));
    const LlkPair wrong = find_wrong_pair(llk_game_get_position(game));

    *now_ms += LLK_COUNTDOWN_MS;
    llk_race_driver_run(llk_local_race_get_driver(races));
    llk_game_choose(game, wrong.first);
    llk_game_choose(game, wrong.second);
    win_race(races, now_ms);
}

/* Two races are won. In the rematch the rivals play for most of a minute, and use items. */
static void add_races(LlkStore *store)
{
    gint64 now_ms = 0;
    const LlkClock clock = {read_clock, llk_system_clock.new_local_time, &now_ms, G_MAXINT};
    g_autoptr(GSettings) settings = llk_preferences_new();
    g_autoptr(LlkLocalRace) races = llk_local_race_new(settings, store, &clock, 1);

    g_settings_set_string(settings, "race-thing", "times-tables");
    llk_local_race_deal(races, FALSE);
    win_word_race_after_a_mistake(races, &now_ms);
    g_settings_reset(settings, "race-thing");
    g_settings_set_boolean(settings, "race-special-tiles", TRUE);
    llk_local_race_deal(races, FALSE);
    win_race(races, &now_ms);
    llk_local_race_rematch(races);
    for (const gint64 end_ms = now_ms + 50000; now_ms < end_ms; now_ms += 100)
        llk_race_driver_run(llk_local_race_get_driver(races));
    llk_local_race_set_paused(races, TRUE);
}

static void add_own_things(LlkStore *store)
{
    g_autoptr(LlkWordFile) list =
        llk_word_file_read_text("猫\tcat\n狗\tdog\n鱼\tfish\n鸟\tbird\n", NULL);
    LlkDesign design = {.types = 5, .time_limit = 90};

    llk_position_init(&design.layout, 3, 4, LLK_SLIDE_DOWN, LLK_CELL_UNDEALT);
    llk_own_board_save(store, "c41e7a90-3b2d-4f57-a8c6-5d9e0b1f2a73", &design, "院子");
    g_free(llk_word_lists_add(store, list, "Pets"));
}

/* A list in Windows-1251, whose reading the player has corrected. */
static void add_corrected_list(LlkStore *store)
{
    static const char bytes[] =
        "A,B,C\nbridge,Bruecke,\xEC\xEE\xF1\xF2\nriver,Fluss,\xF0\xE5\xEA\xE0\n";
    g_auto(LlkWordOrigin) origin = {
        g_bytes_new_static(bytes, sizeof bytes - 1),
        {"windows-1251", LLK_DIVIDER_COMMA, LLK_HEADER_FIRST_ROW, {1, 3}}};
    g_autoptr(LlkWordFile) list = llk_word_file_read(bytes, sizeof bytes - 1, &origin.choices);
    g_autofree char *id = llk_word_lists_add(store, list, "Russian");

    llk_word_origin_save(store, id, &origin);
}

/* An entry of each form in Recently Removed. */
static void add_removed(LlkStore *store)
{
    g_autoptr(LlkWordFile) before = llk_word_file_read_text("红\tred\n蓝\tblue\n", NULL);
    g_autoptr(LlkWordFile) after = llk_word_file_read_text("大\tbig\n小\tsmall\n", NULL);
    g_autofree char *id = llk_word_lists_add(store, before, "Colours");

    llk_word_lists_replace(store, id, after, "Sizes");
    llk_store_rename_thing(store, id, "大小");
    llk_word_draft_keep(store, id, "高\ttall\n", NULL);
    g_free(llk_store_remove_thing(store, id));
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    if (argc != 2) {
        g_printerr("Usage: make-player-fixture FOLDER\n");
        return 2;
    }

    g_autoptr(LlkStore) store = llk_store_new(argv[1]);
    g_autoptr(LlkLog) log = deal_log(4, 4, 1);
    g_autoptr(GBytes) part = g_bytes_new("a\0b", 3);
    const LlkGameEntry entry = {"6f1d0c1e-52a7-4c0b-9d55-0e6f3f1b7a42", "classic", FALSE, 2, 9, 3};
    char words[] = "猫 cat";

    append(log, LLK_COMMAND_CLOCK, 0);
    append(log, LLK_COMMAND_HINT, 0);
    append(log, LLK_COMMAND_MATCH, 0);
    append(log, LLK_COMMAND_AUTO_MATCH, 1);
    append(log, LLK_COMMAND_SEEK, 0);
    play_shuffle(log);
    llk_store_add_game(store, &entry,
                       &(LlkSetup){.round = 3,
                                   .won_before = TRUE,
                                   .first_types = 4,
                                   .time_limit = 90,
                                   .relaxed = TRUE,
                                   .slides = TRUE,
                                   .run_score = 4321,
                                   .run_is_unranked = TRUE,
                                   .words = words},
                       log);
    llk_store_mark_deal(store, &llk_log_deal(log)->position, entry.id, LLK_DEAL_ASSISTED);
    llk_store_count_game(store, entry.id);
    for (const char *id = "abcd"; *id != '\0'; id++)
        llk_store_count_once(store, "races/quick", id);
    llk_store_submit_best(
        store,
        &(LlkBest){{"free-play", "heart", 9, 9, 12, LLK_SLIDE_UP, 0, TRUE}, 700, LLK_NO_BEST_TIME});
    add_kept_game(store);
    add_special_game(store);
    add_word_game(store);
    llk_store_submit_run(store, &(LlkRun){"first", 20, 240, TRUE, 3, 4321, FALSE, 1772510400});
    llk_store_submit_run(store, &(LlkRun){"second", 105, 0, FALSE, 1, 2100, TRUE, 1772596800});
    llk_store_append_to_journal(store, "sample", "first line");
    llk_store_append_to_journal(store, "sample", "第二行");
    llk_store_put_thing(store, entry.id, "sample", "动物");
    llk_store_set_part(store, entry.id, "text", part);
    add_own_things(store);
    add_corrected_list(store);
    add_removed(store);
    add_races(store);
    llk_store_append_to_journal(store, "daily/late-wins", "2026-02-27");

    g_autoptr(GFile) backup = g_file_new_build_filename(argv[1], "player" LLK_BACKUP_ENDING, NULL);
    g_assert_true(llk_store_back_up(store, "{'time-limit': <90>}", backup, &(int){0}, NULL, NULL));

    g_autofree char *description = describe_store(store);
    g_print("%s", description);
    return 0;
}
