#include "ui/shell/commentary.h"

#include <glib/gi18n.h>

#include "game/trait-phrases.h"
#include "ui/art/combo-look.h"
#include "ui/kit/connect.h"
#include "ui/shell/trait-commentary.h"

#define MAX_TWINS_SPOKEN 8
#define LONG_COMBO 5

struct _LlkCommentary {
    GObject parent_instance;
    LlkAudience *audience;
    LlkGame *game;
    GSignalGroup *game_signals;
    GSignalGroup *board_signals;
    int step;            /* of the history, before the latest command */
    gboolean had_traits; /* likewise */
    int fuse_left;       /* before the latest match */
};

G_DEFINE_FINAL_TYPE(LlkCommentary, llk_commentary, G_TYPE_OBJECT)

static void play(LlkCommentary *self, LlkSound sound)
{
    llk_audience_play(self->audience, sound);
}

static void take_and_say(LlkCommentary *self, char *text)
{
    llk_audience_say(self->audience, text);
    g_free(text);
}

static LlkFaces *get_faces(LlkCommentary *self)
{
    return self->audience->ops->get_faces(self->audience);
}

static const char *name_type(LlkCommentary *self, LlkCell type)
{
    return llk_faces_get_short_name(get_faces(self), type);
}

static gboolean has_words(LlkCommentary *self)
{
    return llk_faces_has_words(get_faces(self));
}

static LlkCell get_face(LlkCommentary *self, LlkSpot spot)
{
    return llk_faces_get_at(get_faces(self), llk_game_get_position(self->game), spot);
}

static char *name_pair(LlkCommentary *self, LlkCell type)
{
    if (!has_words(self))
        return g_strdup(name_type(self, type));
    return g_strconcat(name_type(self, type), " — ", name_type(self, llk_face_of_meaning(type)),
                       NULL);
}

void llk_commentary_list_twins(LlkCommentary *self, const LlkSpot *spot)
{
    const LlkPosition *position = llk_game_get_position(self->game);
    const LlkCell type = llk_position_get(position, *spot);
    int spoken = 0;

    for (int i = 0; i < llk_position_size(position) && spoken < MAX_TWINS_SPOKEN; i++) {
        const LlkSpot twin = llk_position_spot(position, i);

        if (get_face(self, twin) == type && !llk_spot_equal(twin, *spot)) {
            take_and_say(self, llk_audience_describe_tile(self->audience, self->game, twin));
            spoken++;
        }
    }
}

static void on_selection_changed(LlkCommentary *self, LlkBoard *board)
{
    const LlkSpot *selection = llk_board_get_selection(board);

    if (selection == NULL)
        return;
    if (self->audience->ops->tell_selected != NULL)
        self->audience->ops->tell_selected(self->audience);
    /* A small tile has no room for the count. */
    if (llk_position_get_trait(llk_board_get_position(board), *selection) ==
        LLK_TRAIT_FIRECRACKER) {
        g_autofree char *text = llk_phrase_fuse(self->fuse_left);

        llk_audience_write(self->audience, text);
    }
}

static void on_matched(LlkCommentary *self, const LlkOutcome *outcome, int points, int firecrackers)
{
    const int fuse_left = llk_log_fuse_left(llk_game_get_log(self->game));
    const int pairs = llk_game_get_pairs_left(self->game);
    const int combo = llk_game_get_score(self->game)->combo;
    const char *praise = llk_combo_get_praise(combo);

    g_autofree char *name = name_pair(self, outcome->type);

    self->audience->ops->play_match(self->audience, combo);
    take_and_say(self, g_strdup_printf(ngettext("Matched: %s. %d pair left.",
                                                "Matched: %s. %d pairs left.", (gulong)pairs),
                                       name, pairs));
    if (points > 0 && praise != NULL && pairs > 0) {
        self->audience->ops->show_praise(self->audience, praise, llk_combo_get_tier(combo));
        if (combo >= LONG_COMBO)
            play(self, LLK_SOUND_LONG_COMBO);
        take_and_say(self, g_strdup_printf(_("Combo ×%d"), combo));
    }
    llk_tell_breaks(self->audience, self->game, outcome, firecrackers, fuse_left < self->fuse_left);
    self->fuse_left = fuse_left;
}

static void on_held(LlkCommentary *self, const LlkSpot *spot)
{
    llk_tell_held(self->audience, self->game, *spot);
}

