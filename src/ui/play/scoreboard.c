#include "ui/play/scoreboard.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/descriptions.h"
#include "game/phrases.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/figure.h"
#include "ui/widgets/slide-diagram.h"

/* A wrapping label that asks for no more than this takes whatever width it is given. */
#define LEAST_CHARACTERS 6

struct _LlkScoreboard {
    GtkBox parent_instance;
    LlkShell *shell;
    LlkBoardView *view;
    LlkGame *game;
    GSignalGroup *game_signals;
    guint combo_callback;

    GtkWidget *row;
    GtkWidget *heading;
    GtkWidget *diagram;
    GtkWidget *lines;
    GtkWidget *title;
    GtkWidget *details;
    GtkWidget *chooser;
    GtkWidget *figures;
    LlkFigure *time;
    LlkFigure *score;
    LlkFigure *pairs;
    GtkWidget *time_bar;
};

G_DEFINE_FINAL_TYPE(LlkScoreboard, llk_scoreboard, GTK_TYPE_BOX)

static void orient(gpointer box, gboolean vertical)
{
    gtk_orientable_set_orientation(box, vertical ? GTK_ORIENTATION_VERTICAL
                                                 : GTK_ORIENTATION_HORIZONTAL);
}

/* A compact window saves height by putting the details beside the title, where there is room. */
static void arrange_lines(LlkScoreboard *self)
{
    const gboolean is_crowded =
        gtk_widget_get_visible(self->diagram) || gtk_widget_get_visible(self->chooser);
    const gboolean is_stacked = !llk_shell_is_compact(self->shell) || is_crowded;

    orient(self->lines, is_stacked);
    gtk_box_set_spacing(GTK_BOX(self->lines), is_stacked ? 0 : 8);
    llk_widget_set_style(self->heading, "stacked", is_stacked);
}

static void show_details(LlkScoreboard *self)
{
    g_autofree char *details =
        llk_describe_details(llk_session_get_context(llk_shell_get_session(self->shell)),
                             self->game, llk_board_view_get_shown_slide(self->view));

    llk_label_update(self->details, details);
}

static void show_slide(LlkScoreboard *self)
{
    const LlkSlide slide = llk_board_view_get_shown_slide(self->view);

    if (self->game == NULL)
        return;
    gtk_widget_set_visible(self->diagram, slide != LLK_SLIDE_NONE);
    llk_slide_diagram_set_slide(LLK_SLIDE_DIAGRAM(self->diagram), slide);
    arrange_lines(self);
    show_details(self);
}

static void show_time(LlkScoreboard *self)
{
    if (self->game == NULL)
        return;

    const int limit = llk_game_get_time_limit(self->game);
    const int left = llk_game_get_seconds_left(self->game);
    g_autofree char *time =
        llk_phrase_duration(limit > 0 ? left : llk_game_get_seconds_played(self->game));

    gtk_widget_set_visible(GTK_WIDGET(self->time),
                           limit > 0 || g_settings_get_boolean(llk_shell_get_settings(self->shell),
                                                               "show-elapsed-time"));
    llk_figure_set(self->time, limit > 0 ? _("Time left") : _("Time"), time);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->time_bar),
                                  limit > 0 ? (double)left / limit : 0);
    gtk_widget_set_opacity(self->time_bar, limit > 0);
    llk_widget_set_style(GTK_WIDGET(self), "low-time", llk_game_is_time_low(self->game));
}

/* Returns whether the combo's window is open and closing. */
static gboolean show_combo(LlkScoreboard *self)
{
    const LlkScore *score = llk_game_get_score(self->game);
    const gint64 now = llk_game_get_elapsed_ms(self->game);
    const int combo = llk_game_is_finished(self->game) ? 0 : llk_score_live_combo(score, now);
    g_autofree char *caption =
        combo > 1 ? g_strdup_printf(_("Combo ×%d"), combo) : g_strdup(_("Score"));

    llk_figure_set_number(self->score, caption, llk_score_total(score));
    llk_widget_set_style(GTK_WIDGET(self->score), "combo", combo > 1);
    llk_figure_set_bar(self->score,
                       combo > 0 ? (double)(score->combo_ends_ms - now) / LLK_COMBO_WINDOW_MS : 0);
    return combo > 0 && llk_game_get_phase(self->game) == LLK_PHASE_PLAYING;
}

static gboolean on_combo_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LlkScoreboard *self = LLK_SCOREBOARD(widget);

    if (self->game != NULL && show_combo(self))
        return G_SOURCE_CONTINUE;
    self->combo_callback = 0;
    return G_SOURCE_REMOVE;
}

static void show_score(LlkScoreboard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    if (show_combo(self) && self->combo_callback == 0 && llk_animations_enabled(widget))
        self->combo_callback = gtk_widget_add_tick_callback(widget, on_combo_frame, NULL, NULL);
}

static void show_pairs(LlkScoreboard *self)
{
    llk_figure_set_number(self->pairs, _("Pairs left"), llk_game_get_pairs_left(self->game));
}

/* The stars still to be had, and the combo, both run out with time. */
static void follow_clock(LlkScoreboard *self)
{
    show_time(self);
    show_score(self);
    show_details(self);
}

