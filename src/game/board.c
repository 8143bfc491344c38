#include "game/board.h"

#include "core/deal.h"

struct _LlkBoard {
    GObject parent_instance;
    LlkHistory *history;
    LlkSpot selection; /* off the board when there is none */
};

G_DEFINE_FINAL_TYPE(LlkBoard, llk_board, G_TYPE_OBJECT)

enum {
    SELECTION_CHANGED,
    MATCHED,
    REFUSED,
    REARRANGED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];
static const LlkSpot nowhere = {0, 0};

LlkBoard *llk_board_new(const LlkHistory *history)
{
    LlkBoard *self = g_object_new(LLK_TYPE_BOARD, NULL);

    self->history = llk_history_copy(history);
    return self;
}

const LlkHistory *llk_board_get_history(LlkBoard *self)
{
    return self->history;
}

const LlkPosition *llk_board_get_position(LlkBoard *self)
{
    return llk_history_position(self->history);
}

int llk_board_count_pairs_left(LlkBoard *self)
{
    return llk_position_count_tiles(llk_board_get_position(self)) / 2;
}

int llk_board_count_pairs_removed(LlkBoard *self)
{
    return llk_position_count_tiles(&llk_history_step(self->history, 0)->position) / 2 -
           llk_board_count_pairs_left(self);
}

const LlkSpot *llk_board_get_selection(LlkBoard *self)
{
    return llk_spot_equal(self->selection, nowhere) ? NULL : &self->selection;
}

static void set_selection(LlkBoard *self, LlkSpot spot)
{
    if (llk_spot_equal(self->selection, spot))
        return;
    self->selection = spot;
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

void llk_board_deselect(LlkBoard *self)
{
    g_return_if_fail(LLK_IS_BOARD(self));

    set_selection(self, nowhere);
}

gboolean llk_board_match(LlkBoard *self, LlkPair pair)
{
    g_return_val_if_fail(LLK_IS_BOARD(self), FALSE);

    LlkOutcome outcome;
    const LlkMoveResult result = llk_history_play(self->history, pair, &outcome);

    if (result != LLK_MOVE_LEGAL) {
        g_signal_emit(self, signals[REFUSED], 0, &pair, result);
        return FALSE;
    }
    self->selection = nowhere;
    g_signal_emit(self, signals[MATCHED], 0, &outcome);
    return TRUE;
}

gboolean llk_board_choose(LlkBoard *self, LlkSpot spot)
{
    g_return_val_if_fail(LLK_IS_BOARD(self), FALSE);
    g_return_val_if_fail(llk_cell_is_tile(llk_position_get(llk_board_get_position(self), spot)),
                         FALSE);

    const LlkSpot first = self->selection;

    if (llk_spot_equal(first, nowhere) || llk_spot_equal(first, spot)) {
        set_selection(self, llk_spot_equal(first, spot) ? nowhere : spot);
        return FALSE;
    }
    /* The second tile stays selected if the match fails. */
    self->selection = spot;
    return llk_board_match(self, (LlkPair){first, spot});
}

static void emit_rearranged(LlkBoard *self)
{
    self->selection = nowhere;
    g_signal_emit(self, signals[REARRANGED], 0);
}

gboolean llk_board_shuffle(LlkBoard *self, LlkStepKind kind, guint64 seed, GError **error)
{
    g_return_val_if_fail(LLK_IS_BOARD(self), FALSE);

    g_autoptr(GArray) proof = NULL;
    LlkPosition shuffled;

    if (!llk_shuffle(llk_board_get_position(self), &(LlkRandom){seed}, &shuffled, &proof, error))
        return FALSE;
    llk_history_add_shuffle(self->history, kind, &shuffled, proof);
    emit_rearranged(self);
    return TRUE;
}

void llk_board_seek(LlkBoard *self, int index)
{
    g_return_if_fail(LLK_IS_BOARD(self));

    llk_history_seek(self->history, index);
    emit_rearranged(self);
}

static void llk_board_finalize(GObject *object)
{
    llk_history_free(LLK_BOARD(object)->history);
    G_OBJECT_CLASS(llk_board_parent_class)->finalize(object);
}

static void llk_board_class_init(LlkBoardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_board_finalize;

    signals[SELECTION_CHANGED] =
        g_signal_new("selection-changed", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    signals[MATCHED] = g_signal_new("matched", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[REFUSED] = g_signal_new("refused", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
    signals[REARRANGED] = g_signal_new("rearranged", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void llk_board_init(LlkBoard *self)
{
}
