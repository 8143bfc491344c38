#include "ui/own/own-row.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/kit/shorthand.h"

struct _LlkOwnRow {
    GtkListBoxRow parent_instance;
    AdwBin *thumbnail;
    GtkLabel *title;
    GtkLabel *details;
    GtkMenuButton *more;

    const LlkOwnKind *kind;
    char id[LLK_THING_ID_SIZE];
    gboolean is_built_in;
};

G_DEFINE_FINAL_TYPE(LlkOwnRow, llk_own_row, GTK_TYPE_LIST_BOX_ROW)

const LlkOwnKind *llk_own_row_get_kind(LlkOwnRow *self)
{
    return self->kind;
}

const char *llk_own_row_get_id(LlkOwnRow *self)
{
    return self->id;
}

const char *llk_own_row_get_title(LlkOwnRow *self)
{
    return gtk_label_get_text(self->title);
}

static void add_item(LlkOwnRow *self, GMenu *menu, const char *label, const char *action)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, action, "s", self->id);
    g_menu_append_item(menu, item);
}

/* A menu for every row would make a long list slow to open. */
static void create_menu(GtkMenuButton *button, gpointer data)
{
    LlkOwnRow *self = data;
    g_autoptr(GMenu) menu = g_menu_new();

    if (gtk_menu_button_get_popover(button) != NULL)
        return;
    if (self->kind->edit != NULL) {
        add_item(self, menu, _("Edit"), "own.edit");
        add_item(self, menu, _("Race"), "own.race");
    }
    if (self->kind->export != NULL)
        add_item(self, menu, _("Export…"), "own.export");
    if (!self->is_built_in) {
        add_item(self, menu, _("Rename…"), "own.rename");
        add_item(self, menu, _("Remove"), "own.remove");
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static gboolean ask_to_change(GtkWidget *widget, GVariant *action, gpointer unused)
{
    LlkOwnRow *self = LLK_OWN_ROW(widget);

    return !self->is_built_in &&
           gtk_widget_activate_action(widget, g_variant_get_string(action, NULL), "s", self->id);
}

static void llk_own_row_class_init(LlkOwnRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/own/own-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkOwnRow, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnRow, title);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnRow, details);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnRow, more);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F2, 0, ask_to_change, "s", "own.rename");
    gtk_widget_class_add_binding(widget_class, GDK_KEY_KP_Delete, 0, ask_to_change, "s",
                                 "own.remove");
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, ask_to_change, "s", "own.remove");
}

static void llk_own_row_init(LlkOwnRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->more, create_menu, self, NULL);
}

GtkWidget *llk_own_row_new(LlkShell *shell, const LlkOwnKind *kind, const LlkThing *thing,
                           gboolean is_built_in)
{
    LlkOwnRow *self = g_object_new(LLK_TYPE_OWN_ROW, NULL);
    g_autofree char *details = kind->describe(shell, thing->id);
    g_autofree char *more = g_strdup_printf(_("More for %s"), thing->title);

    self->kind = kind;
    self->is_built_in = is_built_in;
    g_strlcpy(self->id, thing->id, sizeof self->id);
    adw_bin_set_child(self->thumbnail, kind->new_thumbnail(shell, thing->id));
    gtk_label_set_text(self->title, thing->title);
    gtk_label_set_text(self->details, details);
    llk_widget_set_accessible_label(GTK_WIDGET(self), thing->title);
    llk_widget_set_accessible_description(GTK_WIDGET(self), details);
    llk_widget_set_accessible_label(GTK_WIDGET(self->more), more);
    /* In older GTK the inner button has the focus, and no name of its own. */
    llk_widget_set_accessible_label(gtk_widget_get_first_child(GTK_WIDGET(self->more)), more);
    return GTK_WIDGET(self);
}
