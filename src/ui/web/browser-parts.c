#include "ui/web/browser-parts.h"

#include <glib/gi18n.h>

#include "ui/art/pictures.h"
#include "ui/art/scene.h"
#include "ui/board/turning.h"
#include "ui/race/item-look.h"
#include "ui/race/race-phrases.h"
#include "ui/room/room-phrases.h"
#include "ui/web/json.h"
#include "ui/widgets/seat-look.h"

/* What a phone's track has room for, beside the player. */
#define RIVALS_SHOWN 4
#define RACERS_WATCHED 8

static JsonNode *take_object(JsonObject *object)
{
    JsonNode *node = json_node_new(JSON_NODE_OBJECT);

    json_node_take_object(node, object);
    return node;
}

static JsonObject *add_player(JsonArray *players, const LlkSeat *seat, const char *name,
                              gboolean is_own)
{
    JsonObject *object = json_object_new();

    llk_json_set_text(object, "name", name);
    llk_json_take_text(object, "picture", llk_picture_path((LlkCell)seat->picture));
    llk_message_set_flag(object, "own", is_own);
    llk_message_set_flag(object, "computer", seat->kind == LLK_SEAT_COMPUTER);
    json_array_add_object_element(players, object);
    return object;
}

/* The room's list keeps it alive. */
static LlkMember *get_member(const LlkViewpoint *point, guint index)
{
    g_autoptr(LlkMember) member = g_list_model_get_item(llk_room_get_members(point->room), index);

    return member;
}

static LlkMember *find_own_member(const LlkViewpoint *point)
{
    LlkMember *member;

    for (guint i = 0; (member = get_member(point, i)) != NULL; i++)
        if (llk_member_get_id(member) == llk_browser_get_member_id(point->browser))
            break;
    return member;
}

JsonNode *llk_part_lobby(const LlkViewpoint *point)
{
    if (llk_room_has_race_on(point->room))
        return NULL;

    LlkMember *own = find_own_member(point);
    JsonObject *lobby = json_object_new();
    JsonArray *members = json_array_new();
    LlkMember *member;

    for (guint i = 0; (member = get_member(point, i)) != NULL; i++) {
        const LlkSeat seat = llk_member_to_seat(member);
        const int wins = llk_member_get_wins(member);
        JsonObject *object =
            add_player(members, &seat, llk_member_get_shown_name(member), member == own);

        llk_json_take_text(object, "note", llk_member_describe(member, point->room, own));
        llk_json_take_text(object, "wins", wins > 0 ? llk_phrase_wins(wins) : g_strdup(""));
        llk_message_set_flag(object, "away", !llk_member_is_connected(member));
    }
    llk_json_take_text(lobby, "title", llk_room_describe_title(point->room));
    llk_json_take_text(lobby, "options", llk_room_describe_options(point->room));
    llk_json_set_text(lobby, "guidance", llk_room_describe_wait(point->room));
    json_object_set_array_member(lobby, "members", members);
    return take_object(lobby);
}

JsonNode *llk_part_player(const LlkViewpoint *point)
{
    LlkMember *own = find_own_member(point);
    JsonObject *player = json_object_new();

    llk_json_set_text(player, "name", llk_member_get_shown_name(own));
    llk_json_take_text(player, "text", llk_member_describe_own_name(own));
    return take_object(player);
}

JsonNode *llk_part_race(const LlkViewpoint *point)
{
    if (point->race == NULL)
        return NULL;

    const LlkRaceSetup *setup = llk_race_get_setup(point->race);
    JsonObject *race = json_object_new();

    json_object_set_int_member(race, "number", llk_browser_get_race_number(point->browser));
    json_object_set_int_member(race, "rows", setup->deal.rows);
    json_object_set_int_member(race, "columns", setup->deal.columns);
    json_object_set_int_member(race, "pairs", setup->proof->len);
    llk_json_set_text(race, "scene",
                      llk_scene_nick(llk_scene_for_stage(llk_race_get_stage(point->race))));
    llk_message_set_flag(race, "words", setup->words != NULL);
    llk_message_set_flag(race, "items", llk_race_setup_has_items(setup));
    llk_message_set_flag(race, "watching", point->own == NULL);
    return take_object(race);
}

JsonNode *llk_part_clock(const LlkViewpoint *point)
{
    if (point->race == NULL)
        return NULL;

    g_auto(LlkCard) card = llk_race_describe_shared_pause(FALSE);
    JsonObject *clock = json_object_new();

    if (!llk_race_is_paused(point->race)) {
        /* So that the part also changes for a page that was not sent the pause itself. */
        json_object_set_int_member(clock, "stood", llk_race_get_paused_ms(point->race));
        return take_object(clock);
    }
    llk_message_set_flag(clock, "paused", TRUE);
    llk_json_set_text(clock, "picture", card.picture);
    llk_json_set_text(clock, "heading", card.heading);
    llk_json_set_text(clock, "remark", card.remark);
    return take_object(clock);
}

