#include "store/encoding.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <string.h>
#include <unicode/ucsdet.h>

#include "store/boards/messages.h"
#include "store/library.h"

#define UTF8_MARK "\xEF\xBB\xBF"
#define REPLACEMENT "\xEF\xBF\xBD"
#define USUAL_ENCODING "GB18030"
#define SAMPLE_BYTES ((gsize)64 * 1024)
/* ICU's confidence, out of 100. */
#define SURE_ABOVE 60
#define LIKELY_ABOVE 30

typedef struct {
    const char *name;
    const char *label;
    const char *answers[3]; /* ICU's names for it, and for the encodings that it extends */
    /* ICU judges these by the ASCII words too, so it finds any list with English in it Western. */
    gboolean is_single_byte;
} Encoding;

static const Encoding encodings[] = {
    {USUAL_ENCODING, N_("Simplified Chinese (GB18030)"), {"GB18030"}, FALSE},
    {"Big5", N_("Traditional Chinese (Big5)"), {"Big5"}, FALSE},
    {"CP932", N_("Japanese (Shift-JIS)"), {"Shift_JIS"}, FALSE},
    {"EUC-JP", N_("Japanese (EUC-JP)"), {"EUC-JP"}, FALSE},
    {"CP949", N_("Korean (EUC-KR)"), {"EUC-KR"}, FALSE},
    {"Windows-1252", N_("Western (Windows-1252)"), {"windows-1252", "ISO-8859-1"}, TRUE},
    {"Windows-1250", N_("Central European (Windows-1250)"), {"windows-1250"}, TRUE},
    {"ISO-8859-2", N_("Central European (ISO-8859-2)"), {"ISO-8859-2"}, TRUE},
    {"Windows-1251", N_("Cyrillic (Windows-1251)"), {"windows-1251"}, TRUE},
    {"KOI8-R", N_("Cyrillic (KOI8-R)"), {"KOI8-R"}, TRUE},
    {"Windows-1253", N_("Greek (Windows-1253)"), {"windows-1253", "ISO-8859-7"}, TRUE},
    {"Windows-1254", N_("Turkish (Windows-1254)"), {"windows-1254", "ISO-8859-9"}, TRUE},
    {"Windows-1255",
     N_("Hebrew (Windows-1255)"),
     {"windows-1255", "ISO-8859-8", "ISO-8859-8-I"},
     TRUE},
    {"Windows-1256", N_("Arabic (Windows-1256)"), {"windows-1256"}, TRUE},
    {"UTF-8", N_("Unicode (UTF-8)"), {"UTF-8"}, FALSE},
    {"UTF-16LE", N_("Unicode (UTF-16LE)"), {"UTF-16LE"}, FALSE},
    {"UTF-16BE", N_("Unicode (UTF-16BE)"), {"UTF-16BE"}, FALSE},
};

int llk_encoding_count(void)
{
    return G_N_ELEMENTS(encodings);
}

const char *llk_encoding_get_name(int index)
{
    g_return_val_if_fail(index >= 0 && index < llk_encoding_count(), NULL);

    return encodings[index].name;
}

const char *llk_encoding_get_label(int index)
{
    g_return_val_if_fail(index >= 0 && index < llk_encoding_count(), NULL);

    return _(encodings[index].label);
}

int llk_encoding_find(const char *name)
{
    for (int i = 0; i < llk_encoding_count(); i++)
        if (g_ascii_strcasecmp(name, encodings[i].name) == 0)
            return i;
    return -1;
}

static const Encoding *find_answer(const char *answer)
{
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        for (gsize j = 0; j < G_N_ELEMENTS(encodings[i].answers); j++)
            if (g_strcmp0(answer, encodings[i].answers[j]) == 0)
                return &encodings[i];
    return NULL;
}

