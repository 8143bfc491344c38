#pragma once

#include "net/room.h"
#include "ui/shell/page.h"

/* The host's report, on the page of a room. A guest's page has none of it. */

/* race-report and race-missed. Update them after every change to the room. */
void llk_room_report_add_actions(LlkPage *page);
void llk_room_report_update_actions(LlkPage *page);
gboolean llk_room_has_report(LlkRoom *room);

/* Most missed, or NULL unless a word race has just ended. It is out of date once the revision is
 * another, which also follows the window's width. */
GtkWidget *llk_room_report_new_panel(LlkPage *page);
int llk_room_report_get_revision(LlkPage *page);
