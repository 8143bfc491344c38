#include "ui/art/photo-store.h"

#include <glib/gi18n.h>

#define INDEX_PART "index"
/* Where a removed photo stood in its set. */
#define POSITION_PART "position"
#define PHOTO_PART_LENGTH 32
/* For each photo: its name, the part that holds it, its centre and its glance. */
#define INDEX_TYPE G_VARIANT_TYPE("a(ssyay)")
/* The crop's middle, side and ground, and the JPEG. */
#define ORIGINAL_TYPE G_VARIANT_TYPE("(ddduay)")

static char *name_original(const char *part)
{
    return g_strconcat("original-", part, NULL);
}

static GVariant *read_stored_index(LlkStore *store, const char *id)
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

        g_variant_builder_add(&index, "(ssy@ay)", llk_photo_get_name(photo),
                              llk_photo_get_id(photo), llk_photo_get_centre(photo),
                              g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE,
                                                        llk_photo_get_glance(photo)->values,
                                                        LLK_GLANCE_BYTES, 1));
    }
    return g_variant_ref_sink(g_variant_builder_end(&index));
}

static GStrv list_parts(GVariant *index)
{
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();

    for (gsize i = 0; i < MIN(g_variant_n_children(index), LLK_MAX_PHOTOS); i++) {
        g_autofree char *part = NULL;

        g_variant_get_child(index, i, "(ssy@ay)", NULL, &part, NULL, NULL);
        g_strv_builder_add(parts, part);
    }
    return g_strv_builder_end(parts);
}

/* After damage, the index may name photos that are gone, and lack some that are there. */
static GVariant *read_index(LlkStore *store, const char *id)
{
    static const LlkGlance unknown;
    g_autoptr(GVariant) stored = read_stored_index(store, id);
    g_auto(GStrv) named = list_parts(stored);
    g_auto(GStrv) present = llk_store_list_parts(store, id);
    GVariantBuilder index;
    guint count = 0;

    g_variant_builder_init(&index, INDEX_TYPE);
    for (gsize i = 0; named[i] != NULL; i++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(stored, i);

        if (g_strv_contains((const char *const *)present, named[i])) {
            g_variant_builder_add_value(&index, entry);
            count++;
        }
    }
    for (int i = 0; present[i] != NULL && count < LLK_MAX_PHOTOS; i++) {
        if (strlen(present[i]) != PHOTO_PART_LENGTH ||
            g_strv_contains((const char *const *)named, present[i]))
            continue;

        g_autofree char *name = g_strdup_printf(_("Photo %u"), ++count);
        g_variant_builder_add(
            &index, "(ssy@ay)", name, present[i], LLK_CENTRE_MIDDLE,
            g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, unknown.values, LLK_GLANCE_BYTES, 1));
    }
    return g_variant_ref_sink(g_variant_builder_end(&index));
}

char *llk_photo_store_dup_title(LlkStore *store, const char *id)
{
    g_autoptr(GPtrArray) sets = llk_store_list_things(store, LLK_PHOTO_SET_KIND);

    for (guint i = 0; i < sets->len; i++) {
        const LlkThing *set = sets->pdata[i];

        if (g_strcmp0(set->id, id) == 0)
            return g_strdup(set->title);
    }
    return NULL;
}

guint llk_photo_store_count(LlkStore *store, const char *id)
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

    return jpeg != NULL ? llk_photo_new(part, name, jpeg, centre, g_variant_get_data(glance), NULL)
                        : NULL;
}

GPtrArray *llk_photo_store_load(LlkStore *store, const char *id, guint limit)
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

LlkPhoto *llk_photo_store_complete(LlkStore *store, const char *id, LlkPhoto *photo)
{
    if (llk_photo_get_original(photo) != NULL)
        return g_object_ref(photo);

    g_autofree char *part = name_original(llk_photo_get_id(photo));
    g_autoptr(GBytes) stored = llk_store_dup_part(store, id, part);
    g_autoptr(GBytes) jpeg = NULL;
    LlkOriginal original = llk_photo_as_original(photo);

    if (stored != NULL) {
        g_autoptr(GVariant) record =
            g_variant_ref_sink(g_variant_new_from_bytes(ORIGINAL_TYPE, stored, FALSE));
        g_autoptr(GVariant) array = NULL;
        LlkCrop *crop = &original.crop;

        g_variant_get(record, "(dddu@ay)", &crop->x, &crop->y, &crop->side, &crop->ground, &array);
        jpeg = g_variant_get_data_as_bytes(array);
        original.jpeg = jpeg;
    }
    return llk_photo_new(llk_photo_get_id(photo), llk_photo_get_name(photo),
                         llk_photo_get_jpeg(photo), llk_photo_get_centre(photo),
                         llk_photo_get_glance(photo), &original);
}

static void write_photo(LlkStore *store, const char *id, LlkPhoto *photo)
{
    const LlkOriginal *original = llk_photo_get_original(photo);

    llk_store_set_part(store, id, llk_photo_get_id(photo), llk_photo_get_jpeg(photo));
    if (original == NULL)
        return;

    const LlkCrop crop = original->crop;
    g_autofree char *part = name_original(llk_photo_get_id(photo));
    g_autoptr(GVariant) record = g_variant_ref_sink(
        g_variant_new("(dddu@ay)", crop.x, crop.y, crop.side, crop.ground,
                      g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, original->jpeg, TRUE)));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(record);

    llk_store_set_part(store, id, part, bytes);
}