void llk_scoreboard_set_game(LlkScoreboard *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_SCOREBOARD(self));

    g_set_object(&self->game, game);
    g_signal_group_set_target(self->game_signals, game);
    if (game == NULL)
        return;

    const LlkMode *mode = llk_mode_of(game);
    g_autofree char *title = llk_describe_heading(game);

    llk_label_update(self->title, title);
    gtk_widget_set_visible(self->chooser, mode->chooser_label != NULL);
    if (mode->chooser_label != NULL) {
        gtk_button_set_label(GTK_BUTTON(self->chooser), _(mode->chooser_label));
        llk_catalogue_attach(mode->button_action != NULL ? mode->button_action : mode->chooser,
                             self->chooser);
    }
    show_slide(self);
    show_pairs(self);
    follow_clock(self);
}

char *llk_scoreboard_describe(LlkScoreboard *self)
{
    g_autofree char *score =
        g_strdup_printf("%s %d", _("Score"), llk_score_total(llk_game_get_score(self->game)));
    GString *line = g_string_new(NULL);

    if (gtk_widget_get_visible(GTK_WIDGET(self->time)))
        llk_phrase_append(line, llk_figure_describe(self->time));
    llk_phrase_append(line, g_steal_pointer(&score));
    llk_phrase_append(line, llk_figure_describe(self->pairs));
    return g_string_free(line, FALSE);
}

/* A row above the board; two thin rows in a compact window; a column beside it in a wide one. */
static void arrange(LlkScoreboard *self)
{
    const gboolean wide = llk_shell_is_wide(self->shell);
    const gboolean compact = llk_shell_is_compact(self->shell);
    LlkFigure *const figures[] = {self->time, self->score, self->pairs};
    const GtkJustification justification = wide ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT;

    orient(self->row, wide || compact);
    orient(self->heading, wide);
    orient(self->figures, wide);
    arrange_lines(self);
    gtk_box_set_homogeneous(GTK_BOX(self->figures), !compact);
    gtk_widget_set_hexpand(self->heading, !wide);
    gtk_widget_set_hexpand(self->lines, compact);
    g_object_set(self->diagram, "size", compact ? 28 : 38, NULL);
    g_object_set(self->title, "xalign", wide ? 0.5 : 0.0, "justify", justification, "wrap", wide,
                 "lines", wide ? 3 : -1, "max-width-chars",
                 wide      ? LEAST_CHARACTERS
                 : compact ? 18
                           : -1,
                 NULL);
    g_object_set(self->details, "xalign", wide ? 0.5 : 0.0, "justify", justification, "wrap",
                 wide || compact, "lines",
                 wide      ? 8
                 : compact ? 2
                           : -1,
                 "max-width-chars", wide || compact ? LEAST_CHARACTERS : -1, "hexpand", compact,
                 NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        orient(figures[i], !compact);
        g_object_set(figures[i], "spacing", compact ? 5 : 0, "hexpand", compact, "halign",
                     !compact ? GTK_ALIGN_FILL
                     : i == 0 ? GTK_ALIGN_START
                     : i == 1 ? GTK_ALIGN_CENTER
                              : GTK_ALIGN_END,
                     NULL);
    }
}

void llk_scoreboard_open(LlkScoreboard *self, LlkShell *shell, LlkBoardView *view)
{
    self->shell = shell;
    self->view = view;
    llk_connect(shell, "notify::wide", arrange, self);
    llk_connect(shell, "notify::compact", arrange, self);
    llk_connect(view, "notify::turned", show_slide, self);
    llk_connect(llk_shell_get_settings(shell), "changed::show-elapsed-time", show_time, self);
    arrange(self);
}

static void llk_scoreboard_dispose(GObject *object)
{
    LlkScoreboard *self = LLK_SCOREBOARD(object);

    g_clear_object(&self->game_signals);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(llk_scoreboard_parent_class)->dispose(object);
}

static void llk_scoreboard_class_init(LlkScoreboardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_scoreboard_dispose;
    g_type_ensure(LLK_TYPE_FIGURE);
    g_type_ensure(LLK_TYPE_SLIDE_DIAGRAM);
    gtk_widget_class_set_css_name(widget_class, "scoreboard");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/play/scoreboard.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, row);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, heading);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, diagram);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, lines);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, title);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, details);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, chooser);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, figures);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, time);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, score);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, pairs);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, time_bar);
}

static void llk_scoreboard_init(LlkScoreboard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->game_signals = llk_signal_group_new(LLK_TYPE_GAME);
    llk_connect_group(self->game_signals, "notify::seconds-played", follow_clock, self);
    llk_connect_group(self->game_signals, "notify::phase", follow_clock, self);
    llk_connect_group(self->game_signals, "notify::score", show_score, self);
    llk_connect_group(self->game_signals, "notify::combo", show_score, self);
    llk_connect_group(self->game_signals, "notify::pairs-left", show_pairs, self);
    llk_connect_group(self->game_signals, "notify::marks", show_details, self);
    llk_connect_group(self->game_signals, "notify::used-hint", show_details, self);
}
