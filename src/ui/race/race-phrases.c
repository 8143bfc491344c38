#include "ui/race/race-phrases.h"

#include <glib/gi18n.h>

#include "game/descriptions.h"
#include "game/phrases.h"
#include "game/race/race-results.h"
#include "ui/art/scene.h"
#include "ui/race/item-look.h"
#include "ui/widgets/seat-look.h"

const char *llk_race_name_seat(LlkRace *race, int seat)
{
    return llk_seat_get_shown_name(&llk_race_get_setup(race)->seats[seat]);
}

int llk_race_get_stage(LlkRace *race)
{
    return (int)(llk_race_get_setup(race)->seed % (LLK_N_SCENES - 1));
}

static gboolean has_winner(LlkRace *race)
{
    return llk_racer_get_state(llk_race_get_racer_in_place(race, 1)) == LLK_RACER_FINISHED;
}

static gboolean has_new_title(LlkRace *race)
{
    const LlkRaceOutcome *outcome = llk_race_results_get_outcome(race);

    return outcome != NULL && outcome->after.level > outcome->before.level;
}

/* The others have not seen how this player's race went. */
static LlkCard describe_time_alone(LlkRace *race, LlkRacer *own)
{
    const LlkLog *log = llk_game_get_log(llk_racer_get_game(own));
    g_autofree char *time = llk_phrase_time_in_words(llk_log_elapsed_ms(log));

    return (LlkCard){
        .moment = LLK_MOMENT_WIN,
        .picture = "art/flag.svg",
        .heading = g_strdup_printf(_("Cleared in %s"), time),
        .remark = g_strdup(
            llk_racer_is_done(own) ? _("The race ended before your last moves reached the host, so "
                                       "your time is not ranked.")
            : llk_race_get_contact(race) == LLK_CONTACT_LOST
                ? _("The connection to the host was lost, so your time cannot be ranked.")
                : _("You will see where you came as soon as the host is connected again.")),
    };
}

LlkCard llk_race_describe_result(LlkRace *race, LlkRacer *own)
{
    LlkCard card = {0};

    if (own == NULL) {
        card.moment = has_winner(race) ? LLK_MOMENT_THIRD_STAR : LLK_MOMENT_NONE;
        card.heading = has_winner(race)
                           ? g_strdup_printf(_("%s Wins!"),
                                             llk_race_name_seat(race, llk_race_get_leader(race)))
                           : g_strdup(_("Race Over"));
        return card;
    }

    if (!llk_race_knows_places(race))
        return describe_time_alone(race, own);

    const int place = llk_racer_get_place(own);
    g_autofree char *ordinal = llk_phrase_place(place);

    if (!llk_racer_is_done(own)) {
        card.moment = LLK_MOMENT_WIN;
        /* Translators: a place, such as "1st". */
        card.heading = g_strdup_printf(_("%s So Far"), ordinal);
        card.remark = g_strdup(_("The standings may still change: a player who lost the connection "
                                 "may have been faster."));
    } else if (llk_racer_get_state(own) == LLK_RACER_FINISHED) {
        card.moment = own == llk_race_get_own_racer(race) && has_new_title(race)
                          ? LLK_MOMENT_CHAPTER
                      : place == 1 ? LLK_MOMENT_THIRD_STAR
                                   : LLK_MOMENT_WIN;
        /* Translators: a place, such as "1st". */
        card.heading = g_strdup_printf(place == 1 ? _("You Came %s!") : _("You Came %s"), ordinal);
    } else {
        card.heading = g_strdup(_("Race Over"));
        card.remark =
            llk_race_count_podium(race) == 0
                ? g_strdup(_("Nobody matched a pair."))
                : g_strdup_printf(_("You came %s, judged by the number of pairs left."), ordinal);
    }
    if (card.remark == NULL && llk_race_get_phase(race) != LLK_RACE_OVER)
        card.remark = g_strdup(_("The others are still racing."));
    return card;
}

LlkWordReview *llk_race_describe_review(LlkRace *race, LlkRacer *own)
{
    const char *words = llk_race_get_setup(race)->words;

    if (words == NULL || own == NULL || !llk_race_has_result_for(race, own))
        return NULL;

    g_autoptr(LlkWords) board = llk_words_parse(words, LLK_WORDS_MAX_ON_BOARD);

    return llk_word_review_new_for_race(board, llk_game_get_log(llk_racer_get_game(own)));
}

char *llk_race_describe_series(LlkSeriesScore score)
{
    if (score.own > score.rival)
        return g_strdup_printf(_("You lead the series %d–%d"), score.own, score.rival);
    if (score.own < score.rival)
        return g_strdup_printf(_("%s leads the series %d–%d"),
                               llk_seat_get_shown_name(&(LlkSeat){.picture = score.rival_picture}),
                               score.rival, score.own);
    return score.own > 0
               ? g_strdup_printf(_("The series is level at %d–%d"), score.own, score.rival)
               : NULL;
}

