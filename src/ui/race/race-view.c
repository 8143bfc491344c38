#include <glib/gi18n.h>

#include "config.h"
#include "game/phrases.h"
#include "game/race/race-results.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/race/item-look.h"
#include "ui/race/items.h"
#include "ui/race/podium.h"
#include "ui/race/race-phrases.h"
#include "ui/race/race-view-private.h"
#include "ui/shell/tool.h"
#include "ui/widgets/figure.h"
#include "ui/widgets/ordered-box.h"
#include "ui/widgets/rank-view.h"

/* A player sees a finish coming, but the end of a race can come in the middle of a move. */
#define FINISH_SETTLES_MS 300
#define END_SETTLES_MS 900
#define RANK_BADGE 44
#define NEW_RANK_BADGE 76
#define STEPS_AND_RANK_HEIGHT 720

G_DEFINE_FINAL_TYPE(LlkRaceView, llk_race_view, ADW_TYPE_BIN)

static void take_focus(LlkRaceView *self)
{
    if (self->card != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->card));
    else if (self->own != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void keep_focus_useful(LlkRaceView *self)
{
    GtkWidget *focus = gtk_window_get_focus(llk_shell_get_window(self->shell));

    if (focus == NULL || !gtk_widget_is_sensitive(focus) || !gtk_widget_is_visible(focus))
        take_focus(self);
}

static void remove_card(LlkRaceView *self)
{
    GtkWidget *card = GTK_WIDGET(g_steal_pointer(&self->card));

    if (card == NULL)
        return;
    llk_widget_drop_focus(card);
    gtk_overlay_remove_overlay(self->stage, card);
}

/* Once the player is done with a race of their own, ending it gives up nothing. */
static const char *name_ending(LlkRaceView *self)
{
    return self->shows_result && !self->hooks->is_shared ? _("Show Final Places") : _("End Race");
}

/* All that a result has to be made anew for. */
static char *sum_up(LlkRaceView *self, const LlkCard *card)
{
    return g_strjoin("\n", llk_race_is_on(self->race) ? "on" : "over", card->heading, card->remark,
                     NULL);
}

static int count_points_won(const LlkRaceOutcome *outcome)
{
    return outcome != NULL ? outcome->after.points - outcome->before.points : 0;
}

/* The podium's steps give way to the rank where both would hide the buttons. */
static GtkWidget *standings_new(LlkRaceView *self, gboolean illustrated)
{
    const LlkRaceOutcome *outcome = llk_race_results_get_outcome(self->race);

    if (outcome == NULL || (!illustrated && count_points_won(outcome) == 0))
        return llk_podium_new(self->race, illustrated);

    const gboolean has_risen = outcome->after.level > outcome->before.level;
    const gboolean is_tall = gtk_widget_get_height(GTK_WIDGET(llk_shell_get_window(self->shell))) >=
                             llk_shell_magnify(self->shell, STEPS_AND_RANK_HEIGHT);
    const int badge = has_risen && illustrated ? NEW_RANK_BADGE : RANK_BADGE;
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 6, NULL);

    llk_box_add(box, llk_podium_new(self->race, illustrated && is_tall));
    llk_box_add(box, llk_rank_view_new(outcome->after, count_points_won(outcome),
                                       llk_shell_magnify(self->shell, badge)));
    return box;
}

