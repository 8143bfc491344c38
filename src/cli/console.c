#include "cli/console.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "store/installation.h"
#include "store/language.h"

void llk_console_init(void)
{
    g_autofree char *languages = llk_language_list_system();

    g_setenv("LANGUAGE", languages, TRUE);
    setlocale(LC_ALL, "");
    /* With no locale set, every quotation mark and Chinese title would print as "?". */
    if (g_str_equal(nl_langinfo(CODESET), "ANSI_X3.4-1968"))
        setlocale(LC_CTYPE, "C.UTF-8");
    llk_installation_bind_translations();
    /* A write past the file-size limit then fails like any other. SIGPIPE keeps its default, so
     * that "| head" ends the program quietly. */
    signal(SIGXFSZ, SIG_IGN);
}

char *llk_console_display_name(const char *path)
{
    return g_str_equal(path, "-") ? g_strdup(_("standard input")) : g_filename_display_name(path);
}

void llk_console_complain(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    /* A file's name or an unknown option may hold any bytes at all. */
    g_autofree char *valid = g_utf8_make_valid(message, -1);

    for (char *at = valid; *at != '\0'; at++)
        if (g_ascii_iscntrl(*at))
            *at = '?';
    g_printerr("%s: %s\n", LLK_CLI_NAME, valid);
}

static GBytes *fail_to_read(int number, GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(number), g_strerror(number));
    return NULL;
}

static GBytes *fail_to_open(int number, GError **error)
{
    if (number != ENOENT || !g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS))
        return fail_to_read(number, error);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                        _("The Flatpak cannot see this file. Give it on standard input: write "
                          "“- < FILE” in place of its name."));
    return NULL;
}

/* One byte more than the limit shows that the input is past it. */
static GBytes *read_stream(FILE *stream, gsize limit, GError **error)
{
    g_autofree char *bytes = g_malloc(limit + 1);
    const gsize length = fread(bytes, 1, limit + 1, stream);

    return ferror(stream) ? fail_to_read(errno, error)
                          : g_bytes_new_take(g_steal_pointer(&bytes), length);
}

static GBytes *read_path(const char *path, gsize limit, GError **error)
{
    if (g_str_equal(path, "-"))
        return read_stream(stdin, limit, error);

    FILE *stream = fopen(path, "rb");

    if (stream == NULL)
        return fail_to_open(errno, error);

    GBytes *bytes = read_stream(stream, limit, error);

    fclose(stream);
    return bytes;
}

static const char *get_text(GBytes *bytes)
{
    return g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "";
}

LlkChallenge *llk_console_read_challenge(const char *path, GError **error)
{
    g_autofree char *name = llk_console_display_name(path);
    g_autoptr(GBytes) bytes = read_path(path, LLK_CHALLENGE_MAX_TEXT_BYTES, error);
    LlkChallenge *challenge =
        bytes != NULL ? llk_challenge_parse(get_text(bytes), g_bytes_get_size(bytes), error) : NULL;

    if (challenge == NULL)
        g_prefix_error(error, "%s: ", name);
    return challenge;
}

static void warn(const char *name, const char *warning)
{
    /* Translators: a file's name, and a remark on its contents. */
    llk_console_complain(_("%s: warning: %s"), name, warning);
}

LlkBoardFile *llk_console_read(const char *path, GError **error)
{
    g_autofree char *name = llk_console_display_name(path);
    g_autoptr(GBytes) bytes = read_path(path, LLK_BOARD_FILE_MAX_BYTES, error);
    LlkBoardFile *file = bytes != NULL
                             ? llk_board_file_parse(get_text(bytes), g_bytes_get_size(bytes), error)
                             : NULL;

    if (file == NULL) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    for (guint i = 0; i < file->warnings->len; i++)
        warn(name, g_ptr_array_index(file->warnings, i));
    return file;
}

LlkWordFile *llk_console_read_words(const char *path, const LlkWordChoices *choices, GError **error)
{
    g_autofree char *name = llk_console_display_name(path);
    g_autoptr(GBytes) bytes = read_path(path, LLK_WORD_FILE_MAX_BYTES, error);

    if (bytes == NULL) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }

    g_autoptr(LlkWordFile) file =
        llk_word_file_read(get_text(bytes), g_bytes_get_size(bytes), choices);

    for (guint i = 0; i < file->notes->len; i++)
        warn(name, g_ptr_array_index(file->notes, i));
    if (file->refusal != NULL) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s: %s", name, file->refusal);
        return NULL;
    }
    if (file->doubt != NULL)
        warn(name, file->doubt);
    return g_steal_pointer(&file);
}

LlkExit llk_console_print_result(const char *text)
{
    if (fputs(text, stdout) != EOF && fflush(stdout) != EOF)
        return LLK_EXIT_ANSWER;

    const char *reason = g_strerror(errno);

    llk_console_complain(_("Could not write the result: %s"), reason);
    return LLK_EXIT_REFUSED;
}

LlkExit llk_console_print_help(const char *text)
{
    g_autofree char *local = g_locale_from_utf8(text, -1, NULL, NULL, NULL);

    return llk_console_print_result(local != NULL ? local : text);
}
