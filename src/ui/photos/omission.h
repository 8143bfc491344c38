#pragma once

#include <glib.h>

typedef enum {
    LLK_FLAW_NONE,
    LLK_FLAW_ALIKE,
    LLK_FLAW_DAMAGED,
    LLK_FLAW_UNSUPPORTED,
    LLK_FLAW_TOO_MANY_PIXELS,
    LLK_FLAW_TOO_MANY_BYTES,
    LLK_FLAW_UNREADABLE,
    LLK_FLAW_NOT_A_FILE,
    LLK_FLAW_TOO_DEEP,
} LlkFlaw;

/* A file or a folder that an import left out, and why. */
typedef struct {
    char *name;
    LlkFlaw flaw;
    char *twin; /* for LLK_FLAW_ALIKE, the name of the photo that was kept */
} LlkOmission;

GPtrArray *llk_omissions_new(void);
void llk_omissions_add(GPtrArray *omissions, const char *name, LlkFlaw flaw, const char *twin);

/* A translated sentence. */
char *llk_omission_describe(const LlkOmission *self);
