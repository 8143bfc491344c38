#include "ui/shell/window-audience.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"

struct _LlkWindowAudience {
    GObject parent_instance;
    LlkAudience audience;
    LlkShell *shell;
    LlkArena *arena;
    LlkStatusLine *status;
    LlkCommentary *commentary;
    char *name; /* or NULL */
};

G_DEFINE_FINAL_TYPE(LlkWindowAudience, llk_window_audience, G_TYPE_OBJECT)

static LlkWindowAudience *owner_of(LlkAudience *audience)
{
    return G_STRUCT_MEMBER_P(audience, -G_STRUCT_OFFSET(LlkWindowAudience, audience));
}

static void play(LlkAudience *audience, LlkSound sound)
{
    llk_speaker_play(llk_shell_get_speaker(owner_of(audience)->shell), sound);
}

static void play_match(LlkAudience *audience, int combo)
{
    llk_speaker_play_match(llk_shell_get_speaker(owner_of(audience)->shell), combo);
}

static void say(LlkAudience *audience, const char *text)
{
    LlkWindowAudience *self = owner_of(audience);
    /* Translators: one of two players, and what a screen reader tells that player. */
    g_autofree char *addressed =
        self->name != NULL ? g_strdup_printf(C_("spoken to a player", "%s: %s"), self->name, text)
                           : NULL;

    llk_shell_say(self->shell, addressed != NULL ? addressed : text);
}

static void write_note(LlkAudience *audience, const char *text)
{
    llk_status_line_set_note(owner_of(audience)->status, text);
}

static void show_banner(LlkAudience *audience, LlkTone tone, const char *picture, const char *text,
                        gboolean lasts)
{
    if (text != NULL)
        llk_arena_show_banner(owner_of(audience)->arena, tone, picture, text, lasts);
    else
        llk_arena_hide_banner(owner_of(audience)->arena);
}

static void show_praise(LlkAudience *audience, const char *text, int tier)
{
    llk_arena_show_praise(owner_of(audience)->arena, text, tier);
}

static void set_tone(LlkAudience *audience, LlkTone tone)
{
    llk_arena_set_tone(owner_of(audience)->arena, tone);
}

static LlkFaces *get_faces(LlkAudience *audience)
{
    return llk_board_view_get_faces(llk_arena_get_board(owner_of(audience)->arena));
}

static LlkSpot get_shown_spot(LlkAudience *audience, LlkSpot spot)
{
    return llk_board_view_get_shown_spot(llk_arena_get_board(owner_of(audience)->arena), spot);
}

static void tell_selected(LlkAudience *audience)
{
    play(audience, LLK_SOUND_SELECT);
    if (!llk_toggles_are_spoken())
        say(audience, _("Selected."));
}

static gboolean is_warned(LlkAudience *audience)
{
    return llk_status_line_has_warning(owner_of(audience)->status);
}

static void on_note(LlkWindowAudience *self, const char *text)
{
    llk_status_line_set_note(self->status, text);
    llk_faces_shape_labels(get_faces(&self->audience), GTK_WIDGET(self->status));
}

static void note(LlkAudience *audience, const char *text)
{
    on_note(owner_of(audience), text);
    say(audience, text);
}

LlkWindowAudience *llk_window_audience_new(LlkShell *shell, LlkArena *arena, LlkBoardInput *input,
                                           LlkStatusLine *status)
{
    static const LlkAudienceOps ops = {
        play,        play_match, say,       write_note,     note,          show_banner,
        show_praise, set_tone,   get_faces, get_shown_spot, tell_selected, is_warned,
    };
    LlkWindowAudience *self = g_object_new(LLK_TYPE_WINDOW_AUDIENCE, NULL);

    self->audience.ops = &ops;
    self->shell = shell;
    self->arena = arena;
    self->status = status;
    self->commentary = llk_commentary_new(&self->audience);
    llk_connect(input, "twins-shown", llk_commentary_list_twins, self->commentary);
    llk_connect(shell, "note", on_note, self);
    return self;
}

LlkAudience *llk_window_audience_get(LlkWindowAudience *self)
{
    return &self->audience;
}

void llk_window_audience_set_name(LlkWindowAudience *self, const char *name)
{
    g_free(self->name);
    self->name = g_strdup(name);
}

void llk_window_audience_set_game(LlkWindowAudience *self, LlkGame *game)
{
    llk_commentary_set_game(self->commentary, game);
}

static void llk_window_audience_finalize(GObject *object)
{
    g_object_unref(LLK_WINDOW_AUDIENCE(object)->commentary);
    g_free(LLK_WINDOW_AUDIENCE(object)->name);
    G_OBJECT_CLASS(llk_window_audience_parent_class)->finalize(object);
}

static void llk_window_audience_class_init(LlkWindowAudienceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_window_audience_finalize;
}

static void llk_window_audience_init(LlkWindowAudience *self)
{
}
