#include "ui/pages/scoreboard.h"

#include <glib/gi18n.h>

#include "ui/actions/catalogue.h"
#include "ui/compat.h"
#include "ui/phrases.h"
#include "ui/widgets/drawings.h"
#include "ui/widgets/shorthand.h"

typedef struct {
    GtkWidget *box;
    GtkWidget *caption;
    GtkWidget *value;
} Figure;

struct _LlkScoreboard {
    GtkBox parent_instance;
    LlkSession *session;
    GtkWidget *row;
    GtkWidget *figures;
    GtkWidget *diagram;
    LlkSlide diagram_slide;
    GtkWidget *title;
    GtkWidget *subtitle;
    GtkWidget *level_map;
    GtkWidget *free_play;
    Figure time;
    Figure score;
    Figure pairs;
    GtkWidget *time_bar;
    GtkWidget *combo_bar;
    guint combo_callback;
};

G_DEFINE_FINAL_TYPE(LlkScoreboard, llk_scoreboard, GTK_TYPE_BOX)

static void take_text(GtkWidget *label, char *text)
{
    llk_label_update(label, text);
    g_free(text);
}

/* The best that can still be earned, while that is more than the one star for any win. */
static void append_star_target(GString *line, const LlkLevel *level, LlkGame *game)
{
    const int seconds = llk_game_get_seconds_played(game);
    const gboolean three = seconds <= level->three_star_seconds;
    g_autofree char *time =
        llk_phrase_duration(three ? level->three_star_seconds : level->two_star_seconds);

    if (seconds <= level->two_star_seconds && !llk_game_get_score(game)->assisted)
        /* Translators: a row of stars, and the time in which a win earns them. */
        llk_phrase_append(line, g_strdup_printf(_("%s within %s"), three ? "★★★" : "★★", time));
}

static void append_daily(GString *line, const LlkLedger *ledger, const char *date)
{
    const int streak = llk_ledger_get_streak(ledger);

    llk_phrase_append(line, g_strdup(date));
    if (llk_ledger_has_daily_win(ledger, date))
        llk_phrase_append(line, g_strdup(_("Cleared")));
    if (streak > 0)
        llk_phrase_append(line, llk_phrase_streak(streak));
}

static char *describe_game(LlkScoreboard *self, LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const LlkLevel *level = llk_setup_find_level(setup);
    const LlkPosition *deal = llk_game_get_deal(game);
    GString *line = g_string_new(NULL);

    if (level != NULL)
        llk_phrase_append(line, g_strdup(llk_level_translate(level->title)));
    else if (setup->mode == LLK_MODE_DAILY)
        append_daily(line, llk_session_get_ledger(self->session), setup->name);
    else
        llk_phrase_append(line, llk_phrase_pictures(llk_position_count_types(deal)));
    if (level != NULL)
        append_star_target(line, level, game);
    if (deal->slide != LLK_SLIDE_NONE)
        llk_phrase_append(line, g_strdup(llk_phrase_slide(deal->slide)));
    if (llk_game_get_score(game)->assisted)
        llk_phrase_append(line, g_strdup(_("Assisted")));
    return g_string_free(line, FALSE);
}

static void update_time(LlkScoreboard *self, LlkGame *game)
{
    const int limit = llk_game_get_setup(game)->time_limit;
    const int left = llk_game_get_seconds_left(game);
    const gboolean shown =
        limit > 0 ||
        g_settings_get_boolean(llk_session_get_settings(self->session), "show-elapsed-time");

    gtk_widget_set_visible(self->time.box, shown);
    llk_label_update(self->time.caption, limit > 0 ? _("Time left") : _("Time"));
    take_text(self->time.value,
              llk_phrase_duration(limit > 0 ? left : llk_game_get_seconds_played(game)));
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->time_bar),
                                  limit > 0 ? (double)left / limit : 0);
    gtk_widget_set_opacity(self->time_bar, limit > 0);
    llk_widget_set_style(GTK_WIDGET(self), "low-time", llk_game_is_time_low(game));
}

/* Returns whether the combo's window is open and closing. */
static gboolean update_combo(LlkScoreboard *self)
{
    LlkGame *game = llk_session_get_game(self->session);
    const LlkScore *score = llk_game_get_score(game);
    const gint64 now = llk_game_get_elapsed_ms(game);
    const int combo = llk_game_is_finished(game) ? 0 : llk_score_live_combo(score, now);

    take_text(self->score.caption,
              combo > 1 ? g_strdup_printf(_("Combo ×%d"), combo) : g_strdup(_("Score")));
    llk_widget_set_style(self->score.box, "combo", combo > 1);
    gtk_widget_set_opacity(self->combo_bar, combo > 0);
    if (combo > 0)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->combo_bar),
                                      (double)(score->combo_ends_ms - now) / LLK_COMBO_WINDOW_MS);
    return combo > 0 && llk_game_get_phase(game) == LLK_PHASE_PLAYING;
}