char *llk_race_describe_pair_series(LlkRace *race, LlkSeriesScore score)
{
    if (score.own == score.rival)
        return llk_race_describe_series(score);
    return g_strdup_printf(_("%s leads the series %d–%d"),
                           llk_race_name_seat(race, score.rival > score.own),
                           MAX(score.own, score.rival), MIN(score.own, score.rival));
}

LlkCard llk_race_describe_pause(LlkRace *race)
{
    const gboolean has_begun = llk_race_get_time_ms(race) > 0;
    LlkCard card = {
        .picture = has_begun ? "art/tea.svg" : "art/flag.svg",
        .heading = g_strdup(has_begun ? _("Paused") : _("Ready to Race?")),
        .remark =
            g_strdup(has_begun ? _("Your rivals will wait until you resume.")
                               : _("Everyone has the same board. The first to clear it wins.")),
    };

    llk_card_add_button(&card, has_begun ? _("Resume") : _("Start the Race"), "win.pause");
    return card;
}

LlkCard llk_race_describe_shared_pause(gboolean is_host)
{
    LlkCard card = {
        .picture = "art/tea.svg",
        .heading = g_strdup(_("Paused")),
        .remark = g_strdup(is_host ? _("Everyone will wait until you resume.")
                                   : _("The host has paused the race for everyone.")),
    };

    if (is_host)
        llk_card_add_button(&card, _("Resume"), "win.pause");
    return card;
}

char *llk_race_describe_rival(LlkRacer *rival)
{
    const int pairs = llk_racer_get_pairs_left(rival);

    return g_strdup_printf(ngettext("%s, %d pair left", "%s, %d pairs left", (gulong)pairs),
                           llk_seat_get_shown_name(llk_racer_get_seat(rival)), pairs);
}

gboolean llk_race_shows_places(LlkRace *race)
{
    return llk_race_knows_places(race) && llk_race_count_podium(race) > 0;
}

char *llk_race_describe_standing(LlkRace *race, LlkRacer *own)
{
    const int seats = llk_race_count_places(race);
    const int own_place = own != NULL ? llk_racer_get_place(own) : 0;
    GString *line = g_string_new(NULL);
    const gboolean has_places = llk_race_knows_places(race);

    if (own != NULL && has_places) {
        g_autofree char *ordinal = llk_phrase_place(own_place);

        /* Translators: such as "2nd of 4". */
        llk_phrase_append(line, g_strdup_printf(_("%s of %d"), ordinal, seats));
    }
    if (own != NULL)
        llk_phrase_append(line, llk_phrase_pairs_left(llk_racer_get_pairs_left(own)));
    for (int place = 1; has_places && place <= seats; place++)
        if (own != NULL ? place != own_place && (place == 1 || ABS(place - own_place) == 1)
                        : place <= LLK_PODIUM_PLACES)
            llk_phrase_append(line,
                              llk_race_describe_rival(llk_race_get_racer_in_place(race, place)));
    llk_phrase_append(line, llk_phrase_duration(llk_race_get_seconds(race)));
    for (int slot = 0; own != NULL && slot < LLK_TRAY_SIZE; slot++)
        if (llk_racer_get_item(own, slot) != LLK_ITEM_NONE)
            llk_phrase_append(line,
                              g_strdup_printf(_("Item %d: %s"), slot + 1,
                                              llk_item_get_title(llk_racer_get_item(own, slot))));
    return g_string_free(line, FALSE);
}

static const char *describe_tray(LlkRaceDriver *driver)
{
    LlkRacer *own = llk_race_driver_get_racer(driver);
    const LlkHands hands = llk_race_driver_get_hands(driver);
    const gboolean taps = hands == LLK_HANDS_TOUCH;
    gboolean has_attack = FALSE;
    int count = 0;

    for (int slot = 0; slot < LLK_TRAY_SIZE; slot++) {
        count += llk_racer_get_item(own, slot) != LLK_ITEM_NONE;
        has_attack |= llk_item_is_attack(llk_racer_get_item(own, slot));
    }
    if (count == LLK_TRAY_SIZE)
        return _("You cannot hold any more items. Use one to make room.");
    if (llk_racer_is_shielded(own))
        return _("Your Shield will stop the next attack.");
    if (has_attack && llk_race_count_seats(llk_race_driver_get_race(driver)) > 2)
        return taps ? _("Your attack will hit the leader. Tap another rival to aim at them.")
                    : _("Your attack will hit the leading rival. Click another rival to aim at "
                        "them.");
    if (count == 0)
        return _("Match a marked pair to earn an item.");
    if (hands == LLK_HANDS_KEYS)
        return _("To use an item, press its number.");
    if (hands == LLK_HANDS_MOUSE)
        return _("To use an item, click it.");
    return taps ? _("To use an item, tap it.") : _("To use an item, click it or press its number.");
}

