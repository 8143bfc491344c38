#include "net/ticket.h"

#include "net/address.h"
#include "net/secret.h"
#include "store/player/journals.h"

/* Its first line is "ticket ADDRESS ROOM TOKEN RACE", and each later one "seen UNIX-TIME",
 * "entry TEXT" or "declined". */
#define JOURNAL "room"
#define SEEN "seen "
#define ENTRY "entry "
#define DECLINED "declined"
#define RECENT_SECONDS (LLK_REMEMBER_TICKS * LLK_TICK_MS / 1000)
/* Two lines: the token, and the Unix time. */
#define FORMER_JOURNAL "room-removal"
#define FORMER_SECONDS (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)

LlkTicket *llk_ticket_new(const char *address)
{
    LlkTicket *ticket = g_new0(LlkTicket, 1);
    g_autofree char *token = llk_secret_new(LLK_TOKEN_LENGTH);

    ticket->address = g_strdup(address);
    g_strlcpy(ticket->token, token, sizeof ticket->token);
    ticket->commands = g_ptr_array_new_with_free_func(g_free);
    return ticket;
}

void llk_ticket_free(LlkTicket *ticket)
{
    g_free(ticket->address);
    g_ptr_array_unref(ticket->commands);
    g_free(ticket);
}

static gint64 unix_now(const LlkClock *clock)
{
    g_autoptr(GDateTime) now = clock->new_local_time(clock->data);

    return g_date_time_to_unix(now);
}

static LlkTicket *parse_heading(const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    LlkAddress address;
    guint64 number;

    if (g_strv_length(words) != 5 || !g_str_equal(words[0], "ticket") ||
        !llk_address_parse(words[1], &address, NULL) ||
        !llk_secret_is_valid(words[2], LLK_ROOM_ID_LENGTH) ||
        !llk_secret_is_valid(words[3], LLK_TOKEN_LENGTH) ||
        !g_ascii_string_to_unsigned(words[4], 10, 0, G_MAXINT, &number, NULL))
        return NULL;

    LlkTicket *ticket = llk_ticket_new(words[1]);

    g_strlcpy(ticket->room, words[2], sizeof ticket->room);
    g_strlcpy(ticket->token, words[3], sizeof ticket->token);
    ticket->race_number = (int)number;
    return ticket;
}

LlkTicket *llk_ticket_load(LlkStore *store, const LlkClock *clock)
{
    g_auto(GStrv) lines = store != NULL ? llk_store_read_journal(store, JOURNAL) : NULL;
    g_autoptr(LlkTicket) ticket = lines != NULL && *lines != NULL ? parse_heading(*lines) : NULL;
    gint64 seen = 0;

    if (ticket == NULL)
        return NULL;
    for (char **line = lines + 1; *line != NULL; line++) {
        if (g_str_has_prefix(*line, ENTRY))
            g_ptr_array_add(ticket->commands, g_strdup(*line + strlen(ENTRY)));
        else if (g_str_has_prefix(*line, SEEN))
            g_ascii_string_to_signed(*line + strlen(SEEN), 10, 0, G_MAXINT64 / 2, &seen, NULL);
        else if (g_str_equal(*line, DECLINED))
            ticket->is_declined = TRUE;
    }
    return ABS(unix_now(clock) - seen) <= RECENT_SECONDS ? g_steal_pointer(&ticket) : NULL;
}

static void append(LlkStore *store, const char *prefix, const char *text)
{
    g_autofree char *line = g_strconcat(prefix, text, NULL);

    if (store != NULL)
        llk_store_append_to_journal(store, JOURNAL, line);
}

void llk_ticket_renew(LlkStore *store, const LlkClock *clock)
{
    g_autofree char *now = g_strdup_printf("%" G_GINT64_FORMAT, unix_now(clock));

    append(store, SEEN, now);
}

void llk_ticket_save(const LlkTicket *ticket, LlkStore *store, const LlkClock *clock)
{
    g_autofree char *heading = g_strdup_printf("%s %s %s %d", ticket->address, ticket->room,
                                               ticket->token, ticket->race_number);

    if (store == NULL)
        return;
    llk_store_begin(store);
    llk_ticket_discard(store);
    append(store, "ticket ", heading);
    llk_ticket_renew(store, clock);
    for (guint i = 0; i < ticket->commands->len; i++)
        append(store, ENTRY, ticket->commands->pdata[i]);
    llk_store_commit(store);
}

void llk_ticket_add_command(LlkTicket *ticket, LlkStore *store, const char *text)
{
    g_ptr_array_add(ticket->commands, g_strdup(text));
    append(store, ENTRY, text);
}

void llk_ticket_decline(LlkStore *store)
{
    g_auto(GStrv) lines = store != NULL ? llk_store_read_journal(store, JOURNAL) : NULL;

    if (lines != NULL && *lines != NULL)
        append(store, DECLINED, "");
}

void llk_ticket_discard(LlkStore *store)
{
    if (store != NULL)
        llk_store_clear_journal(store, JOURNAL);
}

void llk_ticket_save_as_former(const LlkTicket *ticket, LlkStore *store, const LlkClock *clock)
{
    g_autofree char *now = g_strdup_printf("%" G_GINT64_FORMAT, unix_now(clock));

    if (store != NULL)
        llk_store_replace_journal(store, FORMER_JOURNAL, (const char *const[]){ticket->token, now},
                                  2);
}

char *llk_ticket_dup_former(LlkStore *store, const LlkClock *clock)
{
    g_auto(GStrv) lines = store != NULL ? llk_store_read_journal(store, FORMER_JOURNAL) : NULL;
    gint64 removed = 0;

    return lines != NULL && g_strv_length(lines) == 2 &&
                   llk_secret_is_valid(lines[0], LLK_TOKEN_LENGTH) &&
                   g_ascii_string_to_signed(lines[1], 10, 0, G_MAXINT64 / 2, &removed, NULL) &&
                   ABS(unix_now(clock) - removed) <= FORMER_SECONDS
               ? g_strdup(lines[0])
               : NULL;
}
