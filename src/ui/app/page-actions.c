#include "ui/app/page-actions.h"

static const GActionEntry entries[] = {
    {.name = "new-game"},
    {.name = "restart"},
    {.name = "advance"},
    {.name = "keep-playing"},
    {.name = "relax"},
    {.name = "copy-result"},
    {.name = "hint"},
    {.name = "shuffle"},
    {.name = "auto-remove"},
    {.name = "undo"},
    {.name = "redo"},
    {.name = "rewind"},
    {.name = "pause", .state = "false"},
    {.name = "auto-play", .state = "false"},
    {.name = "save-as"},
    {.name = "copy"},
    {.name = "deal-as-shape"},
    {.name = "speak-status"},
    {.name = "zoom-in"},
    {.name = "zoom-out"},
    {.name = "zoom-reset"},
    {.name = "race-aim"},
    {.name = "race-end"},
    {.name = "race-options"},
    {.name = "use-item", .parameter_type = "i"},
    {.name = "race-start"},
    {.name = "race-leave"},
    {.name = "race-missed", .parameter_type = "s"},
    {.name = "race-report"},
};

struct _LlkPageActions {
    GObject parent_instance;
    GSimpleAction *actions[G_N_ELEMENTS(entries)];
    GActionGroup *target;
};

G_DEFINE_FINAL_TYPE(LlkPageActions, llk_page_actions, G_TYPE_OBJECT)

static void mirror(LlkPageActions *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_autoptr(GVariant) state = NULL;
        gboolean enabled = FALSE;

        if (self->target == NULL ||
            !g_action_group_query_action(self->target, entries[i].name, &enabled, NULL, NULL, NULL,
                                         &state))
            enabled = FALSE;
        g_simple_action_set_enabled(self->actions[i], enabled);
        if (entries[i].state != NULL)
            g_simple_action_set_state(self->actions[i],
                                      state != NULL ? state : g_variant_new_boolean(FALSE));
    }
}

/* The page may go while it handles the action. */
static void on_activate(LlkPageActions *self, GVariant *parameter, GAction *action)
{
    GActionGroup *target = g_object_ref(self->target);

    g_action_group_activate_action(target, g_action_get_name(action), parameter);
    g_object_unref(target);
}

static void on_change_state(LlkPageActions *self, GVariant *state, GAction *action)
{
    if (g_action_get_enabled(action))
        g_action_group_change_action_state(self->target, g_action_get_name(action), state);
}

void llk_page_actions_set_target(LlkPageActions *self, GActionGroup *page)
{
    static const char *const signals[] = {"action-added", "action-enabled-changed",
                                          "action-state-changed"};

    if (self->target != NULL)
        g_signal_handlers_disconnect_by_data(self->target, self);
    g_set_object(&self->target, page);
    for (gsize i = 0; page != NULL && i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(page, signals[i], G_CALLBACK(mirror), self, G_CONNECT_SWAPPED);
    mirror(self);
}

LlkPageActions *llk_page_actions_new(GActionMap *window)
{
    LlkPageActions *self = g_object_new(LLK_TYPE_PAGE_ACTIONS, NULL);

    g_action_map_add_action_entries(window, entries, G_N_ELEMENTS(entries), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        GAction *action = g_object_ref(g_action_map_lookup_action(window, entries[i].name));

        self->actions[i] = G_SIMPLE_ACTION(action);
        g_signal_connect_object(action, "activate", G_CALLBACK(on_activate), self,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(action, "change-state", G_CALLBACK(on_change_state), self,
                                G_CONNECT_SWAPPED);
    }
    mirror(self);
    return self;
}

static void llk_page_actions_finalize(GObject *object)
{
    LlkPageActions *self = LLK_PAGE_ACTIONS(object);

    g_clear_object(&self->target);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        g_object_unref(self->actions[i]);
    G_OBJECT_CLASS(llk_page_actions_parent_class)->finalize(object);
}

static void llk_page_actions_class_init(LlkPageActionsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_page_actions_finalize;
}

static void llk_page_actions_init(LlkPageActions *self)
{
}
