/* The layouts are those of SQLite's "Database File Format". */
#include "store/recovery/pages.h"

#include "store/player/database.h"
#include "store/recovery/image.h"

#define FILE_HEADER_SIZE 100
#define FREE_LIST_OFFSET 32
#define MAX_DEPTH 20
#define MIN_LOCAL ((LLK_PAGE_SIZE - 12) * 32 / 255 - 23)
#define MAX_LOCAL_IN_INDEX ((LLK_PAGE_SIZE - 12) * 64 / 255 - 23)
#define MAX_LOCAL_IN_TABLE (LLK_PAGE_SIZE - 35)
#define OVERFLOW_ROOM (LLK_PAGE_SIZE - 4)

typedef enum {
    INDEX_BRANCH = 2,
    TABLE_BRANCH = 5,
    INDEX_LEAF = 10,
    TABLE_LEAF = 13,
} PageKind;

struct LlkPages {
    const guint8 *bytes;
    gint64 count;
    guint8 *is_taken;
    GByteArray *payload;
};

/* Reading past the end gives zeros, and is remembered. */
typedef struct {
    const guint8 *at;
    gsize left;
    gboolean failed;
} Cursor;

static const guint8 *skip(Cursor *cursor, guint64 size)
{
    const guint8 *start = cursor->at;

    cursor->failed |= size > cursor->left;
    if (cursor->failed)
        return NULL;
    cursor->at += size;
    cursor->left -= size;
    return start;
}

static guint64 read_fixed(Cursor *cursor, guint size)
{
    const guint8 *bytes = skip(cursor, size);
    guint64 number = 0;

    for (guint i = 0; bytes != NULL && i < size; i++)
        number = number << 8 | bytes[i];
    return number;
}

static guint64 read_varint(Cursor *cursor)
{
    guint64 number = 0;

    for (int i = 0; i < 8; i++) {
        const guint64 byte = read_fixed(cursor, 1);

        number = number << 7 | (byte & 0x7f);
        if (byte < 0x80)
            return number;
    }
    return number << 8 | read_fixed(cursor, 1);
}

static LlkValue read_value(Cursor *body, guint64 serial_type)
{
    static const guint sizes[] = {0, 1, 2, 3, 4, 6, 8, 8};

    if (serial_type >= 12) {
        const guint64 size = (serial_type - 12) / 2;

        return (LlkValue){serial_type % 2 == 0 ? SQLITE_BLOB : SQLITE_TEXT, 0,
                          (const char *)skip(body, size), size};
    }
    body->failed |= serial_type >= 10;
    if (serial_type >= 8)
        return (LlkValue){.type = SQLITE_INTEGER, .number = (gint64)serial_type - 8};
    if (serial_type == 0)
        return (LlkValue){.type = SQLITE_NULL};

    const guint64 sign = (guint64)1 << (8 * sizes[serial_type] - 1);
    return (LlkValue){.type = serial_type == 7 ? SQLITE_FLOAT : SQLITE_INTEGER,
                      .number = (gint64)((read_fixed(body, sizes[serial_type]) ^ sign) - sign)};
}

static gboolean read_values(const GByteArray *payload, LlkRecord *record)
{
    Cursor header = {payload->data, payload->len, FALSE};
    Cursor body = header;

    skip(&body, read_varint(&header));

    const gsize body_size = body.left;
    while (header.left > body_size && !header.failed && !body.failed &&
           record->count < LLK_MAX_VALUES)
        record->values[record->count++] = read_value(&body, read_varint(&header));
    return !header.failed && !body.failed && body.left == 0;
}

static const guint8 *peek(const LlkPages *pages, gint64 number)
{
    return number >= 1 && number <= pages->count && !pages->is_taken[number]
               ? pages->bytes + (number - 1) * LLK_PAGE_SIZE
               : NULL;
}

static const guint8 *take_page(LlkPages *pages, gint64 number)
{
    const guint8 *page = peek(pages, number);

    if (page != NULL)
        pages->is_taken[number] = TRUE;
    return page;
}

