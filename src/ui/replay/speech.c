#include "ui/replay/speech.h"

#include <glib/gi18n.h>

#include "game/replay/narration.h"

#define MOST_PAIRS_SPOKEN 5

static void add_line(GString *text, char *line)
{
    g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", line);
    g_free(line);
}

static char *describe_pair(LlkBoardView *board, const char *role, const LlkFrame *frame,
                           LlkPair pair)
{
    g_autofree char *first =
        llk_board_view_describe_tile(board, &frame->step->position, pair.first);
    g_autofree char *second =
        llk_board_view_describe_tile(board, &frame->step->position, pair.second);

    /* Translators: what a pair is, such as "Better", and its two tiles. */
    return g_strdup_printf(C_("replay", "%s: %s and %s."), role, first, second);
}

static void add_finding(GString *text, LlkPlayback *playback, LlkBoardView *board)
{
    const LlkFinding *finding = llk_playback_get_finding(playback);
    const LlkFrame *frame = llk_playback_get_frame(playback);
    const LlkFrame *end = llk_recording_frame(llk_playback_get_recording(playback), finding->end);
    const gboolean is_search = finding->kind == LLK_FINDING_SEARCH;

    add_line(text, llk_narrate_title(finding));
    add_line(text, llk_narrate_finding(finding));
    if (!is_search && finding->end != finding->frame)
        add_line(text, describe_pair(board, C_("replay", "Played"), frame, end->pair));
    for (guint i = 0; i < MIN(finding->pairs->len, MOST_PAIRS_SPOKEN); i++)
        add_line(text,
                 describe_pair(board, is_search ? C_("replay", "Pair") : C_("replay", "Better"),
                               frame, g_array_index(finding->pairs, LlkPair, i)));
}

char *llk_replay_describe(LlkPlayback *playback, LlkBoardView *board)
{
    const LlkRecording *recording = llk_playback_get_recording(playback);
    const int index = llk_playback_get_index(playback);
    const LlkFrame *frame = llk_playback_get_frame(playback);
    GString *text = g_string_new(NULL);

    add_line(text, llk_narrate_frame(recording, index));
    if (frame->kind == LLK_FRAME_MATCH || frame->kind == LLK_FRAME_AUTO_MATCH ||
        frame->kind == LLK_FRAME_HINT || frame->kind == LLK_FRAME_MISTAKE)
        add_line(text, describe_pair(board, C_("replay", "Pair"),
                                     llk_recording_frame(recording, index - 1), frame->pair));
    if (llk_playback_get_finding(playback) != NULL)
        add_finding(text, playback, board);
    return g_string_free(text, FALSE);
}
