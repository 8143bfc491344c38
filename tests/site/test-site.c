#include <librsvg/rsvg.h>
#include <math.h>

#include "config.h"
#include "store/language.h"
#include "ui/art/paint-scene.h"
#include "ui/audio/speaker.h"
#include "ui/kit/language.h"
#include "ui/web/site-sound.h"
#include "ui/web/site.h"

#define FIRST_LOAD_BYTES 200000
#define ALL_SOUNDS_BYTES 300000
#define SMALL_RATE 11025
#define SMALL_HEADER_BYTES 46
#define WIDTH 320
#define HEIGHT 180

static GStrv list(const char *folder)
{
    g_autofree char *path = g_strconcat(LLK_RESOURCE_PATH "/", folder, NULL);

    return g_resources_enumerate_children(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static GBytes *get(const char *path, const char *language, const char *expected_type)
{
    const char *type = NULL;
    GBytes *bytes = llk_site_look_up(path, language, &type);

    g_assert_nonnull(bytes);
    g_assert_true(g_str_has_prefix(type, expected_type));
    g_assert_true(llk_site_look_up(path, language, &type) == bytes);
    return bytes;
}

static char *get_text(const char *path, const char *language, const char *type)
{
    GBytes *bytes = get(path, language, type);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static JsonObject *get_json(const char *path, const char *language)
{
    g_autofree char *text = get_text(path, language, "application/json");
    g_autoptr(JsonNode) node = json_from_string(text, NULL);

    return json_node_dup_object(node);
}

static void test_other_paths(void)
{
    static const char *const paths[] = {
        "",
        "//",
        "/.",
        "/..",
        "/web/",
        "/web/index.html",
        "/style.css",
        "/../style.css",
        "/%2e%2e/style.css",
        "/styles/room.css",
        "/ui/room/lobby.ui",
        "/tiles/panda.svg",
        "/scenes/",
        "/scenes/terraces.svg",
        "/scenes/../tiles/panda.svg",
        "/scenes/x/../terraces-stone.svg",
        "/sounds/",
        "/sounds/../sounds/go.wav",
        "/sounds/go.wav/",
        "sounds/go.wav",
        "/PICTURES.JSON",
        "/photos/1.png",
        "/\xff%s%n",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        const char *type = NULL;

        g_assert_null(llk_site_look_up(paths[i], "en", &type));
    }
}

static void test_pictures(void)
{
    static const char *const folders[] = {"tiles", "items", "traits", "art"};
    g_autoptr(JsonObject) pictures = get_json("/pictures.json", "en");
    guint count = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_auto(GStrv) names = list(folders[i]);

        for (GStrv name = names; *name != NULL; name++, count++) {
            g_autofree char *key = g_build_filename(folders[i], *name, NULL);
            g_autofree char *path = g_build_filename(LLK_RESOURCE_PATH, key, NULL);
            g_autoptr(GBytes) svg = g_resources_lookup_data(path, 0, NULL);

            g_assert_cmpstr(json_object_get_string_member(pictures, key), ==,
                            g_bytes_get_data(svg, NULL));
        }
    }
    g_assert_cmpuint(count, >, 105);
    g_assert_cmpuint(json_object_get_size(pictures), ==, count);
}

static void test_marked_strings(void)
{
    LLK_IN_LANGUAGE("zh_CN");
    g_autoptr(JsonObject) strings = json_object_new();

    llk_site_translate_script("a(_(\"Join by Address\"), _(\n  \"say \\\"hi\\\"\\u2026\", 1));"
                              "not_(\"Leave\"); _(name); _(\"\"); b(\"Copy\"); _(\"%s’s Room\")",
                              strings);
    g_assert_cmpstr(json_object_get_string_member(strings, "Join by Address"), ==, "按地址加入");
    g_assert_cmpstr(json_object_get_string_member(strings, "say \"hi\"…"), ==, "say \"hi\"…");
    g_assert_nonnull(strstr(json_object_get_string_member(strings, "%s’s Room"), "的房间"));
    g_assert_cmpuint(json_object_get_size(strings), ==, 3);
}

static void test_strings(void)
{
    static const char *const languages[][2] = {
        {"zh_TW", "zh-TW"}, {"en", "en"}, {"zh_CN", "zh-CN"}};

    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
        g_autoptr(JsonObject) answer = get_json("/strings.json", languages[i][0]);
        JsonObject *strings = json_object_get_object_member(answer, "strings");
        g_autoptr(GList) keys = json_object_get_members(strings);
        guint changed = 0;

        g_assert_cmpstr(json_object_get_string_member(answer, "language"), ==, languages[i][1]);
        g_assert_cmpuint(g_list_length(keys), >, 10);
        for (const GList *key = keys; key != NULL; key = key->next)
            changed += !g_str_equal(json_object_get_string_member(strings, key->data), key->data);
        if (g_str_equal(languages[i][0], "en"))
            g_assert_cmpuint(changed, ==, 0);
        else
            g_assert_cmpuint(changed, >=, g_list_length(keys) * 9 / 10);
    }
}

static void test_palettes(void)
{
    g_autofree char *css = get_text("/palettes.css", "en", "text/css");
    g_auto(GStrv) themes = g_strsplit(css, "@media (prefers-color-scheme: dark) {", -1);

    g_assert_cmpuint(g_strv_length(themes), ==, 2);
    g_assert_nonnull(strstr(themes[0], "[data-scene=plain] { --table: #4c9a84ff; "
                                       "--table-rim: #3f8571; --on-table: #ffffff; "
                                       "--face: #fffaf0; --side: #e3c592; --edge: #b8935a; "
                                       "--focus: #14213d; --focus-halo: #ffffff; }"));
    g_assert_nonnull(strstr(themes[0], "[data-scene=terraces] { --table: #365e0c94;"));
    g_assert_nonnull(strstr(themes[1], "[data-scene=terraces] { --table: #222d1294;"));
    g_assert_nonnull(strstr(themes[1], "--face: #f0e8d8;"));
}

static cairo_surface_t *render(LlkScene scene, const char *form)
{
    g_autofree char *path = g_strdup_printf("/scenes/%s-%s.svg", llk_scene_nick(scene), form);
    g_autofree char *svg = get_text(path, "en", "image/svg+xml");
    RsvgHandle *handle = rsvg_handle_new_from_data((const guint8 *)svg, strlen(svg), NULL);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(image);

    g_assert_true(
        rsvg_handle_render_document(handle, cr, &(RsvgRectangle){0, 0, WIDTH, HEIGHT}, NULL));
    cairo_destroy(cr);
    cairo_surface_flush(image);
    g_object_unref(handle);
    return image;
}

static guint32 get_pixel(cairo_surface_t *image, int index)
{
    return ((const guint32 *)cairo_image_surface_get_data(image))[index];
}

static int count_differences(cairo_surface_t *served, LlkScene scene, gboolean dark,
                             LlkSceneLook look)
{
    cairo_surface_t *shown =
        llk_paint_scene(&(LlkSceneView){scene, dark, look, WIDTH, HEIGHT}, NULL);
    int count = 0;

    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += ((get_pixel(served, i) ^ get_pixel(shown, i)) & 0xffffff) != 0;
    cairo_surface_destroy(shown);
    return count;
}

static void test_scenes(void)
{
    for (LlkScene scene = 0; scene < LLK_N_SCENES; scene++) {
        cairo_surface_t *stone = render(scene, "stone");

        g_assert_cmpuint(get_pixel(stone, WIDTH * (HEIGHT / 2) + WIDTH / 2) >> 24, ==, 0xff);
        cairo_surface_destroy(stone);
        for (gboolean dark = FALSE; dark <= TRUE; dark++) {
            cairo_surface_t *served = render(scene, dark ? "dark" : "light");

            if (scene == LLK_SCENE_PLAIN) {
                g_assert_cmpuint(get_pixel(served, 0), ==, 0);
            } else {
                g_assert_cmpint(count_differences(served, scene, dark, LLK_SCENE_LOOK_QUIET), ==,
                                0);
                g_assert_cmpint(count_differences(served, scene, dark, LLK_SCENE_LOOK_WHOLE), >, 0);
            }
            cairo_surface_destroy(served);
        }
    }
}

/* The classes are found as text, so one written in another way would be missed. */
static void test_scene_classes(void)
{
    for (LlkScene scene = LLK_SCENE_PLAIN + 1; scene < LLK_N_SCENES; scene++) {
        g_autofree char *svg = llk_scene_dup_svg(scene, TRUE, LLK_SCENE_LOOK_QUIET);

        g_assert_null(strstr(svg, "class="));
    }
}

static double decode(guint8 byte)
{
    const int bits = byte ^ 0xff;
    const int size = ((((bits & 0xf) << 3) + 0x84) << (bits >> 4 & 7)) - 0x84;

    return bits & 0x80 ? -size : size;
}

/* The error's share of a tone's amplitude, against `kept` times that tone. */
static double measure_error(double hertz, double kept)
{
    const int header = LLK_SOUND_HEADER_BYTES / 2;
    const double amplitude = 8000;
    gint16 *wav = g_new0(gint16, header + LLK_SOUND_RATE);
    double sum = 0;

    for (int i = 0; i < LLK_SOUND_RATE; i++)
        wav[header + i] = GINT16_TO_LE(amplitude * sin(2 * G_PI * hertz * i / LLK_SOUND_RATE));

    g_autoptr(GBytes) large = g_bytes_new_take(wav, (gsize)(header + LLK_SOUND_RATE) * 2);
    g_autoptr(GBytes) small = llk_site_shrink_sound(large);
    const guint8 *bytes = g_bytes_get_data(small, NULL);

    g_assert_cmpuint(g_bytes_get_size(small), ==, SMALL_HEADER_BYTES + 11024);
    g_assert_cmpmem(bytes, SMALL_HEADER_BYTES,
                    "RIFF\x36\x2b\0\0WAVEfmt \x12\0\0\0\x07\0\x01\0\x11\x2b\0\0\x11\x2b\0\0"
                    "\x01\0\x08\0\0\0data\x10\x2b\0\0",
                    SMALL_HEADER_BYTES);
    for (int i = 0; i < 11024; i++)
        sum += pow(decode(bytes[SMALL_HEADER_BYTES + i]) -
                       kept * amplitude * sin(2 * G_PI * hertz * i / SMALL_RATE),
                   2);
    return sqrt(sum / 11024) / amplitude;
}

static void test_sound_keeps_notes_and_adds_none(void)
{
    g_assert_cmpfloat(measure_error(98, 1), <, 0.015);
    g_assert_cmpfloat(measure_error(2637, 1), <, 0.015);
    g_assert_cmpfloat(measure_error(7278, 0), <, 0.005);
    g_assert_cmpfloat(measure_error(10732, 0), <, 0.005);
}

static void test_sounds(void)
{
    g_auto(GStrv) names = list("sounds");
    gsize total = 0;

    for (GStrv name = names; *name != NULL; name++) {
        g_autofree char *path = g_strconcat("/sounds/", *name, NULL);
        const gsize size = g_bytes_get_size(get(path, "en", "audio/wav"));

        g_assert_cmpuint(size, >, SMALL_RATE / 20);
        total += size;
    }
    g_test_message("%zu bytes", total);
    g_assert_cmpuint(total, <, ALL_SOUNDS_BYTES);
}

static gsize count_gzipped(const char *path, const char *type)
{
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GInputStream) plain = g_memory_input_stream_new_from_bytes(get(path, "zh_TW", type));
    g_autoptr(GInputStream) packed = g_converter_input_stream_new(plain, G_CONVERTER(gzip));
    g_autoptr(GOutputStream) sink = g_memory_output_stream_new_resizable();

    return (gsize)g_output_stream_splice(sink, packed, G_OUTPUT_STREAM_SPLICE_NONE, NULL, NULL);
}

