#pragma once

#include "net/network.h"

/* A simulated network of numbered machines, on a clock that the test turns. As with TCP, bytes
 * arrive in order, in pieces of any size, unless the connection breaks. */
typedef struct Wire Wire;

#define WIRE_MACHINES 128
#define WIRE_HOST "10.0.0.1" /* machine 0 */
#define WIRE_MOVED_HOST "10.0.0.200"

Wire *wire_new(guint64 seed);
void wire_free(Wire *wire);

const LlkNetwork *wire_network(Wire *wire, int machine);
gint64 wire_now(const Wire *wire);
/* Turns the clock, and delivers what is due. */
void wire_advance(Wire *wire, int ms);

/* Its connections arrive as a web page's, from now on. */
void wire_set_page_language(Wire *wire, int machine, const char *language);
void wire_set_max_delay(Wire *wire, int ms);
/* Nothing passes to or from it meanwhile, and nobody is told. */
void wire_set_offline(Wire *wire, int machine, gboolean offline);
/* It takes nothing in, so that its peers' queues fill. */
void wire_set_deaf(Wire *wire, int machine, gboolean deaf);
/* Loses what is on its way to or from it. The ends learn of that one after the other. */
void wire_break(Wire *wire, int machine);
/* Machine 0 gets another address, and its links fall silent. The old one then refuses, or is silent
 * too. A search finds the room only if that `is_found`. */
void wire_move_host(Wire *wire, gboolean old_address_refuses, gboolean is_found);

int wire_count_open(const Wire *wire);                 /* links and listeners */
gsize wire_longest_queue(const Wire *wire);            /* so far */
gboolean wire_describe(Wire *wire, LlkBeacon *beacon); /* the room on machine 0 */
