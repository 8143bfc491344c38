#include "store/encoding.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/characters.h"
#include "store/boards/messages.h"

#define UTF8_MARK "\xEF\xBB\xBF"

static gboolean starts_with(const char *bytes, gsize length, const char *prefix)
{
    return length >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

/* The other files that spreadsheets save: .xlsx and .ods, then .xls and .et. */
static gboolean is_workbook(const char *bytes, gsize length)
{
    return starts_with(bytes, length, "PK\x03\x04") ||
           starts_with(bytes, length, "\xD0\xCF\x11\xE0");
}

static gboolean is_board_character(gunichar c)
{
    c = llk_fold_character(c);
    return c == '\t' || c == '\n' || c == '\r' || (c >= ' ' && c <= '~');
}

/* Counting zero bytes would not do: a full-width space has its zero at the other end. */
static const char *detect_unmarked_utf16(const char *bytes, gsize length)
{
    const guchar *units = (const guchar *)bytes;
    gsize little = 0;
    gsize big = 0;

    /* Neither byte occurs in UTF-8 or GB18030 text, and UTF-16 cannot spell a cell without one. */
    if (memchr(bytes, 0x00, length) == NULL && memchr(bytes, 0xFF, length) == NULL)
        return NULL;
    for (gsize i = 0; i + 1 < length; i += 2) {
        little += is_board_character(units[i] + units[i + 1] * 256U) ? 1 : 0;
        big += is_board_character(units[i] * 256U + units[i + 1]) ? 1 : 0;
    }
    /* Long Chinese comments aside, a board file is made of such characters. */
    if (MAX(little, big) < 3 || MAX(little, big) < length / 2 / 16)
        return NULL;
    return little >= big ? "UTF-16LE" : "UTF-16BE";
}

static gboolean is_everyday_letter(gunichar c)
{
    return c < 0x180 ||                  /* Latin */
           (c >= 0x386 && c <= 0x3CE) || /* Greek */
           (c >= 0x400 && c <= 0x45F) || /* Cyrillic */
           (c >= 0x621 && c <= 0x64A);   /* Arabic */
}

/* Some short Chinese titles are valid UTF-8 by chance: 小猫 in GB18030 is "Сè". They give
 * themselves away by rare letters, or by two alphabets in one word. */
gboolean llk_encoding_looks_like_gb18030(const char *text, gsize length)
{
    gboolean is_odd = FALSE;
    gunichar previous = ' ';

    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        if (c >= 0x80) {
            const gboolean is_common_hanzi = c < 0x800 && (guchar)at[1] >= 0xA1;

            if (!is_common_hanzi || (previous < 0x80 && g_ascii_isalpha(previous)) ||
                (at + 2 < text + length && g_ascii_isalpha(at[2])))
                return FALSE;
            if (!is_everyday_letter(c) ||
                (previous >= 0xC0 && c >= 0xC0 &&
                 g_unichar_get_script(c) != g_unichar_get_script(previous)))
                is_odd = TRUE;
        }
        previous = c;
    }
    return is_odd;
}

gboolean llk_encoding_looks_garbled(const char *text)
{
    /* Big5 and Western text land outside the everyday characters, which GB2312 holds. */
    g_autoptr(GError) error = NULL;
    g_autofree char *everyday = g_convert(text, -1, "GB2312", "UTF-8", NULL, NULL, &error);

    return everyday == NULL &&
           g_error_matches(error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE);
}

static const char *detect(const char *bytes, gsize length)
{
    if (starts_with(bytes, length, UTF8_MARK))
        return "UTF-8";
    if (starts_with(bytes, length, "\xFF\xFE"))
        return "UTF-16LE";
    if (starts_with(bytes, length, "\xFE\xFF"))
        return "UTF-16BE";

    const char *utf16 = detect_unmarked_utf16(bytes, length);

    if (utf16 != NULL)
        return utf16;
    if (g_utf8_validate_len(bytes, length, NULL) && !llk_encoding_looks_like_gb18030(bytes, length))
        return "UTF-8";
    return "GB18030";
}

static char *tidy_line_breaks(const char *text, const char *end)
{
    GString *tidy = g_string_sized_new((gsize)(end - text));

    while (starts_with(text, (gsize)(end - text), UTF8_MARK))
        text += strlen(UTF8_MARK);
    for (; text < end; text = g_utf8_next_char(text)) {
        const gunichar c = g_utf8_get_char(text);

        if (c != '\r' || text + 1 == end || text[1] != '\n')
            g_string_append_unichar(tidy, llk_is_line_break(c) ? '\n' : c);
    }
    return g_string_free(tidy, FALSE);
}

static int count_lines(const char *text)
{
    int lines = 1;

    for (; *text != '\0'; text++)
        lines += *text == '\n';
    return lines;
}

/* Converts as far as the bytes make sense. NULL means that the system lacks the encoding. */
static char *convert_sound_part(const char *bytes, gsize length, const char *encoding,
                                gsize *converted_length, gboolean *is_whole)
{
    gsize sound = 0;
    g_autoptr(GError) error = NULL;
    char *text =
        g_convert(bytes, (gssize)length, "UTF-8", encoding, &sound, converted_length, &error);

    *is_whole = text != NULL && sound == length;
    if (text != NULL || !g_error_matches(error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE))
        return text;
    return g_convert(bytes, (gssize)sound, "UTF-8", encoding, NULL, converted_length, NULL);
}

char *llk_encoding_decode(const char *bytes, gsize length, gboolean *is_guess, GError **error)
{
    if (is_workbook(bytes, length)) {
        llk_refuse(error, LLK_NO_LINE,
                   _("This is a workbook or an archive, not a text file. In the spreadsheet, use "
                     "Save As and choose CSV."));
        return NULL;
    }

    const char *encoding = detect(bytes, length);
    g_autofree char *converted = NULL;
    gboolean is_whole = TRUE;

    *is_guess = g_str_equal(encoding, "GB18030");
    if (!g_str_equal(encoding, "UTF-8")) {
        gsize converted_length = 0;

        converted = convert_sound_part(bytes, length, encoding, &converted_length, &is_whole);
        if (converted == NULL) {
            llk_refuse(error, LLK_NO_LINE,
                       _("The file seems to be in the %s encoding, which this system cannot "
                         "convert. Save it again as UTF-8."),
                       encoding);
            return NULL;
        }
        bytes = converted;
        length = converted_length;
    }

    const char *end = NULL;
    const gboolean is_text = g_utf8_validate_len(bytes, length, &end);
    g_autofree char *text = tidy_line_breaks(bytes, end);

    if (is_text && is_whole)
        return g_steal_pointer(&text);
    llk_refuse(error, count_lines(text),
               _("This is not text in UTF-8, UTF-16 or GB18030. If it is a board or a word list, "
                 "save it again as UTF-8."));
    return NULL;
}
