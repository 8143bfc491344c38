/* The layouts are those of SQLite's "Database File Format". */
#include "store/recovery/image.h"

#include <string.h>

#include "store/player/schema.h"

#define MAGIC "SQLite format 3"
#define VERSION_OFFSET 60
#define APPLICATION_OFFSET 68
#define HEADER_SIZE 100

#define LOG_MAGIC 0x377f0682 /* one more if its sums are big-endian */
#define LOG_HEADER_SIZE 32
#define FRAME_HEADER_SIZE 24
#define FRAME_SIZE (FRAME_HEADER_SIZE + LLK_PAGE_SIZE)
#define MAX_PAGES (G_MAXINT / LLK_PAGE_SIZE)

int llk_image_get_version(GBytes *image)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(image, &size);

    if (size < HEADER_SIZE || memcmp(bytes, MAGIC, sizeof MAGIC) != 0 ||
        llk_image_number(bytes + APPLICATION_OFFSET) != LLK_APPLICATION_ID)
        return 0;
    return (int)(llk_image_number(bytes + VERSION_OFFSET) & G_MAXINT);
}

static void resize(GArray *pages, guint count)
{
    g_array_set_size(pages, MIN(count, MAX_PAGES) * LLK_PAGE_SIZE);
}

/* Through SQLite's own descriptor: closing another would drop this process's locks. */
static int read_pages(const char *path, GArray *pages)
{
    g_autoptr(LlkDatabase) db = llk_database_open(path);
    sqlite3_file *file = NULL;
    sqlite3_int64 size = 0;
    guint unreadable = 0;

    if (db->fault != 0)
        return db->fault == ENOENT ? 0 : db->fault;
    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (file->pMethods->xFileSize(file, &size) != SQLITE_OK)
        return EIO;
    resize(pages, (guint)MIN(size / LLK_PAGE_SIZE, MAX_PAGES));
    for (guint at = 0; at < pages->len; at += LLK_PAGE_SIZE) {
        if (file->pMethods->xRead(file, pages->data + at, LLK_PAGE_SIZE, at) != SQLITE_OK) {
            memset(pages->data + at, 0, LLK_PAGE_SIZE);
            unreadable += LLK_PAGE_SIZE;
        }
    }
    /* A bad patch is damage. More than that is a drive or a network that may come back. */
    return unreadable > pages->len / 4 ? EIO : 0;
}

typedef struct {
    gboolean is_big_endian;
    guint32 values[2];
} Sums;

static void add_to_sums(Sums *sums, const guint8 *bytes, gsize size)
{
    for (gsize i = 0; i < size / 4; i++) {
        const guint32 word = llk_image_number(bytes + 4 * i);

        sums->values[i % 2] +=
            (sums->is_big_endian ? word : GUINT32_SWAP_LE_BE(word)) + sums->values[1 - i % 2];
    }
}

static gboolean sums_match(const Sums *sums, const guint8 *stored)
{
    return sums->values[0] == llk_image_number(stored) &&
           sums->values[1] == llk_image_number(stored + 4);
}

/* The end of the last transaction that is whole, or 0. */
static gsize find_log_end(const guint8 *log, gsize size)
{
    if (size < LOG_HEADER_SIZE || (llk_image_number(log) & ~1U) != LOG_MAGIC)
        return 0;

    Sums sums = {.is_big_endian = log[3] & 1};
    gsize end = 0;

    add_to_sums(&sums, log, LOG_HEADER_SIZE - 8);
    for (gsize at = LOG_HEADER_SIZE; at + FRAME_SIZE <= size; at += FRAME_SIZE) {
        const guint8 *frame = log + at;

        add_to_sums(&sums, frame, 8);
        add_to_sums(&sums, frame + FRAME_HEADER_SIZE, LLK_PAGE_SIZE);
        if (!sums_match(&sums, frame + 16))
            break;
        if (llk_image_number(frame + 4) != 0)
            end = at + FRAME_SIZE;
    }
    return end;
}

static int play_log(const char *path, GArray *pages)
{
    g_autofree char *name = g_strconcat(path, "-wal", NULL);
    g_autofree guint8 *log = NULL;
    g_autoptr(GError) error = NULL;
    gsize size = 0;

    if (!g_file_get_contents(name, (char **)&log, &size, &error))
        return g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ? 0 : EIO;

    const gsize end = find_log_end(log, size);
    if (end > 0)
        resize(pages, llk_image_number(log + end - FRAME_SIZE + 4));
    for (gsize at = LOG_HEADER_SIZE; at < end; at += FRAME_SIZE) {
        const gsize page = llk_image_number(log + at);

        if (page >= 1 && page <= pages->len / LLK_PAGE_SIZE)
            memcpy(pages->data + (page - 1) * LLK_PAGE_SIZE, log + at + FRAME_HEADER_SIZE,
                   LLK_PAGE_SIZE);
    }
    return 0;
}

GBytes *llk_image_read(const char *path, int *fault)
{
    g_autoptr(GArray) pages = g_array_new(FALSE, TRUE, 1);
    gsize size = 0;

    *fault = read_pages(path, pages);
    if (*fault == 0)
        *fault = play_log(path, pages);
    if (*fault != 0)
        return NULL;

    gpointer bytes = g_array_steal(pages, &size);
    return g_bytes_new_take(bytes, size);
}