/* The result, the pause, or none. */
static void show_card(LlkRaceView *self)
{
    const gboolean illustrated = !llk_shell_is_short(self->shell);
    const gboolean is_narrow = llk_shell_is_narrow(self->shell);
    g_auto(LlkCard) card = {0};

    remove_card(self);
    self->shows_result = self->race != NULL && llk_race_has_result(self->race);
    if (self->shows_result)
        card = llk_race_describe_result(self->race, self->own);
    else if (self->race != NULL && llk_race_is_paused(self->race))
        card = self->hooks->is_shared
                   ? llk_race_describe_shared_pause(self->hooks->set_paused != NULL)
                   : llk_race_describe_pause(self->race);
    g_free(self->result_text);
    self->result_text = sum_up(self, &card);
    self->moment = MAX(self->moment, card.moment);
    if (self->shows_result)
        card.review = llk_race_describe_review(self->race, self->own);
    if (self->shows_result && self->hooks->complete_result != NULL)
        self->hooks->complete_result(self->page, self->race, &card);
    if (card.heading != NULL) {
        if (self->hooks->end != NULL && llk_race_get_phase(self->race) == LLK_RACE_RUNNING &&
            llk_race_get_time_ms(self->race) > 0 && card.n_buttons < LLK_CARD_MAX_BUTTONS)
            llk_card_add_button(&card, name_ending(self), "win.race-end");

        GtkWidget *aside = self->shows_result && self->hooks->new_aside != NULL
                               ? self->hooks->new_aside(self->page)
                               : NULL;
        const gboolean sets_review_aside = !is_narrow && aside == NULL;
        /* The podium's steps would push the words out of sight. */
        const gboolean is_full =
            (card.review != NULL && !sets_review_aside) || (is_narrow && aside != NULL);

        self->card = llk_card_view_new(&card, self->shell);
        if (sets_review_aside)
            llk_card_view_put_review_aside(self->card);
        if (self->shows_result && llk_race_knows_places(self->race))
            llk_card_view_set_extra(self->card, standings_new(self, illustrated && !is_full));
        llk_faces_shape_labels(llk_board_view_get_faces(llk_arena_get_board(self->arena)),
                               GTK_WIDGET(self->card));
        if (aside != NULL)
            llk_card_view_set_aside(self->card, aside, self->shell);
        gtk_overlay_add_overlay(self->stage, GTK_WIDGET(self->card));
        take_focus(self);
    }
    llk_race_view_arrange(self);
}

static void show_figures(LlkRaceView *self)
{
    g_autofree char *time = llk_phrase_duration(
        llk_racer_get_finish_ms(self->own) >= 0 ? (int)(llk_racer_get_finish_ms(self->own) / 1000)
                                                : llk_race_get_seconds(self->race));

    llk_figure_set(LLK_FIGURE(self->time), _("Time"), time);

    const gboolean has_place = llk_race_shows_places(self->race);
    const int place = llk_racer_get_place(self->own);
    g_autofree char *standing = g_strdup_printf("%d/%d", place, llk_race_count_places(self->race));

    llk_figure_set(LLK_FIGURE(self->place), _("Place"), has_place ? standing : "–");
    llk_widget_set_style(self->place, "record", has_place && place == 1);
    llk_figure_set_number(LLK_FIGURE(self->pairs), _("Pairs left"),
                          llk_racer_get_pairs_left(self->own));
}

static void show_status(LlkRaceView *self)
{
    if (self->status_text != NULL || self->race == NULL) {
        llk_status_line_set_text(self->status, self->status_text != NULL ? self->status_text : "",
                                 self->is_busy ? LLK_STATUS_BUSY : LLK_STATUS_GUIDANCE, NULL);
        return;
    }

    const gboolean is_new =
        llk_race_get_time_ms(self->race) < self->new_item_ms + LLK_ITEM_IS_NEW_MS;
    g_autofree char *guidance =
        llk_race_describe_guidance(self->driver, llk_board_view_get_shown_slide(self->board),
                                   is_new ? self->new_item : LLK_ITEM_NONE);
    /* Ending a race of the player's own disturbs nobody. */
    const gboolean offers_end =
        self->hooks->end != NULL && !self->hooks->is_shared && self->card == NULL &&
        llk_racer_get_state(llk_race_get_racer_in_place(self->race, 1)) == LLK_RACER_FINISHED;

    llk_status_line_set_text(self->status, guidance, LLK_STATUS_GUIDANCE,
                             offers_end ? "win.race-end" : NULL);
}

static void show_marks(LlkRaceView *self)
{
    llk_items_show_marks(self->own, self->board);
}

static void show_stage(LlkRaceView *self)
{
    llk_shell_set_stage(self->shell, llk_race_get_stage(self->race),
                        llk_racer_get_finish_ms(self->own) >= 0, !llk_race_is_paused(self->race));
}

