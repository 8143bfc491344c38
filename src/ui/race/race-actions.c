#include "ui/race/items.h"
#include "ui/race/race-phrases.h"
#include "ui/race/race-view-private.h"

static void use_slot(LlkRaceView *self, int slot)
{
    llk_items_use(self->driver, slot, llk_window_audience_get(self->audience));
}

static int find_slot(LlkRaceView *self, LlkItem item)
{
    return llk_items_find(self->own, item);
}

static void on_use_item(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    const int number = g_variant_get_int32(parameter);

    if (number >= 1 && number <= LLK_TRAY_SIZE)
        use_slot(view, number - 1);
}

static void on_hint(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    use_slot(view, find_slot(view, LLK_ITEM_COMPASS));
}

static void on_shuffle(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    use_slot(view, find_slot(view, LLK_ITEM_SHUFFLE));
}

static void on_aim(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    LlkRaceView *self = view;

    llk_rival_list_aim_at_next(self->rivals);
}

static void on_end(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    LlkRaceView *self = view;

    self->hooks->end(self->page);
}

static void on_pause(GSimpleAction *action, GVariant *state, gpointer view)
{
    LlkRaceView *self = view;

    if (g_action_get_enabled(G_ACTION(action)))
        self->hooks->set_paused(self->page, g_variant_get_boolean(state));
}

static void on_speak_status(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    LlkRaceView *self = view;
    g_autofree char *standing = llk_race_describe_standing(self->race, self->own);

    llk_shell_show_note(self->shell, standing);
}

/* A race of the player's own outlasts a change of mode. */
static gboolean gives_up_race(LlkRaceView *self, const char *action)
{
    if (self->own == NULL || !llk_racer_has_stake(self->own))
        return FALSE;

    g_autofree char *same_mode = g_strconcat(
        "win.mode::", llk_session_get_mode(llk_shell_get_session(self->shell))->name, NULL);

    return g_str_equal(action, "win.new-game") || g_str_equal(action, "win.restart") ||
           (self->hooks->is_shared && g_str_has_prefix(action, "win.mode::") &&
            !g_str_equal(action, same_mode));
}

void llk_race_view_add_actions(LlkRaceView *self)
{
    static const GActionEntry entries[] = {
        {.name = "use-item", .activate = on_use_item, .parameter_type = "i"},
        {.name = "hint", .activate = on_hint},
        {.name = "shuffle", .activate = on_shuffle},
        {.name = "race-aim", .activate = on_aim},
        {.name = "race-end", .activate = on_end},
        {.name = "pause", .state = "false", .change_state = on_pause},
        {.name = "speak-status", .activate = on_speak_status},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(llk_page_get_actions(self->page)), entries,
                                    G_N_ELEMENTS(entries), self);
    llk_page_add_board_actions(self->page, self->board);
    llk_connect(self->shell, "gives-up-race", gives_up_race, self);
}

void llk_race_view_update_actions(LlkRaceView *self)
{
    LlkPage *page = self->page;
    LlkRace *race = self->race;
    const gboolean is_open = race != NULL && !llk_race_has_result(race);
    /* A host who has finished can still stop the others. */
    const gboolean can_stand = self->hooks->is_shared ? llk_race_is_on(race) : is_open;
    const gboolean has_items = is_open && self->own != NULL && !llk_race_is_paused(race) &&
                               llk_race_setup_has_items(llk_race_get_setup(race));

    llk_page_enable_action(page, "use-item", has_items);
    llk_page_enable_action(page, "race-aim", has_items);
    llk_page_enable_action(page, "hint", has_items && find_slot(self, LLK_ITEM_COMPASS) >= 0);
    llk_page_enable_action(page, "shuffle", has_items && find_slot(self, LLK_ITEM_SHUFFLE) >= 0);
    llk_page_enable_action(page, "race-end",
                           race != NULL && self->hooks->end != NULL &&
                               llk_race_get_phase(race) != LLK_RACE_OVER);
    llk_page_enable_action(page, "pause", can_stand && self->hooks->set_paused != NULL);
    gtk_widget_set_visible(self->pause_button, self->hooks->set_paused != NULL);
    llk_page_enable_action(page, "speak-status", race != NULL);
    g_simple_action_set_state(llk_page_find_action(page, "pause"),
                              g_variant_new_boolean(can_stand && llk_race_is_paused(race)));
}
