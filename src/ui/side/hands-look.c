#include "ui/side/hands-look.h"

#include <glib/gi18n.h>

static const struct {
    const char *icon;
    const char *title;
    const char *explanation;
} looks[] = {
    [LLK_HANDS_KEYS] = {"llk-keys-symbolic", NC_("plays with", "Keyboard"),
                        N_("Move with the arrow keys, and choose with Space.")},
    [LLK_HANDS_MOUSE] = {"llk-mouse-symbolic", NC_("plays with", "Mouse"),
                         N_("Click the tiles on your own board.")},
    [LLK_HANDS_TOUCH] = {"llk-touch-symbolic", NC_("plays with", "Touch"),
                         N_("Tap the tiles on your own board.")},
};

const char *llk_hands_get_icon(LlkHands hands)
{
    return looks[hands].icon;
}

const char *llk_hands_get_title(LlkHands hands)
{
    return g_dpgettext2(NULL, "plays with", looks[hands].title);
}

const char *llk_hands_explain(LlkHands hands)
{
    return _(looks[hands].explanation);
}
