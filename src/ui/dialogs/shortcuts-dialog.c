#include "ui/dialogs/shortcuts-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/shorthand.h"

#define MAX_KEYS 4

/* The keys that are no actions. */
typedef struct {
    const char *title;
    const char *keys[MAX_KEYS + 1];
} PlainKeys;

static const PlainKeys board_keys[] = {
    {N_("Move among the tiles"), {"Left", "Up", "Down", "Right"}},
    {N_("Select a tile"), {"space", "Return"}},
    {N_("Deselect"), {"Escape"}},
    {N_("Find a tile’s twins"), {"t"}},
    {N_("Leave the board"), {"Tab"}},
};

static const PlainKeys replay_keys[] = {
    {N_("Play or pause"), {"space"}},      {N_("Step back or forward"), {"Left", "Right"}},
    {N_("Previous mark"), {"Page_Up"}},    {N_("Next mark"), {"Page_Down"}},
    {N_("Start or end"), {"Home", "End"}}, {N_("Leave the replay"), {"Escape"}},
};

struct _LlkShortcutsDialog {
    LlkSheet parent_instance;
    AdwPreferencesPage *page;
    AdwPreferencesGroup *board;
};

G_DEFINE_FINAL_TYPE(LlkShortcutsDialog, llk_shortcuts_dialog, LLK_TYPE_SHEET)

static char *name_key(const char *accelerator)
{
    GdkModifierType modifiers = 0;
    guint key = 0;

    gtk_accelerator_parse(accelerator, &key, &modifiers);
    return gtk_accelerator_get_label(key, modifiers);
}

static const char *find_arrow(const char *accelerator)
{
    static const char *const arrows[][2] = {
        {"Left", "←"}, {"Up", "↑"}, {"Down", "↓"}, {"Right", "→"}};

    for (gsize i = 0; i < G_N_ELEMENTS(arrows); i++)
        if (g_str_equal(accelerator, arrows[i][0]))
            return arrows[i][1];
    return NULL;
}

/* GtkShortcutLabel is too wide for a phone, and silent to a screen reader. */
static void add_row(AdwPreferencesGroup *group, const char *title, const char *const *keys)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
    GtkWidget *caps = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 4, NULL);
    g_autoptr(GString) spoken = g_string_new(title);

    for (int i = 0; keys[i] != NULL; i++) {
        g_autofree char *name = name_key(keys[i]);
        const char *arrow = find_arrow(keys[i]);

        llk_box_add(caps, llk_label_new(arrow != NULL ? arrow : name, "key"));
        g_string_append_printf(spoken, " · %s", name);
    }
    gtk_widget_set_valign(caps, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), caps);
    llk_widget_set_accessible_label(row, spoken->str);
    adw_preferences_group_add(group, row);
}

static void add_actions(LlkShortcutsDialog *self, LlkActionGroup kind)
{
    AdwPreferencesGroup *group = NULL;

    for (const LlkActionInfo *info = llk_catalogue; info->action != NULL; info++) {
        if (info->group != kind || info->shortcuts[0] == NULL)
            continue;
        if (group == NULL) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title",
                                 llk_catalogue_group_title(kind), NULL);
            adw_preferences_page_add(self->page, group);
        }
        add_row(group, _(info->title), (const char *const[]){info->shortcuts[0], NULL});
    }
}

static void add_replay(LlkShortcutsDialog *self)
{
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Replay"), NULL);

    adw_preferences_page_add(self->page, group);
    for (gsize i = 0; i < G_N_ELEMENTS(replay_keys); i++)
        add_row(group, _(replay_keys[i].title), replay_keys[i].keys);
}

static void llk_shortcuts_dialog_class_init(LlkShortcutsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, LLK_RESOURCE_PATH
                                                "/ui/dialogs/shortcuts-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkShortcutsDialog, page);
    gtk_widget_class_bind_template_child(widget_class, LlkShortcutsDialog, board);
}

static void llk_shortcuts_dialog_init(LlkShortcutsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(board_keys); i++)
        add_row(self->board, _(board_keys[i].title), board_keys[i].keys);
    for (LlkActionGroup kind = 0; kind < LLK_N_GROUPS; kind++)
        add_actions(self, kind);
    add_replay(self);
}

GtkWindow *llk_shortcuts_dialog_new(void)
{
    return g_object_new(LLK_TYPE_SHORTCUTS_DIALOG, NULL);
}