static gboolean on_combo_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LlkScoreboard *self = LLK_SCOREBOARD(widget);

    if (update_combo(self))
        return G_SOURCE_CONTINUE;
    self->combo_callback = 0;
    return G_SOURCE_REMOVE;
}

void llk_scoreboard_update(LlkScoreboard *self)
{
    g_return_if_fail(LLK_IS_SCOREBOARD(self));

    GtkWidget *widget = GTK_WIDGET(self);
    LlkGame *game = llk_session_get_game(self->session);
    const LlkSlide slide = llk_game_get_deal(game)->slide;

    take_text(self->title, llk_phrase_game_title(llk_game_get_setup(game)));
    take_text(self->subtitle, describe_game(self, game));
    gtk_widget_set_visible(self->diagram, slide != LLK_SLIDE_NONE);
    if (slide != self->diagram_slide)
        llk_slide_diagram_set(self->diagram, self->diagram_slide = slide);

    gtk_widget_set_visible(self->level_map, llk_game_get_setup(game)->mode == LLK_MODE_JOURNEY);
    gtk_widget_set_visible(self->free_play, llk_game_get_setup(game)->mode == LLK_MODE_FREE_PLAY);

    update_time(self, game);
    take_text(self->score.value, g_strdup_printf("%d", llk_score_total(llk_game_get_score(game))));
    take_text(self->pairs.value,
              g_strdup_printf("%d", llk_board_count_pairs_left(llk_game_get_board(game))));
    if (update_combo(self) && self->combo_callback == 0 && llk_animations_enabled(widget))
        self->combo_callback = gtk_widget_add_tick_callback(widget, on_combo_frame, NULL, NULL);
}

void llk_scoreboard_set_stacked(LlkScoreboard *self, gboolean stacked)
{
    g_return_if_fail(LLK_IS_SCOREBOARD(self));

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->row),
                                   stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static Figure add_figure(LlkScoreboard *self, const char *caption)
{
    Figure figure = {llk_box_add(self->figures, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "figure")),
                     llk_label_new(caption, "caption"), llk_label_new(NULL, "value numeric")};

    llk_box_add(figure.box, figure.caption);
    llk_box_add(figure.box, figure.value);
    return figure;
}

static GtkWidget *add_heading_line(GtkWidget *box, const char *style)
{
    GtkWidget *label = llk_box_add(box, llk_label_new(NULL, style));

    g_object_set(label, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                 NULL);
    return label;
}

static GtkWidget *add_chooser(GtkWidget *box, const char *label, const char *action)
{
    GtkWidget *button = llk_box_add(box, gtk_button_new_with_label(label));

    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    llk_catalogue_attach(action, button);
    return button;
}

static GtkWidget *add_bar(GtkWidget *box, const char *style, const char *name)
{
    GtkWidget *bar = llk_box_add(box, gtk_progress_bar_new());

    gtk_widget_add_css_class(bar, style);
    llk_widget_set_accessible_label(bar, name);
    return bar;
}

static void llk_scoreboard_class_init(LlkScoreboardClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "scoreboard");
}

static void llk_scoreboard_init(LlkScoreboard *self)
{
    GtkWidget *heading = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 10, NULL);
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->row = llk_box_add(GTK_WIDGET(self), llk_box_new(GTK_ORIENTATION_HORIZONTAL, 4, NULL));
    gtk_widget_set_hexpand(llk_box_add(self->row, heading), TRUE);
    self->diagram = llk_box_add(heading, llk_slide_diagram_new(38));
    llk_box_add(heading, lines);
    self->title = add_heading_line(lines, "game-title");
    self->subtitle = add_heading_line(lines, "caption");
    self->level_map = add_chooser(heading, _("Levels"), "win.level-map");
    self->free_play = add_chooser(heading, _("Options"), "win.free-play");

    self->figures = llk_box_add(self->row, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 4, NULL));
    gtk_box_set_homogeneous(GTK_BOX(self->figures), TRUE);
    self->time = add_figure(self, NULL);
    self->score = add_figure(self, NULL);
    self->pairs = add_figure(self, _("Pairs left"));
    gtk_widget_add_css_class(self->time.box, "time");
    self->combo_bar = add_bar(self->score.box, "combo-window", _("Combo time left"));
    self->time_bar = add_bar(GTK_WIDGET(self), "countdown", _("Time left"));
}

LlkScoreboard *llk_scoreboard_new(LlkSession *session)
{
    LlkScoreboard *self = g_object_new(LLK_TYPE_SCOREBOARD, NULL);

    self->session = session;
    return self;
}
