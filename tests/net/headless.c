/* A host, guest or finder with no window, which prints a line whenever what it sees changes:
 *
 *   address ADDRESS
 *   page URL                  with --page
 *   rooms [NAME@ADDRESS]...
 *   members NAME[(away)]...
 *   state connecting|waiting|racing|reconnecting
 *   board DESCRIPTION         of the word list or drawn board that the host has chosen
 *   words WORD=MEANING;...    on the race's board
 *   pairs COUNT               left on its own board
 *   result NAME...            in order of place
 *   closed REASON
 *
 * It ends once its room has closed and its board is done, or when its time is up. */
#include <glib-unix.h>
#include <locale.h>
#include <stdio.h>

#include "bot.h"
#include "net/guest-room.h"
#include "net/host-room.h"
#include "net/room-finder.h"
#include "small-site.h"

#define LOOK_MS 50

static char *name;
static char *store_folder;
static GStrv mix_ups;
static int port = LLK_DEFAULT_PORT;
static int players = 2;
static int from;
static int computers;
static int rows = 4;
static int columns = 6;
static int pace_ms;
static int seconds = 120;
static gboolean items;
static gboolean sit_out;
static gboolean page;

static const GOptionEntry entries[] = {
    {"name", 0, 0, G_OPTION_ARG_STRING, &name, "The player's name", "NAME"},
    {"store", 0, 0, G_OPTION_ARG_FILENAME, &store_folder, "Keep a guest's ticket there", "FOLDER"},
    {"port", 0, 0, G_OPTION_ARG_INT, &port, "In place of 21105; 0 is any", "PORT"},
    {"from", 0, 0, G_OPTION_ARG_INT, &from, "Join from 127.0.1.NUMBER", "NUMBER"},
    {"players", 0, 0, G_OPTION_ARG_INT, &players, "Start once there are so many members", "COUNT"},
    {"computers", 0, 0, G_OPTION_ARG_INT, &computers, "Add computer rivals", "COUNT"},
    {"rows", 0, 0, G_OPTION_ARG_INT, &rows, "Of the board", "COUNT"},
    {"columns", 0, 0, G_OPTION_ARG_INT, &columns, "Of the board", "COUNT"},
    {"items", 0, 0, G_OPTION_ARG_NONE, &items, "Deal items", NULL},
    {"sit-out", 0, 0, G_OPTION_ARG_NONE, &sit_out, "Host without a seat", NULL},
    {"page", 0, 0, G_OPTION_ARG_NONE, &page, "Serve a small site to browsers", NULL},
    {"pace", 0, 0, G_OPTION_ARG_INT, &pace_ms, "Match a pair so often, not never", "MS"},
    {"mix-up", 0, 0, G_OPTION_ARG_STRING_ARRAY, &mix_ups,
     "Begin each race with this wrong pair, counting from 0", "WORD:MEANING"},
    {"seconds", 0, 0, G_OPTION_ARG_INT, &seconds, "End after so long, not 120", "SECONDS"},
    {NULL},
};

typedef struct {
    LlkNetwork network;
    LlkStore *store;
    LlkRoom *room;
    LlkRoomFinder *finder;
    GHashTable *said;
    LlkRandom random;
    gboolean done;
} Program;

static void say(Program *program, const char *topic, const char *text)
{
    if (g_strcmp0(g_hash_table_lookup(program->said, topic), text) == 0)
        return;
    g_hash_table_insert(program->said, (gpointer)topic, g_strdup(text));
    printf("%s %s\n", topic, text);
    fflush(stdout);
}

static void look_at_rooms(Program *program)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(program->finder)); i++) {
        g_autoptr(LlkFoundRoom) room = g_list_model_get_item(G_LIST_MODEL(program->finder), i);

        g_string_append_printf(text, "%s@%s ", llk_found_room_get_name(room),
                               llk_found_room_get_address(room));
    }
    if (text->len > 0 || llk_room_finder_has_searched(program->finder))
        say(program, "rooms", g_strchomp(text->str));
    if (llk_room_finder_get_problem(program->finder) != NULL)
        say(program, "problem", llk_room_finder_get_problem(program->finder));
}

static void look_at_members(Program *program)
{
    GListModel *members = llk_room_get_members(program->room);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(members); i++) {
        g_autoptr(LlkMember) member = g_list_model_get_item(members, i);

        g_string_append_printf(text, "%s%s ", llk_member_get_name(member),
                               llk_member_is_connected(member) ? "" : "(away)");
    }
    say(program, "members", g_strchomp(text->str));
    if (LLK_IS_HOST_ROOM(program->room) && llk_room_get_race(program->room) == NULL &&
        (int)g_list_model_get_n_items(members) >= players)
        llk_host_room_start(LLK_HOST_ROOM(program->room));
}

static void look_at_race(Program *program, LlkRace *race)
{
    g_autoptr(GString) text = g_string_new(NULL);

    if (llk_race_get_setup(race)->words != NULL) {
        g_autofree char *words = g_strdup(llk_race_get_setup(race)->words);

        say(program, "words", g_strdelimit(g_strdelimit(words, "\t", '='), "\n", ';'));
    }
    if (llk_race_get_own_racer(race) != NULL) {
        g_autofree char *pairs =
            g_strdup_printf("%d", llk_racer_get_pairs_left(llk_race_get_own_racer(race)));

        say(program, "pairs", pairs);
    }
    if (llk_race_is_on(race) || !llk_race_knows_places(race))
        return;
    for (int place = 1; place <= llk_race_count_seats(race); place++)
        g_string_append_printf(text, "%s ",
                               llk_racer_get_seat(llk_race_get_racer_in_place(race, place))->name);
    say(program, "result", g_strchomp(text->str));
}

