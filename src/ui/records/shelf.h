#pragma once

#include <adwaita.h>

/* Things of the collection in rows, each with two lines under it. It is one stop for Tab, and the
 * arrow keys move within it. */
#define LLK_TYPE_SHELF (llk_shelf_get_type())
G_DECLARE_FINAL_TYPE(LlkShelf, llk_shelf, LLK, SHELF, AdwBin)

typedef enum {
    LLK_SLOT_EARNED,
    LLK_SLOT_NEW,  /* by the game that has just ended; the first of them gets the focus */
    LLK_SLOT_NEXT, /* the first that is not earned */
    LLK_SLOT_LATER,
} LlkSlotState;

typedef struct {
    LlkSlotState state;
    GtkWidget *picture;
    const char *title;
    const char *details; /* or NULL */
    const char *spoken;  /* if that is more than the two lines */
} LlkSlot;

LlkShelf *llk_shelf_new(const char *title, const char *style, int max_columns);
void llk_shelf_add(LlkShelf *self, LlkSlot slot);