static const char *name_at(LlkCommentary *self, LlkSpot spot)
{
    return name_type(self, get_face(self, spot));
}

static char *describe_penalty(LlkCommentary *self)
{
    const int seconds = llk_game_get_penalty(self->game);

    return g_strdup_printf(ngettext("Wait %d second after a wrong pair.",
                                    "Wait %d seconds after a wrong pair.", (gulong)seconds),
                           seconds);
}

static void on_mistaken(LlkCommentary *self, const LlkPair *pair)
{
    g_autofree char *text =
        g_strdup_printf(_("Wrong: “%s” does not go with “%s”."), name_at(self, pair->first),
                        name_at(self, pair->second));

    play(self, LLK_SOUND_WRONG);
    llk_audience_note(self->audience, text);
    if (llk_game_get_penalty(self->game) > 0)
        take_and_say(self, describe_penalty(self));
}

static void on_blocked(LlkCommentary *self, const LlkPair *pair)
{
    g_autofree char *text =
        g_strdup_printf(_("Right! Clear a way between “%s” and “%s” first."),
                        name_at(self, pair->first), name_at(self, pair->second));

    play(self, LLK_SOUND_NOT_YET);
    llk_audience_note(self->audience, text);
}

static void on_too_soon(LlkCommentary *self)
{
    g_autofree char *text = describe_penalty(self);

    play(self, LLK_SOUND_HELD);
    llk_audience_note(self->audience, text);
}

static void on_penalty_changed(LlkCommentary *self)
{
    if (llk_game_get_penalty(self->game) > 0 || llk_game_is_concealed(self->game))
        return;
    play(self, LLK_SOUND_COUNT);
    llk_audience_write(self->audience, NULL);
    llk_audience_say(self->audience, _("Go!"));
}

static void on_refused(LlkCommentary *self, const LlkPair *pair, LlkMoveResult reason)
{
    const char *explanation = llk_faces_explain_mismatch(
        get_faces(self), get_face(self, pair->first), get_face(self, pair->second));

    play(self, LLK_SOUND_REFUSAL);
    if (explanation != NULL)
        llk_audience_note(self->audience, explanation);
    else
        llk_audience_note(self->audience,
                          reason == LLK_MOVE_NO_PATH
                              ? _("Blocked: no line with at most two turns joins these two.")
                              : _("Those pictures are different."));
}

static void tell_hint(LlkCommentary *self)
{
    const LlkPath *hint = llk_game_get_hint(self->game);

    if (hint == NULL)
        return;

    const LlkSpot tiles[] = {hint->points[0], hint->points[hint->n_points - 1]};
    const LlkSpot ends[] = {self->audience->ops->get_shown_spot(self->audience, tiles[0]),
                            self->audience->ops->get_shown_spot(self->audience, tiles[1])};
    const gboolean reversed =
        ends[0].row != ends[1].row ? ends[0].row > ends[1].row : ends[0].column > ends[1].column;
    const LlkSpot first = ends[reversed];
    const LlkSpot second = ends[!reversed];
    g_autofree char *text =
        has_words(self)
            ? g_strdup_printf(_("Hint: “%s”, row %d, column %d and “%s”, row %d, column %d."),
                              name_at(self, tiles[reversed]), first.row, first.column,
                              name_at(self, tiles[!reversed]), second.row, second.column)
            : g_strdup_printf(_("Hint: %s, row %d, column %d and row %d, column %d."),
                              name_at(self, tiles[0]), first.row, first.column, second.row,
                              second.column);

    /* On a lost board the warning matters more than the hint. */
    if (self->audience->ops->is_warned != NULL && self->audience->ops->is_warned(self->audience))
        llk_audience_say(self->audience, text);
    else
        llk_audience_note(self->audience, text);
}

static void tell_shuffle(LlkCommentary *self, const char *text)
{
    play(self, LLK_SOUND_SHUFFLE);
    llk_audience_note(self->audience, text);
}

static int get_step(LlkCommentary *self)
{
    return llk_history_index(llk_log_history(llk_game_get_log(self->game)));
}

