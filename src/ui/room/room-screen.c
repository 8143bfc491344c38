#include "ui/room/room-screen.h"

#include <glib/gi18n.h>

#include "net/host-room.h"
#include "ui/kit/shorthand.h"
#include "ui/race/race-commentary.h"
#include "ui/race/race-phrases.h"
#include "ui/race/race-sign.h"
#include "ui/room/ceremony.h"
#include "ui/room/room-phrases.h"
#include "ui/room/screen-bar.h"
#include "ui/room/track.h"
#include "ui/shell/celebration.h"
#include "ui/widgets/fit-bin.h"
#include "ui/widgets/illustration.h"

#define N_ACTIONS 3
#define PAUSE_PICTURE 96

struct _LlkRoomScreen {
    GtkBox parent_instance;
    LlkPage *page;
    LlkShell *shell;
    const LlkRaceHooks *hooks;
    LlkRoom *room;
    LlkRace *race;
    LlkAudience audience;
    LlkRaceCommentary *commentary;
    GAction *displaced[N_ACTIONS]; /* the race view's */
    char *podium_text;             /* what the podium shows, or NULL */
    gboolean seats_changed;        /* since the podium was made */
    gboolean saw_race_on;
    gboolean told_of_pause;

    GtkWidget *stage;
    LlkTrack *track; /* this or the next is NULL */
    LlkCeremony *ceremony;
    GtkWidget *result;
    GtkWidget *podium;
    GtkWidget *aside;
    GtkWidget *signs;
    GtkWidget *count;
    GtkWidget *pause;
    GtkWidget *celebration;
    LlkScreenBar *bar;
};

G_DEFINE_FINAL_TYPE(LlkRoomScreen, llk_room_screen, GTK_TYPE_BOX)

static LlkRoomScreen *owner_of(LlkAudience *audience)
{
    return G_STRUCT_MEMBER_P(audience, -G_STRUCT_OFFSET(LlkRoomScreen, audience));
}

static void play(LlkAudience *audience, LlkSound sound)
{
    llk_speaker_play(llk_shell_get_speaker(owner_of(audience)->shell), sound);
}

static void say(LlkAudience *audience, const char *text)
{
    llk_shell_say(owner_of(audience)->shell, text);
}

static void write_note(LlkAudience *audience, const char *text)
{
    llk_status_line_set_note(llk_screen_bar_get_status(owner_of(audience)->bar), text);
}

/* These two concern a player's board. */
static void show_banner(LlkAudience *audience, LlkTone tone, const char *picture, const char *text,
                        gboolean lasts)
{
}

static void set_tone(LlkAudience *audience, LlkTone tone)
{
}

static void on_end(GSimpleAction *action, GVariant *parameter, gpointer screen)
{
    const LlkRoomScreen *self = screen;

    self->hooks->end(self->page);
}

static void on_pause(GSimpleAction *action, GVariant *state, gpointer screen)
{
    const LlkRoomScreen *self = screen;

    if (g_action_get_enabled(G_ACTION(action)))
        self->hooks->set_paused(self->page, g_variant_get_boolean(state));
}

static void on_speak_status(GSimpleAction *action, GVariant *parameter, gpointer screen)
{
    const LlkRoomScreen *self = screen;
    g_autofree char *standing = llk_race_describe_standing(self->race, NULL);

    llk_shell_show_note(self->shell, standing);
}

static const GActionEntry actions[N_ACTIONS] = {
    {.name = "race-end", .activate = on_end},
    {.name = "pause", .state = "false", .change_state = on_pause},
    {.name = "speak-status", .activate = on_speak_status},
};

static void update_actions(LlkRoomScreen *self)
{
    const gboolean is_on = llk_race_is_on(self->race);

    llk_page_enable_action(self->page, "race-end", is_on && self->hooks->end != NULL);
    llk_page_enable_action(self->page, "pause", is_on && self->hooks->set_paused != NULL);
    g_simple_action_set_state(llk_page_find_action(self->page, "pause"),
                              g_variant_new_boolean(is_on && llk_race_is_paused(self->race)));
}

static void show_status(LlkRoomScreen *self, const char *usual)
{
    const gboolean busy =
        llk_room_get_state(self->room) == LLK_ROOM_RECONNECTING ||
        (LLK_IS_HOST_ROOM(self->room) && llk_host_room_is_dealing(LLK_HOST_ROOM(self->room)));

    llk_status_line_set_text(llk_screen_bar_get_status(self->bar),
                             busy ? llk_room_describe_guidance(self->room) : usual,
                             busy ? LLK_STATUS_BUSY : LLK_STATUS_GUIDANCE, NULL);
}

