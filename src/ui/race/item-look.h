#pragma once

#include <gtk/gtk.h>

#include "game/race/racer.h"
#include "ui/audio/speaker.h"

const char *llk_item_get_title(LlkItem item);   /* translated */
const char *llk_item_get_meaning(LlkItem item); /* translated */
const char *llk_item_get_picture(LlkItem item); /* among the resources; NULL for no item */
LlkSound llk_item_get_sound(LlkItem item);

/* What others see on a racer: an attack that is coming or lasts, a Shield, or none. */
LlkItem llk_racer_get_effect(LlkRacer *racer);

/* Puts its picture in an LlkIllustration, which is not drawn again if it has it already. */
void llk_item_show(LlkItem item, GtkWidget *illustration);
