#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "config.h"

typedef struct {
    const char *name;
    char *(*run)(const LlkRequest *request, GError **error);
    LlkTakes takes;
    const char *summary;
    const char *example;
} Command;

static const Command commands[] = {
    {"deal", llk_command_deal, LLK_TAKES_SHAPE | LLK_TAKES_SEED,
     N_("Deal a winnable board and print it as a board file"),
     "deal --size 8x18 --types 36 --slide down > board.llk"},
    {"moves", llk_command_moves, LLK_TAKES_FILE,
     N_("List every legal pair, as row,column row,column"), "moves board.llk"},
    {"play", llk_command_play, LLK_TAKES_FILE,
     N_("Play the file’s moves and print the resulting board file"), "play sheet.csv > board.llk"},
    {"solve", llk_command_solve, LLK_TAKES_FILE | LLK_TAKES_TIME_LIMIT,
     N_("Print “winnable” and the winning moves, “unwinnable”, or “unknown”"),
     "solve board.llk --time-limit 500"},
    {"shuffle", llk_command_shuffle, LLK_TAKES_FILE | LLK_TAKES_SEED,
     N_("Rearrange the tiles into a winnable board and print it"),
     "shuffle board.llk --seed 1 --solution"},
    {"check", llk_command_check, LLK_TAKES_FILE | LLK_TAKES_CHALLENGE,
     N_("Replay a friend’s challenge through the rules and print its result"),
     "check challenge.llk"},
    {"words", llk_command_words, LLK_TAKES_FILE | LLK_TAKES_WORDS,
     N_("Print a word list’s pairs as the game reads them"), "words hsk.csv --columns 1,3"},
};

static LlkExit print_help(void)
{
    g_autoptr(GString) help = g_string_new(NULL);

    g_string_append_printf(help, "%s\n  %s %s\n\n%s\n\n%s\n", _("Usage:"), LLK_CLI_NAME,
                           _("COMMAND [OPTION…] [FILE]"),
                           _("Deal, check and solve Lianliankan boards."), _("Commands:"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(help, "  %-9s%s\n", commands[i].name, _(commands[i].summary));
    g_string_append_printf(
        help, "\n%s\n  -h, --help  %s\n  --version   %s\n\n%s\n%s\n\n%s\n  %s deal | %s solve -\n",
        _("Options:"), _("Show this help, or after a command, that command’s options"),
        _("Show the version"),
        _("FILE is a board file, or - for standard input. Its moves are played first."),
        _("Exit status: 0 for an answer, 1 for a refused file or an impossible request,\n"
          "2 for a wrong call."),
        _("Example:"), LLK_CLI_NAME, LLK_CLI_NAME);
    return llk_console_print_help(help->str);
}

static LlkExit point_to_help(const Command *command)
{
    g_autofree char *call = command != NULL
                                ? g_strjoin(" ", LLK_CLI_NAME, command->name, "--help", NULL)
                                : g_strjoin(" ", LLK_CLI_NAME, "--help", NULL);

    llk_console_complain(_("Run “%s” for help."), call);
    return LLK_EXIT_WRONG_CALL;
}

static LlkExit run(const Command *command, char **arguments)
{
    g_auto(LlkRequest) request = {0};
    g_autoptr(GError) error = NULL;

    if (!llk_request_parse(&request, command->takes, _(command->summary), command->example,
                           arguments, &error)) {
        llk_console_complain("%s", error->message);
        return point_to_help(command);
    }
    if (request.help != NULL)
        return llk_console_print_help(request.help);

    g_autofree char *result = command->run(&request, &error);

    if (result == NULL) {
        llk_console_complain("%s", error->message);
        return LLK_EXIT_REFUSED;
    }
    return llk_console_print_result(result);
}

static LlkExit dispatch(char **arguments)
{
    const char *name = arguments[0];

    if (name == NULL) {
        llk_console_complain(
            _("Name a command: deal, moves, play, solve, shuffle, check or words."));
        return point_to_help(NULL);
    }
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h"))
        return print_help();
    if (g_str_equal(name, "--version"))
        return llk_console_print_result(LLK_CLI_NAME " " LLK_VERSION "\n");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(name, commands[i].name))
            return run(&commands[i], arguments);

    llk_console_complain(
        _("“%s” is not a command. Choose deal, moves, play, solve, shuffle, check or words."),
        name);
    return point_to_help(NULL);
}

int main(int argc, char **argv)
{
    llk_console_init();
    return (int)dispatch(argv + MIN(argc, 1));
}
