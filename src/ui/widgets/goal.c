#include "ui/widgets/goal.h"

#include <glib/gi18n.h>

#include "ui/kit/catalogue.h"
#include "ui/kit/compat.h"
#include "ui/kit/date-names.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/keepsake.h"

static GtkWidget *line_new(const char *text, const char *style)
{
    GtkWidget *line = llk_paragraph_new(text, style);

    g_object_set(line, "xalign", 0.0, "justify", GTK_JUSTIFY_LEFT, NULL);
    return line;
}

static GtkWidget *button_new(GtkWidget *row, const LlkGoal *goal)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", row, "action-name", goal->action, NULL);

    llk_box_add(row, llk_label_new("›", "arrow"));
    gtk_widget_add_css_class(button, "way");
    llk_widget_set_accessible_label(button, goal->title);
    llk_widget_set_accessible_description(button, goal->advice);
    llk_widget_set_tooltip(button, _(llk_catalogue_find(goal->action)->title));
    return button;
}

GtkWidget *llk_goal_new(LlkGoal goal)
{
    GtkWidget *row = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "goal");
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", MIN(goal.fraction, 1.0), NULL);

    g_object_set(lines, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    llk_box_add(row, goal.picture);
    llk_box_add(row, lines);
    llk_box_add(lines, line_new(goal.title, "goal-title"));
    llk_widget_set_accessible_label(llk_box_add(lines, bar), goal.title);
    llk_box_add(lines, line_new(goal.advice, "advice"));
    return goal.action != NULL ? button_new(row, &goal) : row;
}

char *llk_goal_describe_days(const LlkMonth *month)
{
    const int days = llk_month_count_days(month);

    return llk_month_has_trophy(month)
               ? g_strdup_printf(ngettext("%d board", "%d boards", (gulong)days), days)
               : g_strdup_printf(_("%d of %d boards"), days, LLK_TROPHY_DAYS);
}

GtkWidget *llk_goal_new_trophy(const LlkMonth *month, const char *action)
{
    const gboolean is_won = llk_month_has_trophy(month);
    g_autoptr(GDate) date = g_date_new_julian(month->start);
    g_autofree char *name = llk_date_name_month(date);
    g_autofree char *days = llk_goal_describe_days(month);
    /* Translators: a month with its year, and "12 of 20 boards". */
    g_autofree char *title = g_strdup_printf(_("Trophy for %s: %s"), name, days);
    g_autofree char *advice =
        is_won ? g_strdup(_("You have won it, and it stays in your album."))
               : g_strdup_printf(_("Clear %d of a month’s Daily Challenges, on the day or later."),
                                 LLK_TROPHY_DAYS);

    return llk_goal_new((LlkGoal){llk_keepsake_new_trophy(month->start, is_won), title, advice,
                                  (double)llk_month_count_days(month) / LLK_TROPHY_DAYS, action});
}
