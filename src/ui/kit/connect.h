#pragma once

#include <glib-object.h>

/* Calls `handler` with `owner` first, for as long as both objects live. */
#define llk_connect(instance, signal, handler, owner)                                              \
    g_signal_connect_object(instance, signal, G_CALLBACK(handler), owner, G_CONNECT_SWAPPED)

/* A signal group finds signals only in a class that has been made. */
static inline GSignalGroup *llk_signal_group_new(GType type)
{
    g_type_class_unref(g_type_class_ref(type));
    return g_signal_group_new(type);
}

#define llk_connect_group(group, signal, handler, owner)                                           \
    g_signal_group_connect_swapped(group, signal, G_CALLBACK(handler), owner)
