#include "ui/room/room-phrases.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "net/host-room.h"
#include "ui/art/pictures.h"
#include "ui/widgets/seat-look.h"

#define TALLY_PLACES 3

LlkSeat llk_member_to_seat(LlkMember *member)
{
    LlkSeat seat = {.kind = llk_member_is_computer(member) ? LLK_SEAT_COMPUTER : LLK_SEAT_PERSON,
                    .picture = llk_member_get_picture(member)};

    llk_seat_set_name(&seat, llk_member_get_name(member));
    return seat;
}

const char *llk_member_get_shown_name(LlkMember *member)
{
    const char *name = llk_member_get_name(member);

    return *name != '\0' ? name : llk_picture_name((LlkCell)llk_member_get_picture(member));
}

char *llk_member_describe_own_name(LlkMember *own)
{
    return g_strdup_printf(_("In this room you are “%s”."), llk_member_get_shown_name(own));
}

const char *llk_member_describe_absence(LlkMember *member)
{
    if (llk_member_has_left(member))
        return _("Has left");
    return llk_member_is_connected(member) ? NULL : _("Reconnecting…");
}

static const char *describe_presence(LlkMember *member)
{
    if (llk_member_describe_absence(member) != NULL)
        return llk_member_describe_absence(member);
    return llk_member_is_sitting_out(member) || llk_member_is_watching(member) ? _("Watching")
                                                                               : NULL;
}

char *llk_member_describe(LlkMember *member, LlkRoom *room, LlkMember *own)
{
    LlkRace *race = llk_room_get_race(room);
    const int seat = llk_member_get_seat(member);
    GString *line = g_string_new(NULL);
    const int place = race != NULL && !llk_room_has_race_on(room) && seat >= 0 &&
                              seat < llk_race_count_seats(race)
                          ? llk_racer_get_place(llk_race_get_racer(race, seat))
                          : 0;

    /* The whole class sees the screen of a host who sits out. */
    if (place > 0 && (!llk_member_is_sitting_out(own) || place <= llk_race_count_podium(race)))
        llk_phrase_append(line, llk_phrase_place(place));
    if (member == own)
        llk_phrase_append(line, g_strdup(_("You")));
    if (llk_member_is_host(member))
        llk_phrase_append(line, g_strdup(_("Host")));
    if (describe_presence(member) != NULL)
        llk_phrase_append(line, g_strdup(describe_presence(member)));
    else if (llk_member_get_head_start(member) > 0)
        llk_phrase_append(line,
                          g_strdup_printf(_("%d s head start"), llk_member_get_head_start(member)));
    else if (llk_member_is_computer(member))
        llk_phrase_append(line, g_strdup(_("Computer")));
    return g_string_free(line, FALSE);
}

char *llk_phrase_wins(int wins)
{
    return g_strdup_printf(ngettext("%d win", "%d wins", (gulong)wins), wins);
}

char *llk_phrase_room(const char *host_name)
{
    return g_strdup_printf(_("%s’s Room"), host_name);
}

char *llk_phrase_players(int count)
{
    return g_strdup_printf(ngettext("%d player", "%d players", (gulong)count), count);
}

char *llk_room_describe_title(LlkRoom *room)
{
    g_autoptr(LlkMember) host = g_list_model_get_item(llk_room_get_members(room), 0);

    return host != NULL ? llk_phrase_room(llk_member_get_shown_name(host)) : g_strdup(_("Room"));
}

int llk_room_count_players(LlkRoom *room)
{
    GListModel *members = llk_room_get_members(room);
    int count = 0;

    for (guint i = 0; i < g_list_model_get_n_items(members); i++) {
        g_autoptr(LlkMember) member = g_list_model_get_item(members, i);

        count += llk_member_is_connected(member) && !llk_member_is_sitting_out(member);
    }
    return count;
}

char *llk_room_describe_options(LlkRoom *room)
{
    const LlkRaceOptions *options = llk_room_get_options(room);
    const LlkFreeChoice *board = &options->board;
    GString *line = g_string_new(NULL);

    llk_phrase_append(line, llk_phrase_players(llk_room_count_players(room)));
    if (options->thing.kind != LLK_RACE_THING_NONE)
        llk_phrase_append(line, llk_race_thing_describe_turn(&options->thing));
    else
        llk_phrase_append(line, options->is_custom
                                    ? g_strdup_printf("%s %d×%d", llk_phrase_shape(board->shape),
                                                      board->rows, board->columns)
                                    : g_strdup(_("A random Journey shape")));
    if (options->is_custom && board->slide != LLK_SLIDE_NONE)
        llk_phrase_append(line, g_strdup(llk_phrase_slide(board->slide)));
    if (options->special_tiles && options->thing.kind == LLK_RACE_THING_NONE)
        llk_phrase_append(line, g_strdup(_("Special tiles")));
    llk_phrase_append(line, g_strdup(options->items ? _("With items") : _("No items")));
    if (options->rivals > 0)
        llk_phrase_append(
            line, g_strdup_printf(_("Computer: %s"), llk_strength_title(options->strength)));
    return g_string_free(line, FALSE);
}

