#include "store/challenges/wrapping.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/challenges/contents.h"
#include "store/encoding.h"

/* As they read without their hyphens. Each has an O, which no digit is. */
#define SIGNATURE "LLKGHOST"
#define OPENING "GO"
#define CLOSING "LLKOVER"

#define BASE 58
#define BLOCK_BYTES 8
#define BLOCK_DIGITS 11
#define CHECK_BYTES 4
#define MAX_DIGITS ((LLK_CHALLENGE_MAX_PAYLOAD_BYTES / BLOCK_BYTES + 1) * BLOCK_DIGITS)

static const char digits[BASE + 1] = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

static void compute_check(const guint8 *data, gsize size, guint8 check[CHECK_BYTES])
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize length = sizeof digest;

    g_checksum_update(sum, data, (gssize)size);
    g_checksum_get_digest(sum, digest, &length);
    memcpy(check, digest, CHECK_BYTES);
}

static void append_block(GString *text, const guint8 *block)
{
    char written[BLOCK_DIGITS];
    guint64 value = 0;

    for (int i = 0; i < BLOCK_BYTES; i++)
        value = value << 8 | block[i];
    for (int i = BLOCK_DIGITS - 1; i >= 0; i--, value /= BASE)
        written[i] = digits[value % BASE];
    g_string_append_len(text, written, BLOCK_DIGITS);
}

/* NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not see automatic cleanup. */
char *llk_wrapping_wrap(GBytes *payload, LlkChallengeForm form)
{
    const gsize size = g_bytes_get_size(payload);
    const gsize padded = (CHECK_BYTES + size + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
    g_autofree guint8 *data = g_malloc0(padded);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "LLK-GHOST-%d-GO-", (int)form);
    if (size > 0)
        memcpy(data + CHECK_BYTES, g_bytes_get_data(payload, NULL), size);
    compute_check(data + CHECK_BYTES, padded - CHECK_BYTES, data);
    for (gsize i = 0; i < padded; i += BLOCK_BYTES)
        append_block(text, data + i);
    g_string_append(text, "-LLK-OVER");
    return g_string_free(text, FALSE);
}
/* NOLINTEND(clang-analyzer-unix.Malloc) */

/* Spaces, breaks and quote marks, as a web page's source spells them. */
static gsize measure_markup(const char *text)
{
    static const char *const spellings[] = {"&gt;",  "&nbsp;", "&quot;", "<br>",
                                            "<br/>", "<br />", "<wbr>"};

    for (gsize i = 0; (*text == '&' || *text == '<') && i < G_N_ELEMENTS(spellings); i++)
        if (g_ascii_strncasecmp(text, spellings[i], strlen(spellings[i])) == 0)
            return strlen(spellings[i]);
    return 0;
}

static char *keep_letters_and_digits(const char *bytes, gsize length)
{
    LlkDecoding decoding;
    g_autofree char *text = llk_encoding_decode(bytes, length, "", &decoding, NULL);
    GString *kept = g_string_new(NULL);

    /* A stray byte in the words around a code is no reason to lose it. */
    if (text == NULL)
        text = g_utf8_make_valid(bytes, (gssize)length);
    for (const char *at = text; *at != '\0';) {
        const gsize markup = measure_markup(at);
        const gunichar character = llk_folded_at(at);

        if (markup == 0 && character < 0x80 && g_ascii_isalnum((char)character))
            g_string_append_c(kept, (char)character);
        at = markup > 0 ? at + markup : g_utf8_next_char(at);
    }
    return g_string_free(kept, FALSE);
}

static gboolean read_block(const char *text, guint8 *block)
{
    guint64 value = 0;

    for (int i = 0; i < BLOCK_DIGITS; i++) {
        const char *digit = strchr(digits, text[i]);

        if (digit == NULL || !g_uint64_checked_mul(&value, value, BASE) ||
            !g_uint64_checked_add(&value, value, (guint64)(digit - digits)))
            return FALSE;
    }
    for (int i = BLOCK_BYTES - 1; i >= 0; i--, value >>= 8)
        block[i] = (guint8)value;
    return TRUE;
}

/* NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not see automatic cleanup. */
/* NULL unless the digits are as they were written. */
static GBytes *read_digits(const char *text, gsize count)
{
    if (count == 0 || count % BLOCK_DIGITS != 0)
        return NULL;

    const gsize size = count / BLOCK_DIGITS * BLOCK_BYTES;
    g_autofree guint8 *data = g_malloc0(size);
    guint8 check[CHECK_BYTES];

    for (gsize i = 0; i < count / BLOCK_DIGITS; i++)
        if (!read_block(text + i * BLOCK_DIGITS, data + i * BLOCK_BYTES))
            return NULL;
    compute_check(data + CHECK_BYTES, size - CHECK_BYTES, check);
    return memcmp(check, data, CHECK_BYTES) == 0
               ? g_bytes_new(data + CHECK_BYTES, size - CHECK_BYTES)
               : NULL;
}
/* NOLINTEND(clang-analyzer-unix.Malloc) */

/* `text` is what lies between one signature and the next. */
static GBytes *read_code(const char *text, LlkChallengeForm *form, LlkChallengeError *fault)
{
    char *rest = NULL;
    const guint64 version = g_ascii_strtoull(text, &rest, 10);
    const char *end = strstr(rest, CLOSING);

    if (version > LLK_CHALLENGE_FORM_MISTAKES && g_str_has_prefix(rest, OPENING)) {
        *fault = LLK_CHALLENGE_ERROR_NEWER;
        return NULL;
    }
    *fault = end == NULL ? LLK_CHALLENGE_ERROR_TRUNCATED : LLK_CHALLENGE_ERROR_DAMAGED;
    if (end == NULL || version < LLK_CHALLENGE_FORM_PLAIN || !g_str_has_prefix(rest, OPENING))
        return NULL;

    const char *start = rest + strlen(OPENING);

    *form = (LlkChallengeForm)version;
    if ((gsize)(end - start) <= MAX_DIGITS)
        return read_digits(start, (gsize)(end - start));
    *fault = LLK_CHALLENGE_ERROR_TOO_LARGE;
    return NULL;
}

/* In one pass, since a sanitizer's strstr() measures all the text that is left at each call. */
static const char *find_signature(const char *text)
{
    while (*text != '\0' && (*text != 'L' || strncmp(text, SIGNATURE, strlen(SIGNATURE)) != 0))
        text++;
    return text;
}

GBytes *llk_wrapping_unwrap(const char *bytes, gsize length, LlkChallengeForm *form, GError **error)
{
    g_autofree char *text =
        keep_letters_and_digits(length > 0 ? bytes : "", MIN(length, LLK_CHALLENGE_MAX_TEXT_BYTES));
    const char *next = find_signature(text);
    LlkChallengeError first_fault = LLK_CHALLENGE_ERROR_ABSENT;

    if (*next == '\0')
        return llk_challenge_fail(error, strstr(text, CLOSING) != NULL
                                             ? LLK_CHALLENGE_ERROR_TRUNCATED
                                             : LLK_CHALLENGE_ERROR_ABSENT);
    if (length > LLK_CHALLENGE_MAX_TEXT_BYTES)
        return llk_challenge_fail(error, LLK_CHALLENGE_ERROR_TOO_LARGE);
    /* A reply may quote the start of one code above the whole of another. */
    while (*next != '\0') {
        const char *start = next + strlen(SIGNATURE);

        next = find_signature(start);

        g_autofree char *code = g_strndup(start, (gsize)(next - start));
        LlkChallengeError fault = LLK_CHALLENGE_ERROR_ABSENT;
        GBytes *payload = read_code(code, form, &fault);

        if (payload != NULL)
            return payload;
        if (first_fault == LLK_CHALLENGE_ERROR_ABSENT)
            first_fault = fault;
    }
    return llk_challenge_fail(error, first_fault);
}