static gboolean lists(GVariant *index, GVariant *entry)
{
    for (gsize i = 0; i < g_variant_n_children(index); i++) {
        g_autoptr(GVariant) listed = g_variant_get_child_value(index, i);
        g_autoptr(GBytes) a = g_variant_get_data_as_bytes(listed);
        g_autoptr(GBytes) b = g_variant_get_data_as_bytes(entry);

        if (g_bytes_equal(a, b))
            return TRUE;
    }
    return FALSE;
}

static void write_photos(LlkStore *store, const char *id, const GPtrArray *photos)
{
    g_autoptr(GVariant) old_index = read_index(store, id);
    g_autoptr(GVariant) index = make_index(photos);
    g_autoptr(GBytes) index_bytes = g_variant_get_data_as_bytes(index);
    g_auto(GStrv) old_parts = list_parts(old_index);
    g_auto(GStrv) parts = list_parts(index);

    for (guint i = 0; old_parts[i] != NULL; i++) {
        g_autofree char *original = name_original(old_parts[i]);

        if (!g_strv_contains((const char *const *)parts, old_parts[i])) {
            llk_store_set_part(store, id, old_parts[i], NULL);
            llk_store_set_part(store, id, original, NULL);
        }
    }
    /* A new crop shows in the entry, as a new glance. */
    for (guint i = 0; i < photos->len; i++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(index, i);

        if (!lists(old_index, entry))
            write_photo(store, id, photos->pdata[i]);
    }
    llk_store_set_part(store, id, INDEX_PART, index_bytes);
}

void llk_photo_store_save(LlkStore *store, const char *id, const char *title,
                          const GPtrArray *photos)
{
    llk_store_begin(store);
    llk_store_put_thing(store, id, LLK_PHOTO_SET_KIND, title);
    write_photos(store, id, photos);
    llk_store_commit(store);
}

void llk_photo_store_keep(LlkStore *store, const char *id, const GPtrArray *unless)
{
    g_autoptr(GVariant) index = make_index(unless);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(index);

    llk_store_keep_version(store, id, INDEX_PART, bytes);
}

char *llk_photo_store_keep_photo(LlkStore *store, const char *id, LlkPhoto *photo, guint place)
{
    g_autoptr(GPtrArray) alone = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GBytes) position = g_bytes_new(&(guint8){(guint8)place}, 1);

    g_ptr_array_add(alone, llk_photo_store_complete(store, id, photo));
    llk_store_begin(store);

    char *entry = llk_store_keep_piece(store, id, LLK_PHOTO_SET_KIND, llk_photo_get_name(photo));
    write_photos(store, entry, alone);
    llk_store_set_part(store, entry, POSITION_PART, position);
    llk_store_commit(store);
    return entry;
}

static gboolean is_same_picture(gconstpointer a, gconstpointer b)
{
    return g_str_equal(llk_photo_get_id((LlkPhoto *)a), llk_photo_get_id((LlkPhoto *)b));
}

void llk_photo_store_take_in(LlkStore *store, const LlkRemoved *piece)
{
    g_autoptr(GPtrArray) alone = llk_photo_store_load(store, piece->thing.id, 1);
    g_autoptr(GPtrArray) photos = llk_photo_store_load(store, piece->origin, LLK_MAX_PHOTOS);
    g_autoptr(GBytes) position = llk_store_dup_part(store, piece->thing.id, POSITION_PART);
    g_autofree char *title = llk_photo_store_dup_title(store, piece->origin);
    guint place = position != NULL && g_bytes_get_size(position) == 1
                      ? *(const guint8 *)g_bytes_get_data(position, NULL)
                      : 0;
    guint found = 0;

    if (alone->len == 0)
        return;

    g_autoptr(LlkPhoto) bare = alone->pdata[0];

    alone->pdata[0] = llk_photo_store_complete(store, piece->thing.id, bare);
    if (g_ptr_array_find_with_equal_func(photos, alone->pdata[0], is_same_picture, &found)) {
        place = found;
        g_free(llk_photo_store_keep_photo(store, piece->origin, photos->pdata[place], place));
        g_ptr_array_remove_index(photos, place);
    }
    if (title == NULL || photos->len == LLK_MAX_PHOTOS) {
        g_free(llk_photo_store_create(store, title != NULL ? title : _("Photos"), alone));
    } else {
        g_ptr_array_insert(photos, (int)MIN(place, photos->len),
                           llk_photo_copy(alone->pdata[0], llk_photo_get_name(bare), photos));
        llk_photo_store_save(store, piece->origin, title, photos);
    }
    llk_store_forget_removed(store, piece->thing.id);
}

static gboolean has_title(gconstpointer set, gconstpointer title)
{
    return strcmp(((const LlkThing *)set)->title, title) == 0;
}

char *llk_photo_store_create(LlkStore *store, const char *title, const GPtrArray *photos)
{
    g_autoptr(GPtrArray) sets = llk_store_list_things(store, LLK_PHOTO_SET_KIND);
    g_autoptr(GVariant) index = make_index(photos);
    g_autoptr(GBytes) index_bytes = g_variant_get_data_as_bytes(index);
    g_autofree char *free_title = g_strdup(title);

    for (guint i = 0; i < sets->len; i++) {
        const LlkThing *set = sets->pdata[i];
        g_autoptr(GBytes) stored = llk_store_dup_part(store, set->id, INDEX_PART);

        if (stored != NULL && g_bytes_equal(stored, index_bytes))
            return g_strdup(set->id);
    }
    for (int number = 2; g_ptr_array_find_with_equal_func(sets, free_title, has_title, NULL);
         number++) {
        g_free(free_title);
        free_title = g_strdup_printf("%s (%d)", title, number);
    }

    char *id = g_uuid_string_random();

    llk_photo_store_save(store, id, free_title, photos);
    return id;
}