static void test_first_load(void)
{
    g_auto(GStrv) names = list("web");
    gsize total = count_gzipped("/strings.json", "application/json") +
                  count_gzipped("/pictures.json", "application/json") +
                  count_gzipped("/palettes.css", "text/css") +
                  count_gzipped("/scenes/terraces-dark.svg", "image/svg+xml");

    /* A file of a kind that is not served fails here. */
    for (GStrv name = names; *name != NULL; name++) {
        g_autofree char *path = g_strconcat("/", *name, NULL);

        total += g_str_equal(*name, "index.html")
                     ? count_gzipped("/", "text/html")
                     : count_gzipped(path, g_str_has_suffix(path, ".js") ? "text/javascript"
                                                                         : "text/css");
    }
    g_test_message("%zu bytes", total);
    g_assert_cmpuint(total, <, FIRST_LOAD_BYTES);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    llk_language_init();
    g_test_add_func("/site/other-paths", test_other_paths);
    g_test_add_func("/site/pictures", test_pictures);
    g_test_add_func("/site/marked-strings", test_marked_strings);
    g_test_add_func("/site/strings", test_strings);
    g_test_add_func("/site/palettes", test_palettes);
    g_test_add_func("/site/scenes", test_scenes);
    g_test_add_func("/site/scene-classes", test_scene_classes);
    g_test_add_func("/site/sound-keeps-notes-and-adds-none", test_sound_keeps_notes_and_adds_none);
    g_test_add_func("/site/sounds", test_sounds);
    g_test_add_func("/site/first-load", test_first_load);
    return g_test_run();
}
