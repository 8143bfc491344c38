#pragma once

#include "net/beacon.h"

/* Confined to loopback, where nothing is broadcast, each room answers at the first free one of
 * this many addresses from 127.0.0.1, and a finder asks them all. */
#define LLK_LOOPBACK_ROOMS 16

/* Answers the queries of those who look for rooms. */
typedef struct LlkResponder LlkResponder;

typedef void (*LlkDescribeFunc)(gpointer owner, LlkBeacon *beacon);

/* Where the port cannot be had it answers nobody, and the room is joined by its address. */
LlkResponder *llk_responder_new(guint16 port, LlkDescribeFunc describe, gpointer owner);
void llk_responder_free(LlkResponder *self);
