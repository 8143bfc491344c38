#pragma once

#include "ui/art/photo.h"
#include "ui/photos/omission.h"

/* Turns files and folders into photos. It stores nothing. */
typedef struct {
    GPtrArray *files; /* of GFile */

    /* To be read once it has run. */
    GPtrArray *photos;    /* of LlkPhoto: those it began with, then the new ones */
    GPtrArray *omissions; /* of LlkOmission */
    char *folder_name;    /* or NULL */
    guint n_unread;       /* images that were not looked at, because the set was full */
    gboolean is_partial;  /* the folders held more than can be searched */

    /* To be read at any time, with g_atomic_int_get(). */
    int n_done;
    int n_expected; /* 0 while it is still searching */
} LlkImport;

/* `photos` are those that the set has already, or NULL. */
LlkImport *llk_import_new(GFile **files, int n_files, GPtrArray *photos);
void llk_import_free(LlkImport *self);

/* Blocks. Returns FALSE if it was cancelled. */
gboolean llk_import_run(LlkImport *self, GCancellable *cancellable);

/* What was left out, in translated lines; empty if nothing was. */
char *llk_import_report(const LlkImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkImport, llk_import_free)
