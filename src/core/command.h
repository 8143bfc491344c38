#pragma once

#include "core/item.h"
#include "core/score.h"

/* About 30 years, which is far from any overflow. */
#define LLK_MAX_TIME_MS G_GINT64_CONSTANT(1000000000000)

typedef enum {
    LLK_COMMAND_CLOCK, /* only time has passed: the first selection, a pause, the deadline */
    LLK_COMMAND_MATCH,
    LLK_COMMAND_AUTO_MATCH, /* a match that the computer made for the player */
    LLK_COMMAND_HINT,
    LLK_COMMAND_SHUFFLE,
    LLK_COMMAND_FREE_SHUFFLE, /* of a board with no legal pair */
    LLK_COMMAND_SEEK,         /* an undo, a redo or a rewind */
    LLK_COMMAND_SET_SCORE,    /* ends the import of a game whose moves have no times */
    LLK_COMMAND_KEEP_PLAYING, /* lifts the deadline of a lost game */
    LLK_COMMAND_MISTAKE,      /* on a word board: a word, and another word's meaning */
    /* Only in a race. */
    LLK_COMMAND_USE,   /* of an item in the tray */
    LLK_COMMAND_HIT,   /* a rival's attack lands */
    LLK_COMMAND_BLOCK, /* the shield takes it instead */
} LlkCommandKind;

/* One thing that happened in a game. It holds results, not recipes, so that a log outlives any
 * change to the generator. Fields that its kind does not use are zero. */
typedef struct {
    gint64 time_ms; /* of play */
    LlkCommandKind kind;
    LlkPair pair;  /* of a match, a hint, a mistake, a Compass or a Bomb */
    int step;      /* the history's index to seek */
    GBytes *cells; /* what a shuffle or an item produced: as llk_pack_cells() makes them */
    GArray *proof; /* of LlkPair: said to clear those cells, but unchecked; or NULL */
    LlkScore score;
    LlkItem item;
    int slot;   /* of the tray, from 0 */
    int target; /* the seat that an attack is aimed at */
} LlkCommand;

LlkCommand llk_command_copy(const LlkCommand *command);
void llk_command_clear(LlkCommand *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkCommand, llk_command_clear)

/* One line of ASCII, such as "5200 match 1,1 2,4". The form is released: see
 * docs/reference/stored-data.md. Parsing checks the form alone, and leaves nothing to clear when it
 * fails. */
char *llk_command_format(const LlkCommand *command);
gboolean llk_command_parse(const char *text, LlkCommand *command);

static inline gboolean llk_command_removes_a_pair(const LlkCommand *command)
{
    return command->kind == LLK_COMMAND_MATCH || command->kind == LLK_COMMAND_AUTO_MATCH ||
           (command->kind == LLK_COMMAND_USE && command->item == LLK_ITEM_BOMB);
}
