#pragma once

#include <glib-object.h>

#define LLK_MAX_DERIVED 20

/* Read-only properties that are computed, not set. Their object calls llk_derived_notify() after
 * any change, and exactly those that now differ are notified. */
typedef struct {
    const char *name;
    GType type; /* G_TYPE_BOOLEAN or G_TYPE_INT */
    int (*get)(gpointer object);
} LlkDerived;

#define LLK_GETTER(function) ((int (*)(gpointer))(function))

/* The table ends with an entry that has no name. The class has no other properties. */
void llk_derived_install(GObjectClass *klass, const LlkDerived *table);

/* `known` is the object's memory of the values, and starts as zeros. */
void llk_derived_notify(gpointer object, const LlkDerived *table, int known[LLK_MAX_DERIVED]);
