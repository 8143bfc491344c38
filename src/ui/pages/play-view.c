#include "ui/pages/play-view.h"

#include <glib/gi18n.h>

#include "ui/board/board-view.h"
#include "ui/pages/bars.h"
#include "ui/pages/commentary.h"
#include "ui/pages/scoreboard.h"
#include "ui/pages/screens.h"
#include "ui/widgets/shorthand.h"

/* A click or a key that was meant for the board must not press the result's button unseen. */
#define WIN_SETTLES_MS 300
#define LOSS_SETTLES_MS 900
#define BUSY_WITHIN (2 * G_TIME_SPAN_SECOND)

/* The sizes are for this font, and grow with a larger one. */
#define USUAL_FONT_PIXELS 15
#define NARROW_BELOW 720
#define STACKED_BELOW 520
#define SHORT_BELOW 600

struct _LlkPlayView {
    GtkWidget parent_instance;
    LlkSession *session;
    GSignalGroup *game_signals;
    LlkCommentary *commentary;
    gboolean narrow;
    gboolean stacked;
    gboolean is_short;

    LlkScoreboard *scoreboard;
    LlkBoardView *board;
    LlkStatusLine *status;
    LlkProblemBar *problems;
    GtkOverlay *stage;

    GtkWidget *screen; /* or NULL */
    GtkWidget *next_step;
    LlkPhase screen_phase;
    guint settle_source;
    gint64 last_played_time;
};

G_DEFINE_FINAL_TYPE(LlkPlayView, llk_play_view, GTK_TYPE_WIDGET)

static GParamSpec *narrow_property;

static GtkWindow *get_window(LlkPlayView *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void remove_screen(LlkPlayView *self)
{
    if (self->screen == NULL)
        return;

    GtkWidget *focus = gtk_window_get_focus(get_window(self));

    if (focus != NULL && gtk_widget_is_ancestor(focus, self->screen))
        gtk_window_set_focus(get_window(self), NULL);
    g_clear_handle_id(&self->settle_source, g_source_remove);
    gtk_overlay_remove_overlay(self->stage, g_steal_pointer(&self->screen));
}

static gboolean on_screen_settled(gpointer data)
{
    LlkPlayView *self = data;

    self->settle_source = 0;
    gtk_widget_set_can_target(self->screen, TRUE);
    return G_SOURCE_REMOVE;
}

static gboolean on_key_during_loss(const LlkPlayView *self, guint keyval)
{
    return self->settle_source != 0 &&
           (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter);
}

static void guard_screen(LlkPlayView *self, guint duration_ms)
{
    gtk_widget_set_can_target(self->screen, FALSE);
    self->settle_source = g_timeout_add(duration_ms, on_screen_settled, self);
}

/* A player sees a win coming, but a loss can come in the middle of a move. */
static void guard_loss_screen(LlkPlayView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_during_loss), self);
    gtk_widget_add_controller(self->screen, keys);
    guard_screen(self, LOSS_SETTLES_MS);
}

static void add_screen(LlkPlayView *self, LlkPhase phase)
{
    const LlkScreen screen = llk_screen_new(self->session, !self->is_short);

    self->screen = screen.widget;
    self->next_step = screen.next_step;
    self->screen_phase = phase;
    gtk_overlay_add_overlay(self->stage, screen.widget);
    gtk_widget_grab_focus(screen.next_step);
    llk_commentary_say(self->commentary, screen.spoken);
    g_free(screen.spoken);
    if (phase == LLK_PHASE_WON)
        guard_screen(self, WIN_SETTLES_MS);
    else if (phase == LLK_PHASE_LOST &&
             g_get_monotonic_time() - self->last_played_time < BUSY_WITHIN)
        guard_loss_screen(self);
}

