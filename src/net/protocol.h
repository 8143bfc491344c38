#pragma once

/* The numbers in docs/reference/protocol.md. They are released with it. */

#define LLK_PROTOCOL_VERSION 4
#define LLK_DEFAULT_PORT 21105

#define LLK_MAX_PLAYERS 40
#define LLK_MAX_PLAYERS_PER_ADDRESS 10
#define LLK_MAX_MEMBERS (LLK_MAX_PLAYERS + 1) /* a host who sits out has no seat */
#define LLK_MAX_PLAYER_NAME 24                /* characters */
#define LLK_MAX_HEAD_START 60                 /* seconds */
#define LLK_ROOM_ID_LENGTH 16                 /* hexadecimal digits */
#define LLK_TOKEN_LENGTH 32

/* Bytes in a line, without its line feed. */
#define LLK_MAX_HELLO_LINE 1024
#define LLK_MAX_GUEST_LINE 32768
#define LLK_MAX_HOST_LINE 262144
#define LLK_MAX_NESTING 8

/* Nothing that can wait is sent while more than the first is unsent. Past the second, the peer is
 * dropped. */
#define LLK_BUSY_QUEUE 32768
#define LLK_MAX_QUEUE 524288

/* A receiver allows this much. A sender keeps to a third of the burst and half of the rate, since
 * a stalled network delivers in bunches. */
#define LLK_MESSAGE_BURST 600
#define LLK_MESSAGES_PER_SECOND 60

/* A page's acts: in one message, and as an allowance that no two thumbs come near. */
#define LLK_MAX_ACTS 64
#define LLK_ACT_BURST 300
#define LLK_ACTS_PER_SECOND 30

/* Even an idle seat logs its clock, so the host ends a race long before that could add up. */
#define LLK_MAX_SEAT_ENTRIES 4000
#define LLK_MAX_RACE_MS 10800000

/* A host that has not run for this long has stalled. */
#define LLK_HOST_STALL_MS 2000
/* How far back a guest can still date a move: after any message, and after one with no time. The
 * first allows for a late `live` and a silence that the link only just outlasts. */
#define LLK_MAX_LAG_MS 15000
#define LLK_PING_LAG_MS 1000

/* Connections that have not yet said hello. */
#define LLK_MAX_STRANGERS 64
#define LLK_MAX_STRANGERS_PER_ADDRESS 8

/* Waiting is counted in ticks, so that a stall of our own is never blamed on the peer. */
#define LLK_TICK_MS 500
#define LLK_PING_TICKS 3
#define LLK_GREETING_TICKS 10
#define LLK_SILENCE_TICKS 12
#define LLK_STALL_TICKS 20
#define LLK_RETRY_TICKS 2
#define LLK_REJOIN_TICKS 120
/* An absent guest's seat retires after the first, once nobody else is racing. The guest is
 * forgotten after the second. */
#define LLK_HOLD_SEAT_TICKS 120
#define LLK_REMEMBER_TICKS 1200

#define LLK_QUERY_SIZE 384
#define LLK_MAX_FOUND_ROOMS 64

/* The web page's, in docs/maintaining/page.md. A browser opens six connections, and its link is not
 * counted. */
#define LLK_WEB_PORT 21106
#define LLK_MAX_WEB_CONNECTIONS 256
#define LLK_MAX_WEB_CONNECTIONS_PER_ADDRESS 64
#define LLK_MAX_REQUEST_HEAD 8192 /* bytes */
#define LLK_MAX_REQUEST_BODY LLK_MAX_GUEST_LINE
#define LLK_MAX_REQUEST_LINES 100 /* of the head */
/* From one address. A new connection counts as a request. */
#define LLK_REQUEST_BURST 1200
#define LLK_REQUESTS_PER_SECOND 300
#define LLK_UPLOAD_BURST 2097152 /* bytes */
#define LLK_UPLOAD_PER_SECOND 524288
#define LLK_LEAST_UPLOAD 512 /* what a smaller piece counts as, since it is as much work */
/* To send a request, and then to read the reply and begin another. */
#define LLK_REQUEST_TICKS 20
#define LLK_KEEP_ALIVE_TICKS 120
