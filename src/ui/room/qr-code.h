#pragma once

#include <gtk/gtk.h>

/* A QR code, black on white in every theme, with its quiet zone. It is the largest square of whole
 * pixels to a module that fits. */
#define LLK_TYPE_QR_CODE (llk_qr_code_get_type())
G_DECLARE_FINAL_TYPE(LlkQrCode, llk_qr_code, LLK, QR_CODE, GtkWidget)

void llk_qr_code_set_text(LlkQrCode *self, const char *text);
/* The side that it asks for, in pixels. It takes less where room is short. */
void llk_qr_code_set_size(LlkQrCode *self, int size);
