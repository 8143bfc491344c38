#pragma once

#include "ui/audio/speaker.h"
#include "ui/shell/arena.h"

/* The player whom a commentary tells: at this window, or in a browser. */
typedef struct LlkAudience LlkAudience;

typedef struct {
    void (*play)(LlkAudience *self, LlkSound sound);
    void (*play_match)(LlkAudience *self, int combo);
    void (*say)(LlkAudience *self, const char *text); /* to a screen reader */
    /* In the status line, for a few seconds. NULL clears it. */
    void (*write)(LlkAudience *self, const char *text);
    void (*note)(LlkAudience *self, const char *text); /* writes and says */
    /* As for the arena. A banner with no text hides the one before. */
    void (*show_banner)(LlkAudience *self, LlkTone tone, const char *picture, const char *text,
                        gboolean lasts);
    void (*show_praise)(LlkAudience *self, const char *text, int tier);
    void (*set_tone)(LlkAudience *self, LlkTone tone);
    /* How the board is shown. */
    LlkFaces *(*get_faces)(LlkAudience *self);
    LlkSpot (*get_shown_spot)(LlkAudience *self, LlkSpot spot);
    /* These may be NULL. */
    void (*tell_selected)(LlkAudience *self);
    gboolean (*is_warned)(LlkAudience *self); /* the status line has a warning */
} LlkAudienceOps;

struct LlkAudience {
    const LlkAudienceOps *ops;
    const char *language; /* as in store/language.h, or NULL for the window's */
};

static inline void llk_audience_play(LlkAudience *self, LlkSound sound)
{
    self->ops->play(self, sound);
}

static inline void llk_audience_say(LlkAudience *self, const char *text)
{
    self->ops->say(self, text);
}

static inline void llk_audience_write(LlkAudience *self, const char *text)
{
    self->ops->write(self, text);
}

static inline void llk_audience_note(LlkAudience *self, const char *text)
{
    self->ops->note(self, text);
}

/* As llk_connect_group(), and the handler speaks the audience's language. */
void llk_audience_connect(LlkAudience *self, GSignalGroup *group, const char *signal,
                          GCallback handler, gpointer owner);

/* With its place as it is shown. */
char *llk_audience_describe_tile(LlkAudience *self, LlkGame *game, LlkSpot spot);
