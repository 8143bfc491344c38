#include "ui/pages/commentary.h"

#include <glib/gi18n.h>

#include "ui/compat.h"
#include "ui/phrases.h"
#include "ui/tile-sets/pictures.h"

#define MAX_TWINS_SPOKEN 8

struct _LlkCommentary {
    GObject parent_instance;
    LlkStatusLine *status;
    LlkSpeaker *speaker;
    LlkGame *game;
    gboolean match_unheard; /* its pitch waits for the score */
    gboolean warned;
    GString *unspoken;
    guint speech_source;
};

G_DEFINE_FINAL_TYPE(LlkCommentary, llk_commentary, G_TYPE_OBJECT)

static gboolean speak(gpointer data)
{
    LlkCommentary *self = data;

    self->speech_source = 0;
    llk_announce(GTK_WIDGET(self->status), self->unspoken->str);
    g_string_truncate(self->unspoken, 0);
    return G_SOURCE_REMOVE;
}

/* All that one action brings is said together, after the focus has settled. */
void llk_commentary_say(LlkCommentary *self, const char *text)
{
    g_return_if_fail(LLK_IS_COMMENTARY(self));

    g_string_append_printf(self->unspoken, "%s%s", self->unspoken->len > 0 ? "\n" : "", text);
    if (self->speech_source == 0)
        self->speech_source = g_idle_add_full(G_PRIORITY_DEFAULT, speak, self, NULL);
}

void llk_commentary_note(LlkCommentary *self, const char *text)
{
    g_return_if_fail(LLK_IS_COMMENTARY(self));

    llk_status_line_set_note(self->status, text);
    llk_commentary_say(self, text);
}

static const LlkPosition *get_position(LlkCommentary *self)
{
    return llk_board_get_position(llk_game_get_board(self->game));
}

void llk_commentary_list_twins(LlkCommentary *self, const LlkSpot *spot)
{
    const LlkPosition *position = get_position(self);
    const LlkCell type = llk_position_get(position, *spot);
    int spoken = 0;

    for (int i = 0; i < llk_position_size(position) && spoken < MAX_TWINS_SPOKEN; i++) {
        const LlkSpot twin = llk_position_spot(position, i);

        if (llk_position_get(position, twin) == type && !llk_spot_equal(twin, *spot)) {
            g_autofree char *name = llk_phrase_tile(type, twin);

            llk_commentary_say(self, name);
            spoken++;
        }
    }
}

static void drop_note(LlkCommentary *self)
{
    llk_status_line_set_note(self->status, NULL);
}

static void on_selection_changed(LlkCommentary *self)
{
    if (llk_board_get_selection(llk_game_get_board(self->game)) != NULL)
        llk_speaker_play(self->speaker, LLK_SOUND_SELECT);
}

static void on_matched(LlkCommentary *self, const LlkOutcome *outcome)
{
    const int pairs = llk_board_count_pairs_left(llk_game_get_board(self->game));
    g_autofree char *text = g_strdup_printf(
        ngettext("Matched: %s. %d pair left.", "Matched: %s. %d pairs left.", (gulong)pairs),
        llk_picture_name(outcome->type), pairs);

    self->match_unheard = TRUE;
    drop_note(self);
    llk_commentary_say(self, text);
}

static void on_refused(LlkCommentary *self, const LlkPair *pair, LlkMoveResult reason)
{
    llk_speaker_play(self->speaker, LLK_SOUND_REFUSAL);
    llk_commentary_note(self, reason == LLK_MOVE_NO_PATH
                                  ? _("Blocked: no line with at most two turns joins these two.")
                                  : _("Those pictures are different."));
}

static void tell_hint(LlkCommentary *self, const LlkPath *hint)
{
    const LlkSpot ends[] = {hint->points[0], hint->points[hint->n_points - 1]};
    const gboolean reversed = llk_position_index(get_position(self), ends[0]) >
                              llk_position_index(get_position(self), ends[1]);
    const LlkSpot first = ends[reversed];
    const LlkSpot second = ends[!reversed];
    g_autofree char *text =
        g_strdup_printf(_("Hint: %s, row %d, column %d and row %d, column %d."),
                        llk_picture_name(llk_position_get(get_position(self), first)), first.row,
                        first.column, second.row, second.column);

    /* On a lost board the warning matters more than the hint. */
    if (llk_status_line_get_warning(self->status) != NULL)
        llk_commentary_say(self, text);
    else
        llk_commentary_note(self, text);
}

