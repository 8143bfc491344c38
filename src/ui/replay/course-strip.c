#include "ui/replay/course-strip.h"

#include <glib/gi18n.h>

#include "ui/kit/shorthand.h"
#include "ui/widgets/seat-look.h"

#define MAX_RUNNERS 4
#define PORTRAIT 24

typedef struct {
    int seat;
    int pairs_left; /* as shown */
    GtkWidget *bar;
} Runner;

struct _LlkCourseStrip {
    GtkBox parent_instance;
    const LlkCourse *course;
    Runner runners[MAX_RUNNERS];
    int n_runners;
};

G_DEFINE_FINAL_TYPE(LlkCourseStrip, llk_course_strip, GTK_TYPE_BOX)

static const char *get_name(LlkCourseStrip *self, int seat)
{
    return seat == llk_course_get_own_seat(self->course)
               ? _("You")
               : llk_seat_get_shown_name(&llk_course_get_setup(self->course)->seats[seat]);
}

static void add_runner(LlkCourseStrip *self, int seat)
{
    GtkWidget *box =
        llk_box_add(GTK_WIDGET(self), llk_box_new(GTK_ORIENTATION_HORIZONTAL, 4, NULL));
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 1, NULL);

    llk_widget_set_style(box, "own", seat == llk_course_get_own_seat(self->course));
    llk_box_add(box, llk_portrait_new(&llk_course_get_setup(self->course)->seats[seat], PORTRAIT));
    g_object_set(llk_box_add(box, lines), "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    g_object_set(llk_box_add(lines, llk_label_new(get_name(self, seat), NULL)), "xalign", 0.0F,
                 "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->runners[self->n_runners++] =
        (Runner){seat, -1, llk_box_add(lines, gtk_progress_bar_new())};
}

void llk_course_strip_set_course(LlkCourseStrip *self, const LlkCourse *course)
{
    GtkWidget *child = NULL;

    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self))) != NULL)
        gtk_box_remove(GTK_BOX(self), child);
    self->course = course;
    self->n_runners = 0;
    gtk_widget_set_visible(GTK_WIDGET(self), course != NULL);
    if (course == NULL)
        return;

    const int own = llk_course_get_own_seat(course);
    const int n_places = llk_course_count_places(course);
    const int last_place = llk_course_get_place(course, own, LLK_NEVER) > MAX_RUNNERS
                               ? MAX_RUNNERS - 1
                               : MIN(n_places, MAX_RUNNERS);

    add_runner(self, own);
    for (int seat = 0; seat < llk_course_get_setup(course)->n_seats; seat++)
        if (seat != own && llk_course_get_place(course, seat, LLK_NEVER) <= last_place)
            add_runner(self, seat);
}

void llk_course_strip_show_time(LlkCourseStrip *self, gint64 time_ms)
{
    for (Runner *runner = self->runners; runner < self->runners + self->n_runners; runner++) {
        const int all = MAX((int)llk_course_get_setup(self->course)->proof->len, 1);
        const int pairs = llk_course_get_pairs_left(self->course, runner->seat, time_ms);

        if (pairs == runner->pairs_left)
            continue;

        g_autofree char *name =
            g_strdup_printf(ngettext("%s, %d pair left", "%s, %d pairs left", (gulong)pairs),
                            get_name(self, runner->seat), pairs);

        runner->pairs_left = pairs;
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(runner->bar), (double)(all - pairs) / all);
        llk_widget_set_accessible_label(runner->bar, name);
    }
}

static void llk_course_strip_class_init(LlkCourseStripClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "course");
}

static void llk_course_strip_init(LlkCourseStrip *self)
{
    g_object_set(self, "homogeneous", TRUE, "spacing", 8, NULL);
}
