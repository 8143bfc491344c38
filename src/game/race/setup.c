#include "game/race/setup.h"

#include <glib/gi18n.h>
#include <string.h>

#include "game/race/pace.h"
#include "store/words/words.h"

#define PANDA 1
/* The first pictures are animals, which make better names than fruit does. */
#define FIRST_PICTURES 17
/* Rivals differ a little, as people do. */
#define PACE_SPREAD_PERCENT 5

const char *llk_strength_nick(LlkStrength strength)
{
    static const char *const nicks[LLK_N_STRENGTHS] = {"matched", "relaxed", "ordinary", "quick"};

    return nicks[strength];
}

const char *llk_strength_title(LlkStrength strength)
{
    static const char *const titles[LLK_N_STRENGTHS] = {
        [LLK_STRENGTH_MATCHED] = NC_("strength", "Matched to your pace"),
        [LLK_STRENGTH_RELAXED] = NC_("strength", "Beginner"),
        [LLK_STRENGTH_ORDINARY] = NC_("strength", "Ordinary"),
        [LLK_STRENGTH_QUICK] = NC_("strength", "Quick"),
    };

    return g_dpgettext2(NULL, "strength", titles[strength]);
}

void llk_seat_set_name(LlkSeat *seat, const char *name)
{
    llk_name_clean(seat->name, name);
}

LlkRaceSetup *llk_race_setup_new(const LlkPosition *deal, GArray *proof, gboolean items,
                                 guint64 seed)
{
    LlkRaceSetup *setup = g_new0(LlkRaceSetup, 1);

    setup->deal = *deal;
    setup->proof = g_array_ref(proof);
    setup->seed = seed;
    if (items)
        setup->marks = llk_item_marks_deal(deal, &(LlkRandom){seed});
    return setup;
}

LlkRaceSetup *llk_race_setup_copy(const LlkRaceSetup *setup)
{
    LlkRaceSetup *copy = g_memdup2(setup, sizeof *setup);

    g_array_ref(copy->proof);
    copy->words = g_strdup(setup->words);
    return copy;
}

void llk_race_setup_free(LlkRaceSetup *setup)
{
    g_clear_pointer(&setup->proof, g_array_unref);
    g_free(setup->words);
    g_free(setup);
}

gboolean llk_race_setup_set_words(LlkRaceSetup *setup, const char *words)
{
    g_autoptr(LlkWords) pairs = llk_words_parse(words, LLK_WORDS_MAX_ON_BOARD);

    if (pairs == NULL || llk_position_count_types(&setup->deal) != llk_words_count(pairs) ||
        llk_position_count_tiles(&setup->deal) != LLK_N_SIDES * llk_words_count(pairs))
        return FALSE;
    g_free(setup->words);
    setup->words = llk_words_format(pairs);
    for (int type = 1; type <= LLK_N_TYPES; type++)
        if (setup->marks.of_type[type] == LLK_ITEM_OBSTACLE)
            setup->marks.of_type[type] = LLK_ITEM_MIRROR;
    return TRUE;
}

void llk_race_setup_name_list(LlkRaceSetup *setup, const char *title)
{
    if (setup->words == NULL || title == NULL || *title == '\0')
        return;
    setup->list.kind = LLK_RACE_THING_WORDS;
    llk_race_thing_set_title(&setup->list, title);
}

int llk_race_setup_add_seat(LlkRaceSetup *setup, const LlkSeat *seat)
{
    if (setup->n_seats == LLK_MAX_SEATS)
        return LLK_NO_SEAT;

    /* Whatever a seat came as, it must survive the setup's text form. */
    LlkSeat *added = &setup->seats[setup->n_seats];

    *added = (LlkSeat){
        .kind = seat->kind,
        .picture = CLAMP(seat->picture, 1, LLK_N_TYPES),
        .head_start_ms = CLAMP(seat->head_start_ms, 0, LLK_MAX_HEAD_START_MS),
        .pace = seat->kind == LLK_SEAT_COMPUTER ? CLAMP(seat->pace, LLK_MIN_PACE, LLK_MAX_PACE) : 0,
    };
    llk_seat_set_name(added, seat->name);
    return setup->n_seats++;
}

static gboolean is_picture_taken(const LlkRaceSetup *setup, int picture)
{
    for (int i = 0; i < setup->n_seats; i++)
        if (setup->seats[i].picture == picture)
            return TRUE;
    return FALSE;
}

/* Panda always comes first, even if a person has that picture too. */
static int pick_picture(const LlkRaceSetup *setup, LlkRandom *random)
{
    int picture = 1 + llk_random_below(random, FIRST_PICTURES);

    if (setup->n_seats == 0 || setup->seats[setup->n_seats - 1].kind != LLK_SEAT_COMPUTER)
        return PANDA;
    while (is_picture_taken(setup, picture))
        picture++;
    return picture;
}

void llk_race_setup_add_rivals(LlkRaceSetup *setup, int count, LlkStrength strength,
                               int player_pace)
{
    llk_race_setup_add_rivals_of(setup, setup->seed, count, strength, player_pace);
}

void llk_race_setup_add_rivals_of(LlkRaceSetup *setup, guint64 seed, int count,
                                  LlkStrength strength, int player_pace)
{
    const int pace =
        llk_pace_for_rivals(strength, player_pace, count, llk_race_setup_has_items(setup)) *
        (setup->words != NULL ? LLK_READING_PERCENT : 100) / 100;
    LlkRandom random = {~seed};

    setup->strength = strength;
    for (int i = 0; i < count; i++) {
        const int percent =
            100 - PACE_SPREAD_PERCENT + llk_random_below(&random, 2 * PACE_SPREAD_PERCENT + 1);
        const LlkSeat seat = {.kind = LLK_SEAT_COMPUTER,
                              .picture = pick_picture(setup, &random),
                              .pace = (pace * percent + 50) / 100};

        llk_race_setup_add_seat(setup, &seat);
    }
}

gboolean llk_race_setup_has_items(const LlkRaceSetup *setup)
{
    for (int type = 1; type <= LLK_N_TYPES; type++)
        if (setup->marks.of_type[type] != LLK_ITEM_NONE)
            return TRUE;
    return FALSE;
}

gint64 llk_race_setup_start_ms(const LlkRaceSetup *setup, int seat)
{
    int longest = 0;

    for (int i = 0; i < setup->n_seats; i++)
        longest = MAX(longest, setup->seats[i].head_start_ms);
    return longest - setup->seats[seat].head_start_ms;
}
