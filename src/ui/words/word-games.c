#include "ui/words/word-games.h"

#include <glib/gi18n.h>

#include "game/modes/words.h"
#include "store/words/built-in.h"
#include "ui/shell/choices.h"
#include "ui/widgets/illustration.h"
#include "ui/words/own-words.h"

/* Your Own lists them all, and can search. */
#define MOST_OWN_LISTS 12

struct _LlkWordGames {
    LlkPlace parent_instance;
    LlkChoices *choices;
};

G_DEFINE_FINAL_TYPE(LlkWordGames, llk_word_games, LLK_TYPE_PLACE)

static void play_list(GtkWidget *place, const char *action, GVariant *id)
{
    llk_own_words.play(llk_page_get_shell(LLK_PAGE(place)), g_variant_get_string(id, NULL));
}

static void add_lists(LlkChoices *choices, LlkShell *shell, const GPtrArray *lists, guint count)
{
    for (guint i = 0; i < MIN(count, lists->len); i++) {
        const LlkThing *list = lists->pdata[i];
        g_autofree char *details = llk_own_words.describe(shell, list->id);
        GtkWidget *picture = llk_illustration_new(llk_built_in_words_get_picture(list->id), 0);
        GtkWidget *button = llk_choices_add(choices, picture, list->title, details);

        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", list->id);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "words.play");
    }
}

static void refresh(LlkPlace *place, LlkShell *shell)
{
    LlkChoices *choices = LLK_WORD_GAMES(place)->choices;
    g_autoptr(GPtrArray) own =
        llk_store_list_things(llk_shell_get_store(shell), llk_own_words.kind);
    g_autoptr(GPtrArray) built_in = llk_own_words.list_built_in();

    llk_choices_clear(choices);
    add_lists(choices, shell, own, MOST_OWN_LISTS);
    add_lists(choices, shell, built_in, built_in->len);

    GtkWidget *add =
        llk_choices_add(choices, llk_illustration_new("tiles/light-bulb.svg", 0),
                        _(llk_own_words.add_label), _("Type or paste your own words."));
    GtkWidget *all =
        llk_choices_add(choices, llk_illustration_new("tiles/glasses.svg", 0), _("All Lists…"),
                        _("Edit a list, race on it, or open a file."));

    llk_connect(add, "clicked", llk_own_words.add, shell);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(all), "win.your-own");
    llk_choices_focus(choices);
}

static void fill(LlkPlace *place, LlkShell *shell)
{
    LlkWordGames *self = LLK_WORD_GAMES(place);

    self->choices = llk_choices_new(shell);
    llk_place_set_subtitle(place, _("Match words with their meanings."));
    llk_place_set_scene(place, LLK_SCENE_TERRACES);
    llk_place_set_body(place, GTK_WIDGET(self->choices), LLK_BODY_CENTRED);
    refresh(place, shell);
}

static void llk_word_games_class_init(LlkWordGamesClass *klass)
{
    LlkPlaceClass *place_class = LLK_PLACE_CLASS(klass);

    place_class->name = (LlkPlaceName){N_("Word Games"), &llk_words_mode};
    place_class->fill = fill;
    place_class->refresh = refresh;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "words.play", "s", play_list);
}

static void llk_word_games_init(LlkWordGames *self)
{
}
