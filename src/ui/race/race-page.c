#include "ui/race/race-page.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "game/race/computer-race.h"
#include "game/race/results.h"
#include "ui/race/race-dialog.h"
#include "ui/race/race-phrases.h"
#include "ui/race/race-view.h"

struct _LlkRacePage {
    LlkPage parent_instance;
    LlkShell *shell;
    LlkComputerRace *races;
    LlkRaceView *view;
    guint deal_source;
};

G_DEFINE_FINAL_TYPE(LlkRacePage, llk_race_page, LLK_TYPE_PAGE)

static void follow_hold(LlkComputerRace *races, GParamSpec *property, LlkSession *session)
{
    llk_computer_race_set_held(races, llk_session_is_held(session));
}

static void on_failed(LlkShell *shell, const char *message)
{
    llk_shell_show_problem(shell, message, TRUE);
}

static gpointer make_races(LlkShell *shell)
{
    LlkSession *session = llk_shell_get_session(shell);
    const LlkModeContext *context = llk_session_get_context(session);
    LlkComputerRace *races =
        llk_computer_race_new(llk_shell_get_settings(shell), llk_shell_get_store(shell),
                              context->clock, llk_random_next(context->random));

    llk_connect(session, "notify::held", follow_hold, races);
    llk_connect(races, "failed", on_failed, shell);
    follow_hold(races, NULL, session);
    return races;
}

static LlkComputerRace *get_races(LlkShell *shell)
{
    return llk_shell_ensure(shell, LLK_TYPE_COMPUTER_RACE, make_races);
}

static void bring_into_view(LlkShell *shell)
{
    llk_session_switch_mode(llk_shell_get_session(shell), llk_modes_find("race"));
    llk_shell_show_page(shell, LLK_TYPE_RACE_PAGE);
}

void llk_race_page_start(LlkShell *shell)
{
    llk_computer_race_start(get_races(shell));
    bring_into_view(shell);
}

void llk_race_page_enter(LlkShell *shell)
{
    LlkComputerRace *races = get_races(shell);
    LlkRace *race = llk_computer_race_resume(races) ? llk_computer_race_get_race(races) : NULL;

    if (race != NULL && !llk_race_has_result(race) && llk_race_get_time_ms(race) > 0)
        bring_into_view(shell);
    else
        llk_race_page_start(shell);
}

static void complete_result(LlkPage *page, LlkRace *race, LlkCard *card)
{
    const LlkRaceTally tally = llk_race_results_get_tally(
        llk_shell_get_store(llk_page_get_shell(page)), llk_race_get_setup(race)->strength);

    if (tally.races > 1)
        card->footnote = g_strdup_printf(
            ngettext("%d won of %d race", "%d won of %d races", (gulong)tally.races), tally.wins,
            tally.races);
    llk_card_add_button(card, _("Play Again"), "win.advance");
}

static void set_paused(LlkPage *page, gboolean paused)
{
    llk_computer_race_set_paused(LLK_RACE_PAGE(page)->races, paused);
}

static void end_race(LlkPage *page)
{
    llk_computer_race_leave(LLK_RACE_PAGE(page)->races);
}

static void show_race(LlkRacePage *self)
{
    LlkRace *race = llk_computer_race_get_race(self->races);
    g_autoptr(GString) details = g_string_new(NULL);

    if (race != NULL) {
        const LlkRaceSetup *setup = llk_race_get_setup(race);

        llk_phrase_append(details,
                          g_strdup_printf(_("Computer: %s"), llk_strength_title(setup->strength)));
    }
    llk_race_view_set_heading(self->view, _("Race"), details->str);
    llk_race_view_set_driver(self->view, llk_computer_race_get_driver(self->races));
}

static void show_dealing(LlkRacePage *self)
{
    llk_race_view_set_status(
        self->view, llk_computer_race_is_dealing(self->races) ? _("Dealing…") : NULL, TRUE);
}

/* A moment after opening, because the page may be only a step on the way to another. */
static gboolean deal_waiting_race(gpointer data)
{
    LlkRacePage *self = data;

    self->deal_source = 0;
    if (llk_computer_race_get_race(self->races) != NULL ||
        llk_computer_race_is_dealing(self->races))
        return G_SOURCE_REMOVE;
    g_signal_handlers_block_by_func(self->races, show_race, self);
    llk_computer_race_start(self->races);
    llk_computer_race_set_paused(self->races, TRUE);
    g_signal_handlers_unblock_by_func(self->races, show_race, self);
    show_race(self);
    return G_SOURCE_REMOVE;
}

static void on_rematch(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_computer_race_start(LLK_RACE_PAGE(page)->races);
}

static void on_options(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    LlkShell *shell = llk_page_get_shell(page);
    GtkWindow *dialog = llk_race_dialog_new(llk_shell_get_store(shell), FALSE);

    llk_connect(dialog, "chosen", llk_race_page_start, shell);
    llk_shell_present_dialog(shell, dialog);
}

static void llk_race_page_open(LlkPage *page)
{
    static const LlkRaceHooks hooks = {
        .complete_result = complete_result, .set_paused = set_paused, .end = end_race};
    static const GActionEntry actions[] = {
        {.name = "new-game", .activate = on_rematch},
        {.name = "restart", .activate = on_rematch},
        {.name = "advance", .activate = on_rematch},
        {.name = "race-options", .activate = on_options},
    };
    LlkRacePage *self = LLK_RACE_PAGE(page);

    self->shell = llk_page_get_shell(page);
    self->races = g_object_ref(get_races(self->shell));
    self->view = llk_race_view_new(page, &hooks);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
    llk_page_add_actions(page, actions, G_N_ELEMENTS(actions));
    llk_race_view_add_button(self->view, GTK_TYPE_BUTTON, "win.race-options",
                             "llk-settings-symbolic", _("Options"));
    llk_race_view_add_button(self->view, GTK_TYPE_BUTTON, "win.race-friends",
                             "llk-network-symbolic", _("Play with Friends…"));
    if (!llk_computer_race_is_dealing(self->races) && !llk_computer_race_resume(self->races))
        self->deal_source = g_idle_add_full(G_PRIORITY_HIGH, deal_waiting_race, self, NULL);
    llk_connect(self->races, "race-changed", show_race, self);
    llk_connect(self->races, "notify::dealing", show_dealing, self);
    show_race(self);
    show_dealing(self);
}

static void llk_race_page_close(LlkPage *page)
{
    LlkRacePage *self = LLK_RACE_PAGE(page);

    g_clear_handle_id(&self->deal_source, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->races, self);
    llk_race_view_close(self->view);
    g_clear_object(&self->races);
}

/* Those who play on after the player's finish are ranked, as nobody will watch them. */
static void llk_race_page_leave(LlkPage *page)
{
    LlkComputerRace *races = get_races(llk_page_get_shell(page));
    LlkRace *race = llk_computer_race_get_race(races);

    if (race != NULL && llk_race_has_result(race))
        llk_computer_race_leave(races);
    llk_computer_race_set_paused(races, TRUE);
}

static void llk_race_page_class_init(LlkRacePageClass *klass)
{
    LLK_PAGE_CLASS(klass)->open = llk_race_page_open;
    LLK_PAGE_CLASS(klass)->close = llk_race_page_close;
    LLK_PAGE_CLASS(klass)->leave = llk_race_page_leave;
}

static void llk_race_page_init(LlkRacePage *self)
{
}
