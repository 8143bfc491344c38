#pragma once

#include <gio/gio.h>

/* The window's actions that mean something else on each page. They always exist, as programs
 * expect, and pass everything on to the page in view. */
#define LLK_TYPE_PAGE_ACTIONS (llk_page_actions_get_type())
G_DECLARE_FINAL_TYPE(LlkPageActions, llk_page_actions, LLK, PAGE_ACTIONS, GObject)

LlkPageActions *llk_page_actions_new(GActionMap *window);
void llk_page_actions_set_target(LlkPageActions *self, GActionGroup *page); /* or NULL */
