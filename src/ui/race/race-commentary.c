#include "ui/race/race-commentary.h"

#include <glib/gi18n.h>

#include "ui/art/pictures.h"
#include "ui/kit/connect.h"
#include "ui/race/item-look.h"
#include "ui/race/race-phrases.h"
#include "ui/widgets/seat-look.h"

#define MAX_SEATS_FOLLOWED 6
#define FLAG "art/flag.svg"

struct _LlkRaceCommentary {
    GObject parent_instance;
    LlkAudience *audience;
    GSignalGroup *race_signals;
    GSignalGroup *racer_signals;
    GSignalGroup *driver_signals;
    LlkRaceDriver *driver;
    LlkRace *race;
    LlkRacer *own; /* NULL for a spectator */
    int own_seat;
    int count; /* as last told */
    gboolean is_warning;
    gboolean told_of_closing;
};

G_DEFINE_FINAL_TYPE(LlkRaceCommentary, llk_race_commentary, G_TYPE_OBJECT)

static void play(LlkRaceCommentary *self, LlkSound sound)
{
    llk_audience_play(self->audience, sound);
}

static const char *name(LlkRaceCommentary *self, int seat)
{
    return llk_race_name_seat(self->race, seat);
}

static gboolean is_crowd(LlkRaceCommentary *self)
{
    return llk_race_count_seats(self->race) > MAX_SEATS_FOLLOWED;
}

static gboolean is_playing(LlkRaceCommentary *self)
{
    return self->own != NULL && llk_lane_is_playing(llk_race_get_lane(self->race, self->own_seat));
}

/* Takes over the text. Nothing covers a warning. */
static void tell(LlkRaceCommentary *self, LlkTone tone, const char *picture, char *text)
{
    if (is_playing(self) && !self->is_warning)
        self->audience->ops->show_banner(self->audience, tone, picture, text, FALSE);
    else
        llk_audience_write(self->audience, text);
    llk_audience_say(self->audience, text);
    g_free(text);
}

static void tell_of_seat(LlkRaceCommentary *self, LlkTone tone, int seat, char *text)
{
    g_autofree char *picture =
        llk_picture_path((LlkCell)llk_race_get_setup(self->race)->seats[seat].picture);

    tell(self, tone, picture, text);
}

static void mention(LlkRaceCommentary *self, char *text)
{
    if (!is_crowd(self))
        llk_audience_write(self->audience, text);
    g_free(text);
}

static void hide_banner(LlkRaceCommentary *self)
{
    self->audience->ops->show_banner(self->audience, LLK_TONE_NONE, NULL, NULL, FALSE);
}

static void end_warning(LlkRaceCommentary *self)
{
    if (self->is_warning)
        hide_banner(self);
    self->is_warning = FALSE;
}

static LlkTone get_tone(LlkRaceCommentary *self)
{
    const int all = (int)llk_race_get_setup(self->race)->proof->len;

    if (!is_playing(self))
        return LLK_TONE_NONE;

    const int own_place = llk_racer_get_place(self->own);
    LlkRacer *best = llk_race_get_racer_in_place(
        self->race, MIN(own_place == 1 ? 2 : 1, llk_race_count_seats(self->race)));

    if (best != self->own &&
        llk_lane_is_playing(llk_race_get_lane(self->race, llk_racer_get_number(best))) &&
        all > LLK_LAST_PAIRS && llk_racer_get_pairs_left(best) <= LLK_LAST_PAIRS)
        return LLK_TONE_CLOSE;
    if (llk_racer_is_shielded(self->own))
        return LLK_TONE_SHIELD;
    return own_place == 1 && llk_race_knows_places(self->race) &&
                   llk_racer_get_pairs_left(self->own) < all
               ? LLK_TONE_LEAD
               : LLK_TONE_NONE;
}

static void show_tone(LlkRaceCommentary *self)
{
    self->audience->ops->set_tone(self->audience, get_tone(self));
}

