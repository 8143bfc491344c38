#pragma once

#include "game/report/summary.h"
#include "ui/shell/shell.h"

/* A race's missed words for the class to go through, with no pupil's name, and the ways to the
 * report and to another race on them. What a screen reader should say of it is its accessible
 * description. Make it anew when the shell's :narrow changes. It does not keep the summary. */
GtkWidget *llk_most_missed_new(LlkShell *shell, const LlkSummary *summary);