static void tell_shuffle(LlkCommentary *self, const char *text)
{
    llk_speaker_play(self->speaker, LLK_SOUND_SHUFFLE);
    llk_commentary_note(self, text);
}

static void tell_low_time(LlkCommentary *self)
{
    const int seconds = llk_game_get_seconds_left(self->game);
    g_autofree char *text =
        g_strdup_printf(ngettext("%d second left!", "%d seconds left!", (gulong)seconds), seconds);

    llk_speaker_play(self->speaker, LLK_SOUND_LOW_TIME);
    llk_commentary_say(self, text);
}

static void on_event(LlkCommentary *self, LlkEvent event)
{
    switch (event) {
    case LLK_EVENT_STARTED:
        break;
    case LLK_EVENT_HINTED:
        tell_hint(self, llk_game_get_hint(self->game));
        break;
    case LLK_EVENT_SHUFFLED:
        tell_shuffle(self, _("Shuffled."));
        break;
    case LLK_EVENT_AUTO_SHUFFLED:
        tell_shuffle(
            self,
            llk_board_count_pairs_removed(llk_game_get_board(self->game)) > 0
                ? _("No pair could be joined, so the board was shuffled for free.")
                : _("No pair could be joined, so this board could not be won. It was shuffled."));
        break;
    case LLK_EVENT_CANNOT_SHUFFLE:
        llk_commentary_note(self, _("The stones leave no way to clear these tiles."));
        break;
    case LLK_EVENT_UNDONE:
        llk_commentary_say(self, _("Undone."));
        break;
    case LLK_EVENT_REDONE:
        llk_commentary_say(self, _("Redone."));
        break;
    case LLK_EVENT_TIME_LOW:
        tell_low_time(self);
        break;
    case LLK_EVENT_FINISHED:
        llk_speaker_play(self->speaker, llk_game_get_phase(self->game) == LLK_PHASE_WON
                                            ? LLK_SOUND_WIN
                                            : LLK_SOUND_LOSS);
        break;
    }
}

static void on_changed(LlkCommentary *self)
{
    const char *warning = llk_status_line_get_warning(self->status);

    if (self->match_unheard)
        llk_speaker_play_match(self->speaker, llk_game_get_score(self->game)->combo);
    self->match_unheard = FALSE;

    if (warning != NULL && !self->warned)
        llk_commentary_say(self, warning);
    self->warned = warning != NULL;
    /* A hint's words would give a paused board away. */
    if (llk_game_get_phase(self->game) == LLK_PHASE_PAUSED || llk_game_is_finished(self->game))
        drop_note(self);
}

static void release_game(LlkCommentary *self)
{
    if (self->game == NULL)
        return;
    g_signal_handlers_disconnect_by_data(llk_game_get_board(self->game), self);
    g_signal_handlers_disconnect_by_data(self->game, self);
    g_clear_object(&self->game);
}

void llk_commentary_set_game(LlkCommentary *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_COMMENTARY(self));

    LlkBoard *board = llk_game_get_board(game);

    release_game(self);
    self->game = g_object_ref(game);
    self->warned = FALSE;
    drop_note(self);
    g_signal_connect_swapped(game, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(game, "event", G_CALLBACK(on_event), self);
    g_signal_connect_swapped(board, "selection-changed", G_CALLBACK(on_selection_changed), self);
    g_signal_connect_swapped(board, "matched", G_CALLBACK(on_matched), self);
    g_signal_connect_swapped(board, "refused", G_CALLBACK(on_refused), self);
    g_signal_connect_swapped(board, "rearranged", G_CALLBACK(drop_note), self);
}

static void llk_commentary_finalize(GObject *object)
{
    LlkCommentary *self = LLK_COMMENTARY(object);

    release_game(self);
    g_clear_handle_id(&self->speech_source, g_source_remove);
    g_string_free(self->unspoken, TRUE);
    G_OBJECT_CLASS(llk_commentary_parent_class)->finalize(object);
}

static void llk_commentary_class_init(LlkCommentaryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_commentary_finalize;
}

static void llk_commentary_init(LlkCommentary *self)
{
    self->unspoken = g_string_new(NULL);
}

LlkCommentary *llk_commentary_new(LlkStatusLine *status, LlkSpeaker *speaker)
{
    LlkCommentary *self = g_object_new(LLK_TYPE_COMMENTARY, NULL);

    self->status = status;
    self->speaker = speaker;
    return self;
}