static void tell_count(LlkRaceCommentary *self)
{
    const int count =
        self->own != NULL ? llk_racer_get_countdown(self->own) : llk_race_get_countdown(self->race);
    const int before = self->count;

    if (!llk_race_is_running(self->race) || count == before ||
        (self->own != NULL && llk_racer_is_done(self->own)))
        return;
    self->count = count;
    if (count == 0) {
        play(self, LLK_SOUND_GO);
        tell(self, LLK_TONE_GOOD, FLAG, g_strdup(_("Go!")));
    } else if (count <= LLK_COUNTDOWN_MS / 1000) {
        g_autofree char *number = g_strdup_printf("%d", count);

        play(self, LLK_SOUND_COUNT);
        llk_audience_say(self->audience, number);
    }
}

static void on_item_earned(LlkRaceCommentary *self, LlkRacer *racer, LlkItem item)
{
    if (racer != self->own || llk_racer_get_pairs_left(racer) == 0)
        return;
    play(self, LLK_SOUND_ITEM_EARNED);
    tell(self, LLK_TONE_GOOD, llk_item_get_picture(item),
         g_strdup_printf(_("New item: %s"), llk_item_get_title(item)));

    g_autofree char *explanation = llk_race_explain_item(self->driver, item);

    if (explanation != NULL)
        llk_audience_say(self->audience, explanation);
}

static void on_item_used(LlkRaceCommentary *self, LlkRacer *racer, const LlkCommand *command)
{
    const LlkItem item = command->item;
    const char *title = llk_item_get_title(item);

    if (racer != self->own) {
        /* Translators: a rival, and an item. */
        if (!llk_item_is_attack(item))
            mention(self, g_strdup_printf(_("%s used a %s"),
                                          name(self, llk_racer_get_number(racer)), title));
        return;
    }
    play(self, llk_item_get_sound(item));
    tell(self, item == LLK_ITEM_SHIELD ? LLK_TONE_SHIELD : LLK_TONE_GOOD,
         llk_item_get_picture(item),
         llk_item_is_attack(item)
             ? g_strdup_printf(_("Your %s is on its way to %s"), title, name(self, command->target))
             : g_strdup_printf(_("You used a %s"), title));
}

static void on_attack_warned(LlkRaceCommentary *self, const LlkAttack *attack)
{
    if (attack->to != self->own_seat)
        return;

    g_autofree char *text = g_strdup_printf(_("%s’s %s is coming!"), name(self, attack->from),
                                            llk_item_get_title(attack->item));

    self->is_warning = TRUE;
    play(self, LLK_SOUND_ATTACK_WARNING);
    self->audience->ops->show_banner(self->audience, LLK_TONE_DANGER,
                                     llk_item_get_picture(attack->item), text, TRUE);
    llk_audience_say(self->audience, text);
}

static char *describe_hit(LlkRaceCommentary *self, const LlkAttack *attack)
{
    return g_strdup_printf(attack->item == LLK_ITEM_MIRROR     ? _("%s flipped your board")
                           : attack->item == LLK_ITEM_OBSTACLE ? _("%s added tiles to your board")
                                                               : _("%s blindfolded you"),
                           name(self, attack->from));
}

static void on_attack_landed(LlkRaceCommentary *self, const LlkAttack *attack)
{
    const char *title = llk_item_get_title(attack->item);
    const char *picture = llk_item_get_picture(attack->item);

    if (attack->to == self->own_seat) {
        end_warning(self);
        play(self, llk_item_get_sound(attack->item));
        tell(self, LLK_TONE_DANGER, picture, describe_hit(self, attack));
    } else if (attack->from == self->own_seat) {
        tell(self, LLK_TONE_GOOD, picture,
             g_strdup_printf(_("Your %s hit %s"), title, name(self, attack->to)));
    } else {
        mention(self, g_strdup_printf(_("%s’s %s hit %s"), name(self, attack->from), title,
                                      name(self, attack->to)));
    }
}

