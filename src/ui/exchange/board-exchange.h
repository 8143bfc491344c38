#pragma once

#include "ui/window.h"

/* Boards on their way in and out: files, drops and the clipboard. Nothing here blocks, and a
 * refusal leaves the game on the table alone. What goes out is the deal, before any move. */

void llk_exchange_open(LlkWindow *window, GFile *file);
void llk_exchange_choose_and_open(LlkWindow *window);
void llk_exchange_accept_drops(LlkWindow *window);
void llk_exchange_paste(LlkWindow *window);

void llk_exchange_save_as(LlkWindow *window);
void llk_exchange_copy(LlkWindow *window);
