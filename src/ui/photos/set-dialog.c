#include "ui/photos/set-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/art/photo-store.h"
#include "ui/kit/compat.h"
#include "ui/photos/import-progress.h"
#include "ui/photos/photo-chooser.h"
#include "ui/photos/photo-dialog.h"
#include "ui/photos/photo-grid.h"
#include "ui/photos/photo-sets.h"
#include "ui/shell/undo-bar.h"

struct _LlkPhotoSetDialog {
    LlkSheet parent_instance;
    AdwWindowTitle *heading;
    GtkWidget *add;
    GtkWidget *play;
    GtkWidget *boards;
    LlkUndoBar *undo_bar;
    GtkWidget *report_card;
    GtkLabel *report;
    GtkStack *pages;
    GtkWidget *choose_folder;
    LlkImportProgress *progress;
    LlkPhotoGrid *grid;

    LlkShell *shell;
    const LlkOwnKind *kind;
    char *id;    /* NULL until there is something to store */
    char *title; /* likewise */
    GPtrArray *photos;
    GtkNativeDialog *chooser;
    guint removed_place;
};

G_DEFINE_FINAL_TYPE(LlkPhotoSetDialog, llk_photo_set_dialog, LLK_TYPE_SHEET)

static void show_page(LlkPhotoSetDialog *self, const char *name)
{
    const gboolean has_photos = g_str_equal(name, "photos");

    gtk_stack_set_visible_child_name(self->pages, name);
    gtk_widget_set_visible(self->add, has_photos);
    gtk_widget_set_visible(self->play, has_photos);
    gtk_widget_set_visible(self->boards, has_photos && self->photos->len > 1);
}

static void show_photos(LlkPhotoSetDialog *self)
{
    const guint count = self->photos->len;
    g_autofree char *subtitle = count > 0 ? llk_photos_describe_count(count) : NULL;

    gtk_window_set_title(GTK_WINDOW(self), self->title != NULL ? self->title : _("Your Photos"));
    adw_window_title_set_subtitle(self->heading, subtitle != NULL ? subtitle : "");
    gtk_widget_set_sensitive(self->add, count < LLK_MAX_PHOTOS);
    llk_photo_grid_show(self->grid, self->photos);
    show_page(self, count > 0 ? "photos" : "invitation");
    if (count == 0)
        gtk_widget_grab_focus(self->choose_folder);
}

static void show_report(LlkPhotoSetDialog *self, const char *text)
{
    gtk_label_set_text(self->report, text);
    gtk_widget_set_visible(self->report_card, *text != '\0');
}

/* Begins a transaction that save() ends. Another instance may have changed the set. */
static void begin_change(LlkPhotoSetDialog *self)
{
    LlkStore *store = llk_shell_get_store(self->shell);

    llk_store_begin(store);
    llk_photo_store_keep(store, self->id, self->photos);
}

static void save(LlkPhotoSetDialog *self)
{
    LlkStore *store = llk_shell_get_store(self->shell);

    if (self->photos->len > 0)
        llk_photo_store_save(store, self->id, self->title, self->photos);
    llk_store_commit(store);
    llk_photos_follow_change(self->shell, self->id);
    show_photos(self);
}

static void create(LlkPhotoSetDialog *self, const char *folder_name)
{
    LlkStore *store = llk_shell_get_store(self->shell);
    const gboolean is_named = folder_name != NULL && *folder_name != '\0';

    g_free(self->id);
    g_free(self->title);
    self->id = llk_photo_store_create(store, is_named ? folder_name : _("Photos"), self->photos);
    self->title = llk_photo_store_dup_title(store, self->id);
    llk_photos_use(self->shell, self->id);
    show_photos(self);
}

