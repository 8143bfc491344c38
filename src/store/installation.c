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
