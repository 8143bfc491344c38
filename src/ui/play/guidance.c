#include "ui/play/guidance.h"

#include <glib/gi18n.h>

#include "game/descriptions.h"
#include "game/modes/file.h"

struct _LlkGuidance {
    GObject parent_instance;
    LlkShell *shell;
    LlkSession *session;
    LlkBoardView *view;
    LlkStatusLine *status;
    LlkGame *game;
    GSignalGroup *game_signals;
    gboolean is_first_game;
    gboolean has_greeted;
    const char *spoken; /* the warning that was last said */
};

G_DEFINE_FINAL_TYPE(LlkGuidance, llk_guidance, G_TYPE_OBJECT)

static const char *get_no_shuffle_text(void)
{
    return _("The stones are in the way, and no shuffle could be found that helps.");
}

static const char *get_rule(void)
{
    return _(
        "Pick two matching tiles. They vanish if a line with at most two turns can join them.");
}

const char *llk_guidance_get_tip(LlkGuidance *self)
{
    return llk_describe_tip(self->game, llk_board_view_get_shown_slide(self->view));
}

static const char *get_warning(LlkGuidance *self)
{
    if (!llk_game_accepts_moves(self->game) || llk_assistant_get_verdict(llk_session_get_assistant(
                                                   self->session)) != LLK_VERDICT_UNWINNABLE)
        return NULL;
    if (!llk_move_exists(llk_game_get_position(self->game)))
        return get_no_shuffle_text();
    if (!llk_game_can_undo(self->game) ||
        g_settings_get_boolean(llk_shell_get_settings(self->shell), "warn-unwinnable"))
        return _("This is a dead end. Play on, and you will get a free shuffle.");
    return NULL;
}

const char *llk_guidance_explain_relaxed(void)
{
    return _("No more countdowns. To get them back, turn Relaxed off in Preferences.");
}

/* For the player who has run out of time. */
static const char *get_relaxed_advice(LlkGuidance *self, const char **offer)
{
    if (!llk_log_has(llk_game_get_log(self->game), LLK_COMMAND_KEEP_PLAYING))
        return NULL;
    if (g_settings_get_boolean(llk_shell_get_settings(self->shell), "relaxed"))
        return llk_guidance_explain_relaxed();
    *offer = "win.relax";
    return _("You can turn the countdown off for every game.");
}

static const char *get_guidance(LlkGuidance *self, const char **offer)
{
    LlkGame *game = self->game;

    if (llk_game_is_finished(game) || llk_game_get_phase(game) == LLK_PHASE_PAUSED)
        return "";
    if (llk_file_could_be_shape(game)) {
        *offer = "win.deal-as-shape";
        return _("These tiles all have the same picture.");
    }

    const char *advice = get_relaxed_advice(self, offer);

    if (advice != NULL)
        return advice;
    if (llk_session_offers_take_back(self->session))
        *offer = "win.take-back";
    /* That can cost stars or the streak, of which the heading says nothing. */
    if (!llk_game_is_started(game) && llk_game_get_marks(game) & LLK_DEAL_ASSISTED &&
        llk_mode_of(game)->assisted_warning != NULL)
        return llk_describe_assistance(game);
    if (llk_guidance_get_tip(self) != NULL)
        return llk_guidance_get_tip(self);
    if (*offer != NULL)
        return _("Your previous game is kept.");
    if (self->is_first_game && llk_game_get_score(game)->pairs_paid == 0)
        return get_rule();
    return "";
}

static void update(LlkGuidance *self)
{
    if (self->game == NULL)
        return;

    LlkAssistant *assistant = llk_session_get_assistant(self->session);
    const gboolean dealing = llk_session_is_dealing(self->session);
    const gboolean busy = dealing || llk_assistant_is_shuffling(assistant);
    const char *warning = busy ? NULL : get_warning(self);
    const char *offer = NULL;

    if (busy) {
        llk_status_line_set_text(self->status,
                                 dealing ? _("Dealing…") : _("Looking for a shuffle…"),
                                 LLK_STATUS_BUSY, NULL);
    } else if (warning != NULL) {
        llk_status_line_set_text(self->status, warning, LLK_STATUS_WARNING,
                                 llk_assistant_can_rewind(assistant) ? "win.rewind" : NULL);
    } else {
        const char *text = get_guidance(self, &offer);
        g_autofree char *fuse = *text == '\0' && llk_game_accepts_moves(self->game)
                                    ? llk_describe_fuse(self->game)
                                    : NULL;

        llk_status_line_set_text(self->status, fuse != NULL ? fuse : text, LLK_STATUS_GUIDANCE,
                                 offer);
    }
    /* The shuffler's failure is told as it happens. */
    if (warning != NULL && warning != self->spoken && warning != get_no_shuffle_text())
        llk_shell_say(self->shell, warning);
    self->spoken = warning;
}

static void on_shuffle_failed(LlkGuidance *self)
{
    llk_shell_show_note(self->shell, get_no_shuffle_text());
}

void llk_guidance_greet(LlkGuidance *self)
{
    g_return_if_fail(LLK_IS_GUIDANCE(self));

    if (!self->is_first_game || self->has_greeted)
        return;
    self->has_greeted = TRUE;
    if (llk_mode_of(self->game)->get_tip == NULL || llk_guidance_get_tip(self) == NULL)
        llk_shell_say(self->shell, get_rule());
    llk_shell_say(self->shell,
                  _("The arrow keys move, Space picks a tile, H gives a hint, and F1 opens help."));
}

void llk_guidance_set_game(LlkGuidance *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_GUIDANCE(self));

    g_set_object(&self->game, game);
    g_signal_group_set_target(self->game_signals, game);
    self->spoken = NULL;
    self->is_first_game = llk_store_get_totals(llk_shell_get_store(self->shell)).wins == 0;
    update(self);
}

LlkGuidance *llk_guidance_new(LlkShell *shell, LlkBoardView *view, LlkStatusLine *status)
{
    LlkGuidance *self = g_object_new(LLK_TYPE_GUIDANCE, NULL);

    self->shell = shell;
    self->session = llk_shell_get_session(shell);
    self->view = view;
    self->status = status;
    self->game_signals = llk_signal_group_new(LLK_TYPE_GAME);
    llk_connect_group(self->game_signals, "notify::phase", update, self);
    llk_connect_group(self->game_signals, "notify::accepts-moves", update, self);
    llk_connect_group(self->game_signals, "moved", update, self);
    llk_connect(self->session, "notify", update, self);
    llk_connect(llk_session_get_assistant(self->session), "notify", update, self);
    llk_connect(llk_session_get_assistant(self->session), "shuffle-failed", on_shuffle_failed,
                self);
    llk_connect(llk_shell_get_settings(shell), "changed::warn-unwinnable", update, self);
    llk_connect(llk_shell_get_settings(shell), "changed::relaxed", update, self);
    llk_connect(view, "notify::turned", update, self);
    return self;
}

static void llk_guidance_finalize(GObject *object)
{
    LlkGuidance *self = LLK_GUIDANCE(object);

    g_object_unref(self->game_signals);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(llk_guidance_parent_class)->finalize(object);
}

static void llk_guidance_class_init(LlkGuidanceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_guidance_finalize;
}

static void llk_guidance_init(LlkGuidance *self)
{
}
