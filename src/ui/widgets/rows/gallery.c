#include "ui/widgets/rows/gallery.h"

#include "config.h"
#include "ui/kit/shorthand.h"

struct _LlkGallery {
    AdwPreferencesGroup parent_instance;
    GtkFlowBox *choices;
    GSimpleActionGroup *actions;
    char *action;
};

G_DEFINE_FINAL_TYPE(LlkGallery, llk_gallery, ADW_TYPE_PREFERENCES_GROUP)

static void finalize(GObject *object)
{
    LlkGallery *self = LLK_GALLERY(object);

    g_clear_object(&self->actions);
    g_free(self->action);
    G_OBJECT_CLASS(llk_gallery_parent_class)->finalize(object);
}

static void llk_gallery_class_init(LlkGalleryClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/widgets/rows/gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkGallery, choices);
}

static void llk_gallery_init(LlkGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void llk_gallery_bind(LlkGallery *self, GSettings *settings, const char *key)
{
    g_return_if_fail(self->action == NULL);

    g_autoptr(GAction) action = g_settings_create_action(settings, key);

    self->actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(self->actions), action);
    self->action = g_strconcat("setting.", key, NULL);
}

void llk_gallery_add(LlkGallery *self, const char *value, const char *title, GtkWidget *picture)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 4, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, NULL);

    gtk_widget_set_halign(llk_box_add(box, picture), GTK_ALIGN_CENTER);
    /* The title wraps under the picture, and does not widen the cell. */
    gtk_label_set_max_width_chars(GTK_LABEL(llk_box_add(box, llk_paragraph_new(title, "caption"))),
                                  9);
    llk_widget_set_accessible_label(button, title);
    gtk_flow_box_append(self->choices, button);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
    /* On the gallery itself, older GTK would not find it. */
    gtk_widget_insert_action_group(button, "setting", G_ACTION_GROUP(self->actions));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", value);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), self->action);
}
