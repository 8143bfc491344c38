#include "ui/photos/photo-grid.h"

#include "config.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/photos/thumbnail.h"

#define THUMBNAIL_SIZE 88

struct _LlkPhotoGrid {
    AdwBin parent_instance;
    GtkFlowBox *box;
    GListStore *photos;
};

G_DEFINE_FINAL_TYPE(LlkPhotoGrid, llk_photo_grid, ADW_TYPE_BIN)

static guint edit_signal;
static guint remove_signal;

static GtkWidget *make_cell(gpointer photo, gpointer unused)
{
    const char *name = llk_photo_get_name(photo);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *cell = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", content, NULL);

    gtk_box_append(GTK_BOX(content), llk_photo_thumbnail_new(photo, THUMBNAIL_SIZE));
    /* In the middle, since a camera's names differ only at the end. */
    gtk_box_append(GTK_BOX(content),
                   g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                "max-width-chars", 1, NULL));
    llk_widget_set_tooltip(cell, name);
    llk_widget_set_accessible_label(cell, name);
    return cell;
}

static gboolean shows(LlkPhotoGrid *self, guint place, gpointer photo)
{
    g_autoptr(LlkPhoto) shown = g_list_model_get_item(G_LIST_MODEL(self->photos), place);

    return shown == photo;
}

void llk_photo_grid_show(LlkPhotoGrid *self, const GPtrArray *photos)
{
    g_return_if_fail(LLK_IS_PHOTO_GRID(self));

    guint old_end = g_list_model_get_n_items(G_LIST_MODEL(self->photos));
    guint end = photos->len;
    guint start = 0;

    while (start < MIN(old_end, end) && shows(self, start, photos->pdata[start]))
        start++;
    while (start < MIN(old_end, end) && shows(self, old_end - 1, photos->pdata[end - 1])) {
        old_end--;
        end--;
    }
    g_list_store_splice(self->photos, start, old_end - start,
                        end > start ? &photos->pdata[start] : NULL, end - start);
}

void llk_photo_grid_focus(LlkPhotoGrid *self, guint place)
{
    g_return_if_fail(LLK_IS_PHOTO_GRID(self));

    const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->photos));

    /* Grabbing the focus would leave the box's cursor on a cell that may have been freed. */
    if (count > 0)
        gtk_widget_child_focus(
            GTK_WIDGET(gtk_flow_box_get_child_at_index(self->box, (int)MIN(place, count - 1))),
            GTK_DIR_TAB_FORWARD);
}

static void on_activated(LlkPhotoGrid *self, GtkFlowBoxChild *cell)
{
    g_signal_emit(self, edit_signal, 0, (guint)gtk_flow_box_child_get_index(cell));
}

static gboolean on_delete(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
    GtkWidget *cell = gtk_widget_get_focus_child(GTK_WIDGET(LLK_PHOTO_GRID(widget)->box));

    if (cell != NULL)
        g_signal_emit(widget, remove_signal, 0,
                      (guint)gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(cell)));
    return cell != NULL;
}

static void llk_photo_grid_finalize(GObject *object)
{
    g_object_unref(LLK_PHOTO_GRID(object)->photos);
    G_OBJECT_CLASS(llk_photo_grid_parent_class)->finalize(object);
}

static void llk_photo_grid_class_init(LlkPhotoGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_photo_grid_finalize;
    edit_signal = g_signal_new("edit", LLK_TYPE_PHOTO_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
    remove_signal = g_signal_new("remove", LLK_TYPE_PHOTO_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, on_delete, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_KP_Delete, 0, on_delete, NULL);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/photos/photo-grid.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoGrid, box);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void llk_photo_grid_init(LlkPhotoGrid *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->photos = g_list_store_new(LLK_TYPE_PHOTO);
    gtk_flow_box_bind_model(self->box, G_LIST_MODEL(self->photos), make_cell, NULL, NULL);
}
