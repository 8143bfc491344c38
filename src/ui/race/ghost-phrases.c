#include "ui/race/ghost-phrases.h"

#include <glib/gi18n.h>

#include "game/phrases.h"

static char *dup_time(const LlkChallenge *challenge)
{
    return llk_phrase_time_in_words(llk_log_elapsed_ms(challenge->log));
}

/* Frees the outcome. */
static char *add_help(const LlkChallenge *challenge, char *outcome)
{
    const LlkHelp help = llk_challenge_get_help(challenge);
    GString *line = g_string_new(NULL);

    llk_phrase_append(line, outcome);
    if (help != LLK_HELP_NONE)
        llk_phrase_append(line, llk_phrase_help(help));
    return g_string_free(line, FALSE);
}

char *llk_ghost_describe(const LlkChallenge *challenge)
{
    g_autofree char *time = dup_time(challenge);

    return add_help(challenge,
                    g_strdup_printf(llk_log_is_won(challenge->log) ? _("Cleared in %s")
                                                                   : _("Ran out of time after %s"),
                                    time));
}

/* In the tenths that the podium shows, so that the figures add up. */
static char *describe_margin(gint64 ghost_ms, gint64 own_ms)
{
    const gint64 lead_ms = (ghost_ms / 100 - own_ms / 100) * 100;
    g_autofree char *margin = llk_phrase_time_in_words(ABS(lead_ms));

    if (lead_ms == 0)
        return g_strdup(_("You finished within a tenth of a second of the ghost."));
    return g_strdup_printf(
        lead_ms > 0 ? _("You beat the ghost by %s.") : _("The ghost beat you by %s."), margin);
}

char *llk_ghost_describe_as_rival(const LlkChallenge *challenge)
{
    g_autofree char *time = dup_time(challenge);

    return add_help(
        challenge,
        g_strdup_printf(llk_log_is_won(challenge->log)
                            ? _("The ghost replays a game that was won in %s")
                            : _("The ghost replays a game that ran out of time after %s"),
                        time));
}

void llk_ghost_complete_result(const LlkChallenge *challenge, LlkRace *race, LlkCard *card)
{
    const gint64 finish_ms = llk_racer_get_finish_ms(llk_race_get_own_racer(race));

    if (finish_ms >= 0) {
        g_clear_pointer(&card->remark, g_free);
        if (llk_log_is_won(challenge->log))
            card->remark = describe_margin(llk_log_elapsed_ms(challenge->log), finish_ms);
        llk_card_add_link(card, _("Challenge a Friend…"), "win.challenge");
    }
    card->footnote = llk_ghost_describe_as_rival(challenge);
    llk_card_add_button(card, _("Play Again"), "win.advance");
    llk_card_add_button(card, _("Back to My Game"), "win.new-game");
}

char *llk_ghost_new_heading(const LlkChallenge *challenge, LlkGhostOrigin origin)
{
    if (origin == LLK_GHOST_OWN)
        return g_strdup(_("Your Ghost"));
    return challenge->name[0] != '\0' ? g_strdup_printf(_("%s’s Ghost"), challenge->name)
                                      : g_strdup(_("A Friend’s Ghost"));
}