static int compare_wins(gconstpointer a, gconstpointer b)
{
    return llk_member_get_wins(*(LlkMember *const *)b) -
           llk_member_get_wins(*(LlkMember *const *)a);
}

char *llk_room_describe_tally(LlkRoom *room, LlkMember *own)
{
    GListModel *list = llk_room_get_members(room);
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GString) line = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(list); i++)
        g_ptr_array_add(members, g_list_model_get_item(list, i));
    g_ptr_array_sort(members, compare_wins);
    for (guint i = 0; i < members->len; i++) {
        LlkMember *member = members->pdata[i];

        if (llk_member_get_wins(member) > 0 && (i < TALLY_PLACES || member == own))
            llk_phrase_append(line, g_strdup_printf("%s ×%d", llk_member_get_shown_name(member),
                                                    llk_member_get_wins(member)));
    }
    return line->len > 0 ? g_strdup_printf(_("Wins: %s"), line->str) : NULL;
}

static gboolean is_paused(LlkRoom *room)
{
    return llk_room_has_race_on(room) && llk_race_is_paused(llk_room_get_race(room));
}

const char *llk_room_describe_wait(LlkRoom *room)
{
    if (!llk_room_has_race_on(room))
        return _("Waiting for the host to start the next race.");
    return is_paused(room) ? _("The race is paused.") : _("A race is under way.");
}

const char *llk_room_describe_guidance(LlkRoom *room)
{
    if (llk_room_get_state(room) == LLK_ROOM_RECONNECTING)
        return _("The host is not answering. Reconnecting…");
    if (llk_room_has_race_on(room) || !LLK_IS_HOST_ROOM(room))
        return llk_room_describe_wait(room);
    if (llk_host_room_is_dealing(LLK_HOST_ROOM(room)))
        return _("Dealing…");
    if (llk_room_count_players(room) >= 2)
        return _("Click a player for a head start, or to rename or remove them.");
    return llk_member_is_sitting_out(llk_room_get_own_member(room))
               ? _("You are sitting out, so the race needs two other players.")
               : _("Wait for a friend, or add a computer rival.");
}

static const char *name_closure(LlkRoom *room)
{
    if (llk_room_get_own_member(room) == NULL)
        return _("Could Not Join");
    if (llk_room_get_closure(room) == LLK_CLOSURE_HOST_LEFT)
        return _("The Host Has Gone");
    return llk_room_get_closure(room) == LLK_CLOSURE_HOST_LOST ? _("Connection Lost")
                                                               : _("No Longer in the Room");
}

static void add_ways_on(LlkRoom *room, LlkCard *card)
{
    const LlkClosure closure = llk_room_get_closure(room);

    if (closure == LLK_CLOSURE_NO_ROOM || closure == LLK_CLOSURE_NO_ANSWER ||
        closure == LLK_CLOSURE_FULL || closure == LLK_CLOSURE_CROWDED ||
        closure == LLK_CLOSURE_LOCKED || closure == LLK_CLOSURE_REMOVED ||
        closure == LLK_CLOSURE_BARRED || closure == LLK_CLOSURE_HOST_LOST)
        llk_card_add_button(card, _("Try Again"), "room.retry");
    llk_card_add_button(card, _("Find a Room…"), "win.race-friends");
    llk_card_add_button(card, _("Close"), "win.race-leave");
}

LlkCard llk_room_describe_notice(LlkRoom *room)
{
    LlkCard card = {.highlight = g_strdup(llk_room_get_addresses(room)[0])};

    if (llk_room_get_state(room) != LLK_ROOM_CLOSED) {
        card.picture = "art/hourglass.svg";
        card.heading = g_strdup(_("Joining…"));
        llk_card_add_button(&card, _("Cancel"), "win.race-leave");
        return card;
    }
    card.picture = "art/gate.svg";
    card.heading = g_strdup(name_closure(room));
    card.remark = g_strdup(llk_room_get_reason(room));
    add_ways_on(room, &card);
    return card;
}

void llk_room_complete_result(LlkRoom *room, LlkCard *card)
{
    /* The host's screen may be on a projector, in front of those who are still racing. */
    if (LLK_IS_HOST_ROOM(room) && llk_room_has_race_on(room))
        g_clear_pointer(&card->review, llk_word_review_free);
    card->praise = llk_room_describe_tally(room, llk_room_get_own_member(room));
    if (llk_room_get_state(room) == LLK_ROOM_CLOSED) {
        card->footnote = g_strdup(llk_room_get_reason(room));
        add_ways_on(room, card);
        return;
    }
    if (is_paused(room) || (!llk_room_has_race_on(room) && !LLK_IS_HOST_ROOM(room)))
        card->footnote = g_strdup(llk_room_describe_guidance(room));
    else if (!llk_room_has_race_on(room) && llk_room_count_players(room) >= 2)
        llk_card_add_button(card, _("Rematch"), "win.race-start");
    llk_card_add_button(card, _("Back to the Room"), "room.show-lobby");
    if (llk_room_has_race_on(room) && LLK_IS_HOST_ROOM(room))
        llk_card_add_button(card, is_paused(room) ? _("Resume") : _("Pause"), "win.pause");
}
