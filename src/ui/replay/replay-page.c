#include "ui/replay/replay-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/descriptions.h"
#include "game/modes/practice.h"
#include "game/phrases.h"
#include "game/replay/narration.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/replay/course-strip.h"
#include "ui/replay/finding-list.h"
#include "ui/replay/speech.h"
#include "ui/replay/timeline.h"
#include "ui/replay/transport.h"
#include "ui/replay/viewing.h"
#include "ui/shell/status-line.h"
#include "ui/widgets/figure.h"

#define UNKNOWN_FIGURE "–"

struct _LlkReplayPage {
    LlkPage parent_instance;
    LlkShell *shell;
    LlkViewing *viewing;
    LlkPlayback *playback;
    const LlkCourse *course; /* of a race, or NULL */
    GAction *mode_action;

    GtkWidget *back;
    GtkWidget *subtitle;
    LlkFigure *time;
    LlkFigure *score; /* or the place in a race */
    LlkFigure *pairs;
    LlkCourseStrip *strip;
    GtkWidget *body;
    LlkBoardView *board;
    LlkStatusLine *status;
    LlkTimeline *timeline;
    LlkTransport *transport;
    GtkWidget *play_on;
    GtkWidget *review;
    GtkWidget *side_heading;
    GtkWidget *scroller;
    LlkFindingList *findings;
    GtkWidget *ghost;
};

G_DEFINE_FINAL_TYPE(LlkReplayPage, llk_replay_page, LLK_TYPE_PAGE)

static const LlkRecording *get_recording(LlkReplayPage *self)
{
    return llk_playback_get_recording(self->playback);
}

static void show_standings(LlkReplayPage *self, gint64 time_ms)
{
    g_autofree char *place = g_strdup_printf(
        "%d/%d", llk_course_get_place(self->course, llk_course_get_own_seat(self->course), time_ms),
        llk_course_count_places(self->course));

    llk_figure_set(self->score, _("Place"),
                   llk_playback_get_index(self->playback) > 0 ? place : UNKNOWN_FIGURE);
    llk_course_strip_show_time(self->strip, time_ms);
}

static void show_time(LlkReplayPage *self)
{
    const gint64 ms =
        llk_recording_time_at(get_recording(self), llk_playback_get_at_ms(self->playback));
    g_autofree char *time = llk_phrase_duration((int)(ms / 1000));

    llk_figure_set(self->time, _("Time"),
                   llk_playback_get_frame(self->playback)->has_figures ? time : UNKNOWN_FIGURE);
    if (self->course != NULL)
        show_standings(self, ms);
}

static void show_board(LlkReplayPage *self, const LlkEffect *effect)
{
    const LlkFrame *frame = llk_playback_get_frame(self->playback);
    const LlkFinding *finding = llk_playback_get_finding(self->playback);
    LlkStill still = {.position = &frame->step->position, .fuse_left = frame->fuse_left};

    if (finding != NULL) {
        still.pairs = (const LlkPair *)(gpointer)finding->pairs->data;
        still.n_pairs = (int)finding->pairs->len;
        if (finding->kind != LLK_FINDING_SEARCH && finding->end != finding->frame)
            still.selected = llk_recording_frame(get_recording(self), finding->end)->pair;
    } else if (frame->kind == LLK_FRAME_HINT) {
        still.pairs = &frame->pair;
        still.n_pairs = 1;
    } else if (frame->kind == LLK_FRAME_MISTAKE) {
        still.wrong = frame->pair;
    }
    llk_board_view_show_still(self->board, &still, effect);
}

static void show_frame(LlkReplayPage *self, const LlkEffect *effect)
{
    const LlkFrame *frame = llk_playback_get_frame(self->playback);
    const LlkFinding *finding = llk_playback_get_finding(self->playback);
    g_autofree char *score = g_strdup_printf("%d", frame->score);
    g_autofree char *text =
        finding != NULL
            ? llk_narrate_finding(finding)
            : llk_narrate_frame(get_recording(self), llk_playback_get_index(self->playback));

    show_board(self, effect);
    if (self->course == NULL)
        llk_figure_set(self->score, _("Score"), frame->has_figures ? score : UNKNOWN_FIGURE);
    llk_figure_set_number(self->pairs, _("Pairs left"), frame->pairs_left);
    llk_status_line_set_text(self->status, text, LLK_STATUS_GUIDANCE, NULL);
    if (frame->pairs_left == 0 && gtk_widget_is_focus(self->play_on))
        gtk_widget_grab_focus(GTK_WIDGET(self->timeline));
    gtk_widget_set_sensitive(self->play_on, frame->pairs_left > 0);
}

static void speak(LlkReplayPage *self)
{
    g_autofree char *text = llk_replay_describe(self->playback, self->board);

    llk_shell_say(self->shell, text);
}

