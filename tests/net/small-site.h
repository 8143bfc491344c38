#pragma once

#include <glib.h>

#define SMALL_SITE_PAGE "<!doctype html><title>Lianliankan</title>"
#define SMALL_SITE_BIG_SIZE 2000000 /* more than the kernel holds for a peer that does not read */

/* An LlkSiteFunc with "/", "/big", and "/language", which holds the language's name. */
GBytes *small_site(const char *path, const char *language, const char **type);
