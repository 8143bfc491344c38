#pragma once

#include <glib-object.h>

/* Every property in this layer is read-only. */
#define LLK_READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)

static inline GParamSpec *llk_flag_property(const char *name)
{
    return g_param_spec_boolean(name, NULL, NULL, FALSE, LLK_READ_ONLY);
}

static inline GParamSpec *llk_int_property(const char *name)
{
    return g_param_spec_int(name, NULL, NULL, -1, G_MAXINT, 0, LLK_READ_ONLY);
}

static inline GParamSpec *llk_text_property(const char *name)
{
    return g_param_spec_string(name, NULL, NULL, NULL, LLK_READ_ONLY);
}

static inline void llk_notify_changed(gpointer object, GParamSpec *const *props,
                                      const gboolean *changed, int n_props)
{
    g_object_freeze_notify(object);
    for (int id = 1; id < n_props; id++)
        if (changed[id])
            g_object_notify_by_pspec(object, props[id]);
    g_object_thaw_notify(object);
}
