#pragma once

#include <glib.h>

#define LLK_PACKAGE_MAX_UNPACKED_BYTES ((gsize)64 * 1024 * 1024)

/* The ZIP file of XML parts that a workbook is. The limit is on all the parts that are read. */
typedef struct {
    const char *bytes;
    gsize length;
    gsize unpacked;
} LlkPackage;

typedef struct LlkElement LlkElement;

/* Names are without their namespaces, which differ between programs. `text` and `end` may be NULL.
 */
typedef struct {
    void (*start)(const char *name, LlkElement *element, gpointer data);
    void (*text)(const char *text, gpointer data);
    void (*end)(const char *name, gpointer data);
} LlkPartReader;

/* NULL if it has no such attribute. */
char *llk_element_dup(LlkElement *element, const char *attribute);
/* -1 unless it is a whole number. */
int llk_element_get_number(LlkElement *element, const char *attribute);

/* `path` starts with a slash. */
gboolean llk_package_read(LlkPackage *self, const char *path, const LlkPartReader *reader,
                          gpointer data, GError **error);

/* Sets the error for a workbook that makes no sense, and returns FALSE. */
gboolean llk_package_refuse(GError **error);