/* What does not fit into the cell lies on a chain of pages. */
static gboolean read_payload(LlkPages *pages, Cursor *cell, guint64 size, guint64 max_local)
{
    const guint64 share = MIN_LOCAL + (size - MIN_LOCAL) % OVERFLOW_ROOM;
    const guint64 local = size <= max_local ? size : share <= max_local ? share : MIN_LOCAL;
    const guint8 *start = skip(cell, local);
    gint64 next = local < size ? (gint64)read_fixed(cell, 4) : 0;

    if (cell->failed)
        return FALSE;
    g_byte_array_append(g_byte_array_set_size(pages->payload, 0), start, (guint)local);
    while (pages->payload->len < size) {
        const guint8 *page = take_page(pages, next);

        if (page == NULL)
            return FALSE;
        g_byte_array_append(pages->payload, page + 4,
                            (guint)MIN(size - pages->payload->len, OVERFLOW_ROOM));
        next = llk_image_number(page);
    }
    return next == 0;
}

typedef struct {
    LlkPages *pages;
    LlkRecordTaker take;
    gpointer data;
} Walk;

static gboolean read_record(const Walk *walk, Cursor *cell, gboolean has_rowid)
{
    const guint64 size = read_varint(cell);
    LlkRecord record;

    record.has_rowid = has_rowid;
    record.rowid = has_rowid ? (gint64)read_varint(cell) : 0;
    record.count = 0;
    return read_payload(walk->pages, cell, size,
                        has_rowid ? MAX_LOCAL_IN_TABLE : MAX_LOCAL_IN_INDEX) &&
           read_values(walk->pages->payload, &record) && walk->take(&record, walk->data);
}

static gboolean walk_page(const Walk *walk, gint64 number, int depth)
{
    const guint8 *page = peek(walk->pages, number);
    Cursor header = {page, LLK_PAGE_SIZE, FALSE};

    if (page == NULL || depth > MAX_DEPTH)
        return FALSE;
    skip(&header, number == LLK_SCHEMA_ROOT ? FILE_HEADER_SIZE : 0);

    const guint64 kind = read_fixed(&header, 1);
    const gboolean is_branch = kind == INDEX_BRANCH || kind == TABLE_BRANCH;
    if (!is_branch && kind != INDEX_LEAF && kind != TABLE_LEAF)
        return FALSE;
    take_page(walk->pages, number);
    skip(&header, 2);

    const guint64 cells = read_fixed(&header, 2);
    const guint64 content = read_fixed(&header, 2);
    skip(&header, 1);

    const gint64 last_child = is_branch ? (gint64)read_fixed(&header, 4) : 0;
    gboolean is_whole = cells > 0 || content == LLK_PAGE_SIZE;

    for (guint64 i = 0; i < cells && !header.failed; i++) {
        Cursor cell = {page, LLK_PAGE_SIZE, FALSE};

        skip(&cell, read_fixed(&header, 2));
        if (is_branch)
            is_whole &= walk_page(walk, (gint64)read_fixed(&cell, 4), depth + 1);
        if (kind != TABLE_BRANCH)
            is_whole &= read_record(walk, &cell, kind == TABLE_LEAF);
    }
    if (is_branch)
        is_whole &= walk_page(walk, last_child, depth + 1);
    return is_whole && !header.failed;
}

gboolean llk_pages_walk(LlkPages *pages, gint64 root, LlkRecordTaker take, gpointer data)
{
    return walk_page(&(Walk){pages, take, data}, root, 0);
}

static void take_free_pages(LlkPages *pages)
{
    const guint8 *trunk = pages->count > 0
                              ? take_page(pages, llk_image_number(pages->bytes + FREE_LIST_OFFSET))
                              : NULL;

    for (; trunk != NULL; trunk = take_page(pages, llk_image_number(trunk)))
        for (gsize i = 0; i < MIN(llk_image_number(trunk + 4), LLK_PAGE_SIZE / 4 - 2); i++)
            take_page(pages, llk_image_number(trunk + 8 + 4 * i));
}

void llk_pages_gather_strays(LlkPages *pages, LlkRecordTaker take, gpointer data)
{
    take_free_pages(pages);
    for (gint64 number = 1; number <= pages->count; number++)
        llk_pages_walk(pages, number, take, data);
}

LlkPages *llk_pages_new(GBytes *image)
{
    LlkPages *pages = g_new(LlkPages, 1);
    const gsize count = g_bytes_get_size(image) / LLK_PAGE_SIZE;

    *pages = (LlkPages){g_bytes_get_data(image, NULL), (gint64)count, g_malloc0(count + 1),
                        g_byte_array_sized_new(LLK_PAGE_SIZE)};
    return pages;
}

void llk_pages_free(LlkPages *pages)
{
    g_byte_array_unref(pages->payload);
    g_free(pages->is_taken);
    g_free(pages);
}
