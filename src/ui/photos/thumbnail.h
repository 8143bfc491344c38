#pragma once

#include <gtk/gtk.h>

#include "ui/art/photo.h"

/* A photo's crop, as a decoration. It is painted on another thread, since a sheet has many. */
GtkWidget *llk_photo_thumbnail_new(LlkPhoto *photo, int size);
