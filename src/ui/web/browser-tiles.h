#pragma once

#include "net/browser.h"
#include "ui/shell/audience.h"

/* The tiles that a page has been sent. It is sent only what the window would show in that seat. */
typedef struct LlkBrowserTiles LlkBrowserTiles;

/* The browser must have a seat. Both are borrowed. */
LlkBrowserTiles *llk_browser_tiles_new(LlkBrowser *browser, LlkAudience *audience);
void llk_browser_tiles_free(LlkBrowserTiles *self);

/* Adds `tiles` and `gone` to a view, if any has changed since the last call. */
void llk_browser_tiles_add_changes(LlkBrowserTiles *self, JsonObject *view);
