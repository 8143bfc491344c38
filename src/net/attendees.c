#include "net/attendees.h"

#include "net/names.h"

#define MAX_BANNED 256

G_STATIC_ASSERT(LLK_MAX_PLAYERS == LLK_MAX_SEATS);
G_STATIC_ASSERT(LLK_MAX_PLAYER_NAME == LLK_MAX_SEAT_NAME_CHARS);
G_STATIC_ASSERT(LLK_MAX_HEAD_START * 1000 <= LLK_MAX_HEAD_START_MS);

static void drop(LlkAttendees *all, int index)
{
    g_clear_object(&all->at[index]->browser);
    g_free(all->at[index]);
    for (all->count--; index < all->count; index++)
        all->at[index] = all->at[index + 1];
}

void llk_attendees_clear(LlkAttendees *all)
{
    while (all->count > 0)
        drop(all, all->count - 1);
    g_queue_clear_full(&all->banned, g_free);
}

LlkAttendee *llk_attendees_find(const LlkAttendees *all, int id)
{
    for (int i = 0; i < all->count; i++)
        if (all->at[i]->facts.id == id)
            return all->at[i];
    return NULL;
}

static gboolean is_picture_taken(const LlkAttendees *all, int picture)
{
    for (int i = 0; i < all->count; i++)
        if (all->at[i]->facts.picture == picture)
            return TRUE;
    return FALSE;
}

LlkAttendee *llk_attendees_add(LlkAttendees *all, const char *name, int picture)
{
    LlkAttendee *attendee = g_new0(LlkAttendee, 1);
    g_autofree char *clean = llk_player_name_clean(name);

    picture = CLAMP(picture, 1, LLK_N_TYPES);
    while (is_picture_taken(all, picture))
        picture = picture % LLK_N_TYPES + 1;
    attendee->facts = (LlkMemberFacts){++all->last_id, .picture = picture, .seat = LLK_NO_SEAT,
                                       .connected = TRUE};
    g_strlcpy(attendee->facts.name, clean, sizeof attendee->facts.name);
    g_assert(all->count < LLK_MAX_MEMBERS);
    return all->at[all->count++] = attendee;
}

static gboolean is_racing(const LlkAttendee *attendee, LlkRace *race)
{
    return attendee->facts.seat != LLK_NO_SEAT &&
           llk_lane_is_playing(llk_race_get_lane(race, attendee->facts.seat));
}

/* Who gives way to a person: one who has left, else a computer, else one who is away and is not
 * racing. A computer's seat plays on without its member. `ip` confines the search, unless it is 0.
 */
static int find_spare(const LlkAttendees *all, LlkRace *race, guint32 ip)
{
    int spare = -1;
    int best = 1;

    for (int i = 0; i < all->count; i++) {
        const LlkAttendee *attendee = all->at[i];
        const int rank = attendee->facts.left ? 3
                         : attendee->facts.computer
                             ? 2
                             : !attendee->facts.connected && !is_racing(attendee, race);

        if (rank >= best && (ip == 0 || attendee->ip == ip)) {
            spare = i;
            best = rank;
        }
    }
    return spare;
}

static gboolean drop_spare(LlkAttendees *all, LlkRace *race, guint32 ip)
{
    const int spare = find_spare(all, race, ip);

    if (spare >= 0)
        drop(all, spare);
    return spare >= 0;
}

gboolean llk_attendees_have_free_seat(const LlkAttendees *all)
{
    return all->count - all->at[0]->facts.sitting_out < LLK_MAX_PLAYERS;
}

gboolean llk_attendees_are_full(const LlkAttendees *all, LlkRace *race)
{
    return !llk_attendees_have_free_seat(all) && find_spare(all, race, 0) < 0;
}

gboolean llk_attendees_free_a_seat(LlkAttendees *all, LlkRace *race)
{
    return llk_attendees_have_free_seat(all) || drop_spare(all, race, 0);
}

static gboolean is_banned(const LlkAttendees *all, const char *token)
{
    for (const GList *link = all->banned.head; link != NULL; link = link->next)
        if (llk_secret_equal(token, link->data))
            return TRUE;
    return FALSE;
}

/* Why a hello with the member's own token does not get its place back, or NULL. */
static const char *refuse_return(const LlkAttendee *member, const LlkHello *hello)
{
    if ((member->browser != NULL) != (hello->page_language != NULL))
        return "malformed";
    return hello->if_away && member->facts.connected && !llk_browser_is_resting(member->browser)
               ? "replaced"
               : NULL;
}

