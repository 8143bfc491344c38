#include "ui/photos/scan.h"

#include "ui/art/photo.h"

#define ATTRIBUTES "standard::type,standard::name,standard::size,standard::content-type,id::file"

typedef struct {
    GFile *file;
    GFileInfo *info;
    char *name;
    char *sort_key;
    int depth;
} Entry;

typedef struct {
    LlkScan *scan;
    GPtrArray *entries; /* a queue, which makes the search breadth first */
    GHashTable *folders_seen;
    int n_listed;
    GPtrArray *omissions;
    GCancellable *cancellable;
} Search;

gboolean llk_scan_is_image(GFileInfo *info)
{
    static const char *const extensions[] = {".jpg",  ".jpeg", ".png",  ".gif",  ".bmp",
                                             ".tif",  ".tiff", ".webp", ".avif", ".heic",
                                             ".heif", ".jxl",  NULL};
    const char *type =
        g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE);
    const char *name = g_file_info_get_attribute_byte_string(info, G_FILE_ATTRIBUTE_STANDARD_NAME);
    const char *dot = name != NULL ? strrchr(name, '.') : NULL;
    g_autofree char *extension = g_ascii_strdown(dot != NULL ? dot : "", -1);

    return g_strv_contains(extensions, extension) ||
           (type != NULL && g_str_has_prefix(type, "image/"));
}

/* An archive made on Chinese Windows unpacks to names in GB18030. */
static char *name_of(GFile *file)
{
    g_autofree char *bytes = g_file_get_basename(file);
    g_autofree char *converted = NULL;

    if (bytes != NULL && !g_utf8_validate(bytes, -1, NULL))
        converted = g_convert(bytes, -1, "UTF-8", "GB18030", NULL, NULL, NULL);
    return llk_photo_clean_name(converted != NULL ? converted : bytes != NULL ? bytes : "");
}

static Entry *entry_new(GFile *file, GFileInfo *info, int depth)
{
    Entry *entry = g_new(Entry, 1);
    char *name = name_of(file);

    *entry = (Entry){g_object_ref(file), g_object_ref(info), name,
                     g_utf8_collate_key_for_filename(name, -1), depth};
    return entry;
}

static void entry_free(gpointer data)
{
    Entry *entry = data;

    g_object_unref(entry->file);
    g_object_unref(entry->info);
    g_free(entry->name);
    g_free(entry->sort_key);
    g_free(entry);
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return strcmp((*(Entry *const *)a)->sort_key, (*(Entry *const *)b)->sort_key);
}

static void found_free(gpointer data)
{
    LlkFound *found = data;

    g_object_unref(found->file);
    g_free(found->name);
    g_free(found);
}

static gboolean is_folder(GFileInfo *info)
{
    return g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY;
}

static void list_folder(Search *search, const Entry *folder)
{
    g_autoptr(GFileEnumerator) listing = g_file_enumerate_children(
        folder->file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, search->cancellable, NULL);
    GPtrArray *children = g_ptr_array_new();
    GFileInfo *info = NULL;
    GFile *file;
    gboolean is_readable = listing != NULL;

    while (is_readable) {
        is_readable = g_file_enumerator_iterate(listing, &info, &file, search->cancellable, NULL);
        if (!is_readable || info == NULL)
            break;
        if (++search->n_listed > LLK_SCAN_MAX_ENTRIES) {
            search->scan->is_partial = TRUE;
            break;
        }
        /* Hidden folders hold thumbnails, and hidden files a Mac's notes on each photo. */
        if (g_file_info_get_name(info)[0] != '.' && (is_folder(info) || llk_scan_is_image(info)))
            g_ptr_array_add(children, entry_new(file, info, folder->depth + 1));
    }
    if (!is_readable)
        llk_omissions_add(search->omissions, folder->name, LLK_FILE_FLAW_UNREADABLE, NULL);
    g_ptr_array_sort(children, compare_entries);
    g_ptr_array_extend_and_steal(search->entries, children);
}

static void visit_folder(Search *search, const Entry *folder)
{
    const char *id = g_file_info_get_attribute_string(folder->info, G_FILE_ATTRIBUTE_ID_FILE);

    /* A link may lead back to it. */
    if (id != NULL && !g_hash_table_add(search->folders_seen, (gpointer)id))
        return;
    if (folder->depth > LLK_SCAN_MAX_DEPTH)
        llk_omissions_add(search->omissions, folder->name, LLK_FILE_FLAW_TOO_DEEP, NULL);
    else if (search->n_listed <= LLK_SCAN_MAX_ENTRIES)
        list_folder(search, folder);
}

static void visit_image(Search *search, const Entry *image)
{
    const GFileType type = g_file_info_get_file_type(image->info);

    /* Reading a pipe would wait for ever. Links are followed, so one that is left is broken. */
    if (type != G_FILE_TYPE_REGULAR) {
        llk_omissions_add(search->omissions, image->name,
                          type == G_FILE_TYPE_SPECIAL ? LLK_FILE_FLAW_NOT_A_FILE
                                                      : LLK_FILE_FLAW_UNREADABLE,
                          NULL);
    } else if (search->scan->images->len == LLK_SCAN_MAX_IMAGES) {
        search->scan->is_partial = TRUE;
    } else {
        LlkFound *found = g_new(LlkFound, 1);

        *found = (LlkFound){g_object_ref(image->file), g_strdup(image->name),
                            g_file_info_get_size(image->info)};
        g_ptr_array_add(search->scan->images, found);
    }
}

static void add_chosen(Search *search, GFile *file, gboolean is_alone)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, search->cancellable, NULL);
    g_autofree char *name = name_of(file);

    if (info == NULL)
        llk_omissions_add(search->omissions, name, LLK_FILE_FLAW_UNREADABLE, NULL);
    else if (is_folder(info) || llk_scan_is_image(info))
        g_ptr_array_add(search->entries, entry_new(file, info, 0));
    if (info != NULL && is_folder(info) && is_alone)
        search->scan->folder_name = g_steal_pointer(&name);
}

void llk_scan_run(LlkScan *self, const GPtrArray *files, GPtrArray *omissions,
                  GCancellable *cancellable)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(entry_free);
    g_autoptr(GHashTable) folders_seen = g_hash_table_new(g_str_hash, g_str_equal);
    Search search = {self, entries, folders_seen, 0, omissions, cancellable};

    *self = (LlkScan){g_ptr_array_new_with_free_func(found_free), NULL, FALSE};
    for (guint i = 0; i < files->len && !g_cancellable_is_cancelled(cancellable); i++)
        add_chosen(&search, files->pdata[i], files->len == 1);
    g_ptr_array_sort(entries, compare_entries);

    for (guint i = 0; i < entries->len && !g_cancellable_is_cancelled(cancellable); i++) {
        const Entry *entry = entries->pdata[i];

        if (is_folder(entry->info))
            visit_folder(&search, entry);
        else
            visit_image(&search, entry);
    }
}

void llk_scan_clear(LlkScan *self)
{
    g_clear_pointer(&self->images, g_ptr_array_unref);
    g_clear_pointer(&self->folder_name, g_free);
}
