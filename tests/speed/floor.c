/* The least that this toolkit can do for a game like ours: a window with a board of bare toggle
 * buttons. The benchmark measures the game against it. */
#include <adwaita.h>

#define ROWS 7
#define COLUMNS 12
#define WINDOW_WIDTH 960
#define WINDOW_HEIGHT 760

static void on_activate(GtkApplication *application)
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

    /* The theme's fade would show a click a frame or two late. */
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    for (int cell = 0; cell < ROWS * COLUMNS; cell++)
        gtk_grid_attach(GTK_GRID(grid), gtk_toggle_button_new(), cell % COLUMNS, cell / COLUMNS, 1,
                        1);
    gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", WINDOW_WIDTH, "default-height", WINDOW_HEIGHT,
                                    "content", grid, NULL));
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) application =
        adw_application_new("org.lianliankan.Floor", G_APPLICATION_DEFAULT_FLAGS);

    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
