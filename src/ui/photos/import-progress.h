#pragma once

#include <adwaita.h>

#include "ui/photos/import.h"

/* Runs an import on another thread, and shows how far it is, with a button to cancel. Closing its
 * window cancels too, and then nothing more is heard.
 *
 * ::ended (const LlkImport *import), with NULL if the player cancelled */
#define LLK_TYPE_IMPORT_PROGRESS (llk_import_progress_get_type())
G_DECLARE_FINAL_TYPE(LlkImportProgress, llk_import_progress, LLK, IMPORT_PROGRESS, AdwBin)

/* Takes `import`, in place of any that is running. */
void llk_import_progress_start(LlkImportProgress *self, LlkImport *import);
