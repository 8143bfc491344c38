#pragma once

#include <gtk/gtk.h>

typedef enum {
    LLK_PROBLEM_OF_SAVING,   /* for as long as it fails */
    LLK_PROBLEM_LASTING,     /* until it is dismissed */
    LLK_PROBLEM_OF_THE_GAME, /* or until another game is on the table */
} LlkProblemScope;

/* Plain-text messages above the board. It covers nothing, and play goes on beneath it. */
#define LLK_TYPE_PROBLEM_BAR (llk_problem_bar_get_type())
G_DECLARE_FINAL_TYPE(LlkProblemBar, llk_problem_bar, LLK, PROBLEM_BAR, GtkBox)

void llk_problem_bar_set(LlkProblemBar *self, const char *text, LlkProblemScope scope);
void llk_problem_bar_add(LlkProblemBar *self, const char *text, LlkProblemScope scope);
void llk_problem_bar_forget_game(LlkProblemBar *self);
void llk_problem_bar_retranslate(LlkProblemBar *self);
