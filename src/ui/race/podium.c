#include "ui/race/podium.h"

#include <glib/gi18n.h>

#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/race/race-phrases.h"
#include "ui/widgets/seat-look.h"

#define WINNER_PORTRAIT 56
#define STEP_PORTRAIT 44
#define CROWN 20
#define ROW_PORTRAIT 22
#define NAME_CHARACTERS 8

typedef struct {
    GtkWidget *portrait;
    GtkWidget *name;
} Step;

enum {
    COLUMN_PLACE,
    COLUMN_PORTRAIT,
    COLUMN_NAME,
    COLUMN_TIME,
    COLUMN_COMBO,
    N_COLUMNS
};

struct _LlkPodium {
    GtkBox parent_instance;
    LlkRace *race;
    Step steps[LLK_PODIUM_PLACES];
    GtkWidget *rows[LLK_MAX_RESULT_ROWS][N_COLUMNS];
    int n_steps;
};

G_DEFINE_FINAL_TYPE(LlkPodium, llk_podium, GTK_TYPE_BOX)

static void show_row(LlkPodium *self, GtkWidget **cells, const LlkResultRow *row)
{
    llk_label_update(cells[COLUMN_PLACE], row->place);
    llk_portrait_set_seat(cells[COLUMN_PORTRAIT], llk_racer_get_seat(row->racer));
    llk_label_update(cells[COLUMN_NAME], row->name);
    llk_label_update(cells[COLUMN_TIME], row->time);
    llk_label_update(cells[COLUMN_COMBO], row->combo);
    llk_widget_set_style(cells[COLUMN_TIME], "caption", llk_racer_get_finish_ms(row->racer) < 0);
    for (int i = 0; i < N_COLUMNS; i++)
        llk_widget_set_style(cells[i], "own", row->racer == llk_race_get_own_racer(self->race));
}

/* Whoever holds the place for now stands there faintly. */
static void show_step(const Step *step, const LlkResultRow *row)
{
    llk_portrait_set_seat(step->portrait, llk_racer_get_seat(row->racer));
    llk_label_update(step->name, row->name);
    llk_widget_set_style(step->portrait, "dim-label", !llk_racer_is_done(row->racer));
    llk_widget_set_style(step->name, "dim-label", !llk_racer_is_done(row->racer));
}

static void update(LlkPodium *self)
{
    const int n_rows = llk_race_count_result_rows(self->race);
    const int n_standing = llk_race_count_podium(self->race);

    for (int i = 0; i < self->n_steps; i++)
        gtk_widget_set_visible(gtk_widget_get_parent(self->steps[i].name), i < n_standing);
    for (int i = 0; i < LLK_MAX_RESULT_ROWS; i++)
        for (int column = 0; column < N_COLUMNS; column++)
            gtk_widget_set_visible(self->rows[i][column], i < n_rows);
    for (int i = 0; i < n_rows; i++) {
        g_auto(LlkResultRow) row =
            llk_race_describe_result_row(self->race, llk_race_get_own_racer(self->race), i);

        show_row(self, self->rows[i], &row);
        if (i < self->n_steps)
            show_step(&self->steps[i], &row);
    }
}

static GtkWidget *name_new(void)
{
    return g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                        NAME_CHARACTERS, NULL);
}

static GtkWidget *step_new(Step *step, int place)
{
    static const char *const styles[LLK_PODIUM_PLACES] = {"step gold", "step silver",
                                                          "step bronze"};
    GtkWidget *column = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    g_autofree char *number = g_strdup_printf("%d", place);

    gtk_widget_set_valign(column, GTK_ALIGN_END);
    if (place == 1)
        llk_box_add(column,
                    g_object_new(GTK_TYPE_IMAGE, "icon-name", "llk-crown-symbolic", "pixel-size",
                                 CROWN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    step->portrait =
        llk_box_add(column, llk_portrait_new(NULL, place == 1 ? WINNER_PORTRAIT : STEP_PORTRAIT));
    step->name = llk_box_add(column, name_new());
    llk_box_add(column, llk_label_new(number, styles[place - 1]));
    return column;
}

static void add_steps(LlkPodium *self)
{
    GtkWidget *steps =
        llk_box_add(GTK_WIDGET(self), llk_box_new(GTK_ORIENTATION_HORIZONTAL, 3, "steps"));

    const int n_seats = llk_race_count_seats(self->race);
    const int n_steps = MIN(n_seats, LLK_PODIUM_PLACES);

    self->n_steps = n_steps;
    g_object_set(steps, "homogeneous", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
    for (int i = 0; i < n_steps; i++)
        (i == 1 ? gtk_box_prepend : gtk_box_append)(GTK_BOX(steps),
                                                    step_new(&self->steps[i], i + 1));
}

static GtkWidget *cell_new(const char *text, const char *style, float xalign)
{
    GtkWidget *label = llk_label_new(text, style);

    gtk_label_set_xalign(GTK_LABEL(label), xalign);
    return label;
}

static void add_table(LlkPodium *self)
{
    GtkGrid *table = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 3, NULL);

    gtk_widget_add_css_class(llk_box_add(GTK_WIDGET(self), GTK_WIDGET(table)), "results");
    gtk_grid_attach(table, cell_new(_("Result"), "caption dim-label", 1), COLUMN_TIME, 0, 1, 1);
    gtk_grid_attach(table, cell_new(_("Best combo"), "caption dim-label", 1), COLUMN_COMBO, 0, 1,
                    1);
    for (int i = 0; i < LLK_MAX_RESULT_ROWS; i++) {
        GtkWidget **row = self->rows[i];

        row[COLUMN_PLACE] = cell_new(NULL, "numeric", 0);
        row[COLUMN_PORTRAIT] = llk_portrait_new(NULL, ROW_PORTRAIT);
        row[COLUMN_NAME] = name_new();
        row[COLUMN_TIME] = cell_new(NULL, "numeric", 1);
        row[COLUMN_COMBO] = cell_new(NULL, "numeric", 1);
        g_object_set(row[COLUMN_NAME], "xalign", 0.0F, "hexpand", TRUE, NULL);
        for (int column = 0; column < N_COLUMNS; column++)
            gtk_grid_attach(table, row[column], column, i + 1, 1, 1);
    }
}

GtkWidget *llk_podium_new(LlkRace *race, gboolean illustrated)
{
    LlkPodium *self = g_object_new(LLK_TYPE_PODIUM, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "hexpand", FALSE, NULL);

    self->race = g_object_ref(race);
    if (illustrated)
        add_steps(self);
    add_table(self);
    llk_connect(race, "entry", update, self);
    llk_connect(race, "seats-changed", update, self);
    update(self);
    return GTK_WIDGET(self);
}

static void llk_podium_finalize(GObject *object)
{
    g_object_unref(LLK_PODIUM(object)->race);
    G_OBJECT_CLASS(llk_podium_parent_class)->finalize(object);
}

static void llk_podium_class_init(LlkPodiumClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_podium_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "podium");
}

static void llk_podium_init(LlkPodium *self)
{
}