static void on_command(LlkCommentary *self, const LlkCommand *command)
{
    const gboolean has_traits = llk_position_has_traits(llk_game_get_position(self->game));
    const gboolean is_shuffle =
        command->kind == LLK_COMMAND_SHUFFLE || command->kind == LLK_COMMAND_FREE_SHUFFLE ||
        (command->kind == LLK_COMMAND_USE && command->item == LLK_ITEM_SHUFFLE);

    if (get_step(self) != self->step)
        llk_audience_write(self->audience, NULL);
    if (is_shuffle && self->had_traits && !has_traits)
        tell_shuffle(self,
                     _("Shuffled. The special tiles left no way to win, so they are plain now."));
    else if (command->kind == LLK_COMMAND_SHUFFLE)
        tell_shuffle(self, _("Shuffled."));
    else if (command->kind == LLK_COMMAND_FREE_SHUFFLE)
        tell_shuffle(self, _("No pair could be joined, so the board was shuffled for free."));
    else if (command->kind == LLK_COMMAND_SEEK)
        llk_audience_say(self->audience, get_step(self) < self->step ? _("Undone.") : _("Redone."));
    self->step = get_step(self);
    self->had_traits = has_traits;
}

static void tell_low_time(LlkCommentary *self)
{
    const int seconds = llk_game_get_seconds_left(self->game);

    if (!llk_game_is_time_low(self->game) || llk_game_is_finished(self->game))
        return;
    play(self, LLK_SOUND_LOW_TIME);
    take_and_say(
        self,
        g_strdup_printf(ngettext("%d second left!", "%d seconds left!", (gulong)seconds), seconds));
}

/* A hint's words would give a paused board away. */
static void on_phase_changed(LlkCommentary *self)
{
    if (llk_game_get_phase(self->game) == LLK_PHASE_PAUSED || llk_game_is_finished(self->game))
        llk_audience_write(self->audience, NULL);
}

void llk_commentary_set_game(LlkCommentary *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_COMMENTARY(self));

    g_set_object(&self->game, game);
    g_signal_group_set_target(self->game_signals, game);
    g_signal_group_set_target(self->board_signals, game != NULL ? llk_game_get_board(game) : NULL);
    self->step = game != NULL ? get_step(self) : 0;
    self->had_traits = game != NULL && llk_position_has_traits(llk_game_get_position(game));
    self->fuse_left = game != NULL ? llk_log_fuse_left(llk_game_get_log(game)) : 0;
    llk_audience_write(self->audience, NULL);
}

LlkCommentary *llk_commentary_new(LlkAudience *audience)
{
    LlkCommentary *self = g_object_new(LLK_TYPE_COMMENTARY, NULL);

    self->audience = audience;
    self->game_signals = llk_signal_group_new(LLK_TYPE_GAME);
    llk_audience_connect(audience, self->game_signals, "command", G_CALLBACK(on_command), self);
    llk_audience_connect(audience, self->game_signals, "hinted", G_CALLBACK(tell_hint), self);
    llk_audience_connect(audience, self->game_signals, "notify::time-low",
                         G_CALLBACK(tell_low_time), self);
    llk_audience_connect(audience, self->game_signals, "notify::phase",
                         G_CALLBACK(on_phase_changed), self);
    llk_audience_connect(audience, self->game_signals, "notify::penalty",
                         G_CALLBACK(on_penalty_changed), self);
    self->board_signals = llk_signal_group_new(LLK_TYPE_BOARD);
    llk_audience_connect(audience, self->board_signals, "selection-changed",
                         G_CALLBACK(on_selection_changed), self);
    llk_audience_connect(audience, self->board_signals, "matched", G_CALLBACK(on_matched), self);
    llk_audience_connect(audience, self->board_signals, "refused", G_CALLBACK(on_refused), self);
    llk_audience_connect(audience, self->board_signals, "mistaken", G_CALLBACK(on_mistaken), self);
    llk_audience_connect(audience, self->board_signals, "blocked", G_CALLBACK(on_blocked), self);
    llk_audience_connect(audience, self->board_signals, "too-soon", G_CALLBACK(on_too_soon), self);
    llk_audience_connect(audience, self->board_signals, "held", G_CALLBACK(on_held), self);
    return self;
}

static void llk_commentary_finalize(GObject *object)
{
    LlkCommentary *self = LLK_COMMENTARY(object);

    g_object_unref(self->game_signals);
    g_object_unref(self->board_signals);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(llk_commentary_parent_class)->finalize(object);
}

static void llk_commentary_class_init(LlkCommentaryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_commentary_finalize;
}

static void llk_commentary_init(LlkCommentary *self)
{
}
