#include "ui/report/own-reports.h"

#include <glib/gi18n.h>

#include "game/report/reports.h"
#include "ui/report/report-dialog.h"
#include "ui/report/report-rows.h"
#include "ui/widgets/illustration.h"

#define THUMBNAIL_SIZE 48

static char *describe(LlkShell *shell, const char *id)
{
    return llk_phrase_races(llk_reports_count_races(llk_shell_get_store(shell), id));
}

static GtkWidget *new_thumbnail(LlkShell *shell, const char *id)
{
    return llk_illustration_new("art/podium.svg", THUMBNAIL_SIZE);
}

static void show(LlkShell *shell, const char *id)
{
    llk_show_report(shell, id, FALSE);
}

const LlkOwnKind llk_own_reports = {
    .kind = LLK_REPORT_KIND,
    .title = N_("Class Reports"),
    .noun = N_("Class report"),
    .describe = describe,
    .new_thumbnail = new_thumbnail,
    .play = show,
};
