#include "ui/widgets/rows/volume-row.h"

#include "config.h"
#include "ui/kit/instant-switch.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/rows/control.h"

struct _LlkVolumeRow {
    AdwActionRow parent_instance;
    GtkWidget *volume;
    GtkWidget *toggle;
};

G_DEFINE_FINAL_TYPE(LlkVolumeRow, llk_volume_row, ADW_TYPE_ACTION_ROW)

static void llk_volume_row_class_init(LlkVolumeRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/widgets/rows/volume-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkVolumeRow, volume);
    gtk_widget_class_bind_template_child(widget_class, LlkVolumeRow, toggle);
}

static void llk_volume_row_init(LlkVolumeRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    llk_control_stand_for_row(self->toggle, ADW_ACTION_ROW(self));
    llk_switch_make_instant(GTK_SWITCH(self->toggle));
    llk_control_ignore_wheel(self->volume);
}

void llk_volume_row_bind(LlkVolumeRow *self, GSettings *settings, const char *key,
                         const char *volume_key, const char *volume_name)
{
    g_settings_bind(settings, key, self->toggle, "active", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, key, self->volume, "sensitive", G_SETTINGS_BIND_GET);
    g_settings_bind(settings, volume_key, gtk_range_get_adjustment(GTK_RANGE(self->volume)),
                    "value", G_SETTINGS_BIND_DEFAULT);
    llk_widget_set_accessible_label(self->volume, volume_name);
}
