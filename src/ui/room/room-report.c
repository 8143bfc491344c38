#include "ui/room/room-report.h"

#include <glib/gi18n.h>

#include "net/reporter.h"
#include "ui/report/most-missed.h"
#include "ui/report/report-dialog.h"
#include "ui/room/visit.h"

static LlkRoom *room_of(LlkPage *page)
{
    return llk_visit_get_room(llk_visit_get(llk_page_get_shell(page)));
}

static const LlkReporter *reporter_of(LlkRoom *room)
{
    return LLK_IS_HOST_ROOM(room) ? llk_host_room_get_reporter(LLK_HOST_ROOM(room)) : NULL;
}

gboolean llk_room_has_report(LlkRoom *room)
{
    return reporter_of(room) != NULL && llk_reporter_get_id(reporter_of(room)) != NULL;
}

static gboolean may_race(LlkRoom *room)
{
    return llk_room_has_report(room) && llk_host_room_can_start(LLK_HOST_ROOM(room)) &&
           !llk_room_has_race_on(room);
}

static void on_report(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_show_report(llk_page_get_shell(page), llk_reporter_get_id(reporter_of(room_of(page))),
                    may_race(room_of(page)));
}

static void on_race_missed(GSimpleAction *action, GVariant *scope, gpointer page)
{
    const LlkReporter *reporter = reporter_of(room_of(page));
    g_autoptr(LlkSummary) summary = g_str_equal(g_variant_get_string(scope, NULL), "room")
                                        ? llk_reporter_sum_up_room(reporter)
                                        : llk_reporter_sum_up_race(reporter);
    g_autoptr(LlkWords) board = summary != NULL ? llk_summary_pick_board(summary) : NULL;

    if (board != NULL)
        llk_host_room_start_on_words(LLK_HOST_ROOM(room_of(page)), board, _("Missed words"));
    else
        llk_shell_show_note(llk_page_get_shell(page), _("No word was missed."));
}

void llk_room_report_add_actions(LlkPage *page)
{
    static const GActionEntry actions[] = {
        {.name = "race-report", .activate = on_report},
        {.name = "race-missed", .activate = on_race_missed, .parameter_type = "s"},
    };

    llk_page_add_actions(page, actions, G_N_ELEMENTS(actions));
}

void llk_room_report_update_actions(LlkPage *page)
{
    llk_page_enable_action(page, "race-report", llk_room_has_report(room_of(page)));
    llk_page_enable_action(page, "race-missed", may_race(room_of(page)));
}

GtkWidget *llk_room_report_new_panel(LlkPage *page)
{
    const LlkReporter *reporter = reporter_of(room_of(page));
    g_autoptr(LlkSummary) summary = reporter != NULL ? llk_reporter_sum_up_race(reporter) : NULL;

    return summary != NULL ? llk_most_missed_new(llk_page_get_shell(page), summary) : NULL;
}

int llk_room_report_get_revision(LlkPage *page)
{
    const LlkReporter *reporter = reporter_of(room_of(page));

    return reporter != NULL ? 2 * llk_reporter_get_revision(reporter) +
                                  llk_shell_is_narrow(llk_page_get_shell(page))
                            : 0;
}
