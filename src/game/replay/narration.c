#include "game/replay/narration.h"

#include <glib/gi18n.h>

#include "game/phrases.h"

static char *narrate_step(const LlkRecording *recording, int index)
{
    return g_strdup_printf(_("Step %d of %d"), index, llk_recording_length(recording) - 1);
}

static const char *narrate_item(const LlkFrame *frame)
{
    static const struct {
        const char *used;
        const char *landed;
    } events[LLK_N_ITEMS] = {
        [LLK_ITEM_COMPASS] = {N_("You used a Compass"), NULL},
        [LLK_ITEM_SHUFFLE] = {N_("You used a Shuffle"), NULL},
        [LLK_ITEM_BOMB] = {N_("You used a Bomb"), NULL},
        [LLK_ITEM_SHIELD] = {N_("You raised a Shield"), NULL},
        [LLK_ITEM_MIRROR] = {N_("You sent a Mirror"), N_("A Mirror hit you")},
        [LLK_ITEM_OBSTACLE] = {N_("You sent an Obstacle"), N_("An Obstacle hit you")},
        [LLK_ITEM_BLINDFOLD] = {N_("You sent a Blindfold"), N_("A Blindfold hit you")},
    };

    if (frame->kind == LLK_FRAME_BLOCK)
        return _("Your Shield stopped an attack");
    return _(frame->kind == LLK_FRAME_HIT ? events[frame->item].landed : events[frame->item].used);
}

char *llk_narrate_frame(const LlkRecording *recording, int index)
{
    static const char *const events[] = {
        [LLK_FRAME_DEAL] = N_("The board at the start"),
        [LLK_FRAME_MATCH] = N_("A pair was matched"),
        [LLK_FRAME_AUTO_MATCH] = N_("The computer removed a pair"),
        [LLK_FRAME_HINT] = N_("Hint"),
        [LLK_FRAME_MISTAKE] = N_("A wrong pair"),
        [LLK_FRAME_SHUFFLE] = N_("Shuffle"),
        [LLK_FRAME_FREE_SHUFFLE] = N_("No pair could be joined, so the board was shuffled"),
        [LLK_FRAME_UNDO] = N_("Undo"),
        [LLK_FRAME_REDO] = N_("Redo"),
        [LLK_FRAME_TIME_UP] = N_("Time’s Up"),
    };
    const LlkFrame *frame = llk_recording_frame(recording, index);
    GString *line = g_string_new(NULL);

    if (index > 0)
        llk_phrase_append(line, narrate_step(recording, index));
    llk_phrase_append(line, g_strdup(frame->item != LLK_ITEM_NONE ? narrate_item(frame)
                                     : frame->pairs_left == 0     ? _("The last pair")
                                                                  : _(events[frame->kind])));
    return g_string_free(line, FALSE);
}

char *llk_narrate_title(const LlkFinding *finding)
{
    switch (finding->kind) {
    case LLK_FINDING_SEARCH:
        return g_strdup_printf(_("Searched for %d.%d seconds"), (int)(finding->search_ms / 1000),
                               (int)(finding->search_ms / 100 % 10));
    case LLK_FINDING_DEAD_END:
        return g_strdup(_("This move led to a dead end"));
    case LLK_FINDING_DEAD_END_AT_LATEST:
        return g_strdup(_("By now it was a dead end"));
    default:
        return g_strdup(_("A dead end from the start"));
    }
}

char *llk_narrate_summary(const LlkRecording *recording, const LlkFinding *finding)
{
    const LlkFrame *frame = llk_recording_frame(recording, finding->frame);
    const guint pairs = finding->pairs->len;
    GString *line = g_string_new(NULL);

    llk_phrase_append(line, frame->has_figures ? llk_phrase_duration((int)(frame->time_ms / 1000))
                                               : narrate_step(recording, finding->frame));
    if (finding->kind == LLK_FINDING_SEARCH)
        llk_phrase_append(
            line, g_strdup_printf(ngettext("%u pair to find", "%u pairs to find", pairs), pairs));
    else if (pairs > 0)
        llk_phrase_append(line, g_strdup(_("There was a better move")));
    return g_string_free(line, FALSE);
}

char *llk_narrate_finding(const LlkFinding *finding)
{
    const guint pairs = finding->pairs->len;

    switch (finding->kind) {
    case LLK_FINDING_SEARCH:
        return g_strdup_printf(ngettext("%u pair could have been matched here.",
                                        "%u pairs could have been matched here.", pairs),
                               pairs);
    case LLK_FINDING_DEAD_END:
        return g_strdup(_("Matching the selected pair made a shuffle necessary. The pair on the "
                          "blue line would have avoided it."));
    case LLK_FINDING_DEAD_END_AT_LATEST:
        return g_strdup(_("After the selected pair, only a shuffle could save the board. The "
                          "mistake may have come earlier."));
    default:
        return g_strdup(_("No order of moves could clear this board without a shuffle."));
    }
}
