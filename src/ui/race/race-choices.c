#include "ui/race/race-choices.h"

#include <glib/gi18n.h>

#include "game/modes/race.h"
#include "game/phrases.h"
#include "game/race/options.h"
#include "game/report/reports.h"
#include "ui/kit/shorthand.h"
#include "ui/race/race-page.h"
#include "ui/race/race-phrases.h"
#include "ui/shell/choices.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/rank-view.h"

#define RANK_BADGE 68

struct _LlkRaceChoices {
    LlkPlace parent_instance;
    LlkChoices *choices;
    GtkWidget *rank;
};

G_DEFINE_FINAL_TYPE(LlkRaceChoices, llk_race_choices, LLK_TYPE_PLACE)

static void on_options(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_race_page_show_options(llk_page_get_shell(page));
}

static char *describe_computer_race(LlkShell *shell)
{
    LlkRaceOptions options = llk_race_options_read(llk_shell_get_settings(shell));
    g_autofree char *series = llk_race_describe_series(
        llk_race_series_get_score_ahead(llk_shell_get_store(shell), &options));
    GString *line = g_string_new(NULL);

    g_string_printf(line, ngettext("%d rival", "%d rivals", (gulong)options.rivals),
                    options.rivals);
    llk_phrase_append(line, g_strdup(llk_strength_title(options.strength)));
    if (options.thing.id[0] != '\0' &&
        llk_race_thing_look_up(&options.thing, llk_shell_get_store(shell), NULL))
        llk_phrase_append(line, llk_race_thing_describe_turn(&options.thing));
    if (series != NULL)
        g_string_append_printf(line, "\n%s", series);
    return g_string_free(line, FALSE);
}

static GtkWidget *add(LlkChoices *choices, const char *action, const char *picture,
                      const char *title, const char *details)
{
    GtkWidget *button = llk_choices_add(choices, llk_illustration_new(picture, 0), title, details);

    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static const char *describe_unless_left(LlkShell *shell, LlkOpponent opponent, const char *details)
{
    return llk_local_race_is_under_way(llk_shell_get_store(shell), opponent)
               ? _("Go on with the race that you left.")
               : details;
}

static void refresh(LlkPlace *place, LlkShell *shell)
{
    LlkChoices *choices = LLK_RACE_CHOICES(place)->choices;
    g_autofree char *rivals = describe_computer_race(shell);
    g_autoptr(GPtrArray) reports =
        llk_store_list_things(llk_shell_get_store(shell), LLK_REPORT_KIND);
    GtkWidget *rank = llk_rank_view_new(llk_race_rank_get(llk_shell_get_store(shell)), 0,
                                        llk_shell_magnify(shell, RANK_BADGE));

    gtk_widget_add_css_class(rank, "plate");
    adw_bin_set_child(ADW_BIN(LLK_RACE_CHOICES(place)->rank), rank);
    llk_choices_clear(choices);
    llk_connect(add(choices, NULL, "art/flag.svg", _("Race the Computer"),
                    describe_unless_left(shell, LLK_AGAINST_COMPUTER, rivals)),
                "clicked", llk_race_page_go_on, shell);
    add(choices, "win.race-side-by-side", "art/side-by-side.svg", _("Side by Side"),
        describe_unless_left(shell, LLK_AGAINST_NEIGHBOUR, _("Two players share this screen.")));
    add(choices, "win.race-friends", "art/podium.svg", _("Play with Friends…"),
        _("Open or join a room on your network. Phones can join too."));
    add(choices, "win.paste-challenge", "art/medal.svg", _("Paste a Challenge"),
        _("Copy the challenge that a friend sent you, then click here."));
    if (reports->len > 0)
        add(choices, "win.class-reports", "tiles/book.svg", _("Class Reports"),
            _("See which words your class missed."));
    llk_choices_focus(choices);
}

static void fill(LlkPlace *place, LlkShell *shell)
{
    LlkRaceChoices *self = LLK_RACE_CHOICES(place);
    GtkWidget *body = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);

    self->choices = llk_choices_new(shell);
    llk_box_add(body, GTK_WIDGET(self->choices));
    self->rank = llk_box_add(body, adw_bin_new());
    llk_page_add_actions(LLK_PAGE(place),
                         &(GActionEntry){.name = "race-options", .activate = on_options}, 1);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(llk_place_add_button(place, _("Options"))),
                                   "win.race-options");
    llk_place_set_subtitle(place, _("Who clears the board first?"));
    llk_place_set_scene(place, LLK_SCENE_WATER_TOWN);
    llk_place_set_body(place, body, LLK_BODY_CENTRED);
    refresh(place, shell);
}

static void llk_race_choices_class_init(LlkRaceChoicesClass *klass)
{
    LlkPlaceClass *place_class = LLK_PLACE_CLASS(klass);

    place_class->name = (LlkPlaceName){N_("Race"), &llk_race_mode};
    place_class->fill = fill;
    place_class->refresh = refresh;
}

static void llk_race_choices_init(LlkRaceChoices *self)
{
}
