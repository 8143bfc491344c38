#include "ui/race/race-commentary.h"

#include <glib/gi18n.h>

#include "ui/art/pictures.h"
#include "ui/race/item-look.h"
#include "ui/race/race-phrases.h"
#include "ui/widgets/seat-look.h"

#define MAX_SEATS_FOLLOWED 6
#define FLAG "art/flag.svg"

struct _LlkRaceCommentary {
    GObject parent_instance;
    LlkShell *shell;
    LlkArena *arena;
    LlkStatusLine *status;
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
    llk_speaker_play(llk_shell_get_speaker(self->shell), sound);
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
        llk_arena_show_banner(self->arena, tone, picture, text, FALSE);
    else
        llk_status_line_set_note(self->status, text);
    llk_shell_say(self->shell, text);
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
    if (!is_crowd(self) || self->own == NULL)
        llk_status_line_set_note(self->status, text);
    g_free(text);
}

static void end_warning(LlkRaceCommentary *self)
{
    if (self->is_warning)
        llk_arena_hide_banner(self->arena);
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
    llk_arena_set_tone(self->arena, get_tone(self));
}

static void tell_count(LlkRaceCommentary *self)
{
    const int count = llk_race_get_countdown(self->race);
    const int before = self->count;

    if (!llk_race_is_running(self->race) || count == before)
        return;
    self->count = count;
    if (count == 0) {
        play(self, LLK_SOUND_GO);
        tell(self, LLK_TONE_GOOD, FLAG, g_strdup(_("Go!")));
    } else if (count <= LLK_COUNTDOWN_MS / 1000) {
        g_autofree char *number = g_strdup_printf("%d", count);

        play(self, LLK_SOUND_COUNT);
        llk_shell_say(self->shell, number);
    }
}

static void on_item_earned(LlkRaceCommentary *self, LlkRacer *racer, LlkItem item)
{
    if (racer != self->own || llk_racer_get_pairs_left(racer) == 0)
        return;
    play(self, LLK_SOUND_ITEM_EARNED);
    tell(self, LLK_TONE_GOOD, llk_item_get_picture(item),
         g_strdup_printf(_("New item: %s"), llk_item_get_title(item)));

    g_autofree char *explanation = llk_race_explain_item(racer, item);

    if (explanation != NULL)
        llk_shell_say(self->shell, explanation);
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
    llk_arena_show_banner(self->arena, LLK_TONE_DANGER, llk_item_get_picture(attack->item), text,
                          TRUE);
    llk_shell_say(self->shell, text);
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

static void on_lead_taken(LlkRaceCommentary *self)
{
    play(self, LLK_SOUND_LEAD_TAKEN);
    tell(self, LLK_TONE_LEAD, "art/trophy.svg", g_strdup(_("You take the lead!")));
}

static void on_lead_lost(LlkRaceCommentary *self)
{
    const int leader = llk_race_get_leader(self->race);

    if (leader == self->own_seat || llk_racer_is_done(llk_race_get_racer(self->race, leader)))
        return;
    play(self, LLK_SOUND_LEAD_LOST);
    tell_of_seat(self, LLK_TONE_BEHIND, leader,
                 g_strdup_printf(_("%s takes the lead"), name(self, leader)));
}

static void on_closing_in(LlkRaceCommentary *self, LlkRacer *rival)
{
    const int seat = llk_racer_get_number(rival);
    const int pairs = llk_racer_get_pairs_left(rival);

    if (llk_race_has_result(self->race) || (is_crowd(self) && self->told_of_closing))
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
    llk_arena_hide_banner(self->arena);
    llk_status_line_set_note(self->status, NULL);
}

static void on_provisional(LlkRaceCommentary *self)
{
    if (llk_race_has_result(self->race))
        fall_silent(self);
}

static void on_placed(LlkRaceCommentary *self, LlkRacer *racer)
{
    const int seat = llk_racer_get_number(racer);
    const int place = llk_racer_get_place(racer);
    g_autofree char *ordinal = llk_phrase_place(place);

    if (racer == self->own) {
        fall_silent(self);
    } else if (llk_race_has_result(self->race)) {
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
        llk_shell_show_note(self->shell, text);
}

LlkRaceCommentary *llk_race_commentary_new(LlkRaceDriver *driver, LlkShell *shell, LlkArena *arena,
                                           LlkStatusLine *status)
{
    LlkRaceCommentary *self = g_object_new(LLK_TYPE_RACE_COMMENTARY, NULL);
    LlkRace *race = llk_race_driver_get_race(driver);
    LlkAttack attack;

    self->shell = shell;
    self->arena = arena;
    self->status = status;
    self->driver = g_object_ref(driver);
    self->race = race;
    self->own = llk_race_get_own_racer(race);
    self->own_seat = self->own != NULL ? llk_racer_get_number(self->own) : LLK_NO_SEAT;
    llk_connect(race, "entry", show_tone, self);
    llk_connect(race, "notify::contact", show_tone, self);
    llk_connect(race, "notify::provisional", on_provisional, self);
    llk_connect(race, "notify::countdown", tell_count, self);
    llk_connect(race, "notify::running", tell_count, self);
    llk_connect(race, "item-earned", on_item_earned, self);
    llk_connect(race, "item-used", on_item_used, self);
    llk_connect(race, "attack-warned", on_attack_warned, self);
    llk_connect(race, "attack-landed", on_attack_landed, self);
    llk_connect(race, "attack-blocked", on_attack_blocked, self);
    llk_connect(race, "attack-missed", on_attack_missed, self);
    llk_connect(race, "lead-taken", on_lead_taken, self);
    llk_connect(race, "lead-lost", on_lead_lost, self);
    llk_connect(race, "closing-in", on_closing_in, self);
    llk_connect(race, "placed", on_placed, self);
    llk_connect(driver, "notify::picked", on_picked, self);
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

    llk_arena_hide_banner(self->arena);
    llk_arena_set_tone(self->arena, LLK_TONE_NONE);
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
