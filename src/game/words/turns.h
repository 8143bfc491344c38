#pragma once

#include "game/words/list-part.h"
#include "store/player/store.h"

/* Races go through the chosen part of a list in order, a board at a time. With no store nothing is
 * remembered, and each race has the list's first words. */

/* Each keeps its own place, so that trying a list out uses up none of the class's words. */
typedef enum {
    LLK_TURNS_ON_THIS_MACHINE,
    LLK_TURNS_IN_ROOMS,
} LlkTurnsKind;

#define LLK_N_TURNS_KINDS (LLK_TURNS_IN_ROOMS + 1)

/* The place in one list, which is borrowed. */
typedef struct {
    const LlkWords *list;
    LlkListPart part;
    char *marks; /* an LlkWordMark for each pair of the list: done once it has had its turn */
} LlkTurns;

LlkTurns llk_turns_load(LlkStore *store, const char *id, const LlkWords *list, LlkTurnsKind kind);
LlkTurns llk_turns_begin(const LlkWords *list, LlkListPart part);
void llk_turns_clear(LlkTurns *turns);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkTurns, llk_turns_clear)

/* The number of the part's first word that has not had its turn. */
int llk_turns_find_next(const LlkTurns *turns);
/* The next race's pairs. The last board of a part is made up with the words before it. */
LlkWords *llk_turns_pick(const LlkTurns *turns);

/* The board's pairs have had their turn. Once all of the part have, it starts over. */
void llk_turns_use(LlkStore *store, const char *id, LlkTurnsKind kind, const LlkWords *list,
                   const LlkWords *board);
void llk_turns_start_over(LlkStore *store, const char *id, LlkTurnsKind kind);

/* Another part starts at its first word. */
void llk_turns_choose_part(LlkStore *store, const char *id, const LlkWords *list, LlkListPart part);

/* For a list that was edited: the part and the places stay with their words. */
void llk_turns_carry_over(LlkStore *store, const char *id, const LlkWords *before,
                          const LlkWords *after);
