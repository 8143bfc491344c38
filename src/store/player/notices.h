#pragma once

#include <glib.h>

typedef enum {
    LLK_NOTICE_DAMAGED, /* these three name a file */
    LLK_NOTICE_NEWER,
    LLK_NOTICE_MERGED,
    LLK_NOTICE_NO_ROOM_FOR_COPY,
    LLK_NOTICE_GAME_MENDED,
    LLK_NOTICE_GAME_CUT,
    LLK_NOTICE_GAME_LOST,
} LlkNoticeKind;

/* What to tell the player: an array of translated texts, in which none stands twice. */
GPtrArray *llk_notices_new(void);
void llk_notices_add(GPtrArray *notices, LlkNoticeKind kind, const char *path);
/* `losses` is NULL for none, and `kept_path` if there was no file. */
char *llk_notice_describe_repair(const char *losses, const char *kept_path);

/* Takes over the text. */
void llk_phrases_add(GPtrArray *phrases, char *text);
char *llk_phrases_join(const GPtrArray *phrases);

/* From an errno: why saving does not work, as a clause and as a whole message. */
const char *llk_fault_get_reason(int fault);
char *llk_fault_describe(int fault);
