#pragma once

#include "store/player/change.h"

/* The changes that are not on disk yet, and a view of the database that has them.
 *
 * The view is the file's one connection, which the threads take in turns. A reader applies the
 * changes in a transaction that touches only memory, and the saver commits it. While the saver
 * needs the connection for longer, or the disk refuses, the view is a stand-in in memory. */
typedef struct LlkLedger LlkLedger;

/* `wake` is called, on any thread, when the saver has something to do. */
LlkLedger *llk_ledger_new(void (*wake)(gpointer data), gpointer data);
void llk_ledger_free(LlkLedger *ledger);

/* Neither waits. The changes of one action are saved together, once it is closed. */
void llk_ledger_add(LlkLedger *ledger, LlkChange change);
void llk_ledger_close_action(LlkLedger *ledger);
void llk_ledger_foreach(LlkLedger *ledger, void (*visit)(const LlkChange *change, gpointer data),
                        gpointer data);
gboolean llk_ledger_has_stake(LlkLedger *ledger);

/* The view, for the length of a g_autoptr's scope. Loans nest. */
typedef LlkDatabase LlkLoan;
LlkLoan *llk_ledger_borrow(LlkLedger *ledger);
void llk_ledger_return(LlkLoan *loan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkLoan, llk_ledger_return)

/* For a time when saving fails: the view in memory, which is the caller's to keep. */
LlkDatabase *llk_ledger_copy_view(LlkLedger *ledger);

/* The rest is for the saver, which owns the file and may touch it only while the view is aside. A
 * fault of the file sets the view aside too. */
void llk_ledger_lend(LlkLedger *ledger, LlkDatabase *file);
/* Takes over a copy of the file in memory; without one it makes its own, while readers wait. */
void llk_ledger_step_aside(LlkLedger *ledger, LlkDatabase *copy);
gboolean llk_ledger_is_aside(LlkLedger *ledger);
/* Takes over a database in memory that has none of the changes. */
void llk_ledger_use_stand_in(LlkLedger *ledger, LlkDatabase *memory);

gboolean llk_ledger_has_closed_actions(LlkLedger *ledger);
/* Returns whether it saved any, and then adds them to the history. */
gboolean llk_ledger_commit(LlkLedger *ledger, LlkDatabase *file, GArray *history);
