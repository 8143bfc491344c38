#include "ui/photos/photo-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/kit/compat.h"
#include "ui/photos/cropper.h"
#include "ui/photos/cutting.h"

struct _LlkPhotoDialog {
    LlkSheet parent_instance;
    LlkCropper *cropper;
    GtkWidget *cropping;
    GtkScale *zoom;
    GtkWidget *add;
    GtkEditable *name;
    GtkLabel *objection;
    LlkPhoto *photo;
    GPtrArray *photos;
    cairo_surface_t *image; /* NULL if the copy is damaged */
    GBytes *original;
    gboolean is_cropped_anew;
    gboolean is_cutting;
};

/* Writing a JPEG may start a process, so a tile is cut on another thread. */
typedef struct {
    const LlkPhotoDialog *dialog;
    char *id;
    char *name;
    LlkOriginal original;
    LlkPhoto *result;
    LlkPhoto *twin; /* one of the photos, or NULL */
    gboolean adds;
} Cut;

G_DEFINE_FINAL_TYPE(LlkPhotoDialog, llk_photo_dialog, LLK_TYPE_SHEET)

static guint edited_signal;
static guint added_signal;

static void finish(LlkPhotoDialog *self, guint signal, LlkPhoto *result)
{
    g_object_ref(self);
    gtk_window_destroy(GTK_WINDOW(self));
    g_signal_emit(self, signal, 0, self->photo, result);
    g_object_unref(self);
}

static void show_objection(LlkPhotoDialog *self, const char *text)
{
    gtk_label_set_text(self->objection, text);
    gtk_widget_set_visible(GTK_WIDGET(self->objection), TRUE);
}

/* Takes the text. */
static void refuse(LlkPhotoDialog *self, char *text)
{
    show_objection(self, text);
    llk_announce(GTK_WINDOW(self), text);
    g_free(text);
}

static void cut_free(gpointer data)
{
    Cut *cut = data;

    g_free(cut->id);
    g_free(cut->name);
    g_clear_object(&cut->result);
    g_free(cut);
}

static void run_cut(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Cut *cut = data;
    const LlkPhotoDialog *self = cut->dialog;
    LlkLikeness likeness;

    cut->result = llk_cut_photo(cut->id, cut->name, &cut->original, self->image, &likeness);
    if (cut->result != NULL)
        cut->twin = llk_photo_find_alike(self->photos, cut->result, &likeness,
                                         cut->adds ? NULL : self->photo);
    g_task_return_boolean(task, TRUE);
}

static void on_cut(GObject *source, GAsyncResult *task, gpointer dialog)
{
    g_autoptr(LlkPhotoDialog) self = dialog;
    const Cut *cut = g_task_get_task_data(G_TASK(task));

    self->is_cutting = FALSE;
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    if (cut->result == NULL) {
        refuse(self, g_strdup(_("This system could not write the tile as a JPEG.")));
    } else if (cut->twin != NULL) {
        refuse(self, g_strdup_printf(_("This part looks too much like “%s”."),
                                     llk_photo_get_name(cut->twin)));
    } else {
        g_autoptr(LlkPhoto) result =
            llk_photo_copy(cut->result, cut->name, cut->adds ? self->photos : NULL);

        finish(self, cut->adds ? added_signal : edited_signal, result);
    }
}

static void start_cut(LlkPhotoDialog *self, const char *name, gboolean adds)
{
    /* The dialog is not the task's source, which another thread might be the last to hold. */
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_cut, g_object_ref(self));
    g_autofree char *unique = g_uuid_string_random();
    Cut *cut = g_new(Cut, 1);

    *cut = (Cut){.dialog = self,
                 .id = adds ? g_compute_checksum_for_string(G_CHECKSUM_MD5, unique, -1)
                            : g_strdup(llk_photo_get_id(self->photo)),
                 .name = g_strdup(name),
                 .original = {self->original, llk_cropper_get_crop(self->cropper)},
                 .adds = adds};
    self->is_cutting = TRUE;
    g_task_set_task_data(task, cut, cut_free);
    g_task_run_in_thread(task, run_cut);
}

