#include "ui/words/word-games.h"

#include <glib/gi18n.h>

#include "game/modes/words.h"
#include "game/race/local-race.h"
#include "game/race/options.h"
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

/* On the list that was last raced on, or else on the first in view. */
static void race_side_by_side(LlkPage *page)
{
    LlkShell *shell = llk_page_get_shell(page);
    LlkStore *store = llk_shell_get_store(shell);
    LlkRaceThing thing = llk_race_options_read(llk_shell_get_settings(shell)).thing;

    llk_race_thing_look_up(&thing, store, NULL);
    if (thing.kind != LLK_RACE_THING_WORDS &&
        !llk_local_race_is_under_way(store, LLK_AGAINST_NEIGHBOUR)) {
        g_autoptr(GPtrArray) own = llk_store_list_things(store, llk_own_words.kind);

        g_settings_set_string(llk_shell_get_settings(shell), "race-thing",
                              own->len > 0 ? ((const LlkThing *)own->pdata[0])->id
                                           : llk_built_in_words_get_id(0));
    }
    gtk_widget_activate_action(GTK_WIDGET(page), "win.race-side-by-side", NULL);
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
    llk_connect(llk_place_add_button(place, _("Side by Side")), "clicked", race_side_by_side, self);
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
