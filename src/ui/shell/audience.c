#include "ui/shell/audience.h"

#include "store/language.h"
#include "ui/board/tile-button.h"

/* A commentary changes nothing, so none is ever told from inside another. */
static LlkLanguageScope scope;

static void enter_language(gpointer audience, GClosure *closure)
{
    scope = llk_language_enter(((LlkAudience *)audience)->language);
}

static void leave_language(gpointer audience, GClosure *closure)
{
    llk_language_leave(&scope);
}

void llk_audience_connect(LlkAudience *self, GSignalGroup *group, const char *signal,
                          GCallback handler, gpointer owner)
{
    GClosure *closure = g_cclosure_new_swap(handler, owner, NULL);

    if (self->language != NULL)
        g_closure_add_marshal_guards(closure, self, enter_language, self, leave_language);
    g_signal_group_connect_closure(group, signal, closure, FALSE);
}

char *llk_audience_describe_tile(LlkAudience *self, LlkGame *game, LlkSpot spot)
{
    const LlkLog *log = llk_game_get_log(game);
    LlkFaces *faces = self->ops->get_faces(self);
    const LlkShownTile tile = {llk_faces_get_at(faces, llk_log_position(log), spot),
                               llk_position_get_trait(llk_log_position(log), spot),
                               {llk_log_fuse_left(log), llk_log_fuse_length(log)}};

    return llk_describe_tile(faces, tile, self->ops->get_shown_spot(self, spot), NULL);
}
