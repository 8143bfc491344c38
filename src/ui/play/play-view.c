#include "ui/play/play-view.h"

#include <glib/gi18n.h>

#include "ui/board/board-view.h"
#include "ui/play/bars.h"
#include "ui/play/commentary.h"
#include "ui/play/scoreboard.h"
#include "ui/play/screens.h"
#include "ui/widgets/basics.h"

/* A last click meant for the board should not land on the result's button. */
#define RESULT_SETTLES_MS 300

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
    AdwToastOverlay *toasts;
    GtkOverlay *stage;

    GtkWidget *screen; /* or NULL */
    GtkWidget *next_step;
    LlkPhase screen_phase;
    guint settle_source;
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
    if (phase != LLK_PHASE_PAUSED) {
        gtk_widget_set_can_target(screen.widget, FALSE);
        self->settle_source = g_timeout_add(RESULT_SETTLES_MS, on_screen_settled, self);
    }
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

/* Older libadwaita leaves it without a name. */
static void name_close_button(GtkWidget *title)
{
    GtkWidget *toast = gtk_widget_get_parent(gtk_widget_get_parent(title));

    if (GTK_IS_BUTTON(gtk_widget_get_last_child(toast)))
        llk_widget_set_name(gtk_widget_get_last_child(toast), _("Dismiss"));
}

void llk_play_view_show_problem(LlkPlayView *self, const char *text)
{
    g_return_if_fail(LLK_IS_PLAY_VIEW(self));

    AdwToast *toast = adw_toast_new("");
    GtkWidget *label = llk_paragraph_new(text, "problem");

    gtk_label_set_max_width_chars(GTK_LABEL(label), 80);
    adw_toast_set_custom_title(toast, label);
    adw_toast_set_timeout(toast, 0);
    g_signal_connect(label, "map", G_CALLBACK(name_close_button), NULL);
    adw_toast_overlay_add_toast(self->toasts, toast);
    llk_commentary_say(self->commentary, text);
}

void llk_play_view_fit(LlkPlayView *self, int width, int height)
{
    g_return_if_fail(LLK_IS_PLAY_VIEW(self));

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
    self->toasts = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->stage, NULL);

    llk_box_add(view, llk_header_bar_new(G_OBJECT(self)));
    llk_box_add(view, GTK_WIDGET(self->toasts));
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
    g_signal_connect_object(art, "failed", G_CALLBACK(llk_play_view_show_problem), self,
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

    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    gtk_widget_allocate(content, MAX(width, least_width), height, -1, NULL);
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
