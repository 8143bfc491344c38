#include "ui/dialogs/rows/choice-row.h"

#include "config.h"
#include "ui/widgets/shorthand.h"

struct _LlkChoiceRow {
    AdwComboRow parent_instance;
    GtkStringList *labels;
    GSettings *settings;
    char *key;
};

G_DEFINE_FINAL_TYPE(LlkChoiceRow, llk_choice_row, ADW_TYPE_COMBO_ROW)

static gboolean position_to_opacity(GBinding *binding, const GValue *selected, GValue *opacity,
                                    gpointer position)
{
    g_value_set_double(opacity, g_value_get_uint(selected) == GPOINTER_TO_UINT(position));
    return TRUE;
}

/* As libadwaita's own, which ellipsises. */
static void show_option(LlkChoiceRow *self, GtkListItem *item)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    GtkWidget *tick = g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    llk_box_add(box, gtk_label_new(gtk_string_object_get_string(gtk_list_item_get_item(item))));
    llk_box_add(box, tick);
    g_object_bind_property_full(self, "selected", tick, "opacity", G_BINDING_SYNC_CREATE,
                                position_to_opacity, NULL,
                                GUINT_TO_POINTER(gtk_list_item_get_position(item)), NULL);
    gtk_list_item_set_child(item, box);
}

static void show_setting(LlkChoiceRow *self)
{
    adw_combo_row_set_selected(ADW_COMBO_ROW(self),
                               (guint)g_settings_get_enum(self->settings, self->key));
}

static void store_setting(LlkChoiceRow *self)
{
    const int selected = (int)adw_combo_row_get_selected(ADW_COMBO_ROW(self));

    if (selected >= 0 && selected != g_settings_get_enum(self->settings, self->key))
        g_settings_set_enum(self->settings, self->key, selected);
}

static void finalize(GObject *object)
{
    LlkChoiceRow *self = LLK_CHOICE_ROW(object);

    g_clear_object(&self->settings);
    g_free(self->key);
    G_OBJECT_CLASS(llk_choice_row_parent_class)->finalize(object);
}

static void llk_choice_row_class_init(LlkChoiceRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/dialogs/rows/choice-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkChoiceRow, labels);
    gtk_widget_class_bind_template_callback(widget_class, show_option);
}

static void llk_choice_row_init(LlkChoiceRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void llk_choice_row_add(LlkChoiceRow *self, const char *label)
{
    gtk_string_list_append(self->labels, label);
}

void llk_choice_row_bind(LlkChoiceRow *self, GSettings *settings, const char *key)
{
    g_return_if_fail(self->settings == NULL);

    g_autofree char *signal = g_strconcat("changed::", key, NULL);

    self->settings = g_object_ref(settings);
    self->key = g_strdup(key);
    g_signal_connect_object(settings, signal, G_CALLBACK(show_setting), self, G_CONNECT_SWAPPED);
    show_setting(self);
    g_signal_connect(self, "notify::selected", G_CALLBACK(store_setting), NULL);
}
