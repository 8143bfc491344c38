#include "store/installation.h"

#include <libintl.h>

#include "config.h"

/* A build folder keeps each program in src/LAYER/, a prefix in bin/. */
static char *locate(const char *in_build, const char *in_prefix, const char *configured)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);

    if (program == NULL)
        return g_strdup(configured);

    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *marker = g_build_filename(folder, "../../meson-info", NULL);
    g_autofree char *found = g_file_test(marker, G_FILE_TEST_IS_DIR)
                                 ? g_build_filename(folder, "../..", in_build, NULL)
                                 : g_build_filename(folder, "..", in_prefix, NULL);

    return g_strdup(g_file_test(found, G_FILE_TEST_IS_DIR) ? found : configured);
}

void llk_installation_bind_translations(void)
{
    g_autofree char *folder = locate("po", "share/locale", LLK_LOCALEDIR);

    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

char *llk_installation_schema_dir(void)
{
    return locate("data", "share/glib-2.0/schemas", LLK_DATADIR "/glib-2.0/schemas");
}

/* Every Chinese locale gets the catalogue in its script: the one that it names, as zh-Hans-HK
 * does, or else its region's. */
static const char *choose_catalogue(const char *locale)
{
    g_autofree char *lower = g_ascii_strdown(locale, -1);
    g_auto(GStrv) split = g_strsplit_set(lower, "_-.@", -1);
    const char *const *parts = (const char *const *)split;

    if (g_strcmp0(parts[0], "zh") != 0)
        return locale;
    if (g_strv_contains(parts, "hans"))
        return "zh_CN";
    return g_strv_contains(parts, "hant") || g_strv_contains(parts, "tw") ||
                   g_strv_contains(parts, "hk") || g_strv_contains(parts, "mo")
               ? "zh_TW"
               : "zh_CN";
}

char *llk_installation_list_languages(void)
{
    GString *list = g_string_new(NULL);

    for (const char *const *name = g_get_language_names(); *name != NULL; name++)
        g_string_append_printf(list, "%s%s", list->len > 0 ? ":" : "", choose_catalogue(*name));
    return g_string_free(list, FALSE);
}
