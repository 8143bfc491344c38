#pragma once

#include <glib.h>

typedef enum {
    LLK_FILE_FLAW_NONE,
    LLK_FILE_FLAW_ALIKE,
    LLK_FILE_FLAW_DAMAGED,
    LLK_FILE_FLAW_UNSUPPORTED,
    LLK_FILE_FLAW_NO_LOADER,
    LLK_FILE_FLAW_TOO_MANY_PIXELS,
    LLK_FILE_FLAW_TOO_MANY_BYTES,
    LLK_FILE_FLAW_UNREADABLE,
    LLK_FILE_FLAW_NOT_A_FILE,
    LLK_FILE_FLAW_TOO_DEEP,
} LlkFileFlaw;

/* A file or a folder that an import left out, and why. */
typedef struct {
    char *name;
    LlkFileFlaw flaw;
    char *detail; /* for LLK_FILE_FLAW_ALIKE, the photo that was kept; for NO_LOADER, the format */
} LlkOmission;

GPtrArray *llk_omissions_new(void);
void llk_omissions_add(GPtrArray *omissions, const char *name, LlkFileFlaw flaw,
                       const char *detail);

/* A translated sentence. */
char *llk_omission_describe(const LlkOmission *self);
