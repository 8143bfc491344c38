#include "ui/app/renderer.h"

#include <gtk/gtk.h>

/* A folder that exists but cannot be read may hold anything. */
static gboolean may_hold(const char *folder, const char *const *prefixes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &error);
    const char *name = NULL;

    if (dir == NULL)
        return !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
    while ((name = g_dir_read_name(dir)) != NULL)
        for (const char *const *prefix = prefixes; *prefix != NULL; prefix++)
            if (g_str_has_prefix(name, *prefix))
                return TRUE;
    return FALSE;
}

/* A card with no render node only shows pixels, as a virtual machine's does. The other names are
 * those of drivers outside the kernel's DRM, and of WSL. */
gboolean llk_devices_lack_gpu(const char *folder)
{
    static const char *const vendors[] = {"nvidia",  "nvhost", "mali", "kgsl",
                                          "galcore", "pvr",    "dxg",  NULL};
    static const char *const render_nodes[] = {"renderD", NULL};
    g_autofree char *dri = g_build_filename(folder, "dri", NULL);

    return g_file_test(folder, G_FILE_TEST_IS_DIR) && !may_hold(folder, vendors) &&
           !may_hold(dri, render_nodes);
}

void llk_renderer_choose(void)
{
    const char *chosen = g_getenv("GSK_RENDERER");

    if ((chosen != NULL && *chosen != '\0') || !llk_devices_lack_gpu("/dev"))
        return;
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    /* Or GDK loads the emulator all the same. */
    if (gtk_check_version(4, 16, 0) == NULL)
        g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
    else
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}