static void show_look(LlkRaceView *self)
{
    if (self->race == NULL)
        return;

    LlkGame *game = llk_racer_get_game(self->own);
    g_autoptr(LlkFaces) faces = llk_shell_new_faces(self->shell, game);

    llk_board_view_set_look(self->board, faces, llk_shell_get_scene(self->shell));
    llk_rival_list_set_look(self->rivals, faces, llk_shell_get_scene(self->shell));
}

static void update(LlkRaceView *self)
{
    llk_race_sign_show(self->sign, self->race, self->own);
    llk_race_view_update_actions(self);
    show_status(self);
    if (self->race != NULL)
        show_figures(self);
}

static void say_card(LlkRaceView *self)
{
    const LlkRaceOutcome *outcome = llk_race_results_get_outcome(self->race);

    llk_shell_say(self->shell, llk_card_view_get_spoken(self->card));
    if (count_points_won(outcome) > 0) {
        g_autofree char *rank = llk_rank_view_describe(outcome->after, count_points_won(outcome));

        llk_shell_say(self->shell, rank);
    }
}

static void say_standings(LlkRaceView *self)
{
    if (self->told_standings || llk_race_is_on(self->race) || !llk_race_knows_places(self->race))
        return;

    g_autofree char *standings = llk_race_describe_result_rows(
        self->race, self->own, llk_race_count_result_rows(self->race));

    self->told_standings = TRUE;
    llk_shell_say(self->shell, standings);
}

static void on_paused_changed(LlkRaceView *self)
{
    if (self->shows_result)
        return;
    llk_flights_clear(self->flights);
    llk_race_view_update_actions(self);
    show_card(self);
    show_stage(self);
    show_status(self);
    keep_focus_useful(self);
    if (self->card != NULL)
        say_card(self);
    else if (llk_race_get_phase(self->race) == LLK_RACE_RUNNING)
        llk_shell_say(self->shell, _("Resumed."));
}

/* A provisional result is followed by a final one, which may be worth more. */
static void present_result(LlkRaceView *self, LlkMoment moment)
{
    const gboolean is_first = !self->shows_result;
    const gboolean celebrates = moment > self->moment;
    const gboolean is_news = is_first || celebrates || self->was_in_doubt;
    LlkSpeaker *speaker = llk_shell_get_speaker(self->shell);
    const gboolean is_sudden = is_first && moment == LLK_MOMENT_NONE;

    self->was_in_doubt = !llk_racer_is_done(self->own);
    show_card(self);
    show_stage(self);
    if (is_news)
        say_card(self);
    if (celebrates)
        llk_celebration_start(self->celebration, moment, speaker);
    else if (is_sudden)
        llk_speaker_play(speaker, LLK_SOUND_LOSS);
    if (is_first && celebrates)
        llk_card_view_arrive(self->card);
    else
        llk_card_view_guard(self->card, is_sudden ? END_SETTLES_MS : FINISH_SETTLES_MS, is_sudden);
}

static void follow_result(LlkRaceView *self)
{
    llk_race_view_update_actions(self);
    if (llk_race_has_result(self->race)) {
        g_auto(LlkCard) card = llk_race_describe_result(self->race, self->own);
        g_autofree char *text = sum_up(self, &card);

        if (!self->shows_result || !g_str_equal(text, self->result_text))
            present_result(self, card.moment);
    }
    say_standings(self);
    update(self);
}

/* Not as a note, which a quick player's next match would wipe out. */
static void explain_item(LlkRaceView *self, LlkRacer *racer, LlkItem item)
{
    if (racer != self->own)
        return;
    self->new_item = item;
    self->new_item_ms = llk_race_get_time_ms(self->race);
    show_status(self);
}

