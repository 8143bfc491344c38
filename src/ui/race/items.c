#include "ui/race/items.h"

#include <glib/gi18n.h>

#include "ui/race/item-look.h"

int llk_items_find(LlkRacer *racer, LlkItem item)
{
    for (int slot = 0; slot < LLK_TRAY_SIZE; slot++)
        if (llk_racer_get_item(racer, slot) == item)
            return slot;
    return -1;
}

static const char *explain_refusal(LlkRaceDriver *driver, int slot)
{
    LlkRacer *racer = llk_race_driver_get_racer(driver);
    const LlkItem item = llk_racer_get_item(racer, slot);

    if (item == LLK_ITEM_NONE)
        return _("Match a marked pair to earn an item.");
    if (item == LLK_ITEM_SHIELD && llk_racer_is_shielded(racer))
        return _("Your Shield will stop the next attack.");
    if (llk_item_is_attack(item) && llk_race_driver_get_target(driver) == LLK_NO_SEAT)
        return _("There is no rival left to attack.");
    return _("You cannot use that item yet. Try again in a moment.");
}

void llk_items_use(LlkRaceDriver *driver, int slot, LlkAudience *audience)
{
    if (llk_race_driver_use(driver, slot))
        return;
    llk_audience_play(audience, LLK_SOUND_REFUSAL);
    llk_audience_note(audience, explain_refusal(driver, slot));
}

void llk_items_show_marks(LlkRacer *racer, LlkBoardView *board)
{
    for (LlkCell type = 1; type <= LLK_N_TYPES; type++) {
        const LlkItem item = llk_racer_get_mark(racer, type);

        llk_board_view_set_badge(board, type, llk_item_get_picture(item),
                                 item != LLK_ITEM_NONE ? llk_item_get_title(item) : NULL);
    }
}