static void show_playing(LlkReplayPage *self)
{
    g_simple_action_set_state(llk_page_find_action(LLK_PAGE(self), "pause"),
                              g_variant_new_boolean(!llk_playback_is_playing(self->playback)));
}

static void show_look(LlkReplayPage *self)
{
    g_autoptr(LlkFaces) faces =
        llk_shell_new_faces(self->shell, llk_playback_get_game(self->playback));

    llk_board_view_set_look(self->board, faces, llk_shell_get_scene(self->shell));
}

/* A ghost needs a win, a time for every move, and no items. */
static void show_ghost(LlkReplayPage *self)
{
    gtk_widget_set_visible(self->ghost,
                           self->course == NULL &&
                               llk_recording_last(get_recording(self))->pairs_left == 0 &&
                               !llk_recording_frame(get_recording(self), 0)->is_imported);
}

/* With nothing worth a look, the board has the panel's room. */
static void arrange(LlkReplayPage *self)
{
    const GArray *findings = llk_playback_get_findings(self->playback);
    const gboolean has_findings = findings != NULL && findings->len > 0;
    const gboolean below = !has_findings || llk_shell_is_narrow(self->shell);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->body),
                                   below ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    gtk_widget_set_visible(self->review, has_findings || gtk_widget_get_visible(self->ghost));
    llk_widget_set_style(self->review, "bare", !has_findings);
    gtk_widget_set_halign(self->review, has_findings ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
    gtk_widget_set_visible(self->side_heading, !below);
    g_object_set(self->scroller, "visible", has_findings, "vexpand", !below, NULL);
}

static void set_playback(LlkReplayPage *self, LlkPlayback *playback, const LlkCourse *course)
{
    if (self->playback != NULL)
        g_signal_handlers_disconnect_by_data(self->playback, self);
    llk_board_view_set_game(self->board, NULL);
    llk_timeline_set_playback(self->timeline, playback);
    llk_transport_set_playback(self->transport, playback);
    llk_finding_list_set_playback(self->findings, playback);
    llk_course_strip_set_course(self->strip, course);
    g_set_object(&self->playback, playback);
    self->course = course;
}

static void load(LlkReplayPage *self)
{
    LlkPlayback *playback = llk_viewing_get_playback(self->viewing);
    LlkGame *game = llk_playback_get_game(playback);
    g_autofree char *heading = llk_describe_heading(game);

    set_playback(self, playback, llk_viewing_get_course(self->viewing));
    gtk_widget_set_visible(self->play_on, self->course == NULL);
    llk_connect(playback, "moved", show_time, self);
    llk_connect(playback, "shown", show_frame, self);
    llk_connect(playback, "notify::playing", show_playing, self);
    llk_connect(playback, "notify::reviewed", arrange, self);
    llk_label_update(self->subtitle, heading);
    llk_shell_set_stage(self->shell, llk_mode_get_stage(game), FALSE, TRUE);
    show_look(self);
    llk_board_view_set_game(self->board, game);
    show_frame(self, NULL);
    show_time(self);
    show_playing(self);
    show_ghost(self);
    arrange(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->timeline));
    llk_shell_say(self->shell, _("Replay"));
    llk_shell_say(self->shell, heading);
    llk_shell_say(self->shell, _("Space pauses, the arrow keys step, and Escape goes back."));
}

static void go_back(LlkReplayPage *self)
{
    llk_shell_show_page(self->shell, LLK_PAGE_OF_THE_MODE);
}

static gboolean on_escape(GtkWidget *page, GVariant *arguments, gpointer data)
{
    go_back(LLK_REPLAY_PAGE(page));
    return TRUE;
}

/* The tab of the mode in view changes nothing in the session, but should still lead there. */
static void on_mode_chosen(LlkReplayPage *self, GVariant *name)
{
    LlkSession *session = llk_shell_get_session(self->shell);

    if (g_str_equal(g_variant_get_string(name, NULL), llk_session_get_mode(session)->name) &&
        llk_shell_get_dialog(self->shell) == NULL)
        go_back(self);
}

static void play_on(LlkReplayPage *self)
{
    llk_playback_set_playing(self->playback, FALSE);
    llk_session_play(llk_shell_get_session(self->shell),
                     llk_practice_request(llk_playback_get_game(self->playback),
                                          get_recording(self),
                                          llk_playback_get_index(self->playback)));
}

static void race_ghost(LlkReplayPage *self)
{
    llk_playback_set_playing(self->playback, FALSE);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.race-ghost", "s",
                               llk_viewing_get_id(self->viewing));
}

static void on_pause(GSimpleAction *action, GVariant *state, gpointer page)
{
    LlkReplayPage *self = page;

    llk_playback_set_playing(self->playback, !g_variant_get_boolean(state));
    if (llk_playback_is_playing(self->playback)) {
        llk_shell_say(self->shell, _("Resumed."));
    } else {
        llk_shell_say(self->shell, _("Paused"));
        speak(self);
    }
}

