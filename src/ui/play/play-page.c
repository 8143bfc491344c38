#include "ui/play/play-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/descriptions.h"
#include "game/phrases.h"
#include "ui/kit/shorthand.h"
#include "ui/play/guidance.h"
#include "ui/play/play-actions.h"
#include "ui/play/scoreboard.h"
#include "ui/play/time-rail.h"
#include "ui/play/tool-bar.h"
#include "ui/shell/card-view.h"
#include "ui/shell/celebration.h"
#include "ui/shell/window-audience.h"

/* A loss can come in the middle of a move. */
#define LOSS_SETTLES_MS 900
#define SCOREBOARD_WIDTH 920

struct _LlkPlayPage {
    LlkPage parent_instance;
    LlkShell *shell;
    LlkSession *session;
    LlkGame *game; /* NULL between two games */
    GSignalGroup *game_signals;
    GBindingGroup *game_bindings;
    LlkWindowAudience *audience;
    LlkGuidance *guidance;

    GtkOverlay *stage;
    GtkWidget *body;
    GtkWidget *clamp;
    LlkScoreboard *scoreboard;
    LlkArena *arena;
    LlkTimeRail *rail;
    LlkBoardView *board;
    LlkStatusLine *status;
    LlkToolBar *tools;
    LlkCelebration *celebration;
    LlkCardView *card; /* or NULL */
};

G_DEFINE_FINAL_TYPE(LlkPlayPage, llk_play_page, LLK_TYPE_PAGE)

static void keep_focus_useful(LlkPlayPage *self)
{
    GtkWidget *focus = gtk_window_get_focus(llk_shell_get_window(self->shell));

    if (focus == NULL || !gtk_widget_is_sensitive(focus) || !gtk_widget_is_visible(focus))
        gtk_widget_grab_focus(self->card != NULL ? GTK_WIDGET(self->card)
                                                 : GTK_WIDGET(self->board));
}

static void remove_card(LlkPlayPage *self)
{
    GtkWidget *card = GTK_WIDGET(g_steal_pointer(&self->card));

    if (card == NULL)
        return;
    llk_widget_drop_focus(card);
    gtk_overlay_remove_overlay(self->stage, card);
}

static LlkMoment add_card(LlkPlayPage *self)
{
    g_auto(LlkCard) card = llk_describe_card(llk_session_get_context(self->session), self->game,
                                             llk_session_get_result(self->session));

    remove_card(self);
    self->card = llk_card_view_new(&card, self->shell);
    llk_faces_shape_labels(llk_board_view_get_faces(llk_arena_get_board(self->arena)),
                           GTK_WIDGET(self->card));
    gtk_overlay_add_overlay(self->stage, GTK_WIDGET(self->card));
    gtk_widget_grab_focus(GTK_WIDGET(self->card));
    return card.moment;
}

static void show_stage(LlkPlayPage *self)
{
    const LlkPhase phase = llk_game_get_phase(self->game);

    /* A dialog leaves the music on, so that Preferences can be heard. */
    llk_shell_set_stage(self->shell, llk_mode_get_stage(self->game), phase == LLK_PHASE_WON,
                        !llk_game_is_paused_by_player(self->game));
}

static void show_state(LlkPlayPage *self)
{
    if (llk_game_is_finished(self->game) || llk_game_is_paused_by_player(self->game))
        add_card(self);
    else
        remove_card(self);
    show_stage(self);
    keep_focus_useful(self);
}

static void on_paused_changed(LlkPlayPage *self)
{
    show_state(self);
    llk_shell_say(self->shell,
                  self->card != NULL ? llk_card_view_get_spoken(self->card) : _("Resumed."));
}

static void on_lost_changed(LlkPlayPage *self)
{
    if (llk_game_is_finished(self->game))
        return;
    show_state(self);
    if (g_settings_get_boolean(llk_shell_get_settings(self->shell), "relaxed"))
        llk_shell_say(self->shell, llk_guidance_explain_relaxed());
    else
        llk_shell_show_note(self->shell, _("The countdown is off. You can still clear the board "
                                           "and move on, but it sets no record."));
}

