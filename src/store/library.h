#pragma once

#include <dlfcn.h>
#include <glib.h>

/* ICU, libarchive, libsoup and libpulse each take a millisecond or two to link, and no first
 * frame needs any, so they are loaded on first use. A library stays loaded. The error names the
 * file that the system lacks. */
gpointer llk_library_load(const char *soname, GError **error);

/* The library's function, with the type and the name that its header gives it. */
#define LLK_FROM(library, function) ((__typeof__(&(function)))dlsym(library, G_STRINGIFY(function)))
