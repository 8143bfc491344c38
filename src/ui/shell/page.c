#include "ui/shell/page.h"

typedef struct {
    LlkShell *shell;
    GSimpleActionGroup *actions;
    LlkBoardView *board; /* weak, or NULL */
} LlkPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(LlkPage, llk_page, ADW_TYPE_BIN)

static LlkPagePrivate *get_private(LlkPage *self)
{
    return llk_page_get_instance_private(self);
}

void llk_page_open(LlkPage *self, LlkShell *shell)
{
    get_private(self)->shell = g_object_ref(shell);
    LLK_PAGE_GET_CLASS(self)->open(self);
}

void llk_page_leave(LlkPage *self)
{
    if (LLK_PAGE_GET_CLASS(self)->leave != NULL)
        LLK_PAGE_GET_CLASS(self)->leave(self);
}

void llk_page_close(LlkPage *self)
{
    LLK_PAGE_GET_CLASS(self)->close(self);
}

LlkShell *llk_page_get_shell(LlkPage *self)
{
    return get_private(self)->shell;
}

GActionGroup *llk_page_get_actions(LlkPage *self)
{
    return G_ACTION_GROUP(get_private(self)->actions);
}

void llk_page_add_actions(LlkPage *self, const GActionEntry *entries, int count)
{
    g_action_map_add_action_entries(G_ACTION_MAP(get_private(self)->actions), entries, count, self);
}

GSimpleAction *llk_page_find_action(LlkPage *self, const char *name)
{
    return G_SIMPLE_ACTION(
        g_action_map_lookup_action(G_ACTION_MAP(get_private(self)->actions), name));
}

void llk_page_enable_action(LlkPage *self, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(llk_page_find_action(self, name), enabled);
}

LlkBoardView *llk_page_get_board(LlkPage *self)
{
    return get_private(self)->board;
}

static void zoom_in(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    llk_board_view_zoom(view, 1);
}

static void zoom_out(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    llk_board_view_zoom(view, -1);
}

static void zoom_reset(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    llk_board_view_zoom(view, 0);
}

static void on_board_failed(LlkPage *self, const char *message)
{
    llk_shell_show_problem(llk_page_get_shell(self), message, TRUE);
}

void llk_page_add_board_actions(LlkPage *self, LlkBoardView *view)
{
    static const GActionEntry entries[] = {
        {.name = "zoom-in", .activate = zoom_in},
        {.name = "zoom-out", .activate = zoom_out},
        {.name = "zoom-reset", .activate = zoom_reset},
    };

    g_set_weak_pointer(&get_private(self)->board, view);
    g_action_map_add_action_entries(G_ACTION_MAP(get_private(self)->actions), entries,
                                    G_N_ELEMENTS(entries), view);
    g_object_bind_property(view, "can-zoom-in", llk_page_find_action(self, "zoom-in"), "enabled",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property(view, "can-zoom-out", llk_page_find_action(self, "zoom-out"), "enabled",
                           G_BINDING_SYNC_CREATE);
    g_signal_connect_object(view, "failed", G_CALLBACK(on_board_failed), self, G_CONNECT_SWAPPED);
}

static void llk_page_finalize(GObject *object)
{
    LlkPagePrivate *private = get_private(LLK_PAGE(object));

    g_clear_weak_pointer(&private->board);
    g_object_unref(private->actions);
    g_clear_object(&private->shell);
    G_OBJECT_CLASS(llk_page_parent_class)->finalize(object);
}

static void llk_page_class_init(LlkPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_page_finalize;
}

static void llk_page_init(LlkPage *self)
{
    get_private(self)->actions = g_simple_action_group_new();
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}
