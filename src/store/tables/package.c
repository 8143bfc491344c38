#include "store/tables/package.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <libxml/xmlreader.h>

#include "store/boards/messages.h"
#include "store/library.h"

#define MAX_ENTRIES 20000
#define CHUNK_BYTES 65536U

G_STATIC_ASSERT(ARCHIVE_VERSION_NUMBER / 1000000 == 3); /* which has the soname below */
#define LIBARCHIVE "libarchive.so.13"

struct LlkElement {
    xmlTextReader *xml;
};

gboolean llk_package_refuse(GError **error)
{
    return llk_refuse(error, LLK_NO_LINE,
                      _("This workbook is damaged or incomplete. Open it in the spreadsheet, and "
                        "save it again."));
}

static gboolean find_entry(gpointer library, struct archive *zip, const char *path)
{
    struct archive_entry *entry = NULL;

    /* A name that the locale cannot spell gives a warning. */
    for (int i = 0;
         i < MAX_ENTRIES &&
         LLK_FROM(library, archive_read_next_header)(zip, &entry) >= ARCHIVE_WARN && entry != NULL;
         i++) {
        const char *name = LLK_FROM(library, archive_entry_pathname)(g_steal_pointer(&entry));

        if (name != NULL && g_ascii_strcasecmp(name + (*name == '/'), path + 1) == 0)
            return TRUE;
    }
    return FALSE;
}

/* Counts the bytes as they come, since a header may state any size. */
static GByteArray *unpack_entry(LlkPackage *self, gpointer library, struct archive *zip,
                                GError **error)
{
    g_autoptr(GByteArray) part = g_byte_array_new();

    while (self->unpacked <= LLK_PACKAGE_MAX_UNPACKED_BYTES) {
        const guint start = part->len;

        g_byte_array_set_size(part, start + CHUNK_BYTES);

        const la_ssize_t count =
            LLK_FROM(library, archive_read_data)(zip, part->data + start, CHUNK_BYTES);

        if (count < 0) {
            llk_package_refuse(error);
            return NULL;
        }
        g_byte_array_set_size(part, start + (guint)count);
        self->unpacked += (gsize)count;
        if (count == 0)
            return g_steal_pointer(&part);
    }
    llk_refuse(
        error, LLK_NO_LINE,
        _("This workbook is larger than 64 MiB once it is unpacked. Copy the list into a new "
          "one, or save it as CSV."));
    return NULL;
}

static GByteArray *unpack(LlkPackage *self, const char *path, GError **error)
{
    gpointer library = llk_library_load(LIBARCHIVE, error);

    if (library == NULL)
        return NULL;

    struct archive *zip = LLK_FROM(library, archive_read_new)();
    GByteArray *part = NULL;

    /* The other ZIP reader would unpack the entries that it passes over. */
    LLK_FROM(library, archive_read_support_format_zip_seekable)(zip);
    if (LLK_FROM(library, archive_read_open_memory)(zip, self->bytes, self->length) == ARCHIVE_OK &&
        find_entry(library, zip, path))
        part = unpack_entry(self, library, zip, error);
    else
        llk_package_refuse(error);
    LLK_FROM(library, archive_read_free)(zip);
    return part;
}

char *llk_element_dup(LlkElement *element, const char *attribute)
{
    xmlTextReader *xml = element->xml;
    char *value = NULL;

    for (int more = xmlTextReaderMoveToFirstAttribute(xml); more == 1 && value == NULL;
         more = xmlTextReaderMoveToNextAttribute(xml))
        if (!xmlTextReaderIsNamespaceDecl(xml) &&
            g_strcmp0((const char *)xmlTextReaderConstLocalName(xml), attribute) == 0)
            value = g_strdup((const char *)xmlTextReaderConstValue(xml));
    xmlTextReaderMoveToElement(xml);
    return value;
}

int llk_element_get_number(LlkElement *element, const char *attribute)
{
    g_autofree char *text = llk_element_dup(element, attribute);
    guint64 number = 0;

    return text != NULL && g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &number, NULL)
               ? (int)number
               : -1;
}

/* FALSE for a document type, which no workbook has, and which alone can declare an entity. */
static gboolean read_node(xmlTextReader *xml, const LlkPartReader *reader, gpointer data)
{
    const char *name = (const char *)xmlTextReaderConstLocalName(xml);
    const int type = xmlTextReaderNodeType(xml);
    const gboolean is_text = type == XML_READER_TYPE_TEXT || type == XML_READER_TYPE_CDATA ||
                             type == XML_READER_TYPE_WHITESPACE ||
                             type == XML_READER_TYPE_SIGNIFICANT_WHITESPACE;
    const char *text = is_text ? (const char *)xmlTextReaderConstValue(xml) : NULL;

    if (type == XML_READER_TYPE_ELEMENT)
        reader->start(name, &(LlkElement){xml}, data);
    if (text != NULL && reader->text != NULL)
        reader->text(text, data);
    if (reader->end != NULL &&
        (type == XML_READER_TYPE_END_ELEMENT || xmlTextReaderIsEmptyElement(xml) == 1))
        reader->end(name, data);
    return type != XML_READER_TYPE_DOCUMENT_TYPE;
}

gboolean llk_package_read(LlkPackage *self, const char *path, const LlkPartReader *reader,
                          gpointer data, GError **error)
{
    g_autoptr(GByteArray) part = unpack(self, path, error);

    if (part == NULL)
        return FALSE;
    xmlInitParser();

    xmlTextReader *xml =
        xmlReaderForMemory((const char *)part->data, (int)part->len, NULL, NULL,
                           XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    int status = -1;

    while (xml != NULL && (status = xmlTextReaderRead(xml)) == 1)
        if (!read_node(xml, reader, data))
            break;
    xmlFreeTextReader(xml);
    return status == 0 || llk_package_refuse(error);
}
