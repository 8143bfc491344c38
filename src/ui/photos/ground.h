#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The colour that goes behind and around an image. */
typedef struct {
    guint32 colour;   /* 0xRRGGBB */
    gboolean is_card; /* a flash card or clip art, which a crop would spoil */
} LlkGround;

LlkGround llk_ground_find(const GdkPixbuf *pixbuf);
