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
        [LLK_SLIDE_APART_VERTICAL] = N_("Apart, up and down"),
        [LLK_SLIDE_TOGETHER_VERTICAL] = N_("To the middle row"),
        [LLK_SLIDE_APART_HORIZONTAL] = N_("Apart, left and right"),
        [LLK_SLIDE_TOGETHER_HORIZONTAL] = N_("To the middle column"),
        [LLK_SLIDE_SHEAR_HORIZONTAL] = N_("Top to left, bottom to right"),
        [LLK_SLIDE_SHEAR_VERTICAL] = N_("Left side down, right side up"),
        [LLK_SLIDE_OUTWARD] = N_("Slide outward"),
        [LLK_SLIDE_INWARD] = N_("Slide inward"),
    };

    return _(names[slide]);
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

char *llk_phrase_help(LlkHelp help)
{
    static const struct {
        LlkHelp flags;
        const char *name;
    } names[] = {
        {LLK_HELP_AUTO, N_("Assisted")},
        {LLK_HELP_KNOWN_DEAL, N_("Played before")},
        {LLK_HELP_OVERTIME, N_("After Time’s Up")},
        {LLK_HELP_HINT, N_("Hint")},
        {LLK_HELP_SHUFFLE | LLK_HELP_FREE_SHUFFLE, N_("Shuffle")},
        {LLK_HELP_UNDO, N_("Undo")},
    };
    GString *line = g_string_new(help == LLK_HELP_NONE ? _("No shuffle, no help") : NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (help & names[i].flags)
            llk_phrase_append(line, g_strdup(_(names[i].name)));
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
