#include "ui/race/race-page.h"

#include <glib/gi18n.h>

#include "game/modes/race.h"
#include "game/phrases.h"
#include "game/race/race-results.h"
#include "ui/race/ghost-phrases.h"
#include "ui/race/race-dialog.h"
#include "ui/race/race-phrases.h"
#include "ui/race/race-view.h"

struct _LlkRacePage {
    LlkPage parent_instance;
    LlkShell *shell;
    LlkLocalRace *races;
    LlkRaceView *view;
    GtkWidget *options_button;
};

G_DEFINE_FINAL_TYPE(LlkRacePage, llk_race_page, LLK_TYPE_PAGE)

static void follow_hold(LlkLocalRace *races, GParamSpec *property, LlkSession *session)
{
    llk_local_race_set_held(races, llk_session_is_held(session));
}

static void on_failed(LlkShell *shell, const char *message)
{
    llk_shell_show_problem(shell, message, TRUE);
}

static gpointer make_races(LlkShell *shell)
{
    LlkSession *session = llk_shell_get_session(shell);
    const LlkModeContext *context = llk_session_get_context(session);
    LlkLocalRace *races =
        llk_local_race_new(llk_shell_get_settings(shell), llk_shell_get_store(shell),
                           context->clock, llk_random_next(context->random));

    llk_connect(session, "notify::held", follow_hold, races);
    llk_connect(races, "failed", on_failed, shell);
    follow_hold(races, NULL, session);
    return races;
}

LlkLocalRace *llk_race_page_get_races(LlkShell *shell)
{
    return llk_shell_ensure(shell, LLK_TYPE_LOCAL_RACE, make_races);
}

static void bring_into_view(LlkShell *shell, const LlkMode *mode)
{
    llk_session_switch_mode(llk_shell_get_session(shell), mode);
    llk_shell_show_page(shell, LLK_PAGE_OF_THE_MODE);
}

void llk_race_page_start(LlkShell *shell)
{
    llk_local_race_deal(llk_race_page_get_races(shell), FALSE);
    bring_into_view(shell, &llk_race_mode);
}

void llk_race_page_go_on(LlkShell *shell)
{
    LlkLocalRace *races = llk_race_page_get_races(shell);

    if (!llk_local_race_is_under_way(llk_shell_get_store(shell), LLK_AGAINST_COMPUTER) ||
        !llk_local_race_resume(races, LLK_AGAINST_COMPUTER))
        llk_local_race_deal(races, FALSE);
    bring_into_view(shell, &llk_race_mode);
}

void llk_race_page_challenge(LlkShell *shell, LlkChallenge *challenge, LlkGhostOrigin origin)
{
    llk_shell_close_dialog(shell);
    llk_local_race_challenge(llk_race_page_get_races(shell), challenge, origin);
    bring_into_view(shell, &llk_ghost_mode);
}

static char *describe_series(LlkRacePage *self, LlkRace *race)
{
    return llk_race_describe_series(
        llk_race_series_get_score(llk_shell_get_store(self->shell), race));
}

static void show_heading(LlkRacePage *self, LlkRace *race, const LlkChallenge *challenge)
{
    g_autofree char *heading =
        challenge != NULL ? llk_ghost_new_heading(challenge, llk_local_race_get_origin(self->races))
                          : g_strdup(_("Race"));
    g_autoptr(GString) details = g_string_new(NULL);

    if (challenge != NULL) {
        llk_phrase_append(details, llk_ghost_describe(challenge));
        if (challenge->title[0] != '\0')
            llk_phrase_append(details, g_strdup(challenge->title));
    } else if (race != NULL) {
        char *series = describe_series(self, race);

        g_string_printf(details, _("Computer: %s"),
                        llk_strength_title(llk_race_get_setup(race)->strength));
        if (series != NULL)
            llk_phrase_append(details, series);
    }
    llk_race_view_set_heading(self->view, heading, details->str);
}

static void complete_result(LlkPage *page, LlkRace *race, LlkCard *card)
{
    LlkRacePage *self = LLK_RACE_PAGE(page);
    const LlkChallenge *challenge = llk_local_race_get_challenge(self->races);

    if (llk_race_results_get_outcome(race) != NULL)
        llk_card_add_link(card, _("Watch Replay"), "race.replay");
    if (challenge != NULL) {
        llk_ghost_complete_result(challenge, race, card);
        return;
    }
    show_heading(self, race, NULL);
    card->praise = describe_series(self, race);
    llk_card_add_button(card, _("Rematch"), "win.advance");
    if (card->praise != NULL)
        llk_card_add_link(card, _("New Series"), "race.new-series");
}

static void set_paused(LlkPage *page, gboolean paused)
{
    llk_local_race_set_paused(LLK_RACE_PAGE(page)->races, paused);
}

static void end_race(LlkPage *page)
{
    llk_local_race_end(LLK_RACE_PAGE(page)->races);
}

