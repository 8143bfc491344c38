#include "bot.h"

#include "core/deal.h"
#include "core/move.h"
#include "game/words/word-sides.h"
#include "net/socket-link.h"
#include "net/sockets.h"

static LlkRacer *own_racer(LlkRoom *room)
{
    return llk_room_get_race(room) != NULL ? llk_race_get_own_racer(llk_room_get_race(room)) : NULL;
}

gboolean bot_match(LlkRoom *room, LlkRandom *random)
{
    LlkGame *game = own_racer(room) != NULL ? llk_racer_get_game(own_racer(room)) : NULL;

    if (game == NULL || llk_racer_get_state(own_racer(room)) != LLK_RACER_RACING ||
        llk_game_is_concealed(game))
        return FALSE;

    g_autoptr(GArray) pairs = llk_move_list(llk_game_get_position(game));
    const int before = llk_game_get_pairs_left(game);

    if (pairs->len == 0)
        return FALSE;

    const LlkPair pair = g_array_index(pairs, LlkPair, llk_random_below(random, (int)pairs->len));

    llk_game_deselect(game);
    llk_game_choose(game, pair.first);
    llk_game_choose(game, pair.second);
    return llk_game_get_pairs_left(game) < before;
}

static void choose_side(LlkGame *game, int word, LlkWordSide side)
{
    const LlkPosition *position = llk_game_get_position(game);

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        if (llk_word_sides_find_pair(llk_game_get_deal(game), llk_position_get(position, spot)) ==
                word &&
            llk_word_sides_at(position, spot) == side)
            llk_game_choose(game, spot);
    }
}

gboolean bot_mix_up(LlkRoom *room, int word, int meaning)
{
    LlkGame *game = llk_racer_get_game(own_racer(room));
    const int before = llk_log_count_mistakes(llk_game_get_log(game));

    llk_game_deselect(game);
    choose_side(game, word, LLK_SIDE_WORD);
    choose_side(game, meaning, LLK_SIDE_MEANING);
    return llk_log_count_mistakes(llk_game_get_log(game)) > before;
}

gboolean bot_use_item(LlkRoom *room, LlkRandom *random)
{
    const int first = llk_random_below(random, LLK_TRAY_SIZE);

    for (int i = 0; own_racer(room) != NULL && i < LLK_TRAY_SIZE; i++)
        if (llk_race_driver_use(llk_room_get_driver(room), (first + i) % LLK_TRAY_SIZE))
            return TRUE;
    return FALSE;
}

LlkSeat bot_player(const char *name)
{
    LlkSeat player = {.picture = 1};

    llk_seat_set_name(&player, name);
    return player;
}

LlkRaceSetup *bot_board(guint64 seed, int rows, int columns, LlkSlide slide, gboolean items)
{
    LlkRandom random = {seed};
    LlkPosition layout;
    LlkPosition deal;
    g_autoptr(GArray) proof = NULL;

    llk_position_init(&layout, rows, columns, slide, LLK_CELL_UNDEALT);
    g_assert_true(llk_deal(&layout, rows * columns / 3, &random, &deal, &proof, NULL));
    return llk_race_setup_new(&deal, proof, items, seed);
}

LlkRaceSetup *bot_row(void)
{
    LlkPosition deal;
    g_autoptr(GArray) proof = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    LlkRaceSetup *board;

    llk_position_init(&deal, 1, 6, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    for (int type = 1; type <= 3; type++) {
        const LlkPair pair = {{1, 2 * type - 1}, {1, 2 * type}};

        llk_position_set(&deal, pair.first, (LlkCell)type);
        llk_position_set(&deal, pair.second, (LlkCell)type);
        g_array_append_val(proof, pair);
    }
    board = llk_race_setup_new(&deal, proof, FALSE, 7);
    board->marks.of_type[1] = LLK_ITEM_BLINDFOLD;
    return board;
}

static LlkLink *connect_from(const LlkNetwork *network, LlkAddress address, GError **error)
{
    const LlkAddress own = {0x7f000100 + GPOINTER_TO_UINT(network->data), 0};
    g_autoptr(GSocket) socket = llk_socket_new(G_SOCKET_TYPE_STREAM, NULL);

    g_assert_true(llk_ip_is_loopback(address.ip) && llk_socket_bind(socket, own, FALSE, NULL));
    return llk_socket_link_new_connecting(socket, address);
}

LlkNetwork bot_network_from(int number)
{
    LlkNetwork network = llk_system_network;

    network.connect = connect_from;
    network.data = GINT_TO_POINTER(number);
    return network;
}

int bot_count_sockets(void)
{
    g_autoptr(GDir) folder = g_dir_open("/proc/self/fd", 0, NULL);
    int sockets = 0;

    for (const char *name; (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *path = g_build_filename("/proc/self/fd", name, NULL);
        g_autofree char *target = g_file_read_link(path, NULL);

        sockets += target != NULL && g_str_has_prefix(target, "socket:");
    }
    return sockets;
}
