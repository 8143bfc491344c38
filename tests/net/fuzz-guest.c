/* Plays the host's half of an exchange, in the form of the fixtures, to a guest who keeps playing.
 */
#include "fuzzing.h"
#include "party.h"

#define MAX_LINES 40

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

static void play(Party *party, const char *line, size_t length)
{
    g_autoptr(JsonObject) message = llk_message_parse(line, length);
    LlkReader reader = llk_reader_of(message);
    LlkRace *race = llk_room_get_race(party->rooms[1]);
    g_auto(LlkEntry) entry = {0};

    if (race != NULL && llk_entry_parse(llk_reader_text(&reader, "entry"), &entry) &&
        entry.kind == LLK_ENTRY_COMMAND && entry.seat == llk_room_get_own_seat(party->rooms[1]))
        llk_race_append(race, &entry);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Party) party = party_new_empty(1);
    Peer *host = party_listen(party);
    LlkRoom *room = party_join(party, 1, NULL);
    const char *line = (const char *)data;

    party_wait(party, 100);
    for (int i = 0; i < MAX_LINES && size > 2; i++) {
        const char *end = memchr(line, '\n', size);
        const size_t length = end != NULL ? (size_t)(end - line) + 1 : size;

        if (*line == '<' && length > 2) {
            peer_write(host, line + 2, length - 2);
            host->pings = TRUE;
        } else if (*line == '>' && length > 2) {
            play(party, line + 2, length - 2);
        } else if (*line == '!') {
            if (line[2] == 'b')
                wire_break(party->wire, 1);
            party_wait(party, 2000);
        }
        party_wait(party, 100);
        line += length;
        size -= length;
    }
    bot_match(room, &party->random);
    bot_use_item(room, &party->random);
    g_assert_cmpint(llk_room_get_state(room) == LLK_ROOM_CLOSED, ==,
                    llk_room_get_reason(room) != NULL);
    llk_room_leave(room);
    return 0;
}
