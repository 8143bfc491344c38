#include "game/board.h"

struct _LlkBoard {
    GObject parent_instance;
    LlkPosition position;
    LlkSpot selection; /* off the board when there is none */
};

G_DEFINE_FINAL_TYPE(LlkBoard, llk_board, G_TYPE_OBJECT)

enum {
    SELECTION_CHANGED,
    MATCHED,
    REFUSED,
    MISTAKEN,
    BLOCKED,
    TOO_SOON,
    HELD,
    REARRANGED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];
static const LlkSpot nowhere = {0, 0};

LlkBoard *llk_board_new(const LlkPosition *position)
{
    LlkBoard *self = g_object_new(LLK_TYPE_BOARD, NULL);

    self->position = *position;
    return self;
}

const LlkPosition *llk_board_get_position(LlkBoard *self)
{
    return &self->position;
}

const LlkSpot *llk_board_get_selection(LlkBoard *self)
{
    return llk_spot_equal(self->selection, nowhere) ? NULL : &self->selection;
}

void llk_board_select(LlkBoard *self, const LlkSpot *spot)
{
    const LlkSpot selection = spot != NULL ? *spot : nowhere;

    if (llk_spot_equal(self->selection, selection))
        return;
    self->selection = selection;
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

void llk_board_refuse(LlkBoard *self, LlkPair pair, LlkMoveResult reason)
{
    self->selection = pair.second;
    g_signal_emit(self, signals[REFUSED], 0, &pair, reason);
}

void llk_board_refuse_words(LlkBoard *self, LlkPair pair, LlkMoveResult reason)
{
    self->selection = nowhere;
    g_signal_emit(self, signals[reason == LLK_MOVE_NO_PATH ? BLOCKED : MISTAKEN], 0, &pair);
}

void llk_board_refuse_too_soon(LlkBoard *self, LlkSpot spot)
{
    g_signal_emit(self, signals[TOO_SOON], 0, &spot);
}

void llk_board_refuse_held(LlkBoard *self, LlkSpot spot)
{
    g_signal_emit(self, signals[HELD], 0, &spot);
}

void llk_board_set_position(LlkBoard *self, const LlkPosition *position)
{
    self->position = *position;
    self->selection = nowhere;
}

void llk_board_emit_effect(LlkBoard *self, const LlkEffect *effect)
{
    if (effect->matched)
        g_signal_emit(self, signals[MATCHED], 0, &effect->outcome, effect->points,
                      effect->firecrackers);
    else if (effect->rearranged)
        g_signal_emit(self, signals[REARRANGED], 0);
}

static guint add_pointer_signal(const char *name)
{
    return g_signal_new(name, LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        1, G_TYPE_POINTER);
}

static void llk_board_class_init(LlkBoardClass *klass)
{
    signals[SELECTION_CHANGED] =
        g_signal_new("selection-changed", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    signals[MATCHED] = g_signal_new("matched", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_INT);
    signals[REFUSED] = g_signal_new("refused", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
    signals[MISTAKEN] = add_pointer_signal("mistaken");
    signals[BLOCKED] = add_pointer_signal("blocked");
    signals[TOO_SOON] = add_pointer_signal("too-soon");
    signals[HELD] = add_pointer_signal("held");
    signals[REARRANGED] = g_signal_new("rearranged", LLK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void llk_board_init(LlkBoard *self)
{
}
