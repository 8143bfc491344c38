#pragma once

#include "party.h"

/* A web page on the simulated network, which keeps to docs/maintaining/page.md and knows only what
 * it is sent. The party owns it. */
typedef struct {
    Party *party;
    Peer *peer;
    int machine;
    JsonObject *parts;
    GHashTable *tiles; /* by id */
    GString *heard;    /* all of it, on every link */
    GPtrArray *acts;   /* of this race, as text */
    gint64 clock_offset;
    gint64 threat_ms; /* the latest that was heard of */
    gint64 lands_ms;  /* when to let it land, or LLK_NEVER */
    guint hidden_until_act;
    gint64 said_ms;
    gboolean turned;
    gboolean resting;
    gboolean frozen; /* it reads and says nothing */
    gboolean dodges; /* it never lets an attack land */
} Page;

void pages_init(int *argc, char ***argv);

/* With a host who gives each browser its view. */
Party *pages_party_new(guint64 seed, int guests);
Page *page_join(Party *party, int machine, const char *language);
/* A new link with the same token, as after a reload. `more` is added to the hello. */
void page_dial(Page *page, const char *more);
void pages_wait(Party *party, int ms);
void pages_start(Party *party, LlkRaceSetup *board); /* takes it over, and waits out the count */

/* In both, ' stands for ". */
void page_act(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
gboolean page_has_heard(const Page *page, const char *text);

gboolean page_is_paused(const Page *page);
gint64 page_time(const Page *page);
JsonObject *page_part(const Page *page, const char *name); /* or NULL */
JsonObject *page_tile_at(const Page *page, int row, int column);
const char *page_tile_text(const Page *page, int row, int column, const char *member); /* or NULL */
void page_tap(Page *page, int row, int column);
gboolean page_can_tap(const Page *page);
gboolean page_is_confirmed(const Page *page);

LlkRacer *page_racer(const Page *page); /* on the host */
/* It has the tiles that the host's board has. */
void page_assert_agrees(const Page *page);