static void on_attack_blocked(LlkRaceCommentary *self, const LlkAttack *attack)
{
    const char *title = llk_item_get_title(attack->item);
    const char *picture = llk_item_get_picture(LLK_ITEM_SHIELD);

    if (attack->to == self->own_seat) {
        end_warning(self);
        play(self, LLK_SOUND_ATTACK_BLOCKED);
        tell(self, LLK_TONE_SHIELD, picture,
             g_strdup_printf(_("Your Shield stopped %s’s %s"), name(self, attack->from), title));
    } else if (attack->from == self->own_seat) {
        play(self, LLK_SOUND_ATTACK_BLOCKED);
        tell(self, LLK_TONE_NONE, picture,
             g_strdup_printf(_("%s’s Shield stopped your %s"), name(self, attack->to), title));
    } else {
        mention(self, g_strdup_printf(_("%s’s Shield stopped %s’s %s"), name(self, attack->to),
                                      name(self, attack->from), title));
    }
}

static void on_attack_missed(LlkRaceCommentary *self, const LlkAttack *attack)
{
    if (attack->from == self->own_seat)
        tell(self, LLK_TONE_NONE, llk_item_get_picture(attack->item),
             g_strdup_printf(_("Your %s missed %s"), llk_item_get_title(attack->item),
                             name(self, attack->to)));
}

static void on_lead_taken(LlkRaceCommentary *self, LlkRacer *racer)
{
    if (racer != self->own)
        return;
    play(self, LLK_SOUND_LEAD_TAKEN);
    tell(self, LLK_TONE_LEAD, "art/trophy.svg", g_strdup(_("You take the lead!")));
}

static void on_lead_lost(LlkRaceCommentary *self, LlkRacer *racer)
{
    const int leader = llk_race_get_leader(self->race);

    if (racer != self->own || leader == self->own_seat ||
        llk_racer_is_done(llk_race_get_racer(self->race, leader)))
        return;
    play(self, LLK_SOUND_LEAD_LOST);
    tell_of_seat(self, LLK_TONE_BEHIND, leader,
                 g_strdup_printf(_("%s takes the lead"), name(self, leader)));
}

static void on_closing_in(LlkRaceCommentary *self, LlkRacer *rival)
{
    const int seat = llk_racer_get_number(rival);
    const int pairs = llk_racer_get_pairs_left(rival);

    if (rival == self->own || llk_race_has_result_for(self->race, self->own) ||
        (is_crowd(self) && self->told_of_closing))
        return;
    self->told_of_closing = TRUE;
    play(self, LLK_SOUND_RIVAL_CLOSE);
    tell_of_seat(self, LLK_TONE_CLOSE, seat,
                 g_strdup_printf(ngettext("%s has only %d pair left!", "%s has only %d pairs left!",
                                          (gulong)pairs),
                                 name(self, seat), pairs));
}

static void fall_silent(LlkRaceCommentary *self)
{
    self->is_warning = FALSE;
    hide_banner(self);
    llk_audience_write(self->audience, NULL);
}

static void on_provisional(LlkRaceCommentary *self)
{
    if (llk_race_has_result_for(self->race, self->own))
        fall_silent(self);
}

static void on_placed(LlkRaceCommentary *self, LlkRacer *racer)
{
    const int seat = llk_racer_get_number(racer);
    const int place = llk_racer_get_place(racer);
    g_autofree char *ordinal = llk_phrase_place(place);

    if (racer == self->own) {
        fall_silent(self);
    } else if (llk_race_has_result_for(self->race, self->own)) {
        return;
    } else if (llk_racer_get_state(racer) == LLK_RACER_RETIRED) {
        mention(self, g_strdup_printf(_("%s is out of the race"), name(self, seat)));
    } else if (place == 1 || !is_crowd(self)) {
        play(self, LLK_SOUND_LEAD_LOST);
        tell_of_seat(self, LLK_TONE_BEHIND, seat,
                     g_strdup_printf(_("%s came %s"), name(self, seat), ordinal));
    }
}

