#include <stdint.h>
#include <string.h>

#include "store/challenges/challenge.h"
#include "store/challenges/payload.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

/* Whatever is believed is a finished game, and reads back as it is written. */
static void check(const LlkChallenge *challenge, const GError *error)
{
    g_assert_true((challenge == NULL) != (error == NULL));
    if (challenge == NULL)
        return;

    g_autofree char *code = llk_challenge_format(challenge);
    g_autoptr(LlkChallenge) again = llk_challenge_parse(code, strlen(code), NULL);

    g_assert_true(llk_log_is_won(challenge->log) || llk_log_is_lost(challenge->log));
    g_assert_true(g_utf8_validate(challenge->name, -1, NULL));
    g_assert_nonnull(again);

    g_autofree char *code_again = llk_challenge_format(again);

    g_assert_cmpstr(code, ==, code_again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) text_error = NULL;
    g_autoptr(GError) payload_error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(LlkChallenge) as_text = llk_challenge_parse((const char *)data, size, &text_error);
    /* No mutation would get past the checksum, so the input is a payload too. */
    g_autoptr(LlkChallenge) as_payload = llk_payload_unpack(
        bytes, size % 2 == 0 ? LLK_CHALLENGE_FORM_PLAIN : LLK_CHALLENGE_FORM_SPECIAL_TILES,
        &payload_error);

    check(as_text, text_error);
    check(as_payload, payload_error);
    return 0;
}
