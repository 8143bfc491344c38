#include "ui/widgets/rows/number-row.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/rows/control.h"

struct _LlkNumberRow {
    AdwActionRow parent_instance;
    GtkWidget *button;
};

G_DEFINE_FINAL_TYPE(LlkNumberRow, llk_number_row, ADW_TYPE_ACTION_ROW)

static void llk_number_row_class_init(LlkNumberRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/widgets/rows/number-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkNumberRow, button);
}

static void llk_number_row_init(LlkNumberRow *self)
{
    int arrows = 0;

    gtk_widget_init_template(GTK_WIDGET(self));
    for (GtkWidget *part = gtk_widget_get_first_child(self->button); part != NULL;
         part = gtk_widget_get_next_sibling(part))
        if (GTK_IS_BUTTON(part))
            llk_widget_set_accessible_label(part, arrows++ == 0 ? _("Less") : _("More"));
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(self->button))),
                                   TRUE);
    llk_control_stand_for_row(self->button, ADW_ACTION_ROW(self));
    llk_control_ignore_wheel(self->button);
}

static void read_range(GSettings *settings, const char *key, int *min, int *max)
{
    g_autoptr(GSettingsSchema) schema = NULL;

    g_object_get(settings, "settings-schema", &schema, NULL);

    g_autoptr(GSettingsSchemaKey) schema_key = g_settings_schema_get_key(schema, key);
    g_autoptr(GVariant) range = g_settings_schema_key_get_range(schema_key);
    g_autoptr(GVariant) limits = NULL;

    g_variant_get(range, "(&sv)", NULL, &limits);
    g_variant_get(limits, "(ii)", min, max);
}

void llk_number_row_bind(LlkNumberRow *self, GSettings *settings, const char *key)
{
    int min = 0;
    int max = 0;

    read_range(settings, key, &min, &max);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->button), min, max);
    g_settings_bind(settings, key, self->button, "value", G_SETTINGS_BIND_DEFAULT);
}

GtkSpinButton *llk_number_row_get_button(LlkNumberRow *self)
{
    return GTK_SPIN_BUTTON(self->button);
}

void llk_number_row_commit_typing(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor(focus, LLK_TYPE_NUMBER_ROW) : NULL;

    if (row != NULL)
        gtk_spin_button_update(llk_number_row_get_button(LLK_NUMBER_ROW(row)));
}