static void keep_focus_useful(LlkPlayView *self)
{
    GtkWidget *focus = gtk_window_get_focus(get_window(self));

    if (focus == NULL || !gtk_widget_is_sensitive(focus) || !gtk_widget_get_visible(focus))
        gtk_widget_grab_focus(self->screen != NULL ? self->next_step : GTK_WIDGET(self->board));
}

void llk_play_view_update(LlkPlayView *self)
{
    g_return_if_fail(LLK_IS_PLAY_VIEW(self));

    if (get_window(self) == NULL)
        return;

    LlkGame *game = llk_session_get_game(self->session);
    const LlkPhase phase = llk_game_get_phase(game);
    const gboolean needs_screen = llk_game_is_finished(game) || llk_game_is_paused_by_player(game);

    if (phase == LLK_PHASE_PLAYING)
        self->last_played_time = g_get_monotonic_time();
    llk_scoreboard_update(self->scoreboard);
    llk_status_line_update(self->status);
    if (!needs_screen || phase != self->screen_phase)
        remove_screen(self);
    if (needs_screen && self->screen == NULL)
        add_screen(self, phase);
    keep_focus_useful(self);
}

static void on_game_replaced(LlkPlayView *self)
{
    LlkGame *game = llk_session_get_game(self->session);

    remove_screen(self);
    llk_problem_bar_forget_game(self->problems);
    llk_board_view_set_game(self->board, game);
    llk_commentary_set_game(self->commentary, game);
    /* Last, so that the board is up to date when the focus is placed. */
    g_signal_group_set_target(self->game_signals, game);
    llk_play_view_update(self);
    if (self->screen == NULL && get_window(self) != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

void llk_play_view_show_note(LlkPlayView *self, const char *text)
{
    g_return_if_fail(LLK_IS_PLAY_VIEW(self));

    llk_commentary_note(self->commentary, text);
}

void llk_play_view_show_problem(LlkPlayView *self, const char *text, LlkProblemScope scope)
{
    g_return_if_fail(LLK_IS_PLAY_VIEW(self));

    llk_problem_bar_add(self->problems, text, scope);
    llk_commentary_say(self->commentary, text);
}

static void on_sound_switched(LlkPlayView *self, const char *key, GSettings *settings)
{
    llk_play_view_show_note(self, g_settings_get_boolean(settings, key) ? _("Sound on.")
                                                                        : _("Sound off."));
}

static void show_lasting_problem(LlkPlayView *self, const char *text)
{
    llk_play_view_show_problem(self, text, LLK_PROBLEM_LASTING);
}

void llk_play_view_fit(LlkPlayView *self, int width, int height)
{
    g_return_if_fail(LLK_IS_PLAY_VIEW(self));

    const double text_scale =
        MAX(llk_widget_get_font_pixels(GTK_WIDGET(self)) / USUAL_FONT_PIXELS, 1);

    width = (int)(width / text_scale);
    height = (int)(height / text_scale);
    self->stacked = width < STACKED_BELOW;
    llk_scoreboard_set_stacked(self->scoreboard, self->stacked);
    if (self->narrow != (width < NARROW_BELOW)) {
        self->narrow = !self->narrow;
        llk_widget_set_style(GTK_WIDGET(self), "narrow", self->narrow);
        g_object_notify_by_pspec(G_OBJECT(self), narrow_property);
    }
    if (self->is_short != (height < SHORT_BELOW)) {
        self->is_short = !self->is_short;
        llk_widget_set_style(GTK_WIDGET(self), "short", self->is_short);
        remove_screen(self);
        llk_play_view_update(self);
    }
}

static GtkWidget *board_scroller_new(LlkBoardView *board)
{
    /* The board scrolls for the keyboard itself; under the pointer it must stay put. */
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", board, "scroll-to-focus", FALSE, NULL);

    /* An overlaid scrollbar would take the clicks of the tiles beneath it. */
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "overlay-scrolling", FALSE,
                        "vexpand", TRUE, "focusable", FALSE, NULL);
}

static void build(LlkPlayView *self)
{
    GtkWidget *view = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *table = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);

    llk_box_add(table, g_object_new(ADW_TYPE_CLAMP, "child", self->scoreboard, "maximum-size", 920,
                                    "tightening-threshold", 920, NULL));
    llk_box_add(table, board_scroller_new(self->board));
    llk_box_add(table, GTK_WIDGET(self->status));
    self->stage = g_object_new(GTK_TYPE_OVERLAY, "child", table, NULL);
    self->problems = llk_problem_bar_new();

    llk_box_add(view, llk_header_bar_new(G_OBJECT(self), self->session));
    llk_box_add(view, GTK_WIDGET(self->problems));
    llk_box_add(view, GTK_WIDGET(self->stage));
    llk_box_add(view, llk_tool_bar_new(G_OBJECT(self)));
    gtk_widget_set_parent(view, GTK_WIDGET(self));
}