static void on_import_ended(LlkPhotoSetDialog *self, const LlkImport *import)
{
    if (import == NULL) {
        show_photos(self);
        llk_photo_grid_focus(self->grid, 0);
        return;
    }

    const guint n_before = self->photos->len;
    const guint n_added = import->photos->len - n_before;
    g_autofree char *report = llk_import_report(import);
    g_autofree char *outcome =
        n_added > 0
            ? g_strdup_printf(ngettext("%u photo was added.", "%u photos were added.", n_added),
                              n_added)
            : g_strdup(*report != '\0' ? _("No photo could be added.")
                                       : _("No photos were found there."));
    g_autofree char *both = g_strchomp(g_strjoin("\n", outcome, report, NULL));

    if (n_added > 0 && n_before > 0)
        begin_change(self);
    g_ptr_array_unref(self->photos);
    self->photos = g_ptr_array_ref(import->photos);
    if (n_added == 0)
        show_photos(self);
    else if (n_before == 0)
        create(self, import->folder_name);
    else
        save(self);
    show_report(self, n_added == 0 || *report != '\0' ? both : "");
    if (self->photos->len > 0)
        gtk_widget_grab_focus(self->play);
    llk_announce(GTK_WINDOW(self), both);
}

void llk_photo_set_dialog_import(LlkPhotoSetDialog *self, GFile **files, int n_files)
{
    g_return_if_fail(LLK_IS_PHOTO_SET_DIALOG(self));

    llk_undo_bar_withdraw(self->undo_bar);
    show_report(self, "");
    show_page(self, "progress");
    llk_import_progress_start(self->progress, llk_import_new(files, n_files, self->photos));
}

static void close_chooser(LlkPhotoSetDialog *self)
{
    if (self->chooser != NULL)
        gtk_native_dialog_destroy(self->chooser);
    g_clear_object(&self->chooser);
}

static void choose(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LlkPhotoSetDialog *self = LLK_PHOTO_SET_DIALOG(widget);

    close_chooser(self);
    self->chooser =
        llk_photo_chooser_show(GTK_WINDOW(self), g_str_equal(action, "photos.choose-folder"),
                               (LlkPhotosChosen)llk_photo_set_dialog_import);
}

static void play_alone(GtkWidget *widget, const char *action, GVariant *size)
{
    const LlkPhotoSetDialog *self = LLK_PHOTO_SET_DIALOG(widget);
    g_autofree char *id = g_strdup(self->id);

    llk_photos_play_alone(self->shell, id, (LlkPhotoBoard)g_variant_get_int32(size));
}

static void undo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    llk_undo_bar_undo(LLK_PHOTO_SET_DIALOG(widget)->undo_bar);
}

static void on_undone(LlkPhotoSetDialog *self)
{
    g_ptr_array_unref(self->photos);
    self->photos = llk_photo_store_load(llk_shell_get_store(self->shell), self->id, LLK_MAX_PHOTOS);
    show_photos(self);
    llk_photo_grid_focus(self->grid, self->removed_place);
}

static void on_remove(LlkPhotoSetDialog *self, guint place)
{
    LlkStore *store = llk_shell_get_store(self->shell);

    begin_change(self);

    g_autoptr(LlkPhoto) photo = g_ptr_array_steal_index(self->photos, place);
    g_autofree char *entry = self->photos->len > 0
                                 ? llk_photo_store_keep_photo(store, self->id, photo, place)
                                 : llk_store_remove_thing(store, self->id);

    self->removed_place = place;
    llk_undo_bar_offer(self->undo_bar, self->shell, self->kind, self->id, entry,
                       llk_photo_get_name(photo));
    save(self);
    llk_photo_grid_focus(self->grid, place);
    llk_undo_bar_announce(self->undo_bar);
}

static void on_edited(LlkPhotoSetDialog *self, LlkPhoto *photo, LlkPhoto *replacement)
{
    guint place;

    if (!g_ptr_array_find(self->photos, photo, &place))
        return;
    if (replacement == NULL) {
        on_remove(self, place);
        return;
    }
    begin_change(self);
    if (!g_str_equal(llk_photo_get_name(photo), llk_photo_get_name(replacement)) ||
        llk_photo_get_jpeg(photo) != llk_photo_get_jpeg(replacement))
        g_free(
            llk_photo_store_keep_photo(llk_shell_get_store(self->shell), self->id, photo, place));
    g_ptr_array_remove_index(self->photos, place);
    g_ptr_array_insert(self->photos, (int)place, g_object_ref(replacement));
    save(self);
    llk_photo_grid_focus(self->grid, place);
}

