#include "ui/room/ceremony.h"

#include <glib/gi18n.h>

#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/race/race-phrases.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/seat-look.h"

#define WINNER_PORTRAIT 78
#define PORTRAIT 62
#define OTHER_PORTRAIT 20
#define CROWN 34
#define MOST_OTHERS_IN_LINE 8

struct _LlkCeremony {
    GtkBox parent_instance;
    LlkRace *race;
    GtkWidget *tally;
    GtkWidget *others; /* made on request */
};

G_DEFINE_FINAL_TYPE(LlkCeremony, llk_ceremony, GTK_TYPE_BOX)

static GtkWidget *name_new(const char *name)
{
    GtkWidget *label = llk_paragraph_new(NULL, "name plate");

    llk_label_show_name(label, name);
    g_object_set(label, "max-width-chars", 1, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return label;
}

/* Its parts are added as they are to be read: the place, the name, and then the time. */
static GtkWidget *step_new(LlkRace *race, int place)
{
    static const char *const metals[LLK_PODIUM_PLACES] = {"gold", "silver", "bronze"};
    g_auto(LlkResultRow) row = llk_race_describe_result_row(race, NULL, place - 1);
    GtkGrid *step =
        g_object_new(GTK_TYPE_GRID, "valign", GTK_ALIGN_END, "column-homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(step), metals[place - 1]);
    gtk_grid_attach(step, llk_label_new(row.place, "place"), 0, 3, 1, 1);
    gtk_grid_attach(step, name_new(row.name), 0, 2, 1, 1);
    gtk_grid_attach(step, llk_label_new(row.time, "time numeric"), 0, 4, 1, 1);
    if (place == 1)
        gtk_grid_attach(step, llk_illustration_new("art/crown.svg", CROWN), 0, 0, 1, 1);
    gtk_grid_attach(
        step,
        llk_portrait_new(llk_racer_get_seat(row.racer), place == 1 ? WINNER_PORTRAIT : PORTRAIT), 0,
        1, 1, 1);
    return GTK_WIDGET(step);
}

static GtkWidget *steps_new(LlkRace *race)
{
    static const int columns[LLK_PODIUM_PLACES] = {1, 0, 2};
    GtkGrid *steps =
        g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "column-homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(steps), "steps");
    for (int i = 0; i < LLK_PODIUM_PLACES && i < llk_race_count_podium(race); i++)
        gtk_grid_attach(steps, step_new(race, i + 1), columns[i], 0, 1, 1);
    return GTK_WIDGET(steps);
}

static GtkWidget *other_new(LlkRacer *racer)
{
    const LlkSeat *seat = llk_racer_get_seat(racer);
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 4, NULL);
    g_autofree char *place = llk_phrase_place(llk_racer_get_place(racer));

    llk_box_add(box, llk_label_new(place, "numeric"));
    llk_box_add(box, llk_portrait_new(seat, OTHER_PORTRAIT));
    g_object_set(llk_box_add(box, llk_label_new(llk_seat_get_shown_name(seat), "name")), "xalign",
                 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 9, "max-width-chars", 9,
                 NULL);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL);
}

static GtkWidget *others_new(LlkRace *race)
{
    const int first = llk_race_count_podium(race) + 1;
    const int last = llk_race_count_places(race);
    GtkFlowBox *others =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "halign", GTK_ALIGN_CENTER, "can-focus", FALSE, "max-children-per-line",
                     (guint)CLAMP(last - first + 1, 1, MOST_OTHERS_IN_LINE), NULL);

    gtk_widget_add_css_class(GTK_WIDGET(others), "plate");
    llk_widget_set_accessible_label(GTK_WIDGET(others), _("Standings"));
    for (int place = first; place <= last; place++)
        gtk_flow_box_append(others, other_new(llk_race_get_racer_in_place(race, place)));
    return GTK_WIDGET(others);
}

void llk_ceremony_set_tally(LlkCeremony *self, const char *tally)
{
    llk_label_update(self->tally, tally != NULL ? tally : "");
    gtk_widget_set_visible(self->tally, tally != NULL);
}

gboolean llk_ceremony_has_others(LlkCeremony *self)
{
    return llk_race_count_podium(self->race) < llk_race_count_places(self->race);
}

void llk_ceremony_show_others(LlkCeremony *self, gboolean shows)
{
    if (shows && self->others == NULL && llk_ceremony_has_others(self))
        self->others = llk_box_add(GTK_WIDGET(self), others_new(self->race));
    if (self->others != NULL)
        gtk_widget_set_visible(self->others, shows);
}

LlkCeremony *llk_ceremony_new(LlkRace *race, const char *heading, gboolean arrives)
{
    LlkCeremony *self = g_object_new(LLK_TYPE_CEREMONY, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, NULL);

    self->race = g_object_ref(race);
    llk_widget_set_style(GTK_WIDGET(self), "arriving", arrives);
    gtk_widget_set_halign(llk_box_add(GTK_WIDGET(self), llk_paragraph_new(heading, "winner plate")),
                          GTK_ALIGN_CENTER);
    llk_box_add(GTK_WIDGET(self), llk_race_count_podium(race) > 0
                                      ? steps_new(race)
                                      : llk_illustration_new("art/flag.svg", 2 * WINNER_PORTRAIT));
    self->tally = llk_box_add(GTK_WIDGET(self), llk_paragraph_new(NULL, "wins plate"));
    gtk_widget_set_halign(self->tally, GTK_ALIGN_CENTER);
    return self;
}

static void llk_ceremony_finalize(GObject *object)
{
    g_object_unref(LLK_CEREMONY(object)->race);
    G_OBJECT_CLASS(llk_ceremony_parent_class)->finalize(object);
}

static void llk_ceremony_class_init(LlkCeremonyClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_ceremony_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "ceremony");
}

static void llk_ceremony_init(LlkCeremony *self)
{
}
