#include "core/rival.h"

#include "core/player.h"

/* In the ordinary player's seconds. */
#define REACH_FOR_ITEM_SECONDS 0.5
#define PATIENCE_SECONDS 3.0
#define SHUFFLE_PATIENCE_SECONDS 8.0

/* An attack is held for a few moves, except by one who is running out of them. */
#define ATTACK_ODDS 3
#define LAST_PAIRS 4

static int find_slot(const LlkItemState *items, LlkItem item)
{
    for (int slot = 0; slot < LLK_TRAY_SIZE; slot++)
        if (items->tray[slot] == item)
            return slot;
    return -1;
}

static gboolean take(const LlkItemState *items, LlkItem item, LlkCommand *command)
{
    const int slot = find_slot(items, item);

    if (slot >= 0) {
        command->kind = LLK_COMMAND_USE;
        command->item = item;
        command->slot = slot;
    }
    return slot >= 0;
}

/* What is worth using before looking for a pair at all. */
static gboolean take_at_once(const LlkLog *log, gboolean may_attack, LlkRandom *random,
                             LlkCommand *command)
{
    const LlkItemState *items = llk_log_items(log);
    const gboolean is_ending = llk_log_pairs_left(log) <= LAST_PAIRS;

    if (!items->shielded && take(items, LLK_ITEM_SHIELD, command))
        return TRUE;
    if (may_attack && (is_ending || llk_random_below(random, ATTACK_ODDS) == 0))
        for (int slot = 0; slot < LLK_TRAY_SIZE; slot++)
            if (llk_item_is_attack(items->tray[slot]))
                return take(items, items->tray[slot], command);
    return is_ending && take(items, LLK_ITEM_BOMB, command);
}

/* A search that drags on is given up for an item, at the moment when patience ends. */
static void search(const LlkLog *log, LlkPlayer *player, LlkCommand *command)
{
    const LlkItemState *items = llk_log_items(log);
    const double began = player->seconds;

    llk_player_search(player, llk_log_position(log), &command->pair);

    const double took = player->seconds - began;
    if (took > PATIENCE_SECONDS &&
        (take(items, LLK_ITEM_COMPASS, command) || take(items, LLK_ITEM_BOMB, command)))
        player->seconds = began + PATIENCE_SECONDS + REACH_FOR_ITEM_SECONDS;
    else if (took > SHUFFLE_PATIENCE_SECONDS && take(items, LLK_ITEM_SHUFFLE, command))
        player->seconds = began + SHUFFLE_PATIENCE_SECONDS + REACH_FOR_ITEM_SECONDS;
    else
        llk_player_click(player, command->pair);
}

/* The time that the last command costs before the eye is free again. */
static void recover(const LlkLog *log, const LlkCommand *last, LlkPlayer *player)
{
    if (last->kind == LLK_COMMAND_MATCH) {
        player->pointer = last->pair.second;
        if (llk_log_position(log)->slide != LLK_SLIDE_NONE)
            llk_player_follow_slide(player);
    } else if (last->kind == LLK_COMMAND_CLOCK || last->cells != NULL) {
        llk_player_take_in(player);
    }
}

LlkCommand llk_rival_plan(const LlkLog *log, guint64 seed, int pace, gint64 start_ms,
                          gboolean may_attack)
{
    const LlkPosition *position = llk_log_position(log);
    const LlkItemState *items = llk_log_items(log);
    const int length = llk_log_length(log);
    const LlkCommand *last = length > 0 ? llk_log_command(log, length - 1) : &(LlkCommand){0};
    const gint64 free_ms = MAX(MAX(last->time_ms, start_ms), items->blind_until_ms);
    LlkRandom seeds = {seed + (guint64)length};
    LlkPlayer player = {{llk_random_next(&seeds)}, {position->rows / 2, position->columns / 2}, 0};
    LlkCommand command = {.kind = LLK_COMMAND_MATCH};

    if (!llk_move_exists(position))
        return (LlkCommand){.kind = LLK_COMMAND_FREE_SHUFFLE,
                            .time_ms = MAX(last->time_ms, start_ms)};

    recover(log, last, &player);
    if (last->kind == LLK_COMMAND_USE && last->item == LLK_ITEM_COMPASS) {
        command.pair = last->pair;
        llk_player_click(&player, command.pair);
    } else if (take_at_once(log, may_attack, &player.random, &command)) {
        player.seconds += REACH_FOR_ITEM_SECONDS;
    } else {
        search(log, &player, &command);
    }
    if (command.kind != LLK_COMMAND_MATCH)
        command.pair = (LlkPair){{0, 0}, {0, 0}};
    command.time_ms = free_ms + (gint64)(player.seconds * 1000 * pace / 100);
    return command;
}
