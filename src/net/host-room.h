#pragma once

#include "net/browser.h"
#include "net/room.h"
#include "store/player/store.h"
#include "store/words/words.h"

/* A room that this machine hosts: it deals, checks every move and referees. Once it has closed,
 * the calls below do nothing.
 *
 * :can-start while there are two to race, and no deal is under way
 * :can-add-computer while there is a free seat
 * :dealing while a deal outlasts the clock's patience
 * ::failed (const char *message) when a board could not be dealt
 * ::browser-joined (LlkBrowser *browser) for a new member, whose page then needs a view
 * ::removals-changed (gboolean turned_away) when llk_host_room_list_removed() has */
#define LLK_TYPE_HOST_ROOM (llk_host_room_get_type())
G_DECLARE_FINAL_TYPE(LlkHostRoom, llk_host_room, LLK, HOST_ROOM, LlkRoom)

typedef void (*LlkBrowserFunc)(LlkHostRoom *room, LlkBrowser *browser); /* for ::browser-joined */

/* Listens at once, or fails with a translated error. Pass &llk_system_network, and
 * llk_race_options_read_player() and llk_race_options_read(); `rivals` is ignored. `store` gives
 * the pace for matched rivals and the options' thing, and may be NULL. Every deal and rival follows
 * from the seed, but no id or token does. */
LlkHostRoom *llk_host_room_new(const LlkNetwork *network, const LlkSeat *player,
                               const LlkRaceOptions *options, LlkStore *store, guint64 seed,
                               GError **error);

/* These four count from the next race on. */
void llk_host_room_set_options(LlkHostRoom *self, const LlkRaceOptions *options);
/* A person who finds the room full takes a computer's place. */
gboolean llk_host_room_add_computer(LlkHostRoom *self);
void llk_host_room_set_head_start(LlkHostRoom *self, LlkMember *member, int seconds);
/* FALSE if the host wants a seat back, and people have them all. */
gboolean llk_host_room_set_sitting_out(LlkHostRoom *self, gboolean sitting_out);

/* A computer or a guest, who is told and kept out. Its seat leaves the standings. */
void llk_host_room_remove(LlkHostRoom *self, LlkMember *member);

typedef struct {
    int id; /* as a member */
    guint32 ip;
    gboolean turned_away; /* a newcomer at that address was, who may have been a classmate */
    LlkSeat player;
} LlkRemovedGuest;

GArray *llk_host_room_list_removed(LlkHostRoom *self); /* of LlkRemovedGuest, the latest first */
/* As the member that it was, with its wins and its place. FALSE if the room is full. */
gboolean llk_host_room_let_back(LlkHostRoom *self, int id);
/* Lets newcomers join from the address of a removed guest, who stays out. */
void llk_host_room_unbar(LlkHostRoom *self, guint32 ip);

/* Takes any bytes. A name that another member shows gets a number. */
void llk_host_room_rename(LlkHostRoom *self, LlkMember *member, const char *name);
/* Everyone then goes by a picture's name, and no other name leaves this machine. */
void llk_host_room_set_picture_names(LlkHostRoom *self, gboolean go_by_pictures);
/* Before anyone joins, so that a name can be told from the pictures' translated ones. */
void llk_host_room_learn_pictures(LlkHostRoom *self, const char *(*name_picture)(LlkCell picture));
/* The name that a member typed or was given, also while everyone goes by a picture's name. It is
 * for the host's eyes alone. Empty for one who has none, or is no longer listed. */
const char *llk_host_room_get_real_name(LlkHostRoom *self, LlkMember *member);
/* Keeps newcomers out. A member who lost the link still gets back in. */
void llk_host_room_set_locked(LlkHostRoom *self, gboolean locked);

/* Deals, and seats everyone who is connected, and every browser. It is also the rematch, and ends
 * a race that is on. */
void llk_host_room_start(LlkHostRoom *self);
/* The same on a given board, whose setup has no seats yet. */
void llk_host_room_start_with(LlkHostRoom *self, const LlkRaceSetup *board);
/* Stops the race on every machine. Nobody's absence counts against them meanwhile. */
void llk_host_room_set_paused(LlkHostRoom *self, gboolean paused);
/* The same on a board of these words, which takes no turn of any list. */
void llk_host_room_start_on_words(LlkHostRoom *self, const LlkWords *board, const char *title);
/* Ranks those still playing by pairs left. */
void llk_host_room_end_race(LlkHostRoom *self);

struct LlkReporter *llk_host_room_get_reporter(LlkHostRoom *self); /* see reporter.h */

gboolean llk_host_room_can_start(LlkHostRoom *self);
gboolean llk_host_room_can_add_computer(LlkHostRoom *self);
gboolean llk_host_room_is_dealing(LlkHostRoom *self);