static void look_at_room(Program *program)
{
    static const char *const states[] = {"connecting", "waiting", "racing", "reconnecting"};
    const LlkRoomState state = llk_room_get_state(program->room);
    LlkRace *race = llk_room_get_race(program->room);
    g_autofree char *thing = llk_race_thing_describe(&llk_room_get_options(program->room)->thing);

    say(program, "board", thing);
    say(program, "address", llk_room_get_addresses(program->room)[0]);
    if (llk_room_get_web_address(program->room) != NULL)
        say(program, "page", llk_room_get_web_address(program->room));
    if (race != NULL)
        look_at_race(program, race);
    if (state == LLK_ROOM_CLOSED) {
        say(program, "closed", llk_room_get_reason(program->room));
        program->done |= race == NULL || pace_ms == 0 || llk_race_get_phase(race) == LLK_RACE_OVER;
    } else {
        say(program, "state", states[state]);
        look_at_members(program);
    }
}

static gboolean look(gpointer data)
{
    Program *program = data;

    if (program->finder != NULL)
        look_at_rooms(program);
    else
        look_at_room(program);
    return G_SOURCE_CONTINUE;
}

/* Returns whether there is a wrong pair left to choose. */
static gboolean mix_up(LlkRoom *room)
{
    if (mix_ups == NULL || llk_room_get_own_seat(room) == LLK_NO_SEAT)
        return FALSE;

    const char *next = mix_ups[llk_log_count_mistakes(
        llk_race_get_lane(llk_room_get_race(room), llk_room_get_own_seat(room))->log)];

    if (next != NULL)
        bot_mix_up(room, (int)g_ascii_strtoll(next, NULL, 10),
                   (int)g_ascii_strtoll(strchr(next, ':') + 1, NULL, 10));
    return next != NULL;
}

static gboolean play(gpointer data)
{
    Program *program = data;

    if (mix_up(program->room))
        return G_SOURCE_CONTINUE;
    bot_use_item(program->room, &program->random);
    bot_match(program->room, &program->random);
    return G_SOURCE_CONTINUE;
}

static gboolean stop(gpointer data)
{
    ((Program *)data)->done = TRUE;
    return G_SOURCE_CONTINUE;
}

static gboolean begin(Program *program, int argc, char **argv, GError **error)
{
    const LlkSeat player = bot_player(name != NULL ? name : "Robot");
    const LlkRaceOptions options = {
        .strength = LLK_STRENGTH_ORDINARY,
        .items = items,
        .is_custom = TRUE,
        .board = {rows, columns, LLK_SHAPE_RECTANGLE, MIN(rows * columns / 3, LLK_N_TYPES)},
    };

    if (from > 0)
        program->network = bot_network_from(from);
    program->network.port = (guint16)port;
    program->network.site = page ? small_site : NULL;
    program->store = store_folder != NULL ? llk_store_new(store_folder) : NULL;
    if (argc == 2 && g_str_equal(argv[1], "find")) {
        program->finder = llk_room_finder_new(&program->network);
        llk_room_finder_start(program->finder);
    } else if (argc == 3 && g_str_equal(argv[1], "join")) {
        program->room = (LlkRoom *)llk_guest_room_new(&program->network, argv[2], &player,
                                                      program->store, error);
    } else if (argc == 2 && g_str_equal(argv[1], "host")) {
        LlkHostRoom *host = llk_host_room_new(&program->network, &player, &options, NULL, 1, error);

        if (host == NULL)
            return FALSE;
        llk_host_room_set_sitting_out(host, sit_out);
        for (int i = 0; i < computers; i++)
            llk_host_room_add_computer(host);
        program->room = LLK_ROOM(host);
    } else {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                    "Say host, join ADDRESS or find.");
    }
    return *error == NULL;
}

int main(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("host | join ADDRESS | find");
    g_autoptr(GError) error = NULL;
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    Program program = {llk_system_network, .said = said};

    setlocale(LC_ALL, "C.UTF-8");
    g_option_context_add_main_entries(context, entries, NULL);
    if (g_option_context_parse(context, &argc, &argv, &error) &&
        begin(&program, argc, argv, &error)) {
        g_unix_signal_add(SIGTERM, stop, &program);
        g_timeout_add_seconds((guint)seconds, stop, &program);
        g_timeout_add(LOOK_MS, look, &program);
        if (pace_ms > 0 && program.room != NULL)
            g_timeout_add((guint)pace_ms, play, &program);
        while (!program.done)
            g_main_context_iteration(NULL, TRUE);
    } else {
        say(&program, "error", error->message);
    }
    if (program.room != NULL)
        llk_room_leave(program.room);
    g_clear_object(&program.room);
    g_clear_object(&program.finder);
    g_clear_object(&program.store);
    return error != NULL;
}
