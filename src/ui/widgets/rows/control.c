#include "ui/widgets/rows/control.h"

#include "ui/kit/shorthand.h"

static void take_title(GtkWidget *control, GParamSpec *spec, AdwPreferencesRow *row)
{
    llk_widget_set_accessible_label(control, adw_preferences_row_get_title(row));
}

static void take_subtitle(GtkWidget *control, GParamSpec *spec, AdwActionRow *row)
{
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
    llk_widget_set_accessible_description(control, adw_action_row_get_subtitle(row));
}

void llk_control_stand_for_row(GtkWidget *control, AdwActionRow *row)
{
    gtk_widget_set_focusable(GTK_WIDGET(row), FALSE);
    g_signal_connect_object(row, "notify::title", G_CALLBACK(take_title), control,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(row, "notify::subtitle", G_CALLBACK(take_subtitle), control,
                            G_CONNECT_SWAPPED);
}

void llk_control_ignore_wheel(GtkWidget *control)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(control);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}
