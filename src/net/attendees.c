#include "net/attendees.h"

#include "net/removal.h"
#include "net/secret.h"

#define MAX_BANNED 256

G_STATIC_ASSERT(LLK_MAX_PLAYERS == LLK_MAX_SEATS);
G_STATIC_ASSERT(LLK_MAX_PLAYER_NAME == LLK_MAX_NAME_CHARS);
G_STATIC_ASSERT(LLK_MAX_HEAD_START * 1000 <= LLK_MAX_HEAD_START_MS);

static void attendee_free(gpointer data)
{
    LlkAttendee *attendee = data;

    g_clear_object(&attendee->browser);
    g_free(attendee->key);
    g_free(attendee);
}

static LlkAttendee *take_out(LlkAttendees *all, int index)
{
    LlkAttendee *attendee = all->at[index];

    for (all->count--; index < all->count; index++)
        all->at[index] = all->at[index + 1];
    return attendee;
}

static void drop(LlkAttendees *all, int index)
{
    attendee_free(take_out(all, index));
}

void llk_attendees_init(LlkAttendees *all)
{
    *all = (LlkAttendees){.removed = g_ptr_array_new_with_free_func(attendee_free)};
    llk_naming_init(&all->naming);
}

void llk_attendees_clear(LlkAttendees *all)
{
    while (all->count > 0)
        drop(all, all->count - 1);
    g_queue_clear_full(&all->banned, g_free);
    g_ptr_array_unref(all->removed);
    llk_naming_clear(&all->naming);
}

LlkAttendee *llk_attendees_find(const LlkAttendees *all, int id)
{
    for (int i = 0; i < all->count; i++)
        if (all->at[i]->facts.id == id)
            return all->at[i];
    return NULL;
}

/* In the order of the ids. */
static LlkAttendee *put_in(LlkAttendees *all, LlkAttendee *attendee)
{
    int index = all->count;

    g_assert(all->count < LLK_MAX_MEMBERS);
    llk_naming_settle_picture(&all->naming, all->at, all->count, attendee);
    llk_naming_settle_name(&all->naming, all->at, all->count, attendee);
    for (all->count++; index > 0 && all->at[index - 1]->facts.id > attendee->facts.id; index--)
        all->at[index] = all->at[index - 1];
    return all->at[index] = attendee;
}

static LlkAttendee *add(LlkAttendees *all, const char *name, int picture, guint32 ip)
{
    LlkAttendee *attendee = g_new0(LlkAttendee, 1);

    attendee->facts = (LlkMemberFacts){++all->last_id, .picture = CLAMP(picture, 1, LLK_N_TYPES),
                                       .seat = LLK_NO_SEAT, .connected = TRUE};
    attendee->ip = ip;
    llk_name_clean(attendee->typed, name);
    /* A friend may try the name that another was removed for. A namesake still gets in. */
    llk_name_clean(attendee->wanted, llk_removal_has_name(all->removed, name) ? "" : name);
    llk_naming_recall(&all->naming, attendee);
    return put_in(all, attendee);
}

