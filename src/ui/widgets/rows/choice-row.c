#include "ui/widgets/rows/choice-row.h"

#include "config.h"
#include "ui/kit/shorthand.h"

struct _LlkChoiceRow {
    AdwComboRow parent_instance;
    GtkStringList *labels;
    GSettings *settings;
    char *key;
};

G_DEFINE_FINAL_TYPE(LlkChoiceRow, llk_choice_row, ADW_TYPE_COMBO_ROW)

static void show_tick(LlkChoiceRow *self, GParamSpec *property, GtkListItem *item)
{
    GtkWidget *box = gtk_list_item_get_child(item);

    if (box != NULL)
        gtk_widget_set_opacity(gtk_widget_get_last_child(box),
                               gtk_list_item_get_position(item) ==
                                   adw_combo_row_get_selected(ADW_COMBO_ROW(self)));
}

/* As libadwaita's own, which ellipsises. */
static void make_option(LlkChoiceRow *self, GtkListItem *item)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL);

    llk_box_add(box, gtk_label_new(NULL));
    llk_box_add(box, g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_list_item_set_child(item, box);
    g_signal_connect_object(self, "notify::selected", G_CALLBACK(show_tick), item, 0);
}

/* GTK 4.8 binds again in the middle of a click, so the widgets under the pointer must stay. */
static void show_option(LlkChoiceRow *self, GtkListItem *item)
{
    GtkWidget *box = gtk_list_item_get_child(item);
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));

    llk_label_update(gtk_widget_get_first_child(box), text);
    /* The focus goes to the list's own widget around the box. */
    llk_widget_set_accessible_label(gtk_widget_get_parent(box), text);
    show_tick(self, NULL, item);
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
                                                LLK_RESOURCE_PATH "/ui/widgets/rows/choice-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkChoiceRow, labels);
    gtk_widget_class_bind_template_callback(widget_class, make_option);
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

static gboolean has_labels(LlkChoiceRow *self, const char *const *labels)
{
    guint i = 0;

    while (labels[i] != NULL &&
           g_strcmp0(labels[i], gtk_string_list_get_string(self->labels, i)) == 0)
        i++;
    return labels[i] == NULL && gtk_string_list_get_string(self->labels, i) == NULL;
}

void llk_choice_row_set(LlkChoiceRow *self, const char *const *labels, guint selected)
{
    if (!has_labels(self, labels))
        gtk_string_list_splice(self->labels, 0,
                               g_list_model_get_n_items(G_LIST_MODEL(self->labels)), labels);
    adw_combo_row_set_selected(ADW_COMBO_ROW(self), selected);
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
