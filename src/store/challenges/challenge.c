#include "store/challenges/challenge.h"

#include "core/solver.h"
#include "store/boards/title.h"
#include "store/challenges/payload.h"
#include "store/challenges/wrapping.h"

#define SEARCH_SECONDS 5
/* Left for the sender, who is named after the size has been checked. */
#define SENDER_BYTES ((gsize)4 * LLK_CHALLENGE_MAX_NAME_CHARS)

/* Without its pauses: of the clock's commands, only the one at the deadline changes anything.
 * A ghost is raced, so it waits out the penalties that a player alone was spared. */
static LlkLog *copy_moves(const LlkLog *log)
{
    LlkLog *copy = llk_log_new(&llk_log_deal(log)->position, NULL, llk_log_time_limit(log));
    gint64 delay_ms = 0;

    for (int i = 0; i < llk_log_length(log); i++) {
        LlkCommand command = *llk_log_command(log, i);

        command.time_ms += delay_ms;

        const gint64 owed_ms = llk_log_penalty_owed_ms(copy, &command);

        delay_ms += owed_ms;
        command.time_ms += owed_ms;
        if (command.kind != LLK_COMMAND_CLOCK || command.time_ms == llk_log_deadline_ms(copy))
            llk_log_append(copy, &command, NULL);
    }
    return copy;
}

static gboolean is_past(gpointer deadline)
{
    return g_get_monotonic_time() >= *(const gint64 *)deadline;
}

static GArray *find_proof(const LlkLog *log)
{
    const LlkStep *deal = llk_log_deal(log);
    gint64 deadline = g_get_monotonic_time() + SEARCH_SECONDS * G_TIME_SPAN_SECOND;
    g_autoptr(GArray) proof = llk_payload_list_own_solution(log);

    if (proof != NULL)
        return g_steal_pointer(&proof);
    if (deal->proof != NULL && llk_payload_proof_clears(deal->proof, &deal->position))
        return g_array_ref(deal->proof);
    return llk_solve(&deal->position, (LlkBudget){is_past, &deadline}, &proof) ==
                   LLK_VERDICT_WINNABLE
               ? g_steal_pointer(&proof)
               : NULL;
}

LlkChallenge *llk_challenge_new(const LlkLog *log, const LlkSetup *setup, LlkHelp help,
                                GError **error)
{
    if (llk_log_has(log, LLK_COMMAND_SET_SCORE))
        return llk_challenge_fail(error, LLK_CHALLENGE_ERROR_UNTIMED);

    g_autoptr(LlkLog) moves = copy_moves(log);

    if (!llk_log_is_won(moves) && !llk_log_is_lost(moves))
        return llk_challenge_fail(error, LLK_CHALLENGE_ERROR_UNFINISHED);

    g_autoptr(GArray) proof = find_proof(log);
    g_autofree char *title = llk_payload_clean_line(setup->title, LLK_MAX_TITLE_CHARACTERS);

    if (proof == NULL)
        return llk_challenge_fail(error, LLK_CHALLENGE_ERROR_NO_SOLUTION);

    g_autofree char *no_name = g_strdup("");
    const LlkChallenge draft = {no_name, 1, title, setup->words, help, moves, proof};
    g_autoptr(GBytes) payload = llk_payload_pack(&draft);

    if (g_bytes_get_size(payload) + SENDER_BYTES > LLK_CHALLENGE_MAX_PAYLOAD_BYTES)
        return llk_challenge_fail(error, LLK_CHALLENGE_ERROR_TOO_LARGE);
    /* Read back, so that nothing is made that its receiver would refuse. */
    return llk_payload_unpack(payload, llk_payload_choose_form(&draft), error);
}

void llk_challenge_set_sender(LlkChallenge *challenge, const char *name, int picture)
{
    char *line = llk_payload_clean_line(name, LLK_CHALLENGE_MAX_NAME_CHARS);

    g_free(challenge->name);
    challenge->name = line;
    challenge->picture = CLAMP(picture, 1, LLK_N_TYPES);
}

LlkHelp llk_challenge_get_help(const LlkChallenge *challenge)
{
    const LlkLog *log = challenge->log;

    return challenge->declared_help | (llk_log_score(log)->assisted ? LLK_HELP_AUTO : 0) |
           (llk_log_has(log, LLK_COMMAND_HINT) ? LLK_HELP_HINT : 0) |
           (llk_log_has(log, LLK_COMMAND_SHUFFLE) ? LLK_HELP_SHUFFLE : 0) |
           (llk_log_has(log, LLK_COMMAND_FREE_SHUFFLE) ? LLK_HELP_FREE_SHUFFLE : 0) |
           (llk_log_has(log, LLK_COMMAND_SEEK) ? LLK_HELP_UNDO : 0) |
           (llk_log_has(log, LLK_COMMAND_KEEP_PLAYING) ? LLK_HELP_OVERTIME : 0);
}

char *llk_challenge_format(const LlkChallenge *challenge)
{
    g_autoptr(GBytes) payload = llk_payload_pack(challenge);

    return llk_wrapping_wrap(payload, llk_payload_choose_form(challenge));
}

LlkChallenge *llk_challenge_parse(const char *bytes, gsize length, GError **error)
{
    LlkChallengeForm form = LLK_CHALLENGE_FORM_PLAIN;
    g_autoptr(GBytes) payload = llk_wrapping_unwrap(bytes, length, &form, error);

    return payload != NULL ? llk_payload_unpack(payload, form, error) : NULL;
}