static void save(LlkPhotoDialog *self, gboolean adds)
{
    g_autofree char *name = llk_photo_clean_name(gtk_editable_get_text(self->name));

    if (self->is_cutting)
        return;
    if (*name == '\0') {
        refuse(self, g_strdup(_("A photo needs a name.")));
    } else if (llk_photo_find_named(self->photos, name, self->photo) != NULL) {
        refuse(self, g_strdup_printf(_("Another photo is called “%s”."), name));
    } else if (adds || self->is_cropped_anew) {
        start_cut(self, name, adds);
    } else {
        g_autoptr(LlkPhoto) renamed = llk_photo_copy(self->photo, name, NULL);

        finish(self, edited_signal, renamed);
    }
}

static void on_save(LlkPhotoDialog *self)
{
    save(self, FALSE);
}

static void on_add(LlkPhotoDialog *self)
{
    save(self, TRUE);
}

static void on_remove(LlkPhotoDialog *self)
{
    finish(self, edited_signal, NULL);
}

static void on_changed(LlkPhotoDialog *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->objection), FALSE);
}

static void on_crop_changed(LlkPhotoDialog *self)
{
    self->is_cropped_anew = TRUE;
    on_changed(self);
}

static void show_original(LlkPhotoDialog *self, const LlkOriginal *original)
{
    GtkAdjustment *zoom = gtk_range_get_adjustment(GTK_RANGE(self->zoom));

    self->original = g_bytes_ref(original->jpeg);
    llk_cropper_show(self->cropper, self->image, original->crop, zoom);
    gtk_scale_add_mark(self->zoom, 0, GTK_POS_BOTTOM, NULL);
}

GtkWindow *llk_photo_dialog_new(GtkWindow *parent, LlkPhoto *photo, const LlkOriginal *original,
                                GPtrArray *photos)
{
    LlkPhotoDialog *self = g_object_new(LLK_TYPE_PHOTO_DIALOG, "transient-for", parent, NULL);
    g_autoptr(GError) error = NULL;

    self->photo = g_object_ref(photo);
    self->photos = g_ptr_array_copy(photos, (GCopyFunc)(GCallback)g_object_ref, NULL);
    self->image = llk_photo_decode(original->jpeg, &error);
    gtk_editable_set_text(self->name, llk_photo_get_name(photo));
    if (self->image != NULL)
        show_original(self, original);
    else
        show_objection(self, error->message);
    gtk_widget_set_visible(self->cropping, self->image != NULL);
    gtk_widget_set_sensitive(self->add, self->image != NULL && photos->len < LLK_MAX_PHOTOS);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    return GTK_WINDOW(self);
}

static void llk_photo_dialog_finalize(GObject *object)
{
    LlkPhotoDialog *self = LLK_PHOTO_DIALOG(object);

    g_object_unref(self->photo);
    g_ptr_array_unref(self->photos);
    g_bytes_unref(self->original);
    cairo_surface_destroy(self->image);
    G_OBJECT_CLASS(llk_photo_dialog_parent_class)->finalize(object);
}

static void llk_photo_dialog_class_init(LlkPhotoDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_photo_dialog_finalize;
    edited_signal = g_signal_new("edited", LLK_TYPE_PHOTO_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, LLK_TYPE_PHOTO, LLK_TYPE_PHOTO);
    added_signal = g_signal_new("added", LLK_TYPE_PHOTO_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, LLK_TYPE_PHOTO, LLK_TYPE_PHOTO);

    g_type_ensure(LLK_TYPE_CROPPER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/photos/photo-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, cropper);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, cropping);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, add);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, zoom);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, name);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, objection);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_crop_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static void llk_photo_dialog_init(LlkPhotoDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
