#include "ui/ghost/ghost-page.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "store/player/journals.h"
#include "ui/race/race-page.h"
#include "ui/race/race-view.h"

/* Has a line while the page is in view, since the stored mode says only "race". */
#define IN_VIEW_JOURNAL "ghost-in-view"
#define RACES_KEY "llk-ghost-races"

struct _LlkGhostPage {
    LlkPage parent_instance;
    LlkShell *shell;
    LlkGhostRace *races;
    LlkRaceView *view;
};

G_DEFINE_FINAL_TYPE(LlkGhostPage, llk_ghost_page, LLK_TYPE_PAGE)

static void follow_hold(LlkGhostRace *races, GParamSpec *property, LlkSession *session)
{
    llk_ghost_race_set_held(races, llk_session_is_held(session));
}

static void on_failed(LlkShell *shell, const char *message)
{
    llk_shell_show_problem(shell, message, TRUE);
}

static gpointer make_races(LlkShell *shell)
{
    LlkSession *session = llk_shell_get_session(shell);
    LlkGhostRace *races =
        llk_ghost_race_new(llk_shell_get_settings(shell), llk_shell_get_store(shell),
                           llk_session_get_context(session)->clock);

    llk_connect(session, "notify::held", follow_hold, races);
    llk_connect(races, "failed", on_failed, shell);
    follow_hold(races, NULL, session);
    return races;
}

static LlkGhostRace *get_races(LlkShell *shell)
{
    return llk_shell_ensure(shell, LLK_TYPE_GHOST_RACE, make_races);
}

LlkGhostRace *llk_ghost_page_find_race(LlkShell *shell)
{
    return g_object_get_data(G_OBJECT(shell), RACES_KEY);
}

static void store_in_view(LlkShell *shell, gboolean in_view)
{
    llk_store_replace_journal(llk_shell_get_store(shell), IN_VIEW_JOURNAL,
                              (const char *const[]){"yes"}, in_view ? 1 : 0);
}

void llk_ghost_page_start(LlkShell *shell, LlkChallenge *challenge, LlkGhostOrigin origin)
{
    llk_shell_close_dialog(shell);
    llk_ghost_race_start(get_races(shell), challenge, origin);
    llk_session_switch_mode(llk_shell_get_session(shell), llk_modes_find("race"));
    llk_shell_show_page(shell, LLK_TYPE_GHOST_PAGE);
    store_in_view(shell, TRUE);
}

static gboolean is_in_race_mode(LlkShell *shell)
{
    return llk_session_get_mode(llk_shell_get_session(shell)) == llk_modes_find("race");
}

static gboolean restore(gpointer shell)
{
    if (llk_shell_get_window(shell) == NULL || !is_in_race_mode(shell))
        return G_SOURCE_REMOVE;

    g_auto(GStrv) lines = llk_store_read_journal(llk_shell_get_store(shell), IN_VIEW_JOURNAL);

    if (lines[0] != NULL && llk_ghost_race_resume(get_races(shell)))
        llk_shell_show_page(shell, LLK_TYPE_GHOST_PAGE);
    return G_SOURCE_REMOVE;
}

/* Once the window has its content, and before the first frame or the Race page's own deal. */
void llk_ghost_page_restore(LlkShell *shell)
{
    if (is_in_race_mode(shell))
        g_idle_add_full(G_PRIORITY_HIGH, restore, g_object_ref(shell), g_object_unref);
}

char *llk_ghost_describe(const LlkChallenge *challenge)
{
    const LlkHelp help = llk_challenge_get_help(challenge);
    g_autofree char *time = llk_phrase_tenths(llk_log_elapsed_ms(challenge->log));
    GString *line = g_string_new(NULL);

    llk_phrase_append(line,
                      g_strdup_printf(llk_log_is_won(challenge->log) ? _("Cleared in %s")
                                                                     : _("Ran out of time at %s"),
                                      time));
    if (help != LLK_HELP_NONE)
        llk_phrase_append(line, llk_phrase_help(help));
    return g_string_free(line, FALSE);
}

/* In the tenths that the podium shows, so that the figures add up. */
static char *describe_margin(gint64 ghost_ms, gint64 own_ms)
{
    const gint64 lead_ms = (ghost_ms / 100 - own_ms / 100) * 100;
    g_autofree char *margin = llk_phrase_tenths(ABS(lead_ms));

    if (lead_ms == 0)
        return g_strdup(_("Less than a tenth of a second was in it."));
    return g_strdup_printf(
        lead_ms > 0 ? _("You beat the ghost by %s.") : _("The ghost was %s ahead."), margin);
}

static char *describe_rival(const LlkChallenge *challenge)
{
    g_autofree char *summary = llk_ghost_describe(challenge);

    return g_strdup_printf(_("Ghost: %s"), summary);
}