static const LlkLane *get_lane(const LlkViewpoint *point)
{
    return llk_race_get_lane(point->race, llk_racer_get_number(point->own));
}

gint64 llk_viewpoint_get_awaited_ms(const LlkViewpoint *point)
{
    const LlkLane *unplaced = point->own != NULL ? llk_race_find_unplaced(point->race) : NULL;

    return unplaced != NULL && llk_lane_is_playing(get_lane(point)) &&
                   llk_race_get_heard_ms(point->race, get_lane(point)->seat) < unplaced->progress_ms
               ? unplaced->progress_ms
               : LLK_NEVER;
}

static void add_threat(JsonObject *seat, const LlkViewpoint *point)
{
    LlkAttack attack;

    if (llk_racer_get_threat(point->own) == LLK_ITEM_NONE ||
        !llk_lane_get_incoming(get_lane(point), &attack))
        return;

    JsonObject *threat = json_object_new();

    json_object_set_int_member(threat, "time", attack.lands_ms);
    llk_message_set_flag(threat, "hides", !llk_racer_is_shielded(point->own));
    json_object_set_object_member(seat, "threat", threat);
}

static void add_times(JsonObject *seat, const LlkViewpoint *point)
{
    LlkGame *game = llk_racer_get_game(point->own);
    gint64 wake_ms = llk_viewpoint_get_awaited_ms(point);

    if (llk_game_get_penalty(game) > 0 && llk_lane_is_playing(get_lane(point))) {
        const gint64 ends_ms = llk_log_penalty_ends_ms(llk_game_get_log(game));

        json_object_set_int_member(seat, "wait", ends_ms);
        wake_ms = MIN(wake_ms, ends_ms);
    }
    if (wake_ms != LLK_NEVER)
        json_object_set_int_member(seat, "wake", wake_ms);
    if (llk_racer_get_finish_ms(point->own) >= 0)
        json_object_set_int_member(seat, "cleared", llk_racer_get_finish_ms(point->own));
}

JsonNode *llk_part_seat(const LlkViewpoint *point)
{
    if (point->own == NULL)
        return NULL;

    LlkGame *game = llk_racer_get_game(point->own);
    const LlkSpot *selection = llk_board_get_selection(llk_game_get_board(game));
    JsonObject *seat = json_object_new();

    json_object_set_int_member(seat, "done", llk_browser_count_acts(point->browser));
    json_object_set_int_member(
        seat, "selected",
        selection != NULL ? llk_tile_ids_get(llk_browser_get_tile_ids(point->browser), *selection)
                          : 0);
    json_object_set_int_member(seat, "count", llk_racer_get_countdown(point->own));
    llk_json_set_text(seat, "tone", point->tone);
    if (llk_game_get_hint(game) != NULL)
        json_object_set_array_member(seat, "hint", llk_json_new_line(llk_game_get_hint(game)));
    add_threat(seat, point);
    add_times(seat, point);
    return take_object(seat);
}

JsonNode *llk_part_tray(const LlkViewpoint *point)
{
    if (point->own == NULL || !llk_race_setup_has_items(llk_race_get_setup(point->race)))
        return NULL;

    g_autoptr(JsonArray) slots = json_array_new();

    for (int i = 0; i < LLK_TRAY_SIZE; i++) {
        const LlkItem item = llk_racer_get_item(point->own, i);
        JsonObject *slot = item != LLK_ITEM_NONE ? json_object_new() : NULL;

        json_array_add_object_element(slots, slot);
        if (slot == NULL)
            continue;
        llk_json_take_text(slot, "name",
                           g_strdup_printf(_("Item %d: %s"), i + 1, llk_item_get_title(item)));
        llk_json_set_text(slot, "picture", llk_item_get_picture(item));
        llk_message_set_flag(slot, "usable", llk_race_driver_can_use(point->driver, i));
        llk_message_set_flag(slot, "rearranges", item == LLK_ITEM_SHUFFLE);
    }
    return json_node_init_array(json_node_alloc(), slots);
}

static char *describe_place(const LlkViewpoint *point, LlkRacer *racer)
{
    return llk_race_shows_places(point->race) ? llk_phrase_place(llk_racer_get_place(racer))
                                              : g_strdup("–");
}

static void add_racer(JsonArray *racers, const LlkViewpoint *point, LlkRacer *racer)
{
    const LlkSeat *player = llk_racer_get_seat(racer);
    const int seat = llk_racer_get_number(racer);
    JsonObject *object =
        add_player(racers, player, llk_seat_get_shown_name(player), racer == point->own);

    json_object_set_int_member(object, "seat", seat);
    json_object_set_int_member(object, "pairs", llk_racer_get_pairs_left(racer));
    llk_json_take_text(object, "place", describe_place(point, racer));
    llk_json_take_text(object, "label", llk_race_describe_rival(racer));
    llk_message_set_flag(object, "target",
                         llk_race_setup_has_items(llk_race_get_setup(point->race)) &&
                             llk_race_driver_get_target(point->driver) == seat);
    llk_message_set_flag(object, "picked", llk_race_driver_get_picked(point->driver) == seat);
    llk_message_set_flag(object, "shielded", llk_racer_is_shielded(racer));
    llk_message_set_flag(object, "done", llk_racer_is_done(racer));
}