static void on_added(LlkPhotoSetDialog *self, LlkPhoto *photo, LlkPhoto *another)
{
    guint place;

    if (!g_ptr_array_find(self->photos, photo, &place))
        return;
    begin_change(self);
    g_ptr_array_insert(self->photos, (int)place + 1, g_object_ref(another));
    save(self);
    llk_photo_grid_focus(self->grid, place + 1);
}

static void on_edit(LlkPhotoSetDialog *self, guint place)
{
    LlkPhoto *photo = self->photos->pdata[place];
    g_autoptr(LlkPhoto) complete =
        llk_photo_store_complete(llk_shell_get_store(self->shell), self->id, photo);
    GtkWindow *dialog = llk_photo_dialog_new(GTK_WINDOW(self), photo,
                                             llk_photo_get_original(complete), self->photos);

    g_signal_connect_object(dialog, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "added", G_CALLBACK(on_added), self, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void on_play(LlkPhotoSetDialog *self)
{
    llk_photos_use(self->shell, self->id);
    gtk_window_close(GTK_WINDOW(self));
}

LlkPhotoSetDialog *llk_photo_set_dialog_new(LlkShell *shell, const LlkOwnKind *kind, const char *id)
{
    LlkPhotoSetDialog *self = g_object_new(LLK_TYPE_PHOTO_SET_DIALOG, NULL);
    LlkStore *store = llk_shell_get_store(shell);

    self->shell = shell;
    self->kind = kind;
    self->title = id != NULL ? llk_photo_store_dup_title(store, id) : NULL;
    if (self->title != NULL) {
        self->id = g_strdup(id);
        self->photos = llk_photo_store_load(store, id, LLK_MAX_PHOTOS);
    } else {
        self->photos = g_ptr_array_new_with_free_func(g_object_unref);
    }
    show_photos(self);
    llk_photo_grid_focus(self->grid, 0);
    return self;
}

static void llk_photo_set_dialog_dispose(GObject *object)
{
    LlkPhotoSetDialog *self = LLK_PHOTO_SET_DIALOG(object);

    close_chooser(self);
    G_OBJECT_CLASS(llk_photo_set_dialog_parent_class)->dispose(object);
}

static void llk_photo_set_dialog_finalize(GObject *object)
{
    LlkPhotoSetDialog *self = LLK_PHOTO_SET_DIALOG(object);

    g_free(self->id);
    g_free(self->title);
    g_ptr_array_unref(self->photos);
    G_OBJECT_CLASS(llk_photo_set_dialog_parent_class)->finalize(object);
}

static void llk_photo_set_dialog_class_init(LlkPhotoSetDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_photo_set_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = llk_photo_set_dialog_finalize;
    gtk_widget_class_install_action(widget_class, "photos.choose-folder", NULL, choose);
    gtk_widget_class_install_action(widget_class, "photos.choose-photos", NULL, choose);
    gtk_widget_class_install_action(widget_class, "photos.play-alone", "i", play_alone);
    gtk_widget_class_install_action(widget_class, "photos.undo", NULL, undo);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "photos.undo",
                                        NULL);

    g_type_ensure(LLK_TYPE_IMPORT_PROGRESS);
    g_type_ensure(LLK_TYPE_PHOTO_GRID);
    g_type_ensure(LLK_TYPE_UNDO_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/photos/set-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, add);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, play);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, boards);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, undo_bar);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, report_card);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, report);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, choose_folder);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, LlkPhotoSetDialog, grid);
    gtk_widget_class_bind_template_callback(widget_class, on_import_ended);
    gtk_widget_class_bind_template_callback(widget_class, on_edit);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_play);
    gtk_widget_class_bind_template_callback(widget_class, on_undone);
}

static void llk_photo_set_dialog_init(LlkPhotoSetDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    llk_photo_chooser_accept_drops(GTK_WINDOW(self), (LlkPhotosChosen)llk_photo_set_dialog_import);
}
