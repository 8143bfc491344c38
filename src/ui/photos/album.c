#include "ui/photos/album.h"

#define INDEX_PART "index"
/* For each photo: its name, the part that holds it, its centre and its glance. */
#define INDEX_TYPE G_VARIANT_TYPE("a(ssyay)")

static GVariant *read_index(LlkStore *store, const char *id)
{
    g_autoptr(GBytes) bytes = llk_store_dup_part(store, id, INDEX_PART);

    /* As untrusted data, any bytes give a value of the right type. */
    return g_variant_ref_sink(
        bytes != NULL ? g_variant_new_from_bytes(INDEX_TYPE, bytes, FALSE)
                      : g_variant_new_from_data(INDEX_TYPE, NULL, 0, FALSE, NULL, NULL));
}

static GVariant *make_index(const GPtrArray *photos)
{
    GVariantBuilder index;

    g_variant_builder_init(&index, INDEX_TYPE);
    for (guint i = 0; i < photos->len; i++) {
        LlkPhoto *photo = photos->pdata[i];
        g_autofree char *part =
            g_compute_checksum_for_bytes(G_CHECKSUM_MD5, llk_photo_get_jpeg(photo));

        g_variant_builder_add(
            &index, "(ssy@ay)", llk_photo_get_name(photo), part, llk_photo_get_centre(photo),
            g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, llk_photo_get_glance(photo)->values,
                                      LLK_GLANCE_BYTES, 1));
    }
    return g_variant_ref_sink(g_variant_builder_end(&index));
}

static GStrv list_parts(GVariant *index)
{
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();

    for (gsize i = 0; i < g_variant_n_children(index); i++) {
        g_autofree char *part = NULL;

        g_variant_get_child(index, i, "(ssy@ay)", NULL, &part, NULL, NULL);
        g_strv_builder_add(parts, part);
    }
    return g_strv_builder_end(parts);
}

char *llk_album_dup_title(LlkStore *store, const char *id)
{
    g_autoptr(GPtrArray) albums = llk_store_list_things(store, LLK_ALBUM_KIND);

    for (guint i = 0; i < albums->len; i++) {
        const LlkThing *album = albums->pdata[i];

        if (g_strcmp0(album->id, id) == 0)
            return g_strdup(album->title);
    }
    return NULL;
}

guint llk_album_count(LlkStore *store, const char *id)
{
    g_autoptr(GVariant) index = read_index(store, id);

    return (guint)g_variant_n_children(index);
}

static LlkPhoto *load_photo(LlkStore *store, const char *id, GVariant *index, gsize place)
{
    g_autofree char *name = NULL;
    g_autofree char *part = NULL;
    g_autoptr(GVariant) glance = NULL;
    guint8 centre;

    g_variant_get_child(index, place, "(ssy@ay)", &name, &part, &centre, &glance);
    if (*name == '\0' || g_variant_get_size(glance) != sizeof(LlkGlance))
        return NULL;

    g_autoptr(GBytes) jpeg = llk_store_dup_part(store, id, part);

    return jpeg != NULL ? llk_photo_new(name, jpeg, centre, g_variant_get_data(glance)) : NULL;
}

GPtrArray *llk_album_load(LlkStore *store, const char *id, guint limit)
{
    g_autoptr(GVariant) index = read_index(store, id);
    GPtrArray *photos = g_ptr_array_new_with_free_func(g_object_unref);

    for (gsize i = 0; i < g_variant_n_children(index) && photos->len < limit; i++) {
        LlkPhoto *photo = load_photo(store, id, index, i);

        if (photo != NULL)
            g_ptr_array_add(photos, photo);
    }
    return photos;
}

void llk_album_save(LlkStore *store, const char *id, const char *title, const GPtrArray *photos)
{
    if (photos->len == 0) {
        llk_store_remove_thing(store, id);
        return;
    }

    g_autoptr(GVariant) old_index = read_index(store, id);
    g_autoptr(GVariant) index = make_index(photos);
    g_autoptr(GBytes) index_bytes = g_variant_get_data_as_bytes(index);
    g_auto(GStrv) old_parts = list_parts(old_index);
    g_auto(GStrv) parts = list_parts(index);

    llk_store_begin(store);
    llk_store_put_thing(store, id, LLK_ALBUM_KIND, title);
    for (guint i = 0; old_parts[i] != NULL; i++) {
        if (!g_strv_contains((const char *const *)parts, old_parts[i]))
            llk_store_set_part(store, id, old_parts[i], NULL);
    }
    for (guint i = 0; i < photos->len; i++) {
        if (!g_strv_contains((const char *const *)old_parts, parts[i]))
            llk_store_set_part(store, id, parts[i], llk_photo_get_jpeg(photos->pdata[i]));
    }
    llk_store_set_part(store, id, INDEX_PART, index_bytes);
    llk_store_commit(store);
}

static gboolean has_title(gconstpointer album, gconstpointer title)
{
    return strcmp(((const LlkThing *)album)->title, title) == 0;
}

char *llk_album_create(LlkStore *store, const char *title, const GPtrArray *photos)
{
    g_autoptr(GPtrArray) albums = llk_store_list_things(store, LLK_ALBUM_KIND);
    g_autoptr(GVariant) index = make_index(photos);
    g_autoptr(GBytes) index_bytes = g_variant_get_data_as_bytes(index);
    g_autofree char *free_title = g_strdup(title);

    for (guint i = 0; i < albums->len; i++) {
        const LlkThing *album = albums->pdata[i];
        g_autoptr(GBytes) stored = llk_store_dup_part(store, album->id, INDEX_PART);

        if (stored != NULL && g_bytes_equal(stored, index_bytes))
            return g_strdup(album->id);
    }
    for (int number = 2; g_ptr_array_find_with_equal_func(albums, free_title, has_title, NULL);
         number++) {
        g_free(free_title);
        free_title = g_strdup_printf("%s (%d)", title, number);
    }

    char *id = g_uuid_string_random();

    llk_album_save(store, id, free_title, photos);
    return id;
}
