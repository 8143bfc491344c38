#include "ui/calendar/day-button.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "ui/kit/date-names.h"
#include "ui/kit/shorthand.h"

static const struct {
    const char *style;
    const char *mark;
    const char *name;
} outcomes[] = {
    [LLK_DAY_NOT_CLEARED] = {"open", " ", NULL},
    [LLK_DAY_WON] = {"won", "★", N_("Cleared")},
    [LLK_DAY_CLEARED_LATE] = {"late", "☆", N_("Cleared on a later day")},
};

struct _LlkDayButton {
    GtkButton parent_instance;
    guint32 day;
};

G_DEFINE_FINAL_TYPE(LlkDayButton, llk_day_button, GTK_TYPE_BUTTON)

static void llk_day_button_class_init(LlkDayButtonClass *class)
{
}

static void llk_day_button_init(LlkDayButton *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "day");
}

GtkWidget *llk_day_button_new(guint32 day, guint32 today, LlkDayOutcome outcome)
{
    g_autoptr(GDate) date = g_date_new_julian(day);
    g_autofree char *number = g_strdup_printf("%u", g_date_get_day(date));
    g_autoptr(GString) spoken = g_string_new(NULL);
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *button =
        g_object_new(LLK_TYPE_DAY_BUTTON, "child", box, "sensitive", day <= today, NULL);

    LLK_DAY_BUTTON(button)->day = day;
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    llk_box_add(box, llk_label_new(number, "numeric"));
    llk_box_add(box, llk_label_new(outcomes[outcome].mark, "mark"));
    gtk_widget_add_css_class(button, outcomes[outcome].style);
    llk_widget_set_style(button, "today", day == today);

    llk_phrase_append(spoken, llk_date_name_day(date));
    if (day == today)
        llk_phrase_append(spoken, g_strdup(_("Today")));
    if (outcomes[outcome].name != NULL)
        llk_phrase_append(spoken, g_strdup(_(outcomes[outcome].name)));
    llk_widget_set_accessible_label(button, spoken->str);
    return button;
}

guint32 llk_day_button_get_day(LlkDayButton *self)
{
    return self->day;
}