static void show_attack(LlkRaceView *self, const LlkAttack *attack)
{
    const int own = llk_racer_get_number(self->own);
    GtkWidget *from = attack->from == own ? GTK_WIDGET(self->tray)
                                          : llk_rival_list_find_card(self->rivals, attack->from);
    GtkWidget *to = attack->to == own ? GTK_WIDGET(self->board)
                                      : llk_rival_list_find_card(self->rivals, attack->to);

    /* In a crowd the other end may have no card. */
    if (attack->from == own || attack->to == own) {
        from = from != NULL ? from : self->standings;
        to = to != NULL ? to : self->standings;
    }
    llk_flights_launch(self->flights, llk_item_get_picture(attack->item), from, to, LLK_WARNING_MS);
}

static void resize_card(LlkRaceView *self)
{
    if (self->card != NULL)
        show_card(self);
    llk_race_view_arrange(self);
}

static void follow(LlkRaceView *self, LlkRaceDriver *driver)
{
    if (self->race != NULL)
        g_signal_handlers_disconnect_by_data(self->race, self);
    if (self->own != NULL) {
        g_signal_handlers_disconnect_by_data(llk_racer_get_game(self->own), self);
        g_signal_handlers_disconnect_by_data(self->own, self);
    }
    g_clear_object(&self->race_commentary);
    llk_celebration_stop(self->celebration);
    llk_flights_clear(self->flights);
    llk_board_view_set_game(self->board, NULL);
    llk_window_audience_set_game(self->audience, NULL);
    llk_rival_list_set_driver(self->rivals, driver);
    llk_tray_set_driver(self->tray, driver);
    g_set_object(&self->driver, driver);
    self->told_standings = self->was_in_doubt = FALSE;
    self->moment = LLK_MOMENT_NONE;
    self->new_item = LLK_ITEM_NONE;
    self->race = driver != NULL ? llk_race_driver_get_race(driver) : NULL;
    self->own = driver != NULL ? llk_race_get_own_racer(self->race) : NULL;
}

