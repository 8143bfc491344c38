#include "cli/request.h"

#include <glib/gi18n.h>

#include "cli/console.h"
#include "core/slide.h"
#include "store/boards/characters.h"
#include "store/boards/messages.h"

#define DEFAULT_ROWS 7
#define DEFAULT_COLUMNS 12
#define DEFAULT_TIME_LIMIT_MS 10000

/* The arguments as typed. All are parsed as file names, which may hold any bytes. */
typedef struct {
    char *size;
    char *layout;
    char *types;
    char *slide;
    char *seed;
    char *time_limit;
    char *columns;
    char *encoding;
    gboolean solution;
    gboolean help;
    char **files;
} Typed;

static void typed_clear(Typed *typed)
{
    g_free(typed->size);
    g_free(typed->layout);
    g_free(typed->types);
    g_free(typed->slide);
    g_free(typed->seed);
    g_free(typed->time_limit);
    g_free(typed->columns);
    g_free(typed->encoding);
    g_strfreev(typed->files);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, typed_clear)

void llk_request_clear(LlkRequest *request)
{
    g_clear_pointer(&request->help, g_free);
    g_clear_pointer(&request->path, g_free);
}

static void add_options(GOptionContext *context, LlkTakes takes, Typed *typed)
{
    const GOptionEntry shape[] = {
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &typed->size,
         _("Rows and columns, each from 1 to 40 (default: 7x12)"), "RxC"},
        {"layout", 0, 0, G_OPTION_ARG_FILENAME, &typed->layout,
         _("Deal onto this layout, keeping its title, time, slide rule and types"), "FILE"},
        {"types", 0, 0, G_OPTION_ARG_FILENAME, &typed->types,
         _("Number of types, from 1 to 105 (default: one for every four tiles)"), "N"},
        {"slide", 0, 0, G_OPTION_ARG_FILENAME, &typed->slide,
         _("How tiles settle after each move (default: none)"), "RULE"},
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry seed[] = {
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &typed->seed,
         _("The same number gives the same board (default: a new one each time)"), "N"},
        {"solution", 0, 0, G_OPTION_ARG_NONE, &typed->solution,
         _("Also print the moves that clear the board"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry time_limit[] = {
        {"time-limit", 0, 0, G_OPTION_ARG_FILENAME, &typed->time_limit,
         _("Give up after this many milliseconds (default: 10000)"), "MS"},
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry words[] = {
        {"columns", 0, 0, G_OPTION_ARG_FILENAME, &typed->columns,
         _("The columns of the words and of the meanings, from 1 (default: the likeliest)"), "A,B"},
        {"encoding", 0, 0, G_OPTION_ARG_FILENAME, &typed->encoding,
         _("The file’s encoding, such as Big5 (default: the likeliest)"), "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    /* GLib's own --help would exit without checking that its text was written. */
    const GOptionEntry common[] = {
        {"help", 'h', 0, G_OPTION_ARG_NONE, &typed->help, _("Show this help"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed->files, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_set_help_enabled(context, FALSE);
    if (takes & LLK_TAKES_SHAPE)
        g_option_context_add_main_entries(context, shape, NULL);
    if (takes & LLK_TAKES_SEED)
        g_option_context_add_main_entries(context, seed, NULL);
    if (takes & LLK_TAKES_TIME_LIMIT)
        g_option_context_add_main_entries(context, time_limit, NULL);
    if (takes & LLK_TAKES_WORDS)
        g_option_context_add_main_entries(context, words, NULL);
    g_option_context_add_main_entries(context, common, NULL);
}

static const char *describe_file(LlkTakes takes)
{
    if (takes & LLK_TAKES_CHALLENGE)
        return _("FILE holds a challenge, or is - for standard input.");
    if (takes & LLK_TAKES_WORDS)
        return _("FILE is a word list, or - for standard input.");
    return _("FILE is a board file, or - for standard input. Its moves are played first.");
}

static char *compose_help(GOptionContext *context, LlkTakes takes, const char *summary,
                          const char *example)
{
    g_autoptr(GString) notes = g_string_new(NULL);

    if (takes & LLK_TAKES_SHAPE) {
        g_string_append(notes, _("Slide rules:"));
        for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++)
            g_string_append_printf(notes, "%s%s", slide % 4 == 0 ? "\n  " : " ",
                                   llk_slide_name(slide));
        g_string_append(notes, "\n\n");
    }
    g_string_append_printf(notes, "%s\n\n%s\n  %s %s", describe_file(takes), _("Example:"),
                           LLK_CLI_NAME, example);
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, notes->str);
    return g_option_context_get_help(context, TRUE, NULL);
}

G_GNUC_PRINTF(2, 3) static gboolean wrong_call(GError **error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(
        error, g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
    va_end(arguments);
    return FALSE;
}

static LlkExcerpt show(const char *argument)
{
    g_autofree char *text = g_filename_display_name(argument);

    return llk_excerpt(text);
}

/* Leaves `number` alone when the option was not given. */
static gboolean read_number(const char *option, const char *text, guint64 minimum, guint64 maximum,
                            guint64 *number, GError **error)
{
    if (text == NULL || g_ascii_string_to_unsigned(text, 10, minimum, maximum, number, NULL))
        return TRUE;

    g_autofree char *low = g_strdup_printf("%" G_GUINT64_FORMAT, minimum);
    g_autofree char *high = g_strdup_printf("%" G_GUINT64_FORMAT, maximum);

    return wrong_call(error, _("%s takes a whole number from %s to %s, not “%s”."), option, low,
                      high, show(text).text);
}

static gboolean read_size(LlkRequest *request, const char *text, GError **error)
{
    if (text == NULL)
        return TRUE;

    g_autofree char *valid = g_filename_display_name(text);
    g_autofree char *folded = llk_fold(valid);
    g_auto(GStrv) sides = g_strsplit_set(folded, "xX", -1);

    if (g_strv_length(sides) == 2) {
        request->rows = llk_parse_number(sides[0], LLK_MAX_SIDE);
        request->columns = llk_parse_number(sides[1], LLK_MAX_SIDE);
        if (request->rows >= 1 && request->columns >= 1)
            return TRUE;
    }
    return wrong_call(error, _("--size takes rows and columns from 1 to %d, as in 7x12, not “%s”."),
                      LLK_MAX_SIDE, show(text).text);
}

static gboolean read_slide(LlkRequest *request, const char *text, GError **error)
{
    request->has_slide = text != NULL;
    if (text == NULL || llk_slide_parse(text, &request->slide))
        return TRUE;

    g_autofree char *names = llk_board_file_list_slides();

    return wrong_call(error, _("“%s” is not a slide rule. Choose one of: %s."), show(text).text,
                      names);
}

static gboolean read_columns(LlkWordChoices *choices, const char *text, GError **error)
{
    if (text == NULL)
        return TRUE;

    g_autofree char *valid = g_filename_display_name(text);
    g_autofree char *folded = llk_fold(valid);
    g_auto(GStrv) numbers = g_strsplit(folded, ",", -1);
    int *columns = choices->columns;

    if (g_strv_length(numbers) == LLK_N_SIDES) {
        for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
            columns[side] = llk_parse_number(g_strstrip(numbers[side]), LLK_MAX_COLUMNS);
        if (MIN(columns[0], columns[1]) >= 1 && columns[0] != columns[1])
            return TRUE;
    }
    return wrong_call(error,
                      _("--columns takes two different columns from 1 to %d, as in 1,3, not “%s”."),
                      LLK_MAX_COLUMNS, show(text).text);
}

static gboolean read_encoding(LlkWordChoices *choices, const char *text, GError **error)
{
    if (text == NULL)
        return TRUE;

    g_autofree char *nothing = g_convert("", 0, "UTF-8", text, NULL, NULL, NULL);

    if (nothing != NULL &&
        g_strlcpy(choices->encoding, text, sizeof choices->encoding) < sizeof choices->encoding)
        return TRUE;
    return wrong_call(error,
                      _("“%s” is not an encoding. Name one such as GB18030, Big5 or windows-1251."),
                      show(text).text);
}

static gboolean read_path(LlkRequest *request, LlkTakes takes, const Typed *typed, GError **error)
{
    const guint wanted = (takes & LLK_TAKES_FILE) ? 1 : 0;
    const guint given = typed->files != NULL ? g_strv_length(typed->files) : 0;

    if (given > wanted)
        return wrong_call(error, _("Unexpected argument “%s”."), show(typed->files[wanted]).text);
    if (given < wanted && (takes & LLK_TAKES_CHALLENGE))
        return wrong_call(error, _("Name a challenge file, or - for standard input."));
    if (given < wanted && (takes & LLK_TAKES_WORDS))
        return wrong_call(error, _("Name a word list, or - for standard input."));
    if (given < wanted)
        return wrong_call(error, _("Name a board file, or - for standard input."));
    if (typed->size != NULL && typed->layout != NULL)
        return wrong_call(error, _("Give either --size or --layout, not both."));
    request->path = g_strdup(given > 0 ? typed->files[0] : typed->layout);
    return TRUE;
}

static gboolean read_values(LlkRequest *request, const Typed *typed, GError **error)
{
    guint64 types = 0;
    guint64 time_limit = DEFAULT_TIME_LIMIT_MS;
    guint64 seed = (guint64)g_random_int() << 32 | g_random_int();

    if (!read_size(request, typed->size, error) || !read_slide(request, typed->slide, error) ||
        !read_columns(&request->word_choices, typed->columns, error) ||
        !read_encoding(&request->word_choices, typed->encoding, error) ||
        !read_number("--types", typed->types, 1, LLK_N_TYPES, &types, error) ||
        !read_number("--seed", typed->seed, 0, G_MAXUINT64, &seed, error) ||
        !read_number("--time-limit", typed->time_limit, 0, G_MAXINT, &time_limit, error))
        return FALSE;
    request->types = (int)types;
    request->random = (LlkRandom){seed};
    request->time_limit_ms = (int)time_limit;
    request->wants_solution = typed->solution;
    return TRUE;
}

gboolean llk_request_parse(LlkRequest *request, LlkTakes takes, const char *summary,
                           const char *example, char **arguments, GError **error)
{
    g_auto(Typed) typed = {0};
    g_auto(GStrv) remaining = g_strdupv(arguments);
    g_autofree char *name = g_strjoin(" ", LLK_CLI_NAME, arguments[0], NULL);
    g_autoptr(GOptionContext) context =
        g_option_context_new((takes & LLK_TAKES_FILE) ? "FILE" : NULL);

    *request = (LlkRequest){.rows = DEFAULT_ROWS, .columns = DEFAULT_COLUMNS};
    g_set_prgname(name);
    add_options(context, takes, &typed);
    if (!g_option_context_parse_strv(context, &remaining, error))
        return FALSE;
    if (typed.help) {
        request->help = compose_help(context, takes, summary, example);
        return TRUE;
    }
    return read_path(request, takes, &typed, error) && read_values(request, &typed, error);
}
