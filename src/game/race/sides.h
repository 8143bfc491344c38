#pragma once

#include <gio/gio.h>

#include "game/race/driver.h"

/* Two people at one window. The first has the left or upper half, and the keys if anyone has. */
#define LLK_N_HALVES 2
#define LLK_KEYS_SEAT 0
#define LLK_USUAL_HEAD_START_PERCENT 100
#define LLK_MAX_HEAD_START_PERCENT 400

/* What the two have agreed on. A plain value. */
typedef struct {
    gboolean by_touch;      /* both, and otherwise one has the keys and one the mouse */
    int head_start_percent; /* of what the keys cost on the board; below 0, the mouse leads */
} LlkSides;

/* The settings of each half's player. */
typedef struct {
    const char *name;
    const char *picture;
} LlkPlayerKeys;

extern const LlkPlayerKeys llk_half_keys[LLK_N_HALVES];

LlkHands llk_sides_get_hands(LlkSides sides, int seat);
int llk_sides_get_head_start_ms(LlkSides sides, const LlkPosition *deal); /* in whole seconds */

/* Puts the two in place of any seats that the setup has. They never share a picture or a typed
 * name. */
void llk_sides_seat(LlkSides sides, GSettings *settings, LlkRaceSetup *setup);

/* "touch PERCENT" with its sign, or "keys PERCENT" or "mouse PERCENT" by who leads. Parsing takes
 * any text, and changes nothing if it fails. */
char *llk_sides_format(LlkSides sides);
gboolean llk_sides_parse(const char *text, LlkSides *sides);
