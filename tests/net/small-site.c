#include "small-site.h"

GBytes *small_site(const char *path, const char *language, const char **type)
{
    static GData *files;
    const char *text = g_str_equal(path, "/")           ? SMALL_SITE_PAGE
                       : g_str_equal(path, "/language") ? language
                       : g_str_equal(path, "/big")      ? ""
                                                        : NULL;

    if (text == NULL)
        return NULL;
    if (g_datalist_get_data(&files, text) == NULL)
        g_datalist_set_data(&files, text,
                            *text != '\0' ? g_bytes_new_static(text, strlen(text))
                                          : g_bytes_new_take(g_strnfill(SMALL_SITE_BIG_SIZE, 'x'),
                                                             SMALL_SITE_BIG_SIZE));
    *type = "text/html; charset=utf-8";
    return g_datalist_get_data(&files, text);
}
