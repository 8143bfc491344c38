#include "ui/widgets/rows/switch-row.h"

#include "config.h"
#include "ui/kit/instant-switch.h"
#include "ui/widgets/rows/control.h"

struct _LlkSwitchRow {
    AdwActionRow parent_instance;
    GtkWidget *toggle;
};

G_DEFINE_FINAL_TYPE(LlkSwitchRow, llk_switch_row, ADW_TYPE_ACTION_ROW)

static void llk_switch_row_class_init(LlkSwitchRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/widgets/rows/switch-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkSwitchRow, toggle);
}

static void llk_switch_row_init(LlkSwitchRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    llk_control_stand_for_row(self->toggle, ADW_ACTION_ROW(self));
    llk_switch_make_instant(GTK_SWITCH(self->toggle));
}

void llk_switch_row_bind(LlkSwitchRow *self, GSettings *settings, const char *key)
{
    g_settings_bind(settings, key, self->toggle, "active", G_SETTINGS_BIND_DEFAULT);
}

GtkSwitch *llk_switch_row_get_switch(LlkSwitchRow *self)
{
    return GTK_SWITCH(self->toggle);
}
