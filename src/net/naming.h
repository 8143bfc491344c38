#pragma once

#include "net/attendee.h"

/* What the members of a host's room are called, so that no reader sees two alike. `others` are the
 * room's members, among whom the one being named may be. */

typedef const char *(*LlkPictureNameFunc)(LlkCell picture); /* translated */

typedef struct {
    /* The keys of each picture's names in all languages, and at 0 those of "You". */
    GStrv keys[LLK_N_TYPES + 1];
    LlkPictureNameFunc name_picture; /* NULL for a host with no window */
    GHashTable *given; /* the host's choice, by the address and the name that it replaced */
} LlkNaming;

void llk_naming_init(LlkNaming *self);
void llk_naming_clear(LlkNaming *self);
void llk_naming_learn_pictures(LlkNaming *self, LlkPictureNameFunc name_picture);

/* Gives it the next picture from its own on that is free, and whose name is if it goes by that. */
void llk_naming_settle_picture(const LlkNaming *self, LlkAttendee *const *others, int count,
                               LlkAttendee *attendee);
/* Gives it the name that it wants, with a number if that is taken. */
void llk_naming_settle_name(const LlkNaming *self, LlkAttendee *const *others, int count,
                            LlkAttendee *attendee);

/* Sets the name that it wants. To leave and come again with the same name does not undo that. */
void llk_naming_give(LlkNaming *self, LlkAttendee *attendee, const char *name);
void llk_naming_recall(const LlkNaming *self, LlkAttendee *newcomer);