static void on_finished(LlkPlayPage *self)
{
    const LlkMoment moment = add_card(self);
    LlkSpeaker *speaker = llk_shell_get_speaker(self->shell);

    show_stage(self);
    llk_shell_say(self->shell, llk_card_view_get_spoken(self->card));
    if (moment != LLK_MOMENT_NONE) {
        llk_celebration_start(self->celebration, moment, speaker);
        llk_card_view_arrive(self->card);
    } else {
        llk_speaker_play(speaker, LLK_SOUND_LOSS);
        llk_card_view_guard(self->card, LOSS_SETTLES_MS, TRUE);
    }
}

static void resize_card(LlkPlayPage *self)
{
    if (self->game != NULL && self->card != NULL)
        add_card(self);
}

static void show_look(LlkPlayPage *self)
{
    g_autoptr(LlkFaces) faces =
        llk_shell_new_faces(self->shell, llk_session_get_game(self->session));

    llk_board_view_set_look(self->board, faces, llk_shell_get_scene(self->shell));
}

static char *describe_figures(LlkPlayPage *self)
{
    GString *line = g_string_new(NULL);

    llk_time_rail_describe(self->rail, line);
    llk_scoreboard_describe(self->scoreboard, line);
    return g_string_free(line, FALSE);
}

static char *describe_game(LlkPlayPage *self)
{
    const char *mode = _(llk_mode_of(self->game)->title);
    g_autofree char *heading = llk_describe_heading(self->game);
    GString *line = g_string_new(g_str_equal(mode, heading) ? NULL : mode);

    llk_phrase_append(line, g_steal_pointer(&heading));
    llk_phrase_append(line, llk_describe_details(llk_session_get_context(self->session), self->game,
                                                 llk_board_view_get_shown_slide(self->board)));
    llk_phrase_append(line, describe_figures(self));
    return g_string_free(line, FALSE);
}

static void say_if_any(LlkPlayPage *self, const char *text)
{
    if (text != NULL)
        llk_shell_say(self->shell, text);
}

static void on_speak_status(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    LlkPlayPage *self = page;
    g_autofree char *figures = describe_figures(self);
    g_autofree char *fuse = llk_describe_fuse(self->game);

    llk_shell_show_note(self->shell, figures);
    say_if_any(self, fuse);
    say_if_any(self, llk_guidance_get_tip(self->guidance));
}

static void follow_game(LlkPlayPage *self, LlkGame *game)
{
    g_set_object(&self->game, game);
    llk_board_view_set_game(self->board, game);
    llk_scoreboard_set_game(self->scoreboard, game);
    llk_time_rail_set_game(self->rail, game);
    llk_tool_bar_set_game(self->tools, game);
    llk_window_audience_set_game(self->audience, game);
    llk_guidance_set_game(self->guidance, game);
    g_signal_group_set_target(self->game_signals, game);
    if (game != NULL)
        g_binding_group_set_source(self->game_bindings, game);
}

/* It is paused as it goes, which nobody should see or hear. */
static void on_game_leaving(LlkPlayPage *self)
{
    follow_game(self, NULL);
}

static void on_game_replaced(LlkPlayPage *self)
{
    LlkGame *game = llk_session_get_game(self->session);

    remove_card(self);
    llk_celebration_stop(self->celebration);
    llk_arena_hide_banner(self->arena);
    llk_shell_set_stage(self->shell, llk_mode_get_stage(game), FALSE,
                        !llk_game_is_paused_by_player(game));
    show_look(self);
    follow_game(self, game);
    show_state(self);
    if (self->card == NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));

    g_autofree char *description = describe_game(self);
    llk_shell_say(self->shell, description);
    say_if_any(self, self->card != NULL ? llk_card_view_get_spoken(self->card)
                                        : llk_describe_lost_records(game));
    say_if_any(self, self->card != NULL ? NULL : llk_guidance_get_tip(self->guidance));
    if (self->card == NULL)
        llk_guidance_greet(self->guidance);
}

