#pragma once

#include <adwaita.h>

/* A heading and a paragraph, which a screen reader speaks together when the row gets the focus.
 *
 * :picture is an optional drawing, as LlkIllustration takes it */
#define LLK_TYPE_TOPIC_ROW (llk_topic_row_get_type())
G_DECLARE_FINAL_TYPE(LlkTopicRow, llk_topic_row, LLK, TOPIC_ROW, AdwActionRow)
