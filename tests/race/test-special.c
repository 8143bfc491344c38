/* Races with special tiles can be won, whatever items do to the boards. */

#include "core/solver.h"
#include "game/race/dealer.h"
#include "track.h"

#define RACES_PER_SLIDE 6
#define RIVALS 3
#define LONGEST_RACE_MS ((gint64)30 * 60 * 1000)

/* How often each thing happened to a board that still had special tiles. */
typedef struct {
    gboolean has_traits[RIVALS];
    int items[LLK_N_ITEMS];
    int shuffles;
} Seen;

static gboolean is_never_spent(gpointer unused)
{
    return FALSE;
}

static void check_entry(LlkRace *race, const LlkEntry *entry, Seen *seen)
{
    const LlkPosition *position = llk_log_position(llk_race_get_lane(race, entry->seat)->log);
    const LlkCommand *command = &entry->command;

    if (entry->kind != LLK_ENTRY_COMMAND)
        return;
    if (command->kind == LLK_COMMAND_FREE_SHUFFLE || command->item == LLK_ITEM_SHUFFLE) {
        g_assert_cmpint(llk_solve(position, (LlkBudget){is_never_spent, NULL}, NULL), ==,
                        LLK_VERDICT_WINNABLE);
        seen->shuffles += llk_position_has_traits(position);
    }
    if (command->kind == (llk_item_is_attack(command->item) ? LLK_COMMAND_HIT : LLK_COMMAND_USE))
        seen->items[command->item] += seen->has_traits[entry->seat];
    seen->has_traits[entry->seat] = llk_position_has_traits(position);
}

static void run_race(LlkSlide slide, guint64 seed, Seen *seen)
{
    const LlkRaceOptions options = {
        .items = TRUE,
        .special_tiles = TRUE,
        .is_custom = TRUE,
        .board = {.rows = 5,
                  .columns = 8,
                  .shape = seed % 2 ? LLK_SHAPE_PILLARS : LLK_SHAPE_RECTANGLE,
                  .types = 14,
                  .slide = slide},
    };
    g_autoptr(LlkRaceSetup) setup = llk_race_dealer_deal(&options, seed, NULL);

    g_assert_true(llk_position_has_traits(&setup->deal));
    g_assert_cmpint(llk_position_count_trait(&setup->deal, LLK_TRAIT_FIRECRACKER), ==, 0);
    /* Far more items than a deal has. */
    for (int type = 1; type <= LLK_N_TYPES; type++)
        if (llk_position_count(&setup->deal, (LlkCell)type) > 0)
            setup->marks.of_type[type] = (guint8)(1 + (seed + (guint)type) % (LLK_N_ITEMS - 1));
    llk_race_setup_add_rivals(setup, RIVALS, LLK_STRENGTH_RELAXED, 100);

    g_autoptr(LlkRace) race = llk_race_new(setup, LLK_NO_SEAT, &track_clock);
    g_autoptr(LlkRaceDriver) driver = llk_race_driver_new(race, LLK_DRIVE_ALL);

    g_signal_connect(race, "entry", G_CALLBACK(check_entry), seen);
    track_run_until(driver, LONGEST_RACE_MS);
    for (int seat = 0; seat < RIVALS; seat++)
        g_assert_cmpint(llk_racer_get_state(llk_race_get_racer(race, seat)), ==,
                        LLK_RACER_FINISHED);

    g_autoptr(LlkRace) copy = track_copy(race);
    track_assert_same(race, copy);
}

static void test_every_seat_finishes(void)
{
    for (int slide = 0; slide < LLK_N_SLIDES; slide++) {
        Seen seen = {0};

        for (int i = 0; i < RACES_PER_SLIDE; i++)
            run_race((LlkSlide)slide, (guint64)slide * RACES_PER_SLIDE + (guint64)i, &seen);
        g_assert_cmpint(seen.shuffles, >, 0);
        g_assert_cmpint(seen.items[LLK_ITEM_BOMB], >, 0);
        g_assert_cmpint(seen.items[LLK_ITEM_MIRROR], >, 0);
        g_assert_cmpint(seen.items[LLK_ITEM_OBSTACLE], >, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/race/special/every-seat-finishes", test_every_seat_finishes);
    return g_test_run();
}
