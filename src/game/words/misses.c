#include "game/words/misses.h"

#include "game/words/word-sides.h"

int llk_misses_find_pair_at(const LlkLog *log, LlkSpot spot)
{
    return llk_word_sides_find_pair(&llk_log_deal(log)->position,
                                    llk_position_get(llk_log_position(log), spot));
}

gboolean llk_misses_is_answer_by_item(const LlkCommand *command)
{
    return command->kind == LLK_COMMAND_USE &&
           (command->item == LLK_ITEM_COMPASS || command->item == LLK_ITEM_BOMB);
}

static gboolean gives_answer(const LlkCommand *command, gboolean with_items)
{
    return command->kind == LLK_COMMAND_HINT || command->kind == LLK_COMMAND_AUTO_MATCH ||
           (with_items && llk_misses_is_answer_by_item(command));
}

static GArray *list(const LlkLog *log, gboolean with_items)
{
    GArray *misses = g_array_new(FALSE, FALSE, sizeof(LlkMiss));
    g_autoptr(LlkLog) played = llk_log_replay(log, 0);

    for (int i = 0; i < llk_log_length(log); i++) {
        const LlkCommand *command = llk_log_command(log, i);
        const gboolean is_wrong = command->kind == LLK_COMMAND_MISTAKE;

        if (is_wrong || gives_answer(command, with_items)) {
            const LlkMiss miss = {llk_misses_find_pair_at(played, command->pair.first),
                                  is_wrong ? llk_misses_find_pair_at(played, command->pair.second)
                                           : LLK_TAKEN_FOR_NOTHING};

            g_array_append_val(misses, miss);
        }
        llk_log_append(played, command, NULL);
    }
    return misses;
}

GArray *llk_misses_list(const LlkLog *log)
{
    return list(log, FALSE);
}

GArray *llk_misses_list_with_items(const LlkLog *log)
{
    return list(log, TRUE);
}

gboolean llk_misses_involve(const GArray *misses, int pair)
{
    for (guint i = 0; i < misses->len; i++) {
        const LlkMiss *miss = &g_array_index(misses, LlkMiss, i);

        if (miss->word == pair || miss->taken_for == pair)
            return TRUE;
    }
    return FALSE;
}