static void arrange(LlkPlayPage *self)
{
    const gboolean wide = llk_shell_is_wide(self->shell);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->body),
                                   wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    g_object_set(self->clamp, "maximum-size", wide ? 0 : SCOREBOARD_WIDTH, "tightening-threshold",
                 wide ? 0 : SCOREBOARD_WIDTH, NULL);
}

static void llk_play_page_open(LlkPage *page)
{
    LlkPlayPage *self = LLK_PLAY_PAGE(page);
    LlkShell *shell = self->shell = llk_page_get_shell(page);

    self->session = llk_shell_get_session(shell);
    self->game_bindings = llk_play_actions_add(page);
    llk_page_add_board_actions(page, self->board);
    llk_page_add_actions(page, &(GActionEntry){.name = "speak-status", .activate = on_speak_status},
                         1);
    self->rail = llk_time_rail_new(llk_shell_get_settings(shell));
    llk_arena_set_rail(self->arena, GTK_WIDGET(self->rail));
    llk_scoreboard_open(self->scoreboard, shell, self->arena);
    llk_tool_bar_open(self->tools, shell, self->board);
    self->audience = llk_window_audience_new(shell, self->arena,
                                             llk_board_input_attach(self->board), self->status);
    self->guidance = llk_guidance_new(shell, self->board, self->status);

    self->game_signals = llk_signal_group_new(LLK_TYPE_GAME);
    llk_connect_group(self->game_signals, "notify::paused", on_paused_changed, self);
    llk_connect_group(self->game_signals, "notify::lost", on_lost_changed, self);
    llk_connect_group(self->game_signals, "finished", on_finished, self);
    /* After the board and the buttons have followed. */
    g_signal_group_connect_data(self->game_signals, "notify", G_CALLBACK(keep_focus_useful), self,
                                NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    llk_connect(self->session, "game-leaving", on_game_leaving, self);
    llk_connect(self->session, "game-replaced", on_game_replaced, self);
    llk_connect(shell, "notify::scene", show_look, self);
    llk_connect(shell, "faces-changed", show_look, self);
    llk_connect(shell, "notify::short", resize_card, self);
    llk_connect(shell, "notify::narrow", resize_card, self);
    llk_connect(shell, "notify::magnification", resize_card, self);
    llk_connect(shell, "notify::wide", arrange, self);
    arrange(self);
    on_game_replaced(self);
}

static void llk_play_page_close(LlkPage *page)
{
    LlkPlayPage *self = LLK_PLAY_PAGE(page);

    g_signal_handlers_disconnect_by_data(self->session, self);
    g_signal_handlers_disconnect_by_data(self->shell, self);
    follow_game(self, NULL);
    g_clear_object(&self->game_signals);
    g_clear_object(&self->game_bindings);
    g_clear_object(&self->audience);
    g_clear_object(&self->guidance);
}

static void llk_play_page_class_init(LlkPlayPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    LLK_PAGE_CLASS(klass)->open = llk_play_page_open;
    LLK_PAGE_CLASS(klass)->close = llk_play_page_close;
    g_type_ensure(LLK_TYPE_ARENA);
    g_type_ensure(LLK_TYPE_CELEBRATION);
    g_type_ensure(LLK_TYPE_ORDERED_BOX);
    g_type_ensure(LLK_TYPE_SCOREBOARD);
    g_type_ensure(LLK_TYPE_STATUS_LINE);
    g_type_ensure(LLK_TYPE_TOOL_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/play/play-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkPlayPage, stage);
    gtk_widget_class_bind_template_child(widget_class, LlkPlayPage, body);
    gtk_widget_class_bind_template_child(widget_class, LlkPlayPage, clamp);
    gtk_widget_class_bind_template_child(widget_class, LlkPlayPage, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, LlkPlayPage, arena);
    gtk_widget_class_bind_template_child(widget_class, LlkPlayPage, status);
    gtk_widget_class_bind_template_child(widget_class, LlkPlayPage, tools);
    gtk_widget_class_bind_template_child(widget_class, LlkPlayPage, celebration);
}

static void llk_play_page_init(LlkPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->board = llk_arena_get_board(self->arena);
}
