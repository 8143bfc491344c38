#pragma once

#include "core/command.h"

/* A seat's driver writes its commands, and the referee everything else. */
typedef enum {
    LLK_ENTRY_COMMAND,
    LLK_ENTRY_ATTACK,  /* the seat's oldest unanswered attack is to land at `time_ms` */
    LLK_ENTRY_MISS,    /* or it comes to nothing: its target is done, or has too many waiting */
    LLK_ENTRY_FINISH,  /* the seat has cleared its board, and its place is final */
    LLK_ENTRY_RETIRE,  /* the seat is out, and is ranked as it stood after `n_commands` */
    LLK_ENTRY_REMOVE,  /* it leaves the standings, and retires likewise unless it is done */
    LLK_ENTRY_RESTORE, /* a removed seat is back in the standings, and stays done */
} LlkEntryKind;

/* One thing that happened in a race. Fields that its kind does not use are zero. */
typedef struct {
    LlkEntryKind kind;
    int seat;
    LlkCommand command; /* its time is the race's */
    gint64 time_ms;
    int n_commands;
} LlkEntry;

void llk_entry_clear(LlkEntry *entry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkEntry, llk_entry_clear)

/* One line of ASCII, of at most LLK_MAX_ENTRY_TEXT bytes:
 *
 *   2 play 5200 match 1,1 2,4
 *   2 play 6100 use mirror 0 1
 *   2 attack 7600
 *   2 miss
 *   1 finish
 *   0 retire 31
 *   1 remove 40
 *   1 restore
 *
 * Parsing checks the form alone, and leaves nothing to clear when it fails. */
#define LLK_MAX_ENTRY_TEXT 8000
char *llk_entry_format(const LlkEntry *entry);
gboolean llk_entry_parse(const char *text, LlkEntry *entry);