static void on_step(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_playback_step(LLK_REPLAY_PAGE(page)->playback,
                      g_str_equal(g_action_get_name(G_ACTION(action)), "undo") ? -1 : 1);
    speak(page);
}

static void on_speak_status(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    LlkReplayPage *self = page;
    LlkFigure *const figures[] = {self->time, self->score, self->pairs};

    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        g_autofree char *text = llk_figure_describe(figures[i]);

        llk_shell_say(self->shell, text);
    }
    speak(self);
}

static void llk_replay_page_open(LlkPage *page)
{
    static const GActionEntry entries[] = {
        {.name = "pause", .state = "false", .change_state = on_pause},
        {.name = "undo", .activate = on_step},
        {.name = "redo", .activate = on_step},
        {.name = "speak-status", .activate = on_speak_status},
    };
    LlkReplayPage *self = LLK_REPLAY_PAGE(page);
    LlkShell *shell = self->shell = llk_page_get_shell(page);

    llk_session_hold(llk_shell_get_session(shell));
    self->viewing = g_object_ref(llk_viewing_of(shell));
    self->mode_action =
        g_object_ref(g_action_map_lookup_action(G_ACTION_MAP(llk_shell_get_window(shell)), "mode"));
    llk_page_add_actions(page, entries, G_N_ELEMENTS(entries));
    llk_page_add_board_actions(page, self->board);
    load(self);

    llk_connect(self->back, "clicked", go_back, self);
    llk_connect(self->play_on, "clicked", play_on, self);
    llk_connect(self->ghost, "clicked", race_ghost, self);
    llk_connect(self->timeline, "stepped", speak, self);
    llk_connect(self->transport, "stepped", speak, self);
    llk_connect(self->findings, "chosen", speak, self);
    llk_connect(self->viewing, "changed", load, self);
    llk_connect(self->mode_action, "change-state", on_mode_chosen, self);
    llk_connect(shell, "note", llk_status_line_set_note, self->status);
    llk_connect(shell, "notify::scene", show_look, self);
    llk_connect(shell, "faces-changed", show_look, self);
    llk_connect(shell, "notify::narrow", arrange, self);
}

static void llk_replay_page_close(LlkPage *page)
{
    LlkReplayPage *self = LLK_REPLAY_PAGE(page);
    const gpointer sources[] = {self->back,    self->play_on,     self->ghost,
                                self->viewing, self->mode_action, self->shell};

    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
        g_signal_handlers_disconnect_by_data(sources[i], self);
    g_signal_handlers_disconnect_by_data(self->shell, self->status);
    set_playback(self, NULL, NULL);
    g_clear_object(&self->viewing);
    g_clear_object(&self->mode_action);
    llk_session_release(llk_shell_get_session(self->shell));
}

static void llk_replay_page_leave(LlkPage *page)
{
    llk_viewing_end(llk_viewing_of(llk_page_get_shell(page)));
}

static void llk_replay_page_class_init(LlkReplayPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    LLK_PAGE_CLASS(klass)->open = llk_replay_page_open;
    LLK_PAGE_CLASS(klass)->close = llk_replay_page_close;
    LLK_PAGE_CLASS(klass)->leave = llk_replay_page_leave;
    g_type_ensure(LLK_TYPE_BOARD_VIEW);
    g_type_ensure(LLK_TYPE_COURSE_STRIP);
    g_type_ensure(LLK_TYPE_FIGURE);
    g_type_ensure(LLK_TYPE_FINDING_LIST);
    g_type_ensure(LLK_TYPE_STATUS_LINE);
    g_type_ensure(LLK_TYPE_TIMELINE);
    g_type_ensure(LLK_TYPE_TRANSPORT);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/replay/replay-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, back);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, subtitle);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, time);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, score);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, pairs);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, strip);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, body);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, board);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, status);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, timeline);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, transport);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, play_on);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, review);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, side_heading);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, findings);
    gtk_widget_class_bind_template_child(widget_class, LlkReplayPage, ghost);
}

static void llk_replay_page_init(LlkReplayPage *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    llk_widget_set_tooltip(self->back, C_("replay", "Back"));
    llk_widget_set_accessible_label(self->back, C_("replay", "Back"));
    llk_widget_set_tooltip(self->play_on, _("Practice from this moment"));
    llk_widget_set_accessible_description(self->play_on, _("Practice from this moment"));
    g_object_set(gtk_button_get_child(GTK_BUTTON(self->play_on)), "wrap", TRUE, "justify",
                 GTK_JUSTIFY_CENTER, NULL);

    /* Wherever in the window the focus is. */
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(on_escape, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
