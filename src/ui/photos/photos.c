#include "ui/photos/photos.h"

#include <glib/gi18n.h>

#include "ui/art/photo-store.h"
#include "ui/photos/photo-sets.h"
#include "ui/photos/scan.h"
#include "ui/photos/set-dialog.h"
#include "ui/photos/thumbnail.h"

#define THUMBNAIL_SIZE 48

gboolean llk_photos_can_import(GFileInfo *info)
{
    return g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_STANDARD_TYPE) ==
               G_FILE_TYPE_DIRECTORY ||
           llk_scan_is_image(info);
}

void llk_photos_import(LlkShell *shell, GFile **files, int n_files)
{
    LlkPhotoSetDialog *dialog = llk_photo_set_dialog_new(shell, &llk_own_photos, NULL);

    llk_photo_set_dialog_import(dialog, files, n_files);
    llk_shell_present_dialog(shell, GTK_WINDOW(dialog));
}

static char *describe(LlkShell *shell, const char *id)
{
    return llk_photos_describe_count(llk_photo_store_count(llk_shell_get_store(shell), id));
}

static GtkWidget *new_thumbnail(LlkShell *shell, const char *id)
{
    g_autoptr(GPtrArray) first = llk_photo_store_load(llk_shell_get_store(shell), id, 1);

    return first->len > 0 ? llk_photo_thumbnail_new(first->pdata[0], THUMBNAIL_SIZE)
                          : gtk_image_new_from_icon_name("image-missing");
}

static void edit(LlkShell *shell, const char *id)
{
    llk_shell_present_dialog(shell,
                             GTK_WINDOW(llk_photo_set_dialog_new(shell, &llk_own_photos, id)));
}

static void add(LlkShell *shell)
{
    edit(shell, NULL);
}

static void play(LlkShell *shell, const char *id)
{
    llk_photos_use(shell, id);
    llk_shell_close_dialog(shell);
}

static char *describe_piece(LlkShell *shell, const LlkRemoved *piece)
{
    g_autofree char *title = llk_photo_store_dup_title(llk_shell_get_store(shell), piece->origin);

    return title != NULL ? g_strdup_printf(_("Photo from “%s”"), title) : g_strdup(_("Photo"));
}

static void take_in(LlkShell *shell, const LlkRemoved *piece)
{
    llk_photo_store_take_in(llk_shell_get_store(shell), piece);
}

const LlkOwnKind llk_own_photos = {
    .kind = LLK_PHOTO_SET_KIND,
    .title = N_("Photos"),
    .noun = N_("Photo set"),
    .explanation = N_("Put family, pets or a holiday on the tiles."),
    .add_label = N_("Add Photos…"),
    .describe = describe,
    .new_thumbnail = new_thumbnail,
    .add = add,
    .play = play,
    .edit = edit,
    .changed = llk_photos_follow_change,
    .describe_piece = describe_piece,
    .take_in = take_in,
};
