#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "ui/photos/import.h"

/* Seeded stand-ins for photos, and a scratch folder to import them from. */

/* Discs of any colour on two bands. The same seed gives the same scene at every size. */
GdkPixbuf *sample_scene(guint32 seed, int width, int height);
/* The same sky and lawn every time, with a few things of their colours in different places. */
GdkPixbuf *sample_meadow(guint32 seed, int width, int height);
GdkPixbuf *sample_plain(guint32 rgb, int width, int height);

void sample_fill(GdkPixbuf *image, int x, int y, int width, int height, guint32 rgb);
/* Each channel becomes gain × channel + offset + noise of up to `grain` either way. */
void sample_expose(GdkPixbuf *image, double gain, int offset, int grain);

/* These take the image. */
GBytes *sample_jpeg(GdkPixbuf *image, int quality);
GBytes *sample_png(GdkPixbuf *image);

/* Gives the test a folder of its own. G_TEST_OPTION_ISOLATE_DIRS would, but it leaks. */
void sample_add_test(const char *path, GTestFunc test);
void sample_remove_folder(const char *path);

/* Names are within the test's folder. */
char *sample_path(const char *name);
void sample_write(const char *name, GBytes *bytes); /* takes the bytes, and makes the folders */
void sample_write_scene(const char *name, guint32 seed);
LlkImport *sample_import(const char *name);

/* As a version before 2.4 made it: uncropped, with a centre and no original. */
LlkPhoto *sample_photo(const char *name, GBytes *jpeg, int centre, const LlkGlance *glance);

/* The names, joined by commas. */
char *sample_names(const GPtrArray *photos);
/* The colour at a share of the way across and down a photo's tile. */
guint32 sample_colour_at(LlkPhoto *photo, double across, double down);
gboolean sample_is_near(guint32 rgb, guint32 other);
