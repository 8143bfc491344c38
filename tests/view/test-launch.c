/* What a launch decides before it has a window. */
#include <glib/gstdio.h>
#include <gtk/gtk.h>

#include "ui/app/renderer.h"
#include "ui/app/theme.h"

static void test_gpu_devices(void)
{
    static const struct {
        const char *device;
        gboolean lacks_gpu;
    } cases[] = {
        {"null", TRUE},     {"dri/card0", TRUE}, {"dri/renderD128", FALSE},
        {"nvidia0", FALSE}, {"dxg", FALSE},
    };
    g_autofree char *folder = g_dir_make_tmp("lianliankan-test-XXXXXX", NULL);
    g_autofree char *dri = g_build_filename(folder, "dri", NULL);

    g_assert_true(llk_devices_lack_gpu(folder));
    g_assert_no_errno(g_mkdir(dri, 0700));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_build_filename(folder, cases[i].device, NULL);

        g_assert_true(g_file_set_contents(path, "", 0, NULL));
        g_assert_cmpint(llk_devices_lack_gpu(folder), ==, cases[i].lacks_gpu);
        g_assert_no_errno(g_remove(path));
    }
    g_assert_no_errno(g_remove(dri));
    g_assert_no_errno(g_remove(folder));
    /* When in doubt, GTK decides. */
    g_assert_false(llk_devices_lack_gpu(folder));
}

static gboolean default_theme_has_rules(void)
{
    g_autoptr(GBytes) css = g_resources_lookup_data("/org/gtk/libgtk/theme/Default/gtk.css",
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    g_assert_nonnull(css);
    return strpbrk(g_bytes_get_data(css, NULL), "@{") != NULL;
}

static void test_default_theme(void)
{
    g_unsetenv("GTK_THEME");
    /* It registers GTK's resources, and then finds no display. */
    g_unsetenv("DISPLAY");
    g_setenv("GDK_BACKEND", "x11", TRUE);
    g_assert_false(gtk_init_check());

    llk_theme_hide_default();
    g_assert_false(default_theme_has_rules());
    llk_theme_restore_default();
    g_assert_true(default_theme_has_rules());

    g_setenv("GTK_THEME", "Default", TRUE);
    llk_theme_hide_default();
    g_assert_true(default_theme_has_rules());
    llk_theme_restore_default();
    g_assert_true(default_theme_has_rules());
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/launch/gpu-devices", test_gpu_devices);
    g_test_add_func("/launch/default-theme", test_default_theme);
    return g_test_run();
}
