#pragma once

#include <glib.h>

typedef enum {
    LLK_NOTICE_DAMAGED,
    LLK_NOTICE_NEWER,
    LLK_NOTICE_RESTORED,
    LLK_NOTICE_GAME_CUT,
    LLK_NOTICE_GAME_LOST,
} LlkNoticeKind;

/* Something to tell the player. It is put into words only when told, in the language of then. */
typedef struct {
    LlkNoticeKind kind;
    char *path; /* of the file that is kept, or NULL */
} LlkNotice;

GArray *llk_notices_new(void);
/* Does nothing if the list has that notice already. */
void llk_notices_add(GArray *notices, LlkNoticeKind kind, const char *path);
char *llk_notice_describe(const LlkNotice *notice);

/* Why saving does not work, from an errno. */
char *llk_fault_describe(int fault);
