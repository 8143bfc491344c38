#include "game/race/turn.h"

#include "game/words/word-lists.h"

static gboolean is_match_by_person(LlkRace *race, const LlkEntry *entry)
{
    return entry->kind == LLK_ENTRY_COMMAND && entry->command.kind == LLK_COMMAND_MATCH &&
           llk_race_get_setup(race)->seats[entry->seat].kind == LLK_SEAT_PERSON;
}

static gboolean is_first_match(LlkRace *race, const LlkEntry *entry)
{
    int matches = 0;

    if (!is_match_by_person(race, entry))
        return FALSE;
    for (int i = 0; i < llk_race_count_entries(race) && matches < 2; i++)
        matches += is_match_by_person(race, llk_race_get_entry(race, i));
    return matches == 1;
}

gboolean llk_race_turn_hear(const LlkRaceThing *thing, LlkStore *store, LlkRace *race,
                            const LlkEntry *entry)
{
    const char *words = llk_race_get_setup(race)->words;

    if (store == NULL || words == NULL || !is_first_match(race, entry))
        return FALSE;

    g_autoptr(LlkWords) list = llk_word_lists_load(store, thing->id);
    g_autoptr(LlkWords) board = llk_words_parse(words, LLK_WORDS_MAX_ON_BOARD);

    if (list != NULL)
        llk_turns_use(store, thing->id, thing->turns, list, board);
    return list != NULL;
}
