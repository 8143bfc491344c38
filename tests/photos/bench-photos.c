/* Usage: bench-photos [FOLDER]
 *
 * Times the import of a folder. Without one it generates 105 photos of 12 megapixels, and then 12
 * of 50 megapixels. It fails if the memory's peak is over the target. */

#include <sys/resource.h>
#include <time.h>

#include "samples.h"
#include "ui/art/photo-store.h"
#include "ui/art/tile-sets.h"

#define TILE_PIXELS 56
#define MAX_MEGABYTES 300
#define GRAIN 8 /* makes a file as large as a phone's */

static double lap_ms(GTimer *timer)
{
    const double elapsed = 1000 * g_timer_elapsed(timer, NULL);

    g_timer_start(timer);
    return elapsed;
}

static double read_megabytes(const char *key)
{
    g_autofree char *status = NULL;

    g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
    return g_ascii_strtod(strstr(status, key) + strlen(key), NULL) * 1024 / 1e6;
}

static void time_storing_and_painting(const GPtrArray *photos)
{
    g_autofree char *folder = g_dir_make_tmp("llk-store-XXXXXX", NULL);
    LlkStore *store = llk_store_new(folder);
    cairo_surface_t *tile =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, TILE_PIXELS, TILE_PIXELS);
    cairo_t *cr = cairo_create(tile);

    llk_store_flush(store);

    g_autoptr(GTimer) timer = g_timer_new();
    g_autofree char *id = llk_photo_store_create(store, "Benchmark", photos);

    /* The first read applies the writes. */
    g_assert_cmpuint(llk_photo_store_count(store, id), ==, photos->len);
    g_print("store: %.0f ms\n", lap_ms(timer));

    g_autoptr(LlkTileSet) set = llk_tile_sets_load(store, id);

    g_print("load: %.1f ms\n", lap_ms(timer));

    const clock_t start = clock();

    for (int face = 1; face <= llk_tile_set_count(set); face++)
        llk_tile_set_paint(set, cr, face, TILE_PIXELS, TILE_PIXELS, NULL);
    g_print("paint: %.2f ms of processor time a photo\n",
            1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / MAX(photos->len, 1));
    llk_store_flush(store);
    g_timer_start(timer);
    g_free(llk_store_remove_thing(store, id));
    g_assert_null(llk_photo_store_dup_title(store, id));
    g_print("remove: %.0f ms\n", lap_ms(timer));
    cairo_destroy(cr);
    cairo_surface_destroy(tile);
    g_object_unref(store);
    sample_remove_folder(folder);
}

static gboolean measure(const char *path)
{
    g_autoptr(GFile) folder = g_file_new_for_commandline_arg(path);
    g_autoptr(LlkImport) import = llk_import_new(&folder, 1, NULL);
    g_autofree char *load = NULL;
    const double resident = read_megabytes("VmRSS:");
    g_autoptr(GTimer) timer = g_timer_new();
    struct rusage usage;
    gsize bytes = 0;

    llk_import_run(import, NULL);
    getrusage(RUSAGE_SELF, &usage);
    g_print("import: %u photos in %.1f s, with %.1f s of processor time\n", import->photos->len,
            lap_ms(timer) / 1000,
            (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);

    const double peak = read_megabytes("VmHWM:");

    g_print("peak memory: %.0f MB, of which %.0f MB before the import\n", peak, resident);
    for (guint i = 0; i < import->photos->len; i++)
        bytes += g_bytes_get_size(llk_photo_get_jpeg(import->photos->pdata[i])) +
                 g_bytes_get_size(llk_photo_get_original(import->photos->pdata[i])->jpeg);
    g_print("copies: %.1f MB\n", (double)bytes / 1e6);
    time_storing_and_painting(import->photos);

    g_autofree char *report = llk_import_report(import);

    g_file_get_contents("/proc/loadavg", &load, NULL, NULL);
    g_print("load average: %.14s\n%s\n", load, report);
    return peak < MAX_MEGABYTES;
}

/* Measures in another process, whose peak owes nothing to making the photos. */
static gboolean generate_and_measure(const char *program, guint32 count, int width, int height)
{
    g_autofree char *folder = g_dir_make_tmp("llk-photos-XXXXXX", NULL);
    gsize bytes = 0;

    for (guint32 seed = 0; seed < count; seed++) {
        g_autofree char *path = g_strdup_printf("%s/%u.jpg", folder, seed);
        GdkPixbuf *image = sample_scene(seed, width, height);

        sample_expose(image, 1, 0, GRAIN);

        g_autoptr(GBytes) jpeg = sample_jpeg(image, 90);

        bytes += g_bytes_get_size(jpeg);
        g_assert_true(g_file_set_contents(path, g_bytes_get_data(jpeg, NULL),
                                          (gssize)g_bytes_get_size(jpeg), NULL));
    }
    g_print("originals: %.1f MB each\n", (double)bytes / count / 1e6);

    g_autoptr(GSubprocess) child =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, program, folder, NULL);
    const gboolean succeeded = g_subprocess_wait_check(child, NULL, NULL);

    sample_remove_folder(folder);
    return succeeded;
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return generate_and_measure(argv[0], LLK_MAX_PHOTOS, 4000, 3000) &&
                       generate_and_measure(argv[0], 12, 8160, 6120)
                   ? 0
                   : 1;
    return measure(argv[1]) ? 0 : 1;
}
