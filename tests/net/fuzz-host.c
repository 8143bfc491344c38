/* Plays the guest's half of an exchange, in the form of the fixtures, to a host with an honest
 * guest, who must never notice. After "! page" it is a web page's half. */
#include "fuzzing.h"
#include "party.h"

#define MAX_LINES 40

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Party) party = party_new(1, 0);
    g_autoptr(LlkRaceSetup) board = bot_row();
    Peer *peer = party_dial(party, 2);
    const char *line = (const char *)data;

    for (int i = 0; i < MAX_LINES && size > 2; i++) {
        const char *end = memchr(line, '\n', size);
        const size_t length = end != NULL ? (size_t)(end - line) + 1 : size;

        if (*line == '>' && length > 2) {
            peer_write(peer, line + 2, length - 2);
            peer->pings = TRUE;
        } else if (*line == '!' && line[2] == 's') {
            if (party->rooms[1] == NULL)
                party_join(party, 1, NULL);
            party_wait(party, 200);
            llk_host_room_start_with(party->host, board);
        } else if (*line == '!' && line[2] == 'b') {
            wire_break(party->wire, 2);
            peer = party_dial(party, 2);
        } else if (*line == '!' && line[2] == 'p') {
            wire_set_page_language(party->wire, 2, "en");
            peer = party_dial(party, 2);
        } else if (*line == '!') {
            party_wait(party, 3500);
        }
        party_wait(party, *line == '<' ? 0 : 150);
        line += length;
        size -= length;
    }
    g_assert_true(party->rooms[1] == NULL ||
                  llk_room_get_closure(party->rooms[1]) == LLK_CLOSURE_NONE);
    return 0;
}
