#include "ui/shell/undo-bar.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"

typedef struct {
    const LlkOwnKind *kind;
    char *id;
    char *entry_id;
    char *text;
    gboolean was_on_tiles;
} Removal;

struct _LlkUndoBar {
    GtkBox parent_instance;
    GtkWidget *label;
    LlkShell *shell;
    GPtrArray *removals; /* the latest last */
};

G_DEFINE_FINAL_TYPE(LlkUndoBar, llk_undo_bar, GTK_TYPE_BOX)

static guint undone_signal;

static void removal_free(Removal *removal)
{
    g_free(removal->id);
    g_free(removal->entry_id);
    g_free(removal->text);
    g_free(removal);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Removal, removal_free)

static void show_latest(LlkUndoBar *self)
{
    const guint count = self->removals->len;

    if (count > 0)
        llk_label_update(self->label, ((const Removal *)self->removals->pdata[count - 1])->text);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

void llk_undo_bar_offer(LlkUndoBar *self, LlkShell *shell, const LlkOwnKind *kind, const char *id,
                        const char *entry_id, const char *title)
{
    g_autofree char *tiles = g_settings_get_string(llk_shell_get_settings(shell), "tile-set");
    const Removal removal = {kind, g_strdup(id), g_strdup(entry_id),
                             g_strdup_printf(_("“%s” is now in Recently Removed."), title),
                             g_str_equal(tiles, id)};

    self->shell = shell;
    g_ptr_array_add(self->removals, g_memdup2(&removal, sizeof removal));
    show_latest(self);
}

void llk_undo_bar_announce(LlkUndoBar *self)
{
    llk_announce(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                 gtk_label_get_text(GTK_LABEL(self->label)));
}

void llk_undo_bar_undo(LlkUndoBar *self)
{
    if (self->removals->len == 0)
        return;

    g_autoptr(Removal) removal = g_ptr_array_steal_index(self->removals, self->removals->len - 1);

    llk_own_kind_put_back(removal->kind, self->shell, removal->entry_id);
    if (removal->was_on_tiles)
        g_settings_set_string(llk_shell_get_settings(self->shell), "tile-set", removal->id);
    g_signal_emit(self, undone_signal, 0, removal->id);
    show_latest(self);
}

void llk_undo_bar_withdraw(LlkUndoBar *self)
{
    g_ptr_array_set_size(self->removals, 0);
    show_latest(self);
}

static void llk_undo_bar_finalize(GObject *object)
{
    g_ptr_array_unref(LLK_UNDO_BAR(object)->removals);
    G_OBJECT_CLASS(llk_undo_bar_parent_class)->finalize(object);
}

static void llk_undo_bar_class_init(LlkUndoBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_undo_bar_finalize;
    undone_signal = g_signal_new("undone", LLK_TYPE_UNDO_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_undo_bar_init(LlkUndoBar *self)
{
    GtkWidget *box = GTK_WIDGET(self);

    self->removals = g_ptr_array_new_with_free_func((GDestroyNotify)removal_free);
    self->label = llk_box_add(box, llk_paragraph_new(NULL, NULL));
    g_object_set(self->label, "hexpand", TRUE, "justify", GTK_JUSTIFY_LEFT, "xalign", 0.0, "lines",
                 3, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);

    GtkWidget *button = llk_box_add(box, gtk_button_new_with_label(_("Undo")));
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(llk_undo_bar_undo), self);
    gtk_box_set_spacing(GTK_BOX(self), 12);
    gtk_widget_add_css_class(box, "undo-bar");
    show_latest(self);
}