static gboolean starts_with(const char *bytes, gsize length, const char *prefix)
{
    return length >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

/* NULL if the system does not know the encoding. `sound` is the result's length before its first
 * gap. */
static GString *convert(const char *bytes, gsize length, const char *encoding, gsize *sound)
{
    GIConv converter = g_iconv_open("UTF-8", encoding);
    char *in = (char *)bytes;

    if (converter == (GIConv)-1) /* NOLINT(performance-no-int-to-ptr) */
        return NULL;

    GString *text = g_string_sized_new(length);

    *sound = G_MAXSIZE;
    for (gboolean is_done = FALSE; !is_done;) {
        char buffer[4096];
        char *out = buffer;
        gsize room = sizeof buffer;

        /* Hebrew holds its last letter back, in case a vowel follows. */
        is_done = length == 0;

        const gboolean is_stuck =
            g_iconv(converter, is_done ? NULL : &in, &length, &out, &room) == (gsize)-1 &&
            errno != E2BIG;

        g_string_append_len(text, buffer, out - buffer);
        if (is_stuck && !is_done) {
            *sound = MIN(*sound, text->len);
            g_string_append(text, REPLACEMENT);
            in += length > 0;
            length -= length > 0;
        }
    }
    g_iconv_close(converter);
    *sound = MIN(*sound, text->len);
    return text;
}

static gboolean has_gaps_in(const char *encoding, const char *bytes, gsize length)
{
    gsize sound = 0;
    g_autoptr(GString) text = convert(bytes, length, encoding, &sound);

    return text != NULL && sound < text->len;
}

/* ICU takes one short Chinese list in fifteen for Korean, with full confidence. Such a reading has
 * hanja all over it, and few Korean lists have any. */
static gboolean is_false_korean(const Encoding *encoding, const char *bytes, gsize length)
{
    gsize sound = 0;
    g_autoptr(GString) text =
        g_str_equal(encoding->name, "CP949") ? convert(bytes, length, "CP949", &sound) : NULL;

    for (const char *at = text != NULL ? text->str : ""; *at != '\0'; at = g_utf8_next_char(at))
        if (g_unichar_get_script(g_utf8_get_char(at)) == G_UNICODE_SCRIPT_HAN)
            return TRUE;
    return FALSE;
}

static gboolean detect(const char *bytes, gsize length, LlkDecoding *decoding, GError **error)
{
    gpointer icu = llk_library_load("libicui18n.so." U_ICU_VERSION_SHORT, error);

    if (icu == NULL)
        return FALSE;

    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = LLK_FROM(icu, ucsdet_open)(&status);
    const Encoding *best = NULL;
    int32_t confidences[2] = {0};
    int32_t count = 0;

    LLK_FROM(icu, ucsdet_setText)(detector, bytes, (int32_t)MIN(length, SAMPLE_BYTES), &status);

    const UCharsetMatch **matches = LLK_FROM(icu, ucsdet_detectAll)(detector, &count, &status);

    for (int i = 0; U_SUCCESS(status) && i < MIN(count, 2); i++)
        confidences[i] = LLK_FROM(icu, ucsdet_getConfidence)(matches[i], &status);
    if (confidences[0] > MAX(confidences[1], LIKELY_ABOVE))
        best = find_answer(LLK_FROM(icu, ucsdet_getName)(matches[0], &status));
    LLK_FROM(icu, ucsdet_close)(detector);

    decoding->is_guess = best == NULL || best->is_single_byte || confidences[0] <= SURE_ABOVE ||
                         is_false_korean(best, bytes, length);
    decoding->encoding =
        !decoding->is_guess || (best != NULL && has_gaps_in(USUAL_ENCODING, bytes, length))
            ? best->name
            : USUAL_ENCODING;
    return TRUE;
}

static const char *read_mark(const char *bytes, gsize length)
{
    if (starts_with(bytes, length, "\xFF\xFE"))
        return "UTF-16LE";
    if (starts_with(bytes, length, "\xFE\xFF"))
        return "UTF-16BE";
    return NULL;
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

static char *finish(const char *bytes, gsize length, gboolean is_whole, GError **error)
{
    const char *end = NULL;
    const gboolean is_text = g_utf8_validate_len(bytes, length, &end);
    g_autofree char *text = tidy_line_breaks(bytes, end);

    if (is_text && is_whole)
        return g_steal_pointer(&text);
    llk_refuse(error, count_lines(text),
               _("This is not text. If it is a board or a word list, save it again as UTF-8."));
    return NULL;
}

char *llk_encoding_decode(const char *bytes, gsize length, const char *chosen,
                          LlkDecoding *decoding, GError **error)
{
    const char *marked = *chosen == '\0' ? read_mark(bytes, length) : NULL;

    *decoding = (LlkDecoding){.encoding = chosen};
    if (*chosen == '\0' && marked == NULL) {
        if (starts_with(bytes, length, UTF8_MARK) || g_utf8_validate_len(bytes, length, NULL))
            return finish(bytes, length, TRUE, error);
        if (!detect(bytes, length, decoding, error))
            return NULL;
    }

    const char *encoding = marked != NULL ? marked : decoding->encoding;
    gsize sound = 0;
    g_autoptr(GString) text = convert(bytes, length, encoding, &sound);

    if (text == NULL && *chosen != '\0') {
        g_autofree char *name = g_utf8_make_valid(chosen, -1);

        llk_refuse(error, LLK_NO_LINE,
                   _("This system knows no encoding named “%s”. Try a name such as GB18030, Big5 "
                     "or Windows-1251."),
                   llk_excerpt(name).text);
        return NULL;
    }
    if (text == NULL) {
        llk_refuse(error, LLK_NO_LINE,
                   _("The file seems to be in the %s encoding, which this system cannot convert. "
                     "Save it again as UTF-8."),
                   encoding);
        return NULL;
    }
    /* A mark leaves no other encoding to try, so a gap is damage. */
    if (marked != NULL)
        return finish(text->str, sound, sound == text->len, error);
    decoding->has_gaps = sound < text->len;
    return finish(text->str, text->len, TRUE, error);
}
