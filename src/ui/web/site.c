#include "ui/web/site.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "config.h"
#include "store/language.h"
#include "ui/art/paint-scene.h"
#include "ui/art/paint-stone.h"
#include "ui/web/site-sound.h"

#define STONE_SIZE 100
#define SVG_TYPE "image/svg+xml"

typedef struct File File;
typedef GBytes *(*MakeFunc)(const File *file);

struct File {
    MakeFunc make;
    const char *type;
    char *resource; /* within the game's, or NULL */
    LlkScene scene;
    gboolean dark;
    GBytes *bytes; /* once it has been made */
};

static GStrv list_resources(const char *folder)
{
    g_autofree char *path = g_strconcat(LLK_RESOURCE_PATH "/", folder, NULL);
    GStrv names = g_resources_enumerate_children(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    for (GStrv name = names; *name != NULL; name++) {
        g_autofree char *base = *name;

        *name = g_build_path("/", folder, base, NULL);
    }
    return names;
}

/* Its data is followed by a zero byte. */
static GBytes *read_resource(const char *resource)
{
    g_autofree char *path = g_strconcat(LLK_RESOURCE_PATH "/", resource, NULL);

    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static GBytes *take_text(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}

static GBytes *take_json(JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_new(JSON_NODE_OBJECT);

    json_node_take_object(node, object);
    return take_text(json_to_string(node, FALSE));
}

static GBytes *make_copy(const File *file)
{
    return read_resource(file->resource);
}

static GBytes *make_sound(const File *file)
{
    g_autoptr(GBytes) wav = read_resource(file->resource);

    return llk_site_shrink_sound(wav);
}

static GBytes *make_pictures(const File *file)
{
    static const char *const folders[] = {"tiles", "items", "traits", "art"};
    JsonObject *pictures = json_object_new();

    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_auto(GStrv) resources = list_resources(folders[i]);

        for (GStrv resource = resources; *resource != NULL; resource++) {
            g_autoptr(GBytes) svg = read_resource(*resource);

            json_object_set_string_member(pictures, *resource, g_bytes_get_data(svg, NULL));
        }
    }
    return take_json(pictures);
}

void llk_site_translate_script(const char *script, JsonObject *strings)
{
    g_autoptr(GRegex) marked =
        g_regex_new("\\b_\\(\\s*(\"(?:[^\"\\\\\\n]|\\\\.)+\")", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(marked, script, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *literal = g_match_info_fetch(match, 1);
        g_autoptr(JsonNode) text = json_from_string(literal, NULL);

        if (text != NULL)
            json_object_set_string_member(strings, json_node_get_string(text),
                                          _(json_node_get_string(text)));
    }
}

static GBytes *make_strings(const char *language)
{
    LLK_IN_LANGUAGE(language);
    g_auto(GStrv) resources = list_resources("web");
    g_autofree char *tag = g_strdelimit(g_strdup(language), "_", '-');
    JsonObject *answer = json_object_new();
    JsonObject *strings = json_object_new();

    for (GStrv resource = resources; *resource != NULL; resource++) {
        g_autoptr(GBytes) script = read_resource(*resource);

        if (g_str_has_suffix(*resource, ".js"))
            llk_site_translate_script(g_bytes_get_data(script, NULL), strings);
    }
    json_object_set_string_member(answer, "language", tag);
    json_object_set_object_member(answer, "strings", strings);
    return take_json(answer);
}

static void append_palettes(GString *css, gboolean dark)
{
    for (LlkScene scene = 0; scene < LLK_N_SCENES; scene++) {
        const LlkPalette *palette = llk_palette_for_theme(scene, dark);

        g_string_append_printf(
            css,
            "[data-scene=%s] { --table: #%06x%02x; --table-rim: #%06x; --on-table: #%06x; "
            "--face: #%06x; --side: #%06x; --edge: #%06x; --focus: #%06x; --focus-halo: #%06x; }\n",
            llk_scene_nick(scene), palette->table, (guint)(palette->table_alpha * 255 + 0.5),
            palette->table_rim, palette->on_table, palette->face, palette->side, palette->edge,
            palette->focus, palette->focus_halo);
    }
}

/* Crops a scene that covers the screen as llk_paint_scene() would. */
static void append_position(GString *css, LlkScene scene)
{
    const graphene_point_t centre = llk_scene_get_centre(scene);

    g_string_append_printf(
        css,
        "[data-scene=%s] { --scene-unit: max(100vw / %d, 100vh / %d); --scene-position: "
        "clamp(100vw - %d * var(--scene-unit), 50vw - %d * var(--scene-unit), 0px) "
        "clamp(100vh - %d * var(--scene-unit), 50vh - %d * var(--scene-unit), 0px); }\n",
        llk_scene_nick(scene), LLK_SCENE_WIDTH, LLK_SCENE_HEIGHT, LLK_SCENE_WIDTH, (int)centre.x,
        LLK_SCENE_HEIGHT, (int)centre.y);
}

static GBytes *make_palettes(const File *file)
{
    GString *css = g_string_new(NULL);

    for (LlkScene scene = LLK_SCENE_PLAIN + 1; scene < LLK_N_SCENES; scene++)
        append_position(css, scene);
    append_palettes(css, FALSE);
    g_string_append(css, "@media (prefers-color-scheme: dark) {\n");
    append_palettes(css, TRUE);
    g_string_append(css, "}\n");
    return g_string_free_to_bytes(css);
}

static GBytes *make_scene(const File *file)
{
    if (file->scene == LLK_SCENE_PLAIN)
        return take_text(g_strdup("<svg xmlns=\"http://www.w3.org/2000/svg\"/>"));
    return take_text(llk_scene_dup_svg(file->scene, file->dark, LLK_SCENE_LOOK_QUIET));
}

static cairo_status_t append_bytes(void *text, const unsigned char *data, unsigned length)
{
    g_string_append_len(text, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* The plain table's stone has no drawing. */
static GBytes *make_boulder(const File *file)
{
    GString *svg = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append_bytes, svg, STONE_SIZE, STONE_SIZE);
    cairo_t *cr = cairo_create(surface);

    llk_paint_stone(cr, llk_palette_for_theme(LLK_SCENE_PLAIN, FALSE), STONE_SIZE, STONE_SIZE);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return g_string_free_to_bytes(svg);
}

static void add(GHashTable *files, const char *path, File file)
{
    file.resource = g_strdup(file.resource);
    g_hash_table_insert(files, g_strconcat("/", path, NULL), g_memdup2(&file, sizeof file));
}

static void add_scene(GHashTable *files, LlkScene scene)
{
    g_autofree char *light = g_strdup_printf("scenes/%s-light.svg", llk_scene_nick(scene));
    g_autofree char *dark = g_strdup_printf("scenes/%s-dark.svg", llk_scene_nick(scene));
    g_autofree char *stone = g_strdup_printf("scenes/%s-stone.svg", llk_scene_nick(scene));

    add(files, light, (File){make_scene, SVG_TYPE, .scene = scene});
    add(files, dark, (File){make_scene, SVG_TYPE, .scene = scene, .dark = TRUE});
    add(files, stone,
        (File){scene == LLK_SCENE_PLAIN ? make_boulder : make_copy, SVG_TYPE, .resource = stone});
}

/* A stranger's path is only ever a key of this table, and never names a resource. */
static GHashTable *list_files(void)
{
    GHashTable *files = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(GStrv) page = list_resources("web");
    g_auto(GStrv) sounds = list_resources("sounds");

    for (GStrv resource = page; *resource != NULL; resource++) {
        const char *name = *resource + strlen("web/");

        if (g_str_equal(name, "index.html"))
            add(files, "", (File){make_copy, "text/html; charset=utf-8", .resource = *resource});
        else if (g_str_has_suffix(name, ".js"))
            add(files, name,
                (File){make_copy, "text/javascript; charset=utf-8", .resource = *resource});
        else if (g_str_has_suffix(name, ".css"))
            add(files, name, (File){make_copy, "text/css; charset=utf-8", .resource = *resource});
    }
    for (GStrv resource = sounds; *resource != NULL; resource++)
        add(files, *resource, (File){make_sound, "audio/wav", .resource = *resource});
    for (LlkScene scene = 0; scene < LLK_N_SCENES; scene++)
        add_scene(files, scene);
    add(files, "pictures.json", (File){make_pictures, .type = "application/json"});
    add(files, "palettes.css", (File){make_palettes, .type = "text/css; charset=utf-8"});
    return files;
}

GBytes *llk_site_look_up(const char *path, const char *language, const char **type)
{
    static GHashTable *files;
    static GData *strings; /* by language */

    if (g_str_equal(path, "/strings.json")) {
        if (g_datalist_get_data(&strings, language) == NULL)
            g_datalist_set_data(&strings, language, make_strings(language));
        *type = "application/json";
        return g_datalist_get_data(&strings, language);
    }
    if (files == NULL)
        files = list_files();

    File *file = g_hash_table_lookup(files, path);
    if (file == NULL)
        return NULL;

    if (file->bytes == NULL)
        file->bytes = file->make(file);
    *type = file->type;
    return file->bytes;
}
