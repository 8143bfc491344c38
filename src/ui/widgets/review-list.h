#pragma once

#include <gtk/gtk.h>

#include "game/words/word-review.h"

/* The words to review, which scroll where they have too little room. All that it says is added to
 * `spoken`, a line each. */
GtkWidget *llk_review_list_new(const LlkWordReview *review, GString *spoken);
