#include "cli/commands.h"
#include "cli/console.h"

static void append_help(GString *text, LlkHelp help)
{
    static const struct {
        LlkHelp flag;
        const char *name;
    } names[] = {
        {LLK_HELP_AUTO, "assisted"},     {LLK_HELP_KNOWN_DEAL, "known-deal"},
        {LLK_HELP_OVERTIME, "overtime"}, {LLK_HELP_HINT, "hint"},
        {LLK_HELP_SHUFFLE, "shuffle"},   {LLK_HELP_FREE_SHUFFLE, "free-shuffle"},
        {LLK_HELP_UNDO, "undo"},
    };

    g_string_append(text, help == LLK_HELP_NONE ? "help: none" : "help:");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (help & names[i].flag)
            g_string_append_printf(text, " %s", names[i].name);
    g_string_append_c(text, '\n');
}

char *llk_command_check(const LlkRequest *request, GError **error)
{
    g_autoptr(LlkChallenge) challenge = llk_console_read_challenge(request->path, error);

    if (challenge == NULL)
        return NULL;

    const LlkLog *log = challenge->log;
    const LlkPosition *deal = &llk_log_deal(log)->position;
    const int time_ms = (int)llk_log_elapsed_ms(log);
    GString *text = g_string_new(llk_log_is_won(log) ? "cleared\n" : "lost\n");

    if (challenge->name[0] != '\0')
        g_string_append_printf(text, "name: %s\n", challenge->name);
    if (challenge->title[0] != '\0')
        g_string_append_printf(text, "title: %s\n", challenge->title);
    g_string_append_printf(text, "size: %dx%d\nslide: %s\n", deal->rows, deal->columns,
                           llk_slide_name(deal->slide));
    g_string_append_printf(text, "pairs: %d\npairs-left: %d\n", llk_position_count_tiles(deal) / 2,
                           llk_log_pairs_left(log));
    g_string_append_printf(text, "time: %d.%03d\nscore: %d\n", time_ms / 1000, time_ms % 1000,
                           llk_score_total(llk_log_score(log)));
    append_help(text, llk_challenge_get_help(challenge));
    return g_string_free(text, FALSE);
}
