#include "ui/play/scoreboard.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/descriptions.h"
#include "game/phrases.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/shorthand.h"
#include "ui/play/combo-meter.h"
#include "ui/shell/celebration.h"
#include "ui/widgets/figure.h"
#include "ui/widgets/slide-diagram.h"

/* A wrapping label that asks for no more than this takes whatever width it is given. */
#define LEAST_CHARACTERS 6

struct _LlkScoreboard {
    GtkGrid parent_instance;
    LlkShell *shell;
    LlkBoardView *view;
    LlkGame *game;
    GSignalGroup *game_signals;

    GtkWidget *heading;
    GtkWidget *diagram;
    GtkWidget *title;
    GtkWidget *details;
    GtkWidget *chooser;
    GtkWidget *figures;
    LlkFigure *score;
    LlkFigure *pairs;
    LlkComboMeter *meter;
};

G_DEFINE_FINAL_TYPE(LlkScoreboard, llk_scoreboard, GTK_TYPE_GRID)

static void orient(gpointer box, gboolean vertical)
{
    gtk_orientable_set_orientation(box, vertical ? GTK_ORIENTATION_VERTICAL
                                                 : GTK_ORIENTATION_HORIZONTAL);
}

typedef struct {
    LlkGridArea diagram;
    LlkGridArea title;
    LlkGridArea details;
    LlkGridArea chooser;
} Plan;

static const Plan wide_plan = {{0, 0, 1, 1}, {0, 1, 1, 1}, {0, 2, 1, 1}, {0, 3, 1, 1}};
static const Plan usual_plan = {{0, 0, 1, 2}, {1, 0, 1, 1}, {1, 1, 1, 1}, {2, 0, 1, 2}};
static const Plan crowded_plan = {{0, 0, 1, 2}, {1, 0, 1, 1}, {1, 1, 2, 1}, {2, 0, 1, 1}};
static const Plan one_line_plan = {{0, 0, 1, 1}, {1, 0, 1, 1}, {2, 0, 1, 1}, {3, 0, 1, 1}};

/* A compact window saves height by putting the details beside the title, where there is room. */
static void arrange_heading(LlkScoreboard *self)
{
    const gboolean is_crowded =
        gtk_widget_get_visible(self->diagram) || gtk_widget_get_visible(self->chooser);
    const Plan *plan = llk_shell_is_wide(self->shell)       ? &wide_plan
                       : !llk_shell_is_compact(self->shell) ? &usual_plan
                       : is_crowded                         ? &crowded_plan
                                                            : &one_line_plan;

    llk_grid_place(self->diagram, plan->diagram);
    llk_grid_place(self->title, plan->title);
    llk_grid_place(self->details, plan->details);
    llk_grid_place(self->chooser, plan->chooser);
    gtk_widget_set_hexpand(self->title, plan != &one_line_plan);
    gtk_widget_set_hexpand(self->details, plan == &one_line_plan);
    llk_widget_set_style(self->heading, "crowded", plan == &crowded_plan);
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
    arrange_heading(self);
    show_details(self);
}

static void show_score(LlkScoreboard *self)
{
    llk_figure_set_number(self->score, _("Score"), llk_score_total(llk_game_get_score(self->game)));
}

/* In step with the card. */
static void count_up_bonus(LlkScoreboard *self)
{
    llk_figure_count_up(self->score, llk_game_get_score(self->game)->time_bonus, LLK_WIN_BEAT_MS);
}

static void show_pairs(LlkScoreboard *self)
{
    llk_figure_set_number(self->pairs, _("Pairs left"), llk_game_get_pairs_left(self->game));
}

void llk_scoreboard_set_game(LlkScoreboard *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_SCOREBOARD(self));

    g_set_object(&self->game, game);
    g_signal_group_set_target(self->game_signals, game);
    llk_combo_meter_set_game(self->meter, game);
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
    show_score(self);
}

void llk_scoreboard_describe(LlkScoreboard *self, GString *line)
{
    llk_phrase_append(line, llk_figure_describe(self->score));
    llk_phrase_append(line, llk_figure_describe(self->pairs));
}

/* A row above the board; two thin rows in a compact window; a column beside it in a wide one. */
static void arrange(LlkScoreboard *self)
{
    const gboolean wide = llk_shell_is_wide(self->shell);
    const gboolean compact = llk_shell_is_compact(self->shell);
    LlkFigure *const figures[] = {self->score, self->pairs};
    const GtkJustification justification = wide ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT;

    llk_grid_place(self->heading, (LlkGridArea){0, 0, 1, 1});
    llk_grid_place(self->figures,
                   wide || compact ? (LlkGridArea){0, 1, 1, 1} : (LlkGridArea){1, 0, 1, 1});
    llk_grid_place(self->meter,
                   wide ? (LlkGridArea){0, 2, 1, 1} : (LlkGridArea){2, 0, 1, compact ? 2 : 1});
    llk_widget_set_style(GTK_WIDGET(self), "plate", compact);
    llk_widget_set_style(self->heading, "plate", !compact);
    llk_widget_set_style(self->figures, "plate", !compact);
    gtk_widget_set_halign(self->heading, wide || compact ? GTK_ALIGN_FILL : GTK_ALIGN_START);
    gtk_grid_set_row_spacing(GTK_GRID(self->heading), wide ? 4 : 0);
    orient(self->figures, wide);
    arrange_heading(self);
    gtk_box_set_homogeneous(GTK_BOX(self->figures), !compact);
    g_object_set(self->diagram, "size", compact ? 28 : llk_shell_magnify(self->shell, 38), NULL);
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
                 "max-width-chars", wide || compact ? LEAST_CHARACTERS : -1, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        orient(figures[i], !compact);
        g_object_set(figures[i], "spacing", compact ? 5 : 0, "hexpand", compact, "halign",
                     compact ? GTK_ALIGN_START : GTK_ALIGN_FILL, NULL);
    }
}

void llk_scoreboard_open(LlkScoreboard *self, LlkShell *shell, LlkArena *arena)
{
    self->shell = shell;
    self->view = llk_arena_get_board(arena);
    llk_combo_meter_open(self->meter, arena);
    llk_connect(shell, "notify::wide", arrange, self);
    llk_connect(shell, "notify::compact", arrange, self);
    llk_connect(shell, "notify::magnification", arrange, self);
    llk_connect(self->view, "notify::turned", show_slide, self);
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
    g_type_ensure(LLK_TYPE_COMBO_METER);
    g_type_ensure(LLK_TYPE_FIGURE);
    g_type_ensure(LLK_TYPE_SLIDE_DIAGRAM);
    gtk_widget_class_set_css_name(widget_class, "scoreboard");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/play/scoreboard.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, heading);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, diagram);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, title);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, details);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, chooser);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, figures);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, score);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, pairs);
    gtk_widget_class_bind_template_child(widget_class, LlkScoreboard, meter);
}

static void llk_scoreboard_init(LlkScoreboard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->game_signals = llk_signal_group_new(LLK_TYPE_GAME);
    /* The stars that are still to be had run out with time, and depend on what is played. */
    llk_connect_group(self->game_signals, "notify::seconds-played", show_details, self);
    llk_connect_group(self->game_signals, "notify::phase", show_details, self);
    llk_connect_group(self->game_signals, "notify::score", show_score, self);
    llk_connect_group(self->game_signals, "finished", count_up_bonus, self);
    llk_connect_group(self->game_signals, "notify::pairs-left", show_pairs, self);
    llk_connect_group(self->game_signals, "notify::marks", show_details, self);
    llk_connect_group(self->game_signals, "command", show_details, self);
}
