#pragma once

#include "core/item.h"
#include "game/race/name.h"
#include "game/race/thing.h"

#define LLK_MAX_SEATS 40
#define LLK_NO_SEAT (-1)
#define LLK_MAX_HEAD_START_MS 120000

/* As in the settings schema. */
typedef enum {
    LLK_STRENGTH_MATCHED,
    LLK_STRENGTH_RELAXED,
    LLK_STRENGTH_ORDINARY,
    LLK_STRENGTH_QUICK,
} LlkStrength;

#define LLK_N_STRENGTHS (LLK_STRENGTH_QUICK + 1)

const char *llk_strength_nick(LlkStrength strength);
const char *llk_strength_title(LlkStrength strength); /* translated */

typedef enum {
    LLK_SEAT_PERSON,
    LLK_SEAT_COMPUTER,
    LLK_SEAT_GHOST, /* replays a single-player log, by those rules; attacks miss it */
} LlkSeatKind;

/* Who sits in a seat. A plain value. */
typedef struct {
    LlkSeatKind kind;
    char name[LLK_PLAYER_NAME_SIZE]; /* UTF-8; when empty, the picture's name is shown */
    int picture;                     /* a tile type */
    int head_start_ms;               /* the others wait this much longer */
    int pace; /* a computer's times, in percent of the ordinary player's; otherwise 0 */
} LlkSeat;

/* Takes any bytes, and cleans them. */
void llk_seat_set_name(LlkSeat *seat, const char *name);

/* All that is settled before a race starts. Seats are numbered from 0. */
typedef struct {
    LlkPosition deal;
    GArray *proof;      /* of LlkPair: clears the deal */
    LlkItemMarks marks; /* all zeros when items are off */
    char *words;        /* in the text form of LlkWords, or NULL for pictures */
    guint64 seed;       /* of the computer's play, and of shuffles */
    LlkStrength strength;
    LlkRaceThing list; /* that the words are from, with no id; of no kind if that is not known */
    int n_seats;
    LlkSeat seats[LLK_MAX_SEATS];
} LlkRaceSetup;

/* With no seats yet. `proof` must clear `deal`. */
LlkRaceSetup *llk_race_setup_new(const LlkPosition *deal, GArray *proof, gboolean items,
                                 guint64 seed);
LlkRaceSetup *llk_race_setup_copy(const LlkRaceSetup *setup);
void llk_race_setup_free(LlkRaceSetup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkRaceSetup, llk_race_setup_free)

/* Puts words on the tiles, before any rival is added. FALSE, with nothing changed, unless the text
 * is sound and the deal has a type of exactly two tiles for each pair. An Obstacle would add more
 * of a type, so its marks become Mirrors. */
gboolean llk_race_setup_set_words(LlkRaceSetup *setup, const char *words);

/* After that. It takes any bytes, and ignores an empty title. */
void llk_race_setup_name_list(LlkRaceSetup *setup, const char *title);

/* Returns the seat's number, or LLK_NO_SEAT when all are taken. */
int llk_race_setup_add_seat(LlkRaceSetup *setup, const LlkSeat *seat);

/* Adds computer seats while there is room, after the people's. `player_pace` is what
 * LLK_STRENGTH_MATCHED follows: see pace.h. */
void llk_race_setup_add_rivals(LlkRaceSetup *setup, int count, LlkStrength strength,
                               int player_pace);
/* The same seed gives the same rivals on any deal. */
void llk_race_setup_add_rivals_of(LlkRaceSetup *setup, guint64 seed, int count,
                                  LlkStrength strength, int player_pace);

gboolean llk_race_setup_has_items(const LlkRaceSetup *setup);

/* The race time at which a seat may begin: 0 for those with the longest head start. */
gint64 llk_race_setup_start_ms(const LlkRaceSetup *setup, int seat);

/* One line of ASCII, of at most LLK_MAX_SETUP_TEXT bytes. Parsing takes any text, and returns NULL
 * unless it is a race with a seat, whose proof clears its deal. */
#define LLK_MAX_SETUP_TEXT 100000
char *llk_race_setup_format(const LlkRaceSetup *setup);
LlkRaceSetup *llk_race_setup_parse(const char *text);
