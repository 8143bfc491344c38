#pragma once

#include "net/room.h"

/* Plays the room's own seat as a person does, by two clicks or a key. Each returns whether it
 * could. */
gboolean bot_match(LlkRoom *room, LlkRandom *random);
gboolean bot_use_item(LlkRoom *room, LlkRandom *random);

/* Pairs a word with another's meaning, by their numbers in the board's words. */
gboolean bot_mix_up(LlkRoom *room, int word, int meaning);

LlkSeat bot_player(const char *name);
/* A rectangle with a type for every pair or two, and no seats. */
LlkRaceSetup *bot_board(guint64 seed, int rows, int columns, LlkSlide slide, gboolean items);
/* Three pairs in a row, of which the first earns a Blindfold. */
LlkRaceSetup *bot_row(void);

/* The system's network, dialling from 127.0.1.NUMBER, since one address has few seats. */
LlkNetwork bot_network_from(int number);
int bot_count_sockets(void); /* that this process has open */