static void complete_result(LlkPage *page, LlkRace *race, LlkCard *card)
{
    const LlkChallenge *challenge = llk_ghost_race_get_challenge(LLK_GHOST_PAGE(page)->races);
    const gint64 finish_ms = llk_racer_get_finish_ms(llk_race_get_own_racer(race));

    if (finish_ms >= 0) {
        g_clear_pointer(&card->remark, g_free);
        if (llk_log_is_won(challenge->log))
            card->remark = describe_margin(llk_log_elapsed_ms(challenge->log), finish_ms);
        llk_card_add_link(card, _("Challenge a Friend…"), "win.challenge");
    }
    card->footnote = describe_rival(challenge);
    llk_card_add_button(card, _("Play Again"), "win.advance");
    llk_card_add_button(card, _("Back to My Game"), "win.new-game");
}

static void set_paused(LlkPage *page, gboolean paused)
{
    llk_ghost_race_set_paused(LLK_GHOST_PAGE(page)->races, paused);
}

static void end_race(LlkPage *page)
{
    llk_ghost_race_end(LLK_GHOST_PAGE(page)->races);
}

static LlkFaces *new_faces(LlkPage *page, LlkGame *game)
{
    LlkGhostPage *self = LLK_GHOST_PAGE(page);
    const char *words = llk_ghost_race_get_challenge(self->races)->words;

    return words != NULL ? llk_faces_new_for_words(words, llk_game_get_deal(game))
                         : llk_shell_new_faces(self->shell, game);
}

static char *new_heading(LlkGhostRace *races)
{
    const char *name = llk_ghost_race_get_challenge(races)->name;

    if (llk_ghost_race_get_origin(races) == LLK_GHOST_OWN)
        return g_strdup(_("Your Ghost"));
    return name[0] != '\0' ? g_strdup_printf(_("%s’s Ghost"), name)
                           : g_strdup(_("A Friend’s Ghost"));
}

static void show_race(LlkGhostPage *self)
{
    const LlkChallenge *challenge = llk_ghost_race_get_challenge(self->races);
    g_autofree char *heading = new_heading(self->races);
    g_autoptr(GString) details = g_string_new(NULL);

    llk_phrase_append(details, llk_ghost_describe(challenge));
    if (challenge->title[0] != '\0')
        llk_phrase_append(details, g_strdup(challenge->title));
    llk_race_view_set_heading(self->view, heading, details->str);
    llk_race_view_set_driver(self->view, llk_ghost_race_get_driver(self->races));
    /* A narrow window has no room for the details, and a screen reader does not read them out. */
    if (llk_race_get_phase(llk_ghost_race_get_race(self->races)) == LLK_RACE_COUNTING) {
        g_autofree char *note = describe_rival(challenge);

        llk_shell_show_note(self->shell, note);
    }
}

static void on_rematch(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_ghost_race_rematch(LLK_GHOST_PAGE(page)->races);
}

/* A ghost has no other deal to offer, so New Game leads back, as it does from an opened board. */
static void on_back(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    LlkSession *session = llk_shell_get_session(llk_page_get_shell(page));

    llk_session_switch_mode(session, llk_mode_of(llk_session_get_game(session)));
}

/* The Race tab is the chosen one already, so it cannot lead there. */
static void add_computer_button(LlkGhostPage *self)
{
    GtkWidget *button = llk_race_view_add_button(self->view, GTK_TYPE_BUTTON, NULL,
                                                 "llk-computer-symbolic", _("Race the Computer"));

    llk_connect(button, "clicked", llk_race_page_enter, self->shell);
}

static void llk_ghost_page_open(LlkPage *page)
{
    static const LlkRaceHooks hooks = {.complete_result = complete_result,
                                       .set_paused = set_paused,
                                       .end = end_race,
                                       .new_faces = new_faces};
    static const GActionEntry actions[] = {
        {.name = "new-game", .activate = on_back},
        {.name = "restart", .activate = on_rematch},
        {.name = "advance", .activate = on_rematch},
    };
    LlkGhostPage *self = LLK_GHOST_PAGE(page);

    self->shell = llk_page_get_shell(page);
    self->races = g_object_ref(get_races(self->shell));
    self->view = llk_race_view_new(page, &hooks);
    g_object_set_data(G_OBJECT(self->shell), RACES_KEY, self->races);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
    llk_page_add_actions(page, actions, G_N_ELEMENTS(actions));
    add_computer_button(self);
    llk_connect(self->races, "race-changed", show_race, self);
    show_race(self);
}

static void llk_ghost_page_close(LlkPage *page)
{
    LlkGhostPage *self = LLK_GHOST_PAGE(page);

    g_object_set_data(G_OBJECT(self->shell), RACES_KEY, NULL);
    g_signal_handlers_disconnect_by_data(self->races, self);
    llk_race_view_close(self->view);
    g_clear_object(&self->races);
}

static void llk_ghost_page_leave(LlkPage *page)
{
    llk_ghost_race_set_paused(get_races(llk_page_get_shell(page)), TRUE);
    store_in_view(llk_page_get_shell(page), FALSE);
}

static void llk_ghost_page_class_init(LlkGhostPageClass *klass)
{
    LLK_PAGE_CLASS(klass)->open = llk_ghost_page_open;
    LLK_PAGE_CLASS(klass)->close = llk_ghost_page_close;
    LLK_PAGE_CLASS(klass)->leave = llk_ghost_page_leave;
}

static void llk_ghost_page_init(LlkGhostPage *self)
{
}