static const char *describe_race(LlkRoomScreen *self)
{
    if (llk_race_is_provisional(self->race))
        return _("A player has lost the connection, so the standings may still change.");
    return LLK_IS_HOST_ROOM(self->room)
               ? _("Everyone has the same board. The first to clear it wins.")
               : _("You are watching this race, and will play in the next one.");
}

static void show_race(LlkRoomScreen *self)
{
    const gboolean is_paused = llk_race_is_paused(self->race);

    if (!self->saw_race_on && !LLK_IS_HOST_ROOM(self->room))
        llk_shell_say(self->shell, describe_race(self));
    self->saw_race_on = TRUE;
    if (self->track == NULL) {
        self->track = llk_track_new(self->shell, self->room);
        adw_bin_set_child(ADW_BIN(self->stage), GTK_WIDGET(self->track));
    }
    llk_track_update(self->track);
    llk_race_sign_show(LLK_RACE_SIGN(self->count), self->race, NULL);
    gtk_widget_set_visible(self->pause, is_paused);
    gtk_widget_set_visible(self->signs, is_paused || gtk_widget_get_visible(self->count));
    llk_screen_bar_show_race(self->bar, self->room);
    show_status(self, describe_race(self));
    if (is_paused != self->told_of_pause) {
        /* The last note may be "Go!". */
        llk_status_line_set_note(llk_screen_bar_get_status(self->bar), NULL);
        llk_shell_say(self->shell, is_paused ? _("Paused") : _("Resumed."));
    }
    self->told_of_pause = is_paused;
}

static void show_others(LlkRoomScreen *self)
{
    llk_ceremony_show_others(self->ceremony, llk_screen_bar_wants_others(self->bar));
}

static void show_podium(LlkRoomScreen *self, const char *heading)
{
    const gboolean arrives = self->saw_race_on && self->ceremony == NULL;
    g_autofree char *steps =
        llk_race_describe_result_rows(self->race, NULL, llk_race_count_podium(self->race));
    g_autofree char *text = g_strjoin("\n", heading, steps, NULL);
    const gboolean is_news = g_strcmp0(text, self->podium_text) != 0;

    self->track = NULL;
    adw_bin_set_child(ADW_BIN(self->stage), self->result);
    gtk_widget_set_visible(self->signs, FALSE);
    if (!is_news && !self->seats_changed)
        return;
    self->seats_changed = FALSE;
    g_free(self->podium_text);
    self->podium_text = g_steal_pointer(&text);
    self->ceremony = llk_ceremony_new(self->race, heading, arrives);
    adw_bin_set_child(ADW_BIN(self->podium), GTK_WIDGET(self->ceremony));
    llk_status_line_set_note(llk_screen_bar_get_status(self->bar), NULL);
    if (is_news)
        llk_shell_say(self->shell, self->podium_text);
    if (arrives && llk_race_count_podium(self->race) > 0)
        llk_celebration_start(LLK_CELEBRATION(self->celebration), LLK_MOMENT_CHAPTER,
                              llk_shell_get_speaker(self->shell));
}

static void show_result(LlkRoomScreen *self)
{
    const gboolean narrow = llk_shell_is_narrow(self->shell);
    g_auto(LlkCard) card = llk_race_describe_result(self->race, NULL);

    self->hooks->complete_result(self->page, self->race, &card);
    show_podium(self, card.heading);
    llk_ceremony_set_tally(self->ceremony, card.praise);
    g_object_set(self->result, "homogeneous", !narrow, "orientation",
                 narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
    llk_screen_bar_show_result(self->bar, &card, llk_ceremony_has_others(self->ceremony));
    show_others(self);
    show_status(self, card.footnote != NULL ? card.footnote : "");
}

void llk_room_screen_update(LlkRoomScreen *self)
{
    const gboolean is_on = llk_race_is_on(self->race);

    /* The room has begun its next race, and the page is about to follow. */
    if (llk_room_get_race(self->room) != self->race)
        return;
    update_actions(self);
    llk_shell_set_stage(self->shell, llk_race_get_stage(self->race), !is_on,
                        !llk_race_is_paused(self->race));
    if (is_on)
        show_race(self);
    else
        show_result(self);
}

/* The result waits for the page, which has then heard of the winner's new tally. */
static void follow_race(LlkRoomScreen *self, const GParamSpec *property)
{
    if (llk_race_is_on(self->race) && !g_str_equal(property->name, "leader"))
        llk_room_screen_update(self);
}

static void follow_seats(LlkRoomScreen *self)
{
    self->seats_changed = TRUE;
    llk_room_screen_update(self);
}

void llk_room_screen_set_aside(LlkRoomScreen *self, GtkWidget *aside)
{
    adw_bin_set_child(ADW_BIN(self->aside), aside);
    gtk_widget_set_visible(self->aside, aside != NULL);
}

LlkRace *llk_room_screen_get_race(LlkRoomScreen *self)
{
    return self->race;
}

LlkRoomScreen *llk_room_screen_new(LlkPage *page, const LlkRaceHooks *hooks, LlkRoom *room)
{
    static const LlkAudienceOps ops = {.play = play,
                                       .say = say,
                                       .write = write_note,
                                       .show_banner = show_banner,
                                       .set_tone = set_tone};
    LlkRoomScreen *self =
        g_object_new(LLK_TYPE_ROOM_SCREEN, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    self->page = page;
    self->shell = llk_page_get_shell(page);
    self->hooks = hooks;
    self->room = g_object_ref(room);
    self->race = g_object_ref(llk_room_get_race(room));
    self->bar = llk_screen_bar_new(self->shell);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->bar));
    for (int i = 0; i < N_ACTIONS; i++)
        self->displaced[i] = g_object_ref(G_ACTION(llk_page_find_action(page, actions[i].name)));
    g_action_map_add_action_entries(G_ACTION_MAP(llk_page_get_actions(page)), actions, N_ACTIONS,
                                    self);
    llk_connect(self->bar, "others-toggled", show_others, self);
    llk_connect(self->shell, "note", llk_status_line_set_note,
                llk_screen_bar_get_status(self->bar));
    llk_connect(self->race, "notify", follow_race, self);
    llk_connect(self->race, "seats-changed", follow_seats, self);
    self->audience.ops = &ops;
    self->commentary = llk_race_commentary_new(llk_room_get_driver(room), &self->audience);
    return self;
}

