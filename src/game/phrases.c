#include "game/phrases.h"

#include <glib/gi18n.h>

const char *llk_phrase_slide(LlkSlide slide)
{
    static const char *const names[LLK_N_SLIDES] = {
        [LLK_SLIDE_NONE] = N_("No sliding"),
        [LLK_SLIDE_DOWN] = N_("Slide down"),
        [LLK_SLIDE_UP] = N_("Slide up"),
        [LLK_SLIDE_LEFT] = N_("Slide left"),
        [LLK_SLIDE_RIGHT] = N_("Slide right"),
        [LLK_SLIDE_APART_VERTICAL] = N_("Slide to top and bottom"),
        [LLK_SLIDE_TOGETHER_VERTICAL] = N_("Slide to the middle row"),
        [LLK_SLIDE_APART_HORIZONTAL] = N_("Slide to both sides"),
        [LLK_SLIDE_TOGETHER_HORIZONTAL] = N_("Slide to the middle column"),
        [LLK_SLIDE_SHEAR_HORIZONTAL] = N_("Rows slide opposite ways"),
        [LLK_SLIDE_SHEAR_VERTICAL] = N_("Columns slide opposite ways"),
        [LLK_SLIDE_OUTWARD] = N_("Slide outward"),
        [LLK_SLIDE_INWARD] = N_("Slide inward"),
    };

    return _(names[slide]);
}

const char *llk_phrase_explain_slide(LlkSlide slide)
{
    /* The level that introduces a rule has the same words as its tip, and so shares their
     * translation. */
    static const char *const sentences[LLK_N_SLIDES] = {
        [LLK_SLIDE_DOWN] = NC_("level", "After each match, the tiles fall down to fill the gaps."),
        [LLK_SLIDE_UP] = NC_("level", "After each match, the tiles float up to fill the gaps."),
        [LLK_SLIDE_LEFT] = NC_("level", "After each match, the tiles slide left to fill the gaps."),
        [LLK_SLIDE_RIGHT] =
            NC_("level", "After each match, the tiles slide right to fill the gaps."),
        [LLK_SLIDE_APART_VERTICAL] = NC_(
            "level", "After each match, tiles in the top half slide up, and the rest slide down."),
        [LLK_SLIDE_TOGETHER_VERTICAL] =
            NC_("level", "After each match, the tiles slide up or down toward the middle row."),
        [LLK_SLIDE_APART_HORIZONTAL] =
            NC_("level",
                "After each match, tiles in the left half slide left, and the rest slide right."),
        [LLK_SLIDE_TOGETHER_HORIZONTAL] =
            NC_("level", "After each match, the tiles slide sideways toward the middle column."),
        [LLK_SLIDE_SHEAR_HORIZONTAL] =
            NC_("level",
                "After each match, tiles in the top half slide left, and the rest slide right."),
        [LLK_SLIDE_SHEAR_VERTICAL] = NC_(
            "level", "After each match, tiles in the left half slide down, and the rest slide up."),
        [LLK_SLIDE_OUTWARD] =
            NC_("level", "After each match, the tiles spread out toward the four corners."),
        [LLK_SLIDE_INWARD] =
            NC_("level", "After each match, the tiles gather toward the middle of the board."),
    };

    return slide != LLK_SLIDE_NONE ? g_dpgettext2(NULL, "level", sentences[slide]) : NULL;
}

const char *llk_phrase_shape(LlkShape shape)
{
    static const char *const names[LLK_N_SHAPES] = {
        [LLK_SHAPE_RECTANGLE] = N_("Rectangle"),   [LLK_SHAPE_OVAL] = N_("Oval"),
        [LLK_SHAPE_DIAMOND] = N_("Diamond"),       [LLK_SHAPE_HEART] = N_("Heart"),
        [LLK_SHAPE_CROSS] = N_("Cross"),           [LLK_SHAPE_FRAME] = N_("Frame"),
        [LLK_SHAPE_PILLARS] = N_("Stone pillars"),
    };

    return _(names[shape]);
}

char *llk_phrase_duration(int seconds)
{
    if (seconds >= 3600)
        return g_strdup_printf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
}

char *llk_phrase_tenths(gint64 ms)
{
    g_autofree char *whole = llk_phrase_duration((int)(ms / 1000));

    return g_strdup_printf("%s.%d", whole, (int)(ms / 100 % 10));
}

char *llk_phrase_time_in_words(gint64 ms)
{
    const int minutes = (int)(ms / 60000);
    const int seconds = (int)(ms / 1000 % 60);
    const int tenths = (int)(ms / 100 % 10);

    return minutes > 0 ? g_strdup_printf(_("%d min %d.%d s"), minutes, seconds, tenths)
                       : g_strdup_printf(_("%d.%d seconds"), seconds, tenths);
}

/* NULL if the player used none. */
static char *list_tools(LlkHelp help)
{
    static const struct {
        LlkHelp flag;
        const char *name;
    } tools[] = {
        {LLK_HELP_AUTO, N_("Auto")},
        {LLK_HELP_HINT, N_("Hint")},
        {LLK_HELP_SHUFFLE, N_("Shuffle")},
        {LLK_HELP_UNDO, N_("Undo")},
    };
    const char *used[G_N_ELEMENTS(tools)] = {NULL};
    int count = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++)
        if (help & tools[i].flag)
            used[count++] = _(tools[i].name);
    switch (count) {
    case 0:
        return NULL;
    case 1:
        /* Translators: the name of a button, such as "Hint". */
        return g_strdup_printf(_("Used %s"), used[0]);
    case 2:
        return g_strdup_printf(_("Used %s and %s"), used[0], used[1]);
    case 3:
        return g_strdup_printf(_("Used %s, %s and %s"), used[0], used[1], used[2]);
    default:
        return g_strdup_printf(_("Used %s, %s, %s and %s"), used[0], used[1], used[2], used[3]);
    }
}

char *llk_phrase_help(LlkHelp help)
{
    GString *line = g_string_new(help == LLK_HELP_NONE ? _("No hints or shuffles used") : NULL);
    char *tools = list_tools(help);

    if (tools != NULL)
        llk_phrase_append(line, tools);
    if (help & LLK_HELP_FREE_SHUFFLE && !(help & LLK_HELP_SHUFFLE))
        llk_phrase_append(line, g_strdup(_("Needed a free shuffle")));
    if (help & LLK_HELP_KNOWN_DEAL)
        llk_phrase_append(line, g_strdup(_("Board played before")));
    if (help & LLK_HELP_OVERTIME)
        llk_phrase_append(line, g_strdup(_("Finished after time ran out")));
    return g_string_free(line, FALSE);
}

char *llk_phrase_pictures(int count)
{
    return g_strdup_printf(ngettext("%d picture", "%d pictures", (gulong)count), count);
}

char *llk_phrase_stars(int count)
{
    return g_strdup_printf(ngettext("%d star", "%d stars", (gulong)count), count);
}

char *llk_phrase_streak(int days)
{
    return g_strdup_printf(ngettext("%d day in a row", "%d days in a row", (gulong)days), days);
}

char *llk_phrase_level(int number)
{
    return g_strdup_printf(_("Level %d"), number);
}

void llk_phrase_append(GString *line, char *phrase)
{
    if (line->len > 0)
        g_string_append(line, " · ");
    g_string_append(line, phrase);
    g_free(phrase);
}
