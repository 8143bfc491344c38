#include <glib/gi18n.h>

#include "ui/actions/catalogue.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"

static void add_shortcut(GtkWidget *group, const char *title, const char *keys)
{
    llk_group_add_row(group, title, NULL, gtk_shortcut_label_new(keys));
}

void llk_show_shortcuts(LlkWindow *window)
{
    GtkWidget *page = adw_preferences_page_new();
    GtkWidget *group = llk_page_add_group(page, _("Board"), NULL);

    add_shortcut(group, _("Move among the tiles"), "Left Up Down Right");
    add_shortcut(group, _("Select a tile"), "space Return");
    add_shortcut(group, _("Deselect"), "Escape");
    add_shortcut(group, _("Find a tile’s twins"), "t");
    add_shortcut(group, _("Leave the board"), "Tab");

    for (const LlkActionInfo *info = llk_catalogue; info->action != NULL; info++) {
        if (info == llk_catalogue || info->group != info[-1].group)
            group = llk_page_add_group(page, llk_catalogue_group_title(info->group), NULL);
        if (info->shortcuts[0] != NULL)
            add_shortcut(group, _(info->title), info->shortcuts[0]);
    }
    llk_window_present_dialog(window,
                              llk_dialog_new(_("Keyboard Shortcuts"), page, 500, 640, NULL));
}
