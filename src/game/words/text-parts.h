#pragma once

#include <string.h>

#include "store/player/things.h"

/* NULL for a part that is missing, or that is not valid UTF-8. */
static inline char *llk_text_part_dup(LlkStore *store, const char *id, const char *name)
{
    g_autoptr(GBytes) bytes = llk_store_dup_part(store, id, name);
    gsize size = 0;
    const char *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;

    return size > 0 && g_utf8_validate_len(data, size, NULL) ? g_strndup(data, size) : NULL;
}

/* NULL removes it. */
static inline void llk_text_part_set(LlkStore *store, const char *id, const char *name,
                                     const char *text)
{
    g_autoptr(GBytes) bytes = text != NULL ? g_bytes_new(text, strlen(text)) : NULL;

    llk_store_set_part(store, id, name, bytes);
}