static void show_race(LlkRacePage *self)
{
    LlkRace *race = llk_local_race_get_race(self->races);
    const LlkChallenge *challenge = llk_local_race_get_challenge(self->races);

    /* That race has a page of its own, which is about to replace this one. */
    if (llk_local_race_get_opponent(self->races) == LLK_AGAINST_NEIGHBOUR) {
        llk_race_view_set_driver(self->view, NULL);
        return;
    }
    gtk_widget_set_visible(self->options_button, challenge == NULL);
    llk_page_enable_action(LLK_PAGE(self), "race-options", challenge == NULL);
    show_heading(self, race, challenge);
    llk_race_view_set_driver(self->view, llk_local_race_get_driver(self->races));
    /* A narrow window has no room for the details, and a screen reader does not read them out. */
    if (challenge != NULL && llk_race_get_phase(race) == LLK_RACE_COUNTING) {
        g_autofree char *note = llk_ghost_describe_as_rival(challenge);

        llk_shell_show_note(self->shell, note);
    }
}

static void show_dealing(LlkRacePage *self)
{
    llk_race_view_set_status(self->view,
                             llk_local_race_is_dealing(self->races) ? _("Dealing…") : NULL, TRUE);
}

static void on_rematch(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_local_race_rematch(LLK_RACE_PAGE(page)->races);
}

/* A ghost has no other deal to offer, so New Game leads back, as it does from an opened board. */
static void on_new_game(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    LlkSession *session = llk_shell_get_session(llk_page_get_shell(page));

    if (llk_local_race_get_challenge(LLK_RACE_PAGE(page)->races) != NULL)
        llk_session_switch_mode(session, llk_mode_of(llk_session_get_game(session)));
    else
        llk_local_race_rematch(LLK_RACE_PAGE(page)->races);
}

/* A ghost that cannot be read gives way to the computer. */
static void take_up_race(LlkRacePage *self)
{
    LlkSession *session = llk_shell_get_session(self->shell);

    if (llk_session_get_mode(session) == &llk_ghost_mode &&
        llk_local_race_resume(self->races, LLK_AGAINST_GHOST))
        return;
    if (!llk_local_race_resume(self->races, LLK_AGAINST_COMPUTER))
        llk_local_race_deal(self->races, TRUE);
    llk_session_switch_mode(session, &llk_race_mode);
}

void llk_race_page_show_options(LlkShell *shell)
{
    GtkWindow *dialog = llk_race_dialog_new(llk_shell_get_store(shell), FALSE);

    llk_connect(dialog, "chosen", llk_race_page_start, shell);
    llk_shell_present_dialog(shell, dialog);
}

static void on_options(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_race_page_show_options(llk_page_get_shell(page));
}

static void on_replay(GtkWidget *page, const char *action, GVariant *parameter)
{
    LlkRace *race = llk_local_race_get_race(LLK_RACE_PAGE(page)->races);

    gtk_widget_activate_action(page, "win.replay-game", "s",
                               llk_race_results_get_outcome(race)->id);
}

static void on_new_series(GtkWidget *page, const char *action, GVariant *parameter)
{
    llk_local_race_begin_series(LLK_RACE_PAGE(page)->races);
}

static void llk_race_page_open(LlkPage *page)
{
    static const LlkRaceHooks hooks = {
        .complete_result = complete_result, .set_paused = set_paused, .end = end_race};
    static const GActionEntry actions[] = {
        {.name = "new-game", .activate = on_new_game},
        {.name = "restart", .activate = on_rematch},
        {.name = "advance", .activate = on_rematch},
        {.name = "race-options", .activate = on_options},
    };
    LlkRacePage *self = LLK_RACE_PAGE(page);

    self->shell = llk_page_get_shell(page);
    self->races = g_object_ref(llk_race_page_get_races(self->shell));
    self->view = llk_race_view_new(page, &hooks);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
    llk_page_add_actions(page, actions, G_N_ELEMENTS(actions));
    self->options_button = llk_race_view_add_button(self->view, GTK_TYPE_BUTTON, "win.race-options",
                                                    "llk-settings-symbolic", _("Options"));
    llk_race_view_add_button(self->view, GTK_TYPE_BUTTON, "win.race-choices", "llk-race-symbolic",
                             _("Other Races"));
    take_up_race(self);
    llk_connect(self->races, "race-changed", show_race, self);
    llk_connect(self->races, "notify::dealing", show_dealing, self);
    show_race(self);
    show_dealing(self);
}

static void llk_race_page_close(LlkPage *page)
{
    LlkRacePage *self = LLK_RACE_PAGE(page);

    g_signal_handlers_disconnect_by_data(self->races, self);
    llk_race_view_close(self->view);
    g_clear_object(&self->races);
}

/* Those who play on after the player's finish are ranked, as nobody will watch them. */
static void llk_race_page_leave(LlkPage *page)
{
    LlkLocalRace *races = llk_race_page_get_races(llk_page_get_shell(page));
    LlkRace *race = llk_local_race_get_race(races);

    if (race != NULL && llk_race_has_result(race))
        llk_local_race_end(races);
    llk_local_race_set_paused(races, TRUE);
}

static void llk_race_page_class_init(LlkRacePageClass *klass)
{
    LLK_PAGE_CLASS(klass)->open = llk_race_page_open;
    LLK_PAGE_CLASS(klass)->close = llk_race_page_close;
    LLK_PAGE_CLASS(klass)->leave = llk_race_page_leave;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "race.replay", NULL, on_replay);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "race.new-series", NULL,
                                    on_new_series);
}

static void llk_race_page_init(LlkRacePage *self)
{
}