static void on_picked(LlkRaceCommentary *self)
{
    const int picked = llk_race_driver_get_picked(self->driver);
    g_autofree char *text = picked != LLK_NO_SEAT
                                ? g_strdup_printf(_("Aiming at %s."), name(self, picked))
                                : g_strdup(_("Aiming at the leader."));

    if (is_playing(self))
        llk_audience_note(self->audience, text);
}

static void follow(LlkRaceCommentary *self)
{
    static const struct {
        const char *signal;
        GCallback handler;
    } news[] = {
        {"notify::provisional", G_CALLBACK(on_provisional)},
        {"notify::countdown", G_CALLBACK(tell_count)},
        {"notify::running", G_CALLBACK(tell_count)},
        {"item-earned", G_CALLBACK(on_item_earned)},
        {"item-used", G_CALLBACK(on_item_used)},
        {"attack-warned", G_CALLBACK(on_attack_warned)},
        {"attack-landed", G_CALLBACK(on_attack_landed)},
        {"attack-blocked", G_CALLBACK(on_attack_blocked)},
        {"attack-missed", G_CALLBACK(on_attack_missed)},
        {"lead-taken", G_CALLBACK(on_lead_taken)},
        {"lead-lost", G_CALLBACK(on_lead_lost)},
        {"closing-in", G_CALLBACK(on_closing_in)},
        {"placed", G_CALLBACK(on_placed)},
    };

    self->race_signals = llk_signal_group_new(LLK_TYPE_RACE);
    self->racer_signals = llk_signal_group_new(LLK_TYPE_RACER);
    self->driver_signals = llk_signal_group_new(LLK_TYPE_RACE_DRIVER);
    llk_connect_group(self->race_signals, "entry", show_tone, self);
    llk_connect_group(self->race_signals, "notify::contact", show_tone, self);
    for (gsize i = 0; i < G_N_ELEMENTS(news); i++)
        llk_audience_connect(self->audience, self->race_signals, news[i].signal, news[i].handler,
                             self);
    llk_audience_connect(self->audience, self->racer_signals, "notify::countdown",
                         G_CALLBACK(tell_count), self);
    llk_audience_connect(self->audience, self->driver_signals, "notify::picked",
                         G_CALLBACK(on_picked), self);
    g_signal_group_set_target(self->race_signals, self->race);
    g_signal_group_set_target(self->racer_signals, self->own);
    g_signal_group_set_target(self->driver_signals, self->driver);
}

LlkRaceCommentary *llk_race_commentary_new(LlkRaceDriver *driver, LlkAudience *audience)
{
    LlkRaceCommentary *self = g_object_new(LLK_TYPE_RACE_COMMENTARY, NULL);
    LlkRace *race = llk_race_driver_get_race(driver);
    LlkAttack attack;

    self->audience = audience;
    self->driver = g_object_ref(driver);
    self->race = race;
    self->own = llk_race_driver_get_racer(driver);
    self->own_seat = self->own != NULL ? llk_racer_get_number(self->own) : LLK_NO_SEAT;
    follow(self);
    show_tone(self);
    tell_count(self);
    /* A race can come into view in the middle of a warning. */
    if (self->own != NULL && llk_racer_get_threat(self->own) != LLK_ITEM_NONE &&
        llk_lane_get_incoming(llk_race_get_lane(race, self->own_seat), &attack))
        on_attack_warned(self, &attack);
    return self;
}

static void llk_race_commentary_finalize(GObject *object)
{
    LlkRaceCommentary *self = LLK_RACE_COMMENTARY(object);

    hide_banner(self);
    self->audience->ops->set_tone(self->audience, LLK_TONE_NONE);
    g_object_unref(self->race_signals);
    g_object_unref(self->racer_signals);
    g_object_unref(self->driver_signals);
    g_object_unref(self->driver);
    G_OBJECT_CLASS(llk_race_commentary_parent_class)->finalize(object);
}

static void llk_race_commentary_class_init(LlkRaceCommentaryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_race_commentary_finalize;
}

static void llk_race_commentary_init(LlkRaceCommentary *self)
{
}