LlkAttendee *llk_attendees_add(LlkAttendees *all, const char *name, int picture)
{
    return add(all, name, picture, 0);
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

static const char *refuse_newcomer(LlkAttendees *all, const LlkHello *hello, LlkRace *race)
{
    const char *removal =
        is_banned(all, hello->token) ? "removed" : llk_removal_refuse(all->removed, hello);
    int at_address = 0;

    if (removal != NULL)
        return removal;
    if (all->locked)
        return "locked";
    for (int i = 0; i < all->count; i++)
        at_address += all->at[i]->ip == hello->ip;
    if (at_address >= LLK_MAX_PLAYERS_PER_ADDRESS && !drop_spare(all, race, hello->ip))
        return "crowded";
    return llk_attendees_free_a_seat(all, race) ? NULL : "full";
}

static LlkAttendee *take_in(LlkAttendee *attendee, const LlkHello *hello)
{
    g_strlcpy(attendee->token, hello->token, sizeof attendee->token);
    attendee->is_awaited = FALSE;
    if (hello->page_language != NULL)
        attendee->browser = llk_browser_new(attendee->facts.id);
    return attendee;
}

LlkAttendee *llk_attendees_admit(LlkAttendees *all, const LlkHello *hello, LlkRace *race,
                                 const char **refusal)
{
    *refusal = NULL;
    for (int i = 0; i < all->count; i++) {
        if (!all->at[i]->is_awaited && llk_secret_equal(hello->token, all->at[i]->token)) {
            *refusal = refuse_return(all->at[i], hello);
            return *refusal == NULL ? all->at[i] : NULL;
        }
    }
    for (int i = 0; i < all->count; i++)
        if (all->at[i]->is_awaited && llk_removal_is_of(all->at[i], hello))
            return take_in(all->at[i], hello);
    *refusal = refuse_newcomer(all, hello, race);
    return *refusal == NULL ? take_in(add(all, hello->name, hello->picture, hello->ip), hello)
                            : NULL;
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
    attendee->is_awaited = FALSE;
}

static gboolean is_in_view(const LlkAttendee *attendee, LlkRace *race)
{
    return race != NULL && attendee->facts.seat != LLK_NO_SEAT &&
           (llk_race_is_on(race) ||
            llk_race_get_lane(race, attendee->facts.seat)->place <= llk_race_count_podium(race));
}

void llk_attendees_forget_the_gone(LlkAttendees *all, LlkRace *race)
{
    for (int i = all->count; i-- > 0;)
        if (all->at[i]->facts.left && !is_in_view(all->at[i], race))
            drop(all, i);
}

void llk_attendees_remove(LlkAttendees *all, LlkAttendee *attendee)
{
    int index = 0;

    while (all->at[index] != attendee)
        index++;
    if (attendee->facts.computer) {
        drop(all, index);
        return;
    }
    attendee->bars_address = llk_removal_may_bar(all->at, all->count, attendee);
    attendee->turned_away = FALSE;
    attendee->room = NULL;
    g_clear_object(&attendee->browser);
    g_ptr_array_add(all->removed, take_out(all, index));
    if (all->removed->len > MAX_BANNED)
        g_ptr_array_remove_index(all->removed, 0);
}

void llk_attendees_unbar(LlkAttendees *all, guint32 ip)
{
    for (guint i = 0; i < all->removed->len; i++) {
        LlkAttendee *guest = all->removed->pdata[i];

        if (guest->ip == ip)
            guest->bars_address = guest->turned_away = FALSE;
    }
}

int llk_attendees_count_turned_away(const LlkAttendees *all)
{
    int count = 0;

    for (guint i = 0; i < all->removed->len; i++)
        count += ((const LlkAttendee *)all->removed->pdata[i])->turned_away;
    return count;
}

LlkAttendee *llk_attendees_let_back(LlkAttendees *all, int id, LlkRace *race)
{
    for (guint i = 0; i < all->removed->len; i++) {
        LlkAttendee *guest = all->removed->pdata[i];

        if (guest->facts.id != id || !llk_attendees_free_a_seat(all, race))
            continue;
        guest->is_awaited = !guest->facts.left;
        guest->absent_ticks = 0;
        llk_attendees_unbar(all, guest->ip);
        return put_in(all, g_ptr_array_steal_index(all->removed, i));
    }
    return NULL;
}

void llk_attendees_rename(LlkAttendees *all, LlkAttendee *attendee, const char *name)
{
    llk_naming_give(&all->naming, attendee, name);
    llk_naming_settle_name(&all->naming, all->at, all->count, attendee);
}

const char *llk_attendees_get_public_name(const LlkAttendees *all, const LlkAttendee *attendee)
{
    return all->go_by_pictures ? "" : attendee->name;
}

void llk_attendees_name_seats(const LlkAttendees *all, LlkRace *race,
                              const char *names[LLK_MAX_SEATS])
{
    /* A removed seat's attack may still be on its way, and is told of by name. */
    for (int seat = 0; seat < llk_race_count_seats(race); seat++)
        names[seat] = all->go_by_pictures || llk_race_get_lane(race, seat)->removed ? "" : NULL;
    for (int i = 0; i < all->count; i++)
        if (all->at[i]->facts.seat != LLK_NO_SEAT)
            names[all->at[i]->facts.seat] = llk_attendees_get_public_name(all, all->at[i]);
}

static void count_win(LlkAttendee *attendee, LlkRace *race)
{
    const int seat = attendee->facts.seat;
    const gboolean has_won =
        seat == llk_race_get_leader(race) &&
        llk_racer_get_state(llk_race_get_racer(race, seat)) == LLK_RACER_FINISHED;

    attendee->facts.wins += has_won - attendee->has_won;
    attendee->has_won = has_won;
}

void llk_attendees_count_win(LlkAttendees *all, LlkRace *race)
{
    for (int i = 0; i < all->count; i++)
        count_win(all->at[i], race);
    for (guint i = 0; i < all->removed->len; i++)
        count_win(all->removed->pdata[i], race);
}

static void unseat(gpointer data, gpointer unused)
{
    LlkAttendee *attendee = data;

    attendee->facts.seat = LLK_NO_SEAT;
    attendee->has_won = FALSE;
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

    llk_attendees_forget_the_gone(all, NULL);
    g_ptr_array_foreach(all->removed, unseat, NULL);
    for (int i = 0; i < all->count; i++) {
        LlkMemberFacts *facts = &all->at[i]->facts;

        unseat(all->at[i], NULL);
        /* A number is dropped once its namesake has gone. */
        llk_naming_settle_name(&all->naming, all->at, all->count, all->at[i]);
        /* A phone's screen locks while it waits, and its player is back within the count. */
        if (!plays_next(all->at[i]) && all->at[i]->browser == NULL)
            continue;

        LlkSeat seat =
            facts->computer ? rivals->seats[next_rival++] : (LlkSeat){.kind = LLK_SEAT_PERSON};

        llk_seat_set_name(&seat, llk_attendees_get_public_name(all, all->at[i]));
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
