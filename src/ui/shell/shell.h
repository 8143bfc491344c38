#pragma once

#include <adwaita.h>

#include "game/session.h"
#include "ui/art/faces.h"
#include "ui/art/scene.h"
#include "ui/audio/speaker.h"
#include "ui/kit/connect.h"

/* What pages and actions may ask of the window, so that none of them need know it. It outlives
 * every page, and a change of language. All text is plain.
 *
 * :fits-tabs :narrow :compact :short :tall :wide say which arrangement suits the window and its
 * font :magnification :scene (LlkScene) :revealed
 * ::faces-changed () when llk_shell_new_faces() would give others
 * ::note (const char *text) for the page to show for a moment
 * ::problem (const char *text, gboolean lasts) for the bar above the page
 * ::page-requested (GType page_type)
 * ::place-changed () when a place comes into view, or goes
 * ::dialog-closed ()
 * ::gives-up-race (const char *action) returns whether that detailed action would */
#define LLK_TYPE_SHELL (llk_shell_get_type())
G_DECLARE_FINAL_TYPE(LlkShell, llk_shell, LLK, SHELL, GObject)

/* The window owns it, and disposes of it when it closes. */
LlkShell *llk_shell_new(GtkWindow *window, LlkSession *session);

GtkWindow *llk_shell_get_window(LlkShell *self); /* NULL once it has closed */
LlkSession *llk_shell_get_session(LlkShell *self);
GSettings *llk_shell_get_settings(LlkShell *self);
LlkStore *llk_shell_get_store(LlkShell *self);
LlkSpeaker *llk_shell_get_speaker(LlkShell *self);

/* The one object of a type that lives as long as the window, for what must outlast a page. `make`
 * is called on first need, so a feature that is not in use costs nothing. */
gpointer llk_shell_ensure(LlkShell *self, GType type, gpointer (*make)(LlkShell *shell));

/* Shows an LlkPage until another is asked for, or the session's game or mode changes. */
#define LLK_PAGE_OF_THE_MODE G_TYPE_NONE
void llk_shell_show_page(LlkShell *self, GType page_type);

/* How the header bar names an LlkPlace. */
typedef struct {
    const char *title;   /* untranslated */
    const LlkMode *mode; /* whose tab it belongs to, or NULL */
} LlkPlaceName;

void llk_shell_set_place(LlkShell *self, const LlkPlaceName *place);
const LlkPlaceName *llk_shell_get_place(LlkShell *self); /* NULL while another page is in view */

/* What leaving would cost, for ui/shell/leaving.h to ask about. The warning is untranslated, or
 * NULL. */
void llk_shell_set_leaving_warning(LlkShell *self, const char *warning);
const char *llk_shell_get_leaving_warning(LlkShell *self);
gboolean llk_shell_gives_up_race(LlkShell *self, const char *action);

/* Shows a dialog in place of any other, and holds the game until it closes. */
void llk_shell_present_dialog(LlkShell *self, GtkWindow *dialog);
GtkWindow *llk_shell_get_dialog(LlkShell *self); /* or NULL */
void llk_shell_close_dialog(LlkShell *self);
void llk_shell_show_error(LlkShell *self, const char *heading, const char *cause);

/* Only spoken. All that one action brings is said together. */
void llk_shell_say(LlkShell *self, const char *text);
/* Shown for a moment, and spoken. */
void llk_shell_show_note(LlkShell *self, const char *text);
/* Shown until it is dismissed or, unless it `lasts`, another game is in view. */
void llk_shell_show_problem(LlkShell *self, const char *text, gboolean lasts);

/* The scene and the music, as Preferences allow. `stage` is as in llk_scene_choose(). */
void llk_shell_set_stage(LlkShell *self, int stage, gboolean revealed, gboolean has_music);
LlkScene llk_shell_get_scene(LlkShell *self);
gboolean llk_shell_is_revealed(LlkShell *self);

/* From the tile set in Preferences. */
LlkFaces *llk_shell_new_faces(LlkShell *self, LlkGame *game);
/* After that set was edited. */
void llk_shell_refresh_faces(LlkShell *self);

/* The window's size, in pixels of the usual font. */
void llk_shell_set_size(LlkShell *self, int width, int height);
gboolean llk_shell_fits_tabs(LlkShell *self);
gboolean llk_shell_is_narrow(LlkShell *self);  /* too narrow for things side by side */
gboolean llk_shell_is_compact(LlkShell *self); /* and for labels on the tools */
gboolean llk_shell_is_short(LlkShell *self);
gboolean llk_shell_is_wide(LlkShell *self); /* the controls belong at the board's sides */

/* Text and controls grow with a large window, to one of these percentages or else 100. The list
 * ends with 0, and window.css has a class for each. */
extern const int llk_magnifications[];
int llk_shell_get_magnification(LlkShell *self);
int llk_shell_magnify(LlkShell *self, int pixels);