char *llk_race_explain_item(LlkRaceDriver *driver, LlkItem item)
{
    for (int slot = 0; item != LLK_ITEM_NONE && slot < LLK_TRAY_SIZE; slot++) {
        if (llk_racer_get_item(llk_race_driver_get_racer(driver), slot) != item)
            continue;
        if (llk_race_driver_get_hands(driver) == LLK_HANDS_MOUSE)
            /* Translators: an item, and a sentence that says what it does. */
            return g_strdup_printf(_("%s: %s Click it to use it."), llk_item_get_title(item),
                                   llk_item_get_meaning(item));
        if (llk_race_driver_get_hands(driver) == LLK_HANDS_TOUCH)
            /* Translators: an item, and a sentence that says what it does. */
            return g_strdup_printf(_("%s: %s Tap it to use it."), llk_item_get_title(item),
                                   llk_item_get_meaning(item));
        /* Translators: an item, a sentence that says what it does, and a key. */
        return g_strdup_printf(_("%s: %s Press %d to use it."), llk_item_get_title(item),
                               llk_item_get_meaning(item), slot + 1);
    }
    return NULL;
}

char *llk_race_describe_guidance(LlkRaceDriver *driver, LlkSlide slide, LlkItem new_item)
{
    LlkRace *race = llk_race_driver_get_race(driver);
    LlkRacer *own = llk_race_driver_get_racer(driver);

    if (llk_race_has_result_for(race, own) || llk_race_is_paused(race))
        return g_strdup("");
    if (llk_race_is_provisional(race) && llk_race_knows_places(race))
        return g_strdup(_("A player has lost the connection, so the standings may still change."));
    if (own == NULL)
        return g_strdup(_("You are watching this race."));

    char *explanation = llk_race_explain_item(driver, new_item);

    if (explanation != NULL)
        return explanation;
    if (has_winner(race))
        return g_strdup_printf(_("%s has won, but you can still finish your board."),
                               llk_race_name_seat(race, llk_race_get_leader(race)));

    const gboolean is_counting = llk_racer_get_state(own) == LLK_RACER_WAITING;
    const char *rule = llk_describe_new_rule(llk_racer_get_game(own), slide);

    if (is_counting &&
        llk_race_setup_start_ms(llk_race_get_setup(race), llk_racer_get_number(own)) > 0)
        return g_strdup(_("A rival has a head start."));
    if (rule != NULL)
        return g_strdup(rule);
    if (is_counting)
        return g_strdup(_("Everyone has the same board. The first to clear it wins."));
    return g_strdup(llk_race_setup_has_items(llk_race_get_setup(race)) ? describe_tray(driver)
                                                                       : "");
}

int llk_race_count_result_rows(LlkRace *race)
{
    return MIN(llk_race_count_places(race), LLK_MAX_RESULT_ROWS);
}

LlkResultRow llk_race_describe_result_row(LlkRace *race, LlkRacer *own, int index)
{
    LlkRacer *racer = index == llk_race_count_result_rows(race) - 1 && own != NULL &&
                              llk_racer_get_place(own) > index
                          ? own
                          : llk_race_get_racer_in_place(race, index + 1);
    const gint64 finish_ms = llk_racer_get_finish_ms(racer);
    const int combo = llk_racer_get_best_combo(racer);

    return (LlkResultRow){
        .racer = racer,
        .name = racer == own ? _("You") : llk_seat_get_shown_name(llk_racer_get_seat(racer)),
        /* A time has a place even while that is provisional. */
        .place = llk_race_count_podium(race) == 0 ? g_strdup("–")
                 : llk_racer_is_done(racer) || finish_ms >= 0
                     ? llk_phrase_place(llk_racer_get_place(racer))
                     : g_strdup("…"),
        /* To a tenth of a second, as finishes can be that close. */
        .time = finish_ms >= 0 ? llk_phrase_tenths(finish_ms)
                               : llk_phrase_pairs_left(llk_racer_get_pairs_left(racer)),
        .combo = combo > 0 ? g_strdup_printf("×%d", combo) : g_strdup("–"),
    };
}

void llk_result_row_clear(LlkResultRow *row)
{
    g_free(row->place);
    g_free(row->time);
    g_free(row->combo);
}

char *llk_race_describe_result_rows(LlkRace *race, LlkRacer *own, int count)
{
    GString *text = g_string_new(_("Standings"));

    for (int i = 0; i < count; i++) {
        g_auto(LlkResultRow) row = llk_race_describe_result_row(race, own, i);
        g_autoptr(GString) line = g_string_new(row.place);

        llk_phrase_append(line, g_strdup(row.name));
        llk_phrase_append(line, g_strdup(row.time));
        g_string_append_printf(text, "\n%s", line->str);
    }
    return g_string_free(text, FALSE);
}
