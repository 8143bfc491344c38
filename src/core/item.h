#pragma once

#include "core/position.h"
#include "core/random.h"

typedef enum {
    LLK_ITEM_NONE,
    /* For yourself. */
    LLK_ITEM_COMPASS,
    LLK_ITEM_SHUFFLE,
    LLK_ITEM_BOMB,
    LLK_ITEM_SHIELD,
    /* Against a rival. */
    LLK_ITEM_MIRROR,
    LLK_ITEM_OBSTACLE,
    LLK_ITEM_BLINDFOLD,
} LlkItem;

#define LLK_N_ITEMS (LLK_ITEM_BLINDFOLD + 1)
#define LLK_TRAY_SIZE 4

#define LLK_OBSTACLE_PAIRS 2
#define LLK_BLINDFOLD_MS 3000
/* No attack lands this soon after the end of another. */
#define LLK_IMMUNITY_MS 6000

/* The item that each type of tile carries. Going by type, marks survive slides and shuffles. */
typedef struct {
    guint8 of_type[LLK_N_TYPES + 1]; /* of LlkItem */
} LlkItemMarks;

/* What items have left a player with. It follows from the log. */
typedef struct {
    LlkItemMarks marks;          /* each pays once, and waits while the tray is full */
    LlkItem tray[LLK_TRAY_SIZE]; /* an item keeps its slot, so a key never uses the wrong one */
    gboolean shielded;
    gint64 blind_until_ms;
    gint64 immune_until_ms;
} LlkItemState;

static inline gboolean llk_item_is_attack(LlkItem item)
{
    return item >= LLK_ITEM_MIRROR;
}

/* "compass" and so on, as in logs and in the names of the pictures. */
const char *llk_item_name(LlkItem item);
LlkItem llk_item_parse(const char *name); /* LLK_ITEM_NONE for any other word */

/* From an attack's landing to the end of the immunity after it. */
int llk_item_respite_ms(LlkItem item);

/* Marks some of the deal's types, with the items spread evenly. */
LlkItemMarks llk_item_marks_deal(const LlkPosition *deal, LlkRandom *random);
