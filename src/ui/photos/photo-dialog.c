#include "ui/photos/photo-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "config.h"
#include "ui/kit/compat.h"
#include "ui/photos/cropper.h"

struct _LlkPhotoDialog {
    LlkSheet parent_instance;
    LlkCropper *cropper;
    GtkWidget *centre_row;
    GtkAdjustment *centre;
    GtkEditable *name;
    GtkLabel *objection;
    LlkPhoto *photo;
    GPtrArray *photos;
    cairo_surface_t *image; /* NULL if the copy is damaged */
};

G_DEFINE_FINAL_TYPE(LlkPhotoDialog, llk_photo_dialog, LLK_TYPE_SHEET)

static guint edited_signal;

static void finish(LlkPhotoDialog *self, LlkPhoto *replacement)
{
    g_object_ref(self);
    gtk_window_destroy(GTK_WINDOW(self));
    g_signal_emit(self, edited_signal, 0, self->photo, replacement);
    g_object_unref(self);
}

static void show_objection(LlkPhotoDialog *self, const char *text)
{
    gtk_label_set_text(self->objection, text);
    gtk_widget_set_visible(GTK_WIDGET(self->objection), TRUE);
}

static char *find_objection(LlkPhotoDialog *self, const char *name, int centre, LlkGlance *glance)
{
    LlkLikeness likeness;

    *glance = *llk_photo_get_glance(self->photo);
    if (*name == '\0')
        return g_strdup(_("A photo needs a name."));
    if (llk_photo_find_named(self->photos, name, self->photo) != NULL)
        return g_strdup_printf(_("Another photo is called “%s”."), name);
    if (self->image == NULL || centre == llk_photo_get_centre(self->photo))
        return NULL;

    llk_photo_measure(self->image, centre, &likeness);
    *glance = likeness.glances[0];

    LlkPhoto *twin =
        llk_photo_find_alike(self->photos, llk_photo_get_jpeg(self->photo), &likeness, self->photo);

    return twin != NULL
               ? g_strdup_printf(_("This part looks too much like “%s”."), llk_photo_get_name(twin))
               : NULL;
}

static void on_save(LlkPhotoDialog *self)
{
    LlkGlance glance;
    const int centre = (int)round(gtk_adjustment_get_value(self->centre));
    g_autofree char *name = llk_photo_clean_name(gtk_editable_get_text(self->name));
    g_autofree char *objection = find_objection(self, name, centre, &glance);

    if (objection != NULL) {
        show_objection(self, objection);
        llk_announce(GTK_WINDOW(self), objection);
        return;
    }

    g_autoptr(LlkPhoto) replacement =
        llk_photo_new(name, llk_photo_get_jpeg(self->photo), centre, &glance);

    finish(self, replacement);
}

static void on_remove(LlkPhotoDialog *self)
{
    finish(self, NULL);
}

static void on_changed(LlkPhotoDialog *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->objection), FALSE);
}

GtkWindow *llk_photo_dialog_new(GtkWindow *parent, LlkPhoto *photo, GPtrArray *photos)
{
    LlkPhotoDialog *self = g_object_new(LLK_TYPE_PHOTO_DIALOG, "transient-for", parent, NULL);
    g_autoptr(GError) error = NULL;

    self->photo = g_object_ref(photo);
    self->photos = g_ptr_array_ref(photos);
    self->image = llk_photo_decode(llk_photo_get_jpeg(photo), &error);
    gtk_editable_set_text(self->name, llk_photo_get_name(photo));
    gtk_adjustment_set_value(self->centre, llk_photo_get_centre(photo));
    if (self->image != NULL)
        llk_cropper_show(self->cropper, self->image, self->centre);
    else
        show_objection(self, error->message);
    gtk_widget_set_visible(self->centre_row,
                           self->image != NULL && cairo_image_surface_get_width(self->image) !=
                                                      cairo_image_surface_get_height(self->image));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    return GTK_WINDOW(self);
}

static void llk_photo_dialog_finalize(GObject *object)
{
    LlkPhotoDialog *self = LLK_PHOTO_DIALOG(object);

    g_object_unref(self->photo);
    g_ptr_array_unref(self->photos);
    cairo_surface_destroy(self->image);
    G_OBJECT_CLASS(llk_photo_dialog_parent_class)->finalize(object);
}

static void llk_photo_dialog_class_init(LlkPhotoDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_photo_dialog_finalize;
    edited_signal = g_signal_new("edited", LLK_TYPE_PHOTO_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, LLK_TYPE_PHOTO, LLK_TYPE_PHOTO);

    g_type_ensure(LLK_TYPE_CROPPER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/photos/photo-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, cropper);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, centre_row);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, centre);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, name);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoDialog, objection);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static void llk_photo_dialog_init(LlkPhotoDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