JsonNode *llk_part_standings(const LlkViewpoint *point)
{
    if (point->race == NULL)
        return NULL;

    const int seats = llk_race_count_places(point->race);
    gboolean wanted[LLK_MAX_SEATS] = {FALSE};
    JsonObject *standings = json_object_new();
    JsonArray *racers = json_array_new();

    if (point->own != NULL) {
        llk_race_driver_find_nearest(point->driver, MIN(seats - 1, RIVALS_SHOWN), wanted);
        wanted[llk_racer_get_number(point->own)] = TRUE;
        llk_json_take_text(standings, "place", describe_place(point, point->own));
        json_object_set_int_member(standings, "pairs", llk_racer_get_pairs_left(point->own));
    }
    for (int place = 1; place <= seats; place++) {
        LlkRacer *racer = llk_race_get_racer_in_place(point->race, place);

        if (point->own != NULL ? wanted[llk_racer_get_number(racer)] : place <= RACERS_WATCHED)
            add_racer(racers, point, racer);
    }
    json_object_set_array_member(standings, "racers", racers);
    return take_object(standings);
}

JsonNode *llk_part_status(const LlkViewpoint *point)
{
    if (point->race == NULL)
        return NULL;

    const LlkSlide slide = llk_race_get_setup(point->race)->deal.slide;
    g_autofree char *text = llk_race_describe_guidance(
        point->driver, llk_browser_is_turned(point->browser) ? llk_turn_slide(slide) : slide,
        point->new_item);

    return json_node_init_string(json_node_alloc(), text);
}

JsonNode *llk_part_result(const LlkViewpoint *point)
{
    if (point->race == NULL || !llk_race_has_result_for(point->race, point->own))
        return NULL;

    g_auto(LlkCard) card = llk_race_describe_result(point->race, point->own);
    JsonObject *result = json_object_new();
    JsonArray *rows = json_array_new();

    for (int i = 0; i < llk_race_count_result_rows(point->race); i++) {
        g_auto(LlkResultRow) row = llk_race_describe_result_row(point->race, point->own, i);
        JsonObject *object =
            add_player(rows, llk_racer_get_seat(row.racer), row.name, row.racer == point->own);

        llk_json_set_text(object, "place", row.place);
        llk_json_set_text(object, "time", row.time);
        llk_json_set_text(object, "combo", row.combo);
        llk_message_set_flag(object, "settled", llk_racer_is_done(row.racer));
    }
    llk_json_set_text(result, "heading", card.heading);
    llk_json_set_text(result, "remark", card.remark);
    llk_json_take_text(result, "praise",
                       llk_room_describe_tally(point->room, find_own_member(point)));
    if (!llk_race_is_running(point->race))
        llk_json_set_text(result, "footnote", llk_room_describe_wait(point->room));
    json_object_set_int_member(result, "moment", card.moment);
    json_object_set_int_member(result, "podium", llk_race_count_podium(point->race));
    json_object_set_array_member(result, "rows", rows);
    return take_object(result);
}

static JsonObject *new_list_text(const char *text, LlkLetterShapes shapes)
{
    JsonObject *object = json_object_new();

    llk_json_set_text(object, "text", text);
    if (shapes != LLK_SHAPES_USUAL)
        llk_json_set_text(object, "lang", llk_letter_shapes_get_language(shapes));
    return object;
}

static JsonObject *new_review_line(const LlkReviewLine *line, const LlkLetterShapes *shapes)
{
    JsonObject *object = json_object_new();
    JsonArray *quoted = json_array_new();

    llk_json_set_text(object, "heading", line->heading);
    json_object_set_object_member(object, "word", new_list_text(line->word, shapes[LLK_SIDE_WORD]));
    if (line->meaning != NULL)
        json_object_set_object_member(object, "meaning",
                                      new_list_text(line->meaning, shapes[LLK_SIDE_MEANING]));
    llk_json_set_text(object, "note", line->note);
    for (int i = 0; line->quoted != NULL && line->quoted[i] != NULL; i++)
        json_array_add_object_element(quoted,
                                      new_list_text(line->quoted[i], shapes[line->quoted_side]));
    json_object_set_array_member(object, "quoted", quoted);
    return object;
}

JsonNode *llk_part_review(const LlkViewpoint *point)
{
    g_autoptr(LlkWordReview) review =
        point->race != NULL ? llk_race_describe_review(point->race, point->own) : NULL;

    if (review == NULL)
        return NULL;

    JsonObject *object = json_object_new();
    JsonArray *lines = json_array_new();

    for (guint i = 0; i < review->lines->len; i++)
        json_array_add_object_element(
            lines,
            new_review_line(&g_array_index(review->lines, LlkReviewLine, i), review->shapes));
    llk_json_set_text(object, "title", review->title);
    json_object_set_array_member(object, "lines", lines);
    return take_object(object);
}
