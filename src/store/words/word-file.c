#include "store/words/word-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/messages.h"
#include "store/container.h"
#include "store/encoding.h"
#include "store/tables/json-list.h"
#include "store/tables/sheets.h"
#include "store/words/export.h"
#include "store/words/pairs.h"

#define TELLING_BYTES 20000

void llk_word_file_free(LlkWordFile *file)
{
    if (file == NULL)
        return;
    g_free(file->text);
    g_free(file->title);
    llk_words_free(file->words);
    g_ptr_array_unref(file->notes);
    g_free(file->refusal);
    g_strfreev(file->header);
    g_ptr_array_unref(file->rows);
    g_free(file->doubt);
    g_free(file);
}

static LlkWordFile *new_file(const LlkWordChoices *choices)
{
    LlkWordFile *file = g_new0(LlkWordFile, 1);

    if (choices != NULL)
        file->choices = *choices;
    file->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    file->words = llk_words_new();
    file->notes = g_ptr_array_new_with_free_func(g_free);
    return file;
}

/* Comes before any doubt about the table, which a wrong encoding would explain. */
static void doubt_encoding(LlkWordFile *file, const LlkDecoding *decoding)
{
    if (!decoding->is_guess && !decoding->has_gaps)
        return;
    g_free(file->doubt);
    file->doubt = g_strdup_printf(
        decoding->has_gaps
            ? _("Some of the text cannot be read as %s. Choose the encoding that shows it rightly.")
            : _("The file was read as %s. If the words look wrong, choose another encoding."),
        decoding->encoding);
}

static void read_workbook(LlkWordFile *file, const char *bytes, gsize length, GError **error)
{
    if (length > LLK_WORD_FILE_MAX_BYTES)
        llk_refuse(error, LLK_NO_LINE,
                   _("This workbook is larger than 8 MiB. Copy the list into a new one, or save it "
                     "as CSV."));
    else
        file->text = llk_sheets_read_list(bytes, length, &file->doubt, error);
    file->looks_like_list = TRUE;
}

static void read_json(LlkWordFile *file, GError **error)
{
    g_autofree char *json = g_steal_pointer(&file->text);

    file->text = llk_json_list_read(json, error);
    file->looks_like_list = !llk_json_list_is_mostly_numbers(json);
}

/* Its start tells whether it is a list, whose owner should not hear about boards. */
static void refuse_as_too_large(LlkWordFile *file, const char *bytes, GError **error)
{
    LlkWordFile *start = new_file(NULL);
    LlkDecoding decoding = {.encoding = ""};
    g_autofree char *valid = g_utf8_make_valid(bytes, TELLING_BYTES);

    start->text = llk_encoding_decode(valid, strlen(valid), "", &decoding, NULL);
    if (start->text != NULL)
        llk_pairs_read(start);
    file->looks_like_list = start->looks_like_list;
    llk_word_file_free(start);
    llk_refuse(error, LLK_NO_LINE,
               _("The text is larger than 8 MiB, which is too large for a word list."));
}

/* Text that was copied from a terminal may have them. */
static void drop_colour_codes(char *text)
{
    char *kept = text = strchr(text, '\033');

    while (text != NULL && *text != '\0') {
        const char *end =
            g_str_has_prefix(text, "\033[") ? text + 2 + strspn(text + 2, "0123456789;") : "";

        if (*end == 'm')
            text += end + 1 - text;
        else if (*text++ != '\033')
            *kept++ = text[-1];
    }
    if (kept != NULL)
        *kept = '\0';
}

/* JSON that was copied from a chat or a page may come in Markdown's fence. Its lines stay, so that
 * a mistake is named by the right one. */
static void blank_json_fence(char *text)
{
    char *start = text + strspn(text, " \n");
    char *body = start + strcspn(start, "\n");
    char *end = g_str_has_prefix(start, "```") ? strstr(body, "\n```") : NULL;

    if (end == NULL || !llk_json_list_detect(body) || end[1 + strspn(end + 1, "` \n")] != '\0')
        return;
    memset(start, ' ', (gsize)(body - start));
    *end = '\0';
}

static LlkWordFile *read_in(const char *encoding, const char *bytes, gsize length,
                            const LlkWordChoices *choices)
{
    LlkWordFile *file = new_file(choices);
    g_autoptr(GError) error = NULL;
    LlkDecoding decoding = {.encoding = ""};

    if (llk_container_is_workbook(bytes, length))
        read_workbook(file, bytes, length, &error);
    else if (llk_container_check_is_text(bytes, length, &error) && length > LLK_WORD_FILE_MAX_BYTES)
        refuse_as_too_large(file, bytes, &error);
    else if (error == NULL)
        file->text = llk_encoding_decode(bytes, length, encoding, &decoding, &error);
    if (file->text != NULL) {
        drop_colour_codes(file->text);
        blank_json_fence(file->text);
    }
    if (file->text != NULL && llk_json_list_detect(file->text))
        read_json(file, &error);
    g_strlcpy(file->choices.encoding, decoding.encoding, sizeof file->choices.encoding);
    if (file->text == NULL) {
        file->refusal = g_strdup(error->message);
        return file;
    }
    if (!llk_words_read_export(file)) {
        llk_pairs_read(file);
        llk_words_unguard_edited_export(file);
    }
    doubt_encoding(file, &decoding);
    return file;
}

LlkWordFile *llk_word_file_read(const char *bytes, gsize length, const LlkWordChoices *choices)
{
    g_return_val_if_fail(bytes != NULL || length == 0, new_file(choices));

    return read_in(choices != NULL ? choices->encoding : "", length > 0 ? bytes : "", length,
                   choices);
}

LlkWordFile *llk_word_file_read_text(const char *text, const LlkWordChoices *choices)
{
    g_autofree char *marked = g_strconcat("\xEF\xBB\xBF", text, NULL);

    return read_in("", marked, strlen(marked), choices);
}
