#include "net/roster.h"

#include "core/slide.h"

static const char *const thing_members[] = {
    [LLK_RACE_THING_WORDS] = "word-list", [LLK_RACE_THING_BOARD] = "drawn-board"};

static JsonObject *write_board(const LlkFreeChoice *board)
{
    JsonObject *object = json_object_new();

    json_object_set_int_member(object, "rows", board->rows);
    json_object_set_int_member(object, "columns", board->columns);
    json_object_set_int_member(object, "types", board->types);
    json_object_set_string_member(object, "shape", llk_shape_names[board->shape]);
    json_object_set_string_member(object, "slide", llk_slide_name(board->slide));
    return object;
}

static void write_turn(JsonObject *message, const LlkRaceThing *thing)
{
    if (thing->part.first != 0) {
        json_object_set_int_member(message, "first-word", thing->part.first);
        json_object_set_int_member(message, "last-word", thing->part.last);
    }
    if (thing->next != 0)
        json_object_set_int_member(message, "next-word", thing->next);
}

static JsonObject *write_member(const LlkMemberFacts *member)
{
    JsonObject *object = json_object_new();

    json_object_set_int_member(object, "id", member->id);
    json_object_set_string_member(object, "name", member->name);
    json_object_set_int_member(object, "picture", member->picture);
    json_object_set_int_member(object, "head-start", member->head_start);
    json_object_set_int_member(object, "wins", member->wins);
    json_object_set_int_member(object, "seat", member->seat);
    llk_message_set_flag(object, "computer", member->computer);
    llk_message_set_flag(object, "host", member->host);
    llk_message_set_flag(object, "away", !member->connected);
    llk_message_set_flag(object, "left", member->left);
    llk_message_set_flag(object, "sitting-out", member->sitting_out);
    llk_message_set_flag(object, "watching", member->watching);
    return object;
}

JsonObject *llk_roster_to_message(const LlkRoster *roster)
{
    JsonObject *message = llk_message_new("room");
    JsonArray *members = json_array_new();

    llk_message_set_flag(message, "locked", roster->locked);
    llk_message_set_flag(message, "items", roster->options.items);
    llk_message_set_flag(message, "special-tiles", roster->options.special_tiles);
    json_object_set_string_member(message, "strength", llk_strength_nick(roster->options.strength));
    if (roster->options.is_custom)
        json_object_set_object_member(message, "board", write_board(&roster->options.board));
    if (roster->options.thing.kind != LLK_RACE_THING_NONE)
        json_object_set_string_member(message, thing_members[roster->options.thing.kind],
                                      roster->options.thing.title);
    write_turn(message, &roster->options.thing);
    for (int i = 0; i < roster->n_members; i++)
        json_array_add_object_element(members, write_member(&roster->members[i]));
    json_object_set_array_member(message, "members", members);
    return message;
}

/* The choices are only shown, so a word from a later release reads as the first of its kind. */
static gboolean read_board(LlkReader reader, LlkFreeChoice *board)
{
    const char *shape = llk_reader_text(&reader, "shape");

    board->rows = llk_reader_int(&reader, "rows", LLK_MIN_SHAPE_SIDE, LLK_MAX_SIDE);
    board->columns = llk_reader_int(&reader, "columns", LLK_MIN_SHAPE_SIDE, LLK_MAX_SIDE);
    board->types = llk_reader_int(&reader, "types", 0, LLK_N_TYPES);
    for (LlkShape known = 0; known < LLK_N_SHAPES; known++)
        if (g_str_equal(shape, llk_shape_names[known]))
            board->shape = known;
    if (!llk_slide_parse(llk_reader_text(&reader, "slide"), &board->slide))
        board->slide = LLK_SLIDE_NONE;
    return reader.ok;
}

static void read_turn(LlkReader *reader, LlkRaceThing *thing)
{
    if (llk_reader_has(reader, "first-word")) {
        thing->part.first = llk_reader_int(reader, "first-word", 1, LLK_WORDS_MAX_PAIRS);
        thing->part.last =
            llk_reader_int(reader, "last-word", thing->part.first, LLK_WORDS_MAX_PAIRS);
    }
    if (llk_reader_has(reader, "next-word"))
        thing->next = llk_reader_int(reader, "next-word", 1, LLK_WORDS_MAX_PAIRS);
}

static void read_options(LlkReader *reader, LlkRaceOptions *options)
{
    const char *strength = llk_reader_text(reader, "strength");

    for (LlkStrength known = 0; known < LLK_N_STRENGTHS; known++)
        if (g_str_equal(strength, llk_strength_nick(known)))
            options->strength = known;
    options->items = llk_reader_flag(reader, "items");
    options->special_tiles = llk_reader_flag(reader, "special-tiles");
    options->is_custom = llk_reader_has(reader, "board");
    if (options->is_custom && !read_board(llk_reader_of_member(reader, "board"), &options->board))
        reader->ok = FALSE;
    for (LlkRaceThingKind kind = LLK_RACE_THING_WORDS; kind <= LLK_RACE_THING_BOARD; kind++) {
        if (llk_reader_has(reader, thing_members[kind])) {
            options->thing.kind = kind;
            llk_race_thing_set_title(&options->thing, llk_reader_text(reader, thing_members[kind]));
        }
    }
    read_turn(reader, &options->thing);
}

static gboolean read_member(LlkReader reader, LlkMemberFacts *member)
{
    member->id = llk_reader_int(&reader, "id", 1, G_MAXINT);
    llk_name_clean(member->name, llk_reader_name(&reader, "name"));
    member->picture = llk_reader_int(&reader, "picture", 1, LLK_N_TYPES);
    member->head_start = llk_reader_int(&reader, "head-start", 0, LLK_MAX_HEAD_START);
    member->wins = llk_reader_int(&reader, "wins", 0, G_MAXINT);
    member->seat = llk_reader_int(&reader, "seat", LLK_NO_SEAT, LLK_MAX_SEATS - 1);
    member->computer = llk_reader_flag(&reader, "computer");
    member->host = llk_reader_flag(&reader, "host");
    member->connected = !llk_reader_flag(&reader, "away");
    member->left = llk_reader_flag(&reader, "left");
    member->sitting_out = llk_reader_flag(&reader, "sitting-out");
    member->watching = llk_reader_flag(&reader, "watching");
    return reader.ok;
}

gboolean llk_roster_from_message(JsonObject *message, LlkRoster *roster)
{
    LlkReader reader = llk_reader_of(message);
    JsonArray *members = llk_reader_array(&reader, "members", 1, LLK_MAX_MEMBERS);

    *roster = (LlkRoster){.locked = llk_reader_flag(&reader, "locked")};
    read_options(&reader, &roster->options);
    if (!reader.ok)
        return FALSE;
    for (guint i = 0; i < json_array_get_length(members); i++) {
        LlkMemberFacts *member = &roster->members[i];

        /* Ids rise with arrival, so members never change order. */
        if (!read_member(llk_reader_of_element(members, i), member) || member->host != (i == 0) ||
            (i > 0 && member->id <= roster->members[i - 1].id))
            return FALSE;
        roster->options.rivals += member->computer;
        roster->n_members++;
    }
    return TRUE;
}

int llk_roster_find(const LlkRoster *roster, int id)
{
    for (int i = 0; i < roster->n_members; i++)
        if (roster->members[i].id == id)
            return i;
    return -1;
}
