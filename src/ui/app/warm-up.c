#include "ui/app/warm-up.h"

#include "config.h"
#include "ui/art/tile-sets.h"
#include "ui/board/geometry.h"
#include "ui/board/paint-tile.h"

typedef struct {
    LlkFaces *faces;
    LlkPosition position;
    LlkGeometry geometry;
    int scale;
} Work;

/* The tiles themselves are thrown away: their colours are not known yet. */
static gpointer paint(gpointer data)
{
    g_autofree Work *work = data;
    cairo_surface_t *nowhere = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 0, 0);

    cairo_surface_set_device_scale(nowhere, work->scale, work->scale);

    cairo_t *cr = cairo_create(nowhere);

    for (LlkCell type = 1; type <= LLK_N_TYPES; type++) {
        if (llk_position_count(&work->position, type) > 0)
            llk_paint_tile(cr, &(const LlkPalette){0}, work->faces, type, LLK_LOOK_PLAIN,
                           work->geometry.cell_width, work->geometry.cell_height, NULL);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(nowhere);
    g_object_unref(work->faces);
    return NULL;
}

static int guess_scale(void)
{
    g_autoptr(GdkMonitor) monitor =
        g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);

    return monitor != NULL ? gdk_monitor_get_scale_factor(monitor) : 1;
}

GThread *llk_warm_up_paint_pictures(LlkSession *session)
{
    GSettings *settings = llk_session_get_context(session)->settings;
    LlkGame *game = llk_session_get_game(session);
    g_autofree char *id = g_settings_get_string(settings, "tile-set");
    LlkTileSet *set = llk_tile_sets_find(id);

    /* Words and photos are not drawings. */
    if (llk_game_get_setup(game)->words != NULL || !g_str_equal(id, llk_tile_set_get_id(set)))
        return NULL;

    const Work work = {
        llk_faces_new(set, llk_game_get_deal(game)),
        *llk_game_get_position(game),
        llk_geometry_new(1, 1, g_settings_get_int(settings, "window-tile-width")),
        guess_scale(),
    };

    return g_thread_new("pictures", paint, g_memdup2(&work, sizeof work));
}

static GtkIconTheme *get_icons(void)
{
    return gtk_icon_theme_get_for_display(gdk_display_get_default());
}

GStrv llk_warm_up_take_icon_folders(void)
{
    GStrv folders = gtk_icon_theme_get_search_path(get_icons());

    gtk_icon_theme_set_search_path(get_icons(), (const char *const[]){NULL});
    return folders;
}

/* A lookup locks the theme, which GTK also reads on a thread. */
static void read_icons(GTask *task, gpointer icons, gpointer data, GCancellable *cancellable)
{
    g_task_return_boolean(task, gtk_icon_theme_has_icon(icons, LLK_APP_ID));
}

void llk_warm_up_read_icons(GStrv folders)
{
    g_autoptr(GTask) task = g_task_new(get_icons(), NULL, NULL, NULL);

    gtk_icon_theme_set_search_path(get_icons(), (const char *const *)folders);
    g_task_run_in_thread(task, read_icons);
}
