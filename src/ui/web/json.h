#pragma once

#include "core/path.h"
#include "net/message.h"

/* Shorthand for the members of a view. */

/* Leaves NULL out. */
static inline void llk_json_set_text(JsonObject *object, const char *name, const char *text)
{
    if (text != NULL)
        json_object_set_string_member(object, name, text);
}

static inline void llk_json_take_text(JsonObject *object, const char *name, char *text)
{
    llk_json_set_text(object, name, text);
    g_free(text);
}

static inline JsonArray *llk_json_new_pair(int first, int second)
{
    JsonArray *pair = json_array_sized_new(2);

    json_array_add_int_element(pair, first);
    json_array_add_int_element(pair, second);
    return pair;
}

static inline JsonArray *llk_json_new_line(const LlkPath *path)
{
    JsonArray *line = json_array_new();

    for (int i = 0; i < path->n_points; i++)
        json_array_add_array_element(
            line, llk_json_new_pair(path->points[i].row, path->points[i].column));
    return line;
}
