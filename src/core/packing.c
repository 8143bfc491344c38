#include "core/packing.h"

#include <string.h>

#include "core/slide.h"

#define BYTES_PER_PAIR 4

GBytes *llk_pack_cells(const LlkPosition *position)
{
    GByteArray *bytes = g_byte_array_new();

    for (int row = 1; row <= position->rows; row++)
        g_byte_array_append(bytes, &position->cells[row][1], (guint)position->columns);
    if (llk_position_has_traits(position))
        for (int row = 1; row <= position->rows; row++)
            g_byte_array_append(bytes, &position->traits[row][1], (guint)position->columns);
    return g_byte_array_free_to_bytes(bytes);
}

static gboolean unpack_traits(const guint8 *traits, LlkPosition *position)
{
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        llk_position_set_trait(position, spot, traits[i] % LLK_N_TRAITS);
        if (llk_position_get_trait(position, spot) != traits[i])
            return FALSE;
    }
    return llk_position_has_traits(position) && !llk_position_lacks_key(position);
}

gboolean llk_unpack_cells(GBytes *cells, LlkPosition *position)
{
    int counts[G_MAXUINT8 + 1] = {0};
    gsize size = 0;
    const LlkCell *next = g_bytes_get_data(cells, &size);
    const gboolean has_traits = size == 2 * (gsize)llk_position_size(position);

    if (size != (gsize)llk_position_size(position) && !has_traits)
        return FALSE;
    llk_position_drop_traits(position);
    for (int row = 1; row <= position->rows; row++)
        for (int column = 1; column <= position->columns; column++)
            counts[position->cells[row][column] = *next++]++;
    for (int cell = 1; cell < LLK_CELL_STONE; cell++)
        if (cell <= LLK_N_TYPES ? counts[cell] % 2 != 0 : counts[cell] > 0)
            return FALSE;
    if (has_traits && !unpack_traits(next, position))
        return FALSE;

    LlkPosition settled = *position;
    llk_slide_settle(&settled, NULL);
    return llk_position_equal(&settled, position);
}

GBytes *llk_pack_pairs(const GArray *pairs)
{
    GByteArray *bytes = g_byte_array_new();

    for (guint i = 0; i < pairs->len; i++) {
        const LlkPair pair = g_array_index(pairs, LlkPair, i);
        const guint8 packed[BYTES_PER_PAIR] = {(guint8)pair.first.row, (guint8)pair.first.column,
                                               (guint8)pair.second.row, (guint8)pair.second.column};

        g_byte_array_append(bytes, packed, BYTES_PER_PAIR);
    }
    return g_byte_array_free_to_bytes(bytes);
}

GArray *llk_unpack_pairs(GBytes *bytes)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);

    if (size % BYTES_PER_PAIR != 0 || size / BYTES_PER_PAIR > LLK_MAX_CELLS / 2)
        return NULL;
    for (gsize i = 0; i < size; i++)
        if (data[i] < 1 || data[i] > LLK_MAX_SIDE)
            return NULL;

    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    g_array_set_size(pairs, (guint)(size / BYTES_PER_PAIR));
    for (guint i = 0; i < pairs->len; i++, data += BYTES_PER_PAIR)
        g_array_index(pairs, LlkPair, i) = (LlkPair){{data[0], data[1]}, {data[2], data[3]}};
    return pairs;
}

char *llk_pack_text(GBytes *bytes)
{
    return g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

GBytes *llk_unpack_text(const char *text)
{
    const gsize length = strlen(text);
    const gsize digits =
        strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
    gsize size = 0;

    /* GLib's decoder would skip what it does not know. */
    if (length == 0 || length % 4 != 0 || length - digits > 2 ||
        strspn(text + digits, "=") != length - digits)
        return NULL;

    guchar *data = g_base64_decode(text, &size);
    return g_bytes_new_take(data, size);
}
