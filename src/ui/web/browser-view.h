#pragma once

#include "net/browser.h"
#include "net/host-room.h"

/* Keeps a browser's page up to date with the room and its seat, for as long as it is a member. This
 * is the handler for the room's ::browser-joined. */
void llk_browser_view_attach(LlkHostRoom *room, LlkBrowser *browser);