void llk_room_screen_close(LlkRoomScreen *self)
{
    g_clear_object(&self->commentary);
    g_signal_handlers_disconnect_by_data(self->race, self);
    g_signal_handlers_disconnect_by_data(self->shell, llk_screen_bar_get_status(self->bar));
    self->track = NULL;
    adw_bin_set_child(ADW_BIN(self->stage), NULL);
    for (int i = 0; i < N_ACTIONS; i++) {
        g_action_map_add_action(G_ACTION_MAP(llk_page_get_actions(self->page)), self->displaced[i]);
        g_clear_object(&self->displaced[i]);
    }
}

static void llk_room_screen_finalize(GObject *object)
{
    LlkRoomScreen *self = LLK_ROOM_SCREEN(object);

    g_object_unref(self->result);
    g_object_unref(self->race);
    g_object_unref(self->room);
    g_free(self->podium_text);
    G_OBJECT_CLASS(llk_room_screen_parent_class)->finalize(object);
}

static void llk_room_screen_class_init(LlkRoomScreenClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_room_screen_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "roomscreen");
}

static GtkWidget *add_layer(GtkWidget *overlay, GtkWidget *child, const char *style)
{
    GtkWidget *layer = llk_fit_bin_new(child);

    gtk_widget_add_css_class(child, style);
    gtk_widget_set_can_target(layer, FALSE);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), layer);
    return layer;
}

static GtkWidget *signs_new(LlkRoomScreen *self)
{
    GtkWidget *signs = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    self->count = llk_box_add(signs, g_object_new(LLK_TYPE_RACE_SIGN, NULL));
    self->pause = llk_box_add(signs, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "paused plate"));
    g_object_set(self->pause, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    llk_box_add(self->pause, llk_illustration_new("art/tea.svg", PAUSE_PICTURE));
    llk_box_add(self->pause, llk_label_new(_("Paused"), NULL));
    return signs;
}

static void llk_room_screen_init(LlkRoomScreen *self)
{
    GtkWidget *overlay = llk_box_add(GTK_WIDGET(self), gtk_overlay_new());

    self->stage = adw_bin_new();
    g_object_set(overlay, "child", llk_scroller_new(self->stage), "vexpand", TRUE, NULL);
    /* It is where the focus rests during a race. */
    llk_widget_set_accessible_label(gtk_overlay_get_child(GTK_OVERLAY(overlay)), _("Race"));
    self->result = g_object_ref_sink(llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, NULL));
    self->podium = llk_box_add(self->result, llk_fit_bin_new(NULL));
    gtk_widget_set_vexpand(self->podium, TRUE);
    self->aside = llk_box_add(self->result, llk_fit_bin_new(NULL));
    llk_fit_bin_keep_lines(LLK_FIT_BIN(self->aside));
    gtk_widget_add_css_class(self->aside, "aside");
    gtk_widget_set_visible(self->aside, FALSE);
    self->signs = add_layer(overlay, signs_new(self), "signs");
    self->celebration = g_object_new(LLK_TYPE_CELEBRATION, NULL);
    /* Behind the podium, where it hides no name. */
    gtk_widget_insert_after(add_layer(overlay, self->celebration, "celebration"), overlay, NULL);
}