LlkAttendee *llk_attendees_admit(LlkAttendees *all, const LlkHello *hello, LlkRace *race,
                                 const char **refusal)
{
    int at_address = 0;

    for (int i = 0; i < all->count; i++) {
        if (llk_secret_equal(hello->token, all->at[i]->token)) {
            *refusal = refuse_return(all->at[i], hello);
            return *refusal == NULL ? all->at[i] : NULL;
        }
        at_address += all->at[i]->ip == hello->ip;
    }
    if (is_banned(all, hello->token))
        *refusal = "removed";
    else if (all->locked)
        *refusal = "locked";
    else if (at_address >= LLK_MAX_PLAYERS_PER_ADDRESS && !drop_spare(all, race, hello->ip))
        *refusal = "crowded";
    else if (!llk_attendees_free_a_seat(all, race))
        *refusal = "full";
    else
        *refusal = NULL;
    if (*refusal != NULL)
        return NULL;

    LlkAttendee *attendee = llk_attendees_add(all, hello->name, hello->picture);

    g_strlcpy(attendee->token, hello->token, sizeof attendee->token);
    attendee->ip = hello->ip;
    if (hello->page_language != NULL)
        attendee->browser = llk_browser_new(attendee->facts.id);
    return attendee;
}

void llk_attendees_dismiss(LlkAttendees *all, LlkAttendee *attendee, gboolean bans)
{
    if (bans && *attendee->token != '\0')
        g_queue_push_tail(&all->banned, g_strdup(attendee->token));
    if (all->banned.length > MAX_BANNED)
        g_free(g_queue_pop_head(&all->banned));
    *attendee->token = '\0';
    attendee->facts.connected = FALSE;
    attendee->facts.left = TRUE;
}

void llk_attendees_forget_the_gone(LlkAttendees *all, LlkRace *race)
{
    for (int i = all->count; i-- > 0;) {
        const LlkMemberFacts *facts = &all->at[i]->facts;

        if (facts->left && (facts->seat == LLK_NO_SEAT || !llk_race_is_on(race)))
            drop(all, i);
    }
}

static gboolean plays_next(const LlkAttendee *attendee)
{
    return attendee->facts.connected && !attendee->facts.sitting_out;
}

int llk_attendees_count_players(const LlkAttendees *all)
{
    int players = 0;

    for (int i = 0; i < all->count; i++)
        players += plays_next(all->at[i]);
    return players;
}

void llk_attendees_seat(LlkAttendees *all, LlkRaceSetup *setup, const LlkRaceSetup *rivals)
{
    int next_rival = 0;

    for (int i = 0; i < all->count; i++) {
        LlkMemberFacts *facts = &all->at[i]->facts;

        facts->seat = LLK_NO_SEAT;
        /* A phone's screen locks while it waits, and its player is back within the count. */
        if (!plays_next(all->at[i]) && (all->at[i]->browser == NULL || facts->left))
            continue;

        LlkSeat seat =
            facts->computer ? rivals->seats[next_rival++] : (LlkSeat){.kind = LLK_SEAT_PERSON};

        llk_seat_set_name(&seat, facts->name);
        seat.picture = facts->picture;
        seat.head_start_ms = facts->head_start * 1000;
        facts->seat = llk_race_setup_add_seat(setup, &seat);
    }
}

LlkAttendee *llk_attendees_tick(LlkAttendees *all)
{
    LlkAttendee *overdue = NULL;

    for (int i = 0; i < all->count; i++) {
        LlkAttendee *attendee = all->at[i];

        attendee->absent_ticks = attendee->facts.connected ? 0 : attendee->absent_ticks + 1;
        if (attendee->absent_ticks > LLK_REMEMBER_TICKS && !attendee->facts.left)
            overdue = attendee;
    }
    return overdue;
}

int llk_attendees_find_holding_up(const LlkAttendees *all, LlkRace *race)
{
    int seat = LLK_NO_SEAT;

    for (int i = 0; i < all->count; i++) {
        if (!is_racing(all->at[i], race))
            continue;
        if (all->at[i]->absent_ticks <= LLK_HOLD_SEAT_TICKS)
            return LLK_NO_SEAT;
        if (!all->at[i]->fell_silent || llk_race_find_unplaced(race) == NULL)
            seat = all->at[i]->facts.seat;
    }
    return seat;
}
