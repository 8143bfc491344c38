#pragma once

#include <adwaita.h>

/* Asks for another title. It responds "rename" only with one that is not blank. */
AdwMessageDialog *llk_rename_dialog_new(GtkWindow *parent, const char *title);
char *llk_rename_dialog_dup_title(AdwMessageDialog *dialog); /* one line, trimmed */
