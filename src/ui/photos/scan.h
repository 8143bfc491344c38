#pragma once

#include <gio/gio.h>

#include "ui/photos/omission.h"

#define LLK_SCAN_MAX_DEPTH 5 /* folders below a chosen one */
#define LLK_SCAN_MAX_ENTRIES 20000
#define LLK_SCAN_MAX_IMAGES 1000

typedef struct {
    GFile *file;
    char *name; /* to show, with its extension */
    goffset size;
} LlkFound;

typedef struct {
    GPtrArray *images;   /* of LlkFound: the shallowest first, and then by name */
    char *folder_name;   /* if one folder, and nothing else, was chosen */
    gboolean is_partial; /* it stopped at a limit */
} LlkScan;

/* By its name or its content type, whichever `info` has. */
gboolean llk_scan_is_image(GFileInfo *info);

/* Finds the images among an array of GFile, and in its folders. It blocks. */
void llk_scan_run(LlkScan *self, const GPtrArray *files, GPtrArray *omissions,
                  GCancellable *cancellable);
void llk_scan_clear(LlkScan *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkScan, llk_scan_clear)
