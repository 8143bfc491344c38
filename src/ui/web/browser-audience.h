#pragma once

#include "net/browser.h"
#include "ui/shell/audience.h"

/* What happens in one race, as the events of a page's views. It lasts as long as one link. */
#define LLK_TYPE_BROWSER_AUDIENCE (llk_browser_audience_get_type())
G_DECLARE_FINAL_TYPE(LlkBrowserAudience, llk_browser_audience, LLK, BROWSER_AUDIENCE, GObject)

/* The browser must have a driver, and is borrowed. Call it in the browser's language.
 *
 * ::news () when there is an event to take, or the tone has changed */
LlkBrowserAudience *llk_browser_audience_new(LlkBrowser *browser);
LlkAudience *llk_browser_audience_get(LlkBrowserAudience *self);

JsonArray *llk_browser_audience_take_events(LlkBrowserAudience *self); /* or NULL */
const char *llk_browser_audience_get_tone(LlkBrowserAudience *self);