LlkPlayView *llk_play_view_new(LlkSession *session, LlkSpeaker *speaker)
{
    LlkPlayView *self = g_object_new(LLK_TYPE_PLAY_VIEW, NULL);
    g_autoptr(LlkTileArt) art = llk_tile_art_new();

    self->session = g_object_ref(session);
    self->scoreboard = llk_scoreboard_new(session);
    self->board = llk_board_view_new(art);
    self->status = llk_status_line_new(session);
    self->commentary = llk_commentary_new(self->status, speaker);
    build(self);

    self->game_signals = g_signal_group_new(LLK_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "changed", G_CALLBACK(llk_play_view_update),
                                   self);
    g_signal_group_connect_swapped(self->game_signals, "ticked", G_CALLBACK(llk_scoreboard_update),
                                   self->scoreboard);
    g_signal_connect_object(session, "game-replaced", G_CALLBACK(on_game_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(llk_session_get_settings(session), "changed",
                            G_CALLBACK(llk_play_view_update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(llk_session_get_settings(session), "changed::sound",
                            G_CALLBACK(on_sound_switched), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(art, "failed", G_CALLBACK(show_lasting_problem), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "problem", G_CALLBACK(show_lasting_problem), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->board, "twins-shown", G_CALLBACK(llk_commentary_list_twins),
                            self->commentary, G_CONNECT_SWAPPED);
    on_game_replaced(self);
    return self;
}

/* The wide arrangement claims no least width, so that the window can get narrow in one step. */
static void llk_play_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, -1, minimum, natural, NULL,
                       NULL);
    if (orientation == GTK_ORIENTATION_HORIZONTAL && !LLK_PLAY_VIEW(widget)->stacked)
        *minimum = 0;
}

static void llk_play_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *content = gtk_widget_get_first_child(widget);
    int least_width = 0;
    int least_height = 0;

    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    width = MAX(width, least_width);
    gtk_widget_measure(content, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
    gtk_widget_allocate(content, width, MAX(height, least_height), -1, NULL);
}

static void llk_play_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, LLK_PLAY_VIEW(object)->narrow);
}

static void llk_play_view_dispose(GObject *object)
{
    LlkPlayView *self = LLK_PLAY_VIEW(object);

    g_clear_handle_id(&self->settle_source, g_source_remove);
    g_clear_object(&self->game_signals);
    g_clear_object(&self->commentary);
    llk_widget_unparent_children(GTK_WIDGET(self));
    g_clear_object(&self->session);
    G_OBJECT_CLASS(llk_play_view_parent_class)->dispose(object);
}

static void llk_play_view_class_init(LlkPlayViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = llk_play_view_get_property;
    object_class->dispose = llk_play_view_dispose;
    GTK_WIDGET_CLASS(klass)->measure = llk_play_view_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = llk_play_view_size_allocate;
    narrow_property = g_param_spec_boolean("narrow", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, narrow_property);
}

static void llk_play_view_init(LlkPlayView *self)
{
}