static void follow_own_seat(LlkRaceView *self)
{
    LlkGame *game = llk_racer_get_game(self->own);

    show_marks(self);
    llk_board_view_set_game(self->board, game);
    llk_window_audience_set_game(self->audience, game);
    llk_connect(self->own, "notify", update, self);
    llk_connect(self->own, "notify::tray", show_marks, self);
    llk_connect(game, "notify::penalty", update, self);
    /* After the board has followed. */
    g_signal_connect_object(game, "notify", G_CALLBACK(keep_focus_useful), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void llk_race_view_set_driver(LlkRaceView *self, LlkRaceDriver *driver)
{
    g_return_if_fail(LLK_IS_RACE_VIEW(self));

    if (driver == self->driver)
        return;
    llk_widget_drop_focus(GTK_WIDGET(self));
    follow(self, driver);
    if (driver != NULL) {
        show_stage(self);
        show_look(self);
        llk_connect(self->race, "notify", follow_result, self);
        llk_connect(self->race, "notify::paused", on_paused_changed, self);
        llk_connect(self->race, "entry", show_figures, self);
        llk_connect(self->race, "item-earned", explain_item, self);
        llk_connect(self->race, "attack-warned", show_attack, self);
        llk_connect(self->race, "placed", follow_result, self);
        llk_connect(self->race, "standings-changed", follow_result, self);
        follow_own_seat(self);
    }
    llk_race_view_update_actions(self);
    show_card(self);
    update(self);
    if (driver == NULL)
        return;
    take_focus(self);
    llk_shell_say(self->shell, gtk_label_get_text(GTK_LABEL(self->title)));
    if (*gtk_label_get_text(GTK_LABEL(self->details)) != '\0')
        llk_shell_say(self->shell, gtk_label_get_text(GTK_LABEL(self->details)));
    if (self->card != NULL)
        say_card(self);
    say_standings(self);
    self->race_commentary =
        llk_race_commentary_new(driver, llk_window_audience_get(self->audience));
}

void llk_race_view_set_heading(LlkRaceView *self, const char *heading, const char *details)
{
    g_return_if_fail(LLK_IS_RACE_VIEW(self));

    llk_label_update(self->title, heading);
    llk_label_update(self->details, details != NULL ? details : "");
    llk_race_view_arrange(self);
}

GtkWidget *llk_race_view_add_button(LlkRaceView *self, GType type, const char *action,
                                    const char *icon, const char *label)
{
    g_return_val_if_fail(LLK_IS_RACE_VIEW(self), NULL);

    GtkWidget *button = llk_tool_new(type, action, icon, label, self->shell);

    gtk_widget_set_focus_on_click(llk_box_add(self->buttons, button), FALSE);
    return button;
}

void llk_race_view_set_status(LlkRaceView *self, const char *text, gboolean busy)
{
    g_return_if_fail(LLK_IS_RACE_VIEW(self));

    g_free(self->status_text);
    self->status_text = g_strdup(text);
    self->is_busy = busy && text != NULL;
    show_status(self);
}

void llk_race_view_refresh_result(LlkRaceView *self)
{
    g_return_if_fail(LLK_IS_RACE_VIEW(self));

    if (!self->shows_result)
        return;
    show_card(self);
    llk_card_view_guard(self->card, FINISH_SETTLES_MS, FALSE);
}

static GtkWidget *add_tool(LlkRaceView *self, GtkWidget *button, const char *action)
{
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    return llk_box_add(self->tools, llk_tool_set_up(button, action, self->shell, "narrow"));
}

LlkRaceView *llk_race_view_new(LlkPage *page, const LlkRaceHooks *hooks)
{
    static const char *const zooms[] = {"win.zoom-out", "win.zoom-in"};
    LlkRaceView *self = g_object_new(LLK_TYPE_RACE_VIEW, NULL);
    LlkShell *shell = self->shell = llk_page_get_shell(page);

    self->page = page;
    self->hooks = hooks;
    self->audience = llk_window_audience_new(shell, self->arena,
                                             llk_board_input_attach(self->board), self->status);
    llk_race_view_add_actions(self);
    self->pause_button = add_tool(self, gtk_toggle_button_new(), "win.pause");
    for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++)
        g_object_bind_property(self->board, "offers-zoom",
                               add_tool(self, gtk_button_new(), zooms[i]), "visible",
                               G_BINDING_SYNC_CREATE);
    llk_connect(self->board, "notify::turned", show_status, self);
    llk_connect(shell, "notify::scene", show_look, self);
    llk_connect(shell, "faces-changed", show_look, self);
    llk_connect(shell, "notify::short", resize_card, self);
    llk_connect(shell, "notify::magnification", resize_card, self);
    llk_connect(shell, "notify::narrow", resize_card, self);
    llk_connect(shell, "notify::compact", llk_race_view_arrange, self);
    llk_connect(shell, "notify::wide", llk_race_view_arrange, self);
    llk_race_view_arrange(self);
    update(self);
    return self;
}

void llk_race_view_close(LlkRaceView *self)
{
    g_return_if_fail(LLK_IS_RACE_VIEW(self));

    g_signal_handlers_disconnect_by_data(self->shell, self);
    follow(self, NULL);
    g_clear_object(&self->audience);
    g_clear_pointer(&self->status_text, g_free);
    g_clear_pointer(&self->result_text, g_free);
}

static void llk_race_view_class_init(LlkRaceViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(LLK_TYPE_ARENA);
    g_type_ensure(LLK_TYPE_CELEBRATION);
    g_type_ensure(LLK_TYPE_FIGURE);
    g_type_ensure(LLK_TYPE_FLIGHTS);
    g_type_ensure(LLK_TYPE_ORDERED_BOX);
    g_type_ensure(LLK_TYPE_RACE_SIGN);
    g_type_ensure(LLK_TYPE_RIVAL_LIST);
    g_type_ensure(LLK_TYPE_STATUS_LINE);
    g_type_ensure(LLK_TYPE_TRAY);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/race/race-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, stage);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, body);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, title);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, details);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, buttons);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, figures);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, place);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, time);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, pairs);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, arena);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, sign);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, status);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, tools);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, tray);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, standings);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, rivals);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, flights);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceView, celebration);
}

static void llk_race_view_init(LlkRaceView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->board = llk_arena_get_board(self->arena);
}
