#include "ui/free-play/presets.h"

#include <glib/gi18n.h>

#include "core/sprinkle.h"
#include "game/modes/free-play.h"
#include "game/phrases.h"
#include "game/preferences.h"
#include "ui/kit/shorthand.h"
#include "ui/shell/choices.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/layout-preview.h"
#include "ui/widgets/rows/switch-row.h"

#define SPECIAL_TILES_KEY "free-play-special-tiles"

struct _LlkPresets {
    LlkPlace parent_instance;
    LlkChoices *choices;
};

G_DEFINE_FINAL_TYPE(LlkPresets, llk_presets, LLK_TYPE_PLACE)

/* Through the settings, so that New Game deals its like, and the form starts from it. */
static void play_preset(GtkWidget *place, const char *action, GVariant *index)
{
    LlkSession *session = llk_shell_get_session(llk_page_get_shell(LLK_PAGE(place)));
    const LlkModeContext *context = llk_session_get_context(session);

    llk_preferences_set_free_choice(context->settings,
                                    &llk_free_presets[g_variant_get_int32(index)].choice);
    llk_session_play(session, llk_free_play_mode.deal_first(context));
}

static char *describe(const LlkFreeChoice *choice, int pairs, gboolean is_relaxed)
{
    GString *line = g_string_new(NULL);
    const int minutes = choice->time_limit / 60;

    llk_phrase_append(line, g_strdup_printf(ngettext("%d pair", "%d pairs", (gulong)pairs), pairs));
    llk_phrase_append(
        line, minutes == 0 || is_relaxed
                  ? g_strdup(_("No time limit"))
                  : g_strdup_printf(ngettext("%d minute", "%d minutes", (gulong)minutes), minutes));
    if (choice->shape == LLK_SHAPE_PILLARS)
        g_string_append_printf(line, "\n%s", _("Stones in the way"));
    if (choice->slide != LLK_SLIDE_NONE)
        g_string_append_printf(line, "\n%s", _("Sliding tiles"));
    return g_string_free(line, FALSE);
}

static void add_preset(LlkChoices *choices, int index, GSettings *settings)
{
    const LlkFreePreset *preset = &llk_free_presets[index];
    GtkWidget *preview = llk_layout_preview_new(0, 0);
    LlkPosition layout;

    llk_free_choice_draw(&preset->choice, &layout);
    if (g_settings_get_boolean(settings, SPECIAL_TILES_KEY))
        llk_sprinkle(&layout, NULL, TRUE, &(LlkRandom){(guint64)index});
    llk_layout_preview_set_layout(LLK_LAYOUT_PREVIEW(preview), &layout);
    gtk_widget_add_css_class(preview, "shape");

    g_autofree char *details = describe(&preset->choice, llk_position_count_tiles(&layout) / 2,
                                        g_settings_get_boolean(settings, "relaxed"));
    GtkWidget *button =
        llk_choices_add(choices, preview, g_dpgettext2(NULL, "preset", preset->title), details);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "presets.play");
}

static void show_choices(LlkPresets *self)
{
    LlkShell *shell = llk_page_get_shell(LLK_PAGE(self));
    LlkChoices *choices = self->choices;
    const gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(choices)) != NULL;

    llk_choices_clear(choices);
    for (int i = 0; i < LLK_N_FREE_PRESETS; i++)
        add_preset(choices, i, llk_shell_get_settings(shell));

    GtkWidget *custom =
        llk_choices_add(choices, llk_illustration_new("tiles/scissors.svg", 0), _("Custom…"),
                        _("Choose the size, shape and time yourself."));

    gtk_actionable_set_action_name(GTK_ACTIONABLE(custom), "win.free-play");
    if (had_focus)
        llk_choices_focus(choices);
}

static void refresh(LlkPlace *place, LlkShell *shell)
{
    show_choices(LLK_PRESETS(place));
    llk_choices_focus(LLK_PRESETS(place)->choices);
}

static GtkWidget *special_tiles_switch_new(GSettings *settings)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "halign", GTK_ALIGN_CENTER, NULL);
    LlkSwitchRow *row = g_object_new(LLK_TYPE_SWITCH_ROW, "title", _("Special tiles"), "subtitle",
                                     _("Add ice, clouds, padlocks and firecrackers"), NULL);

    llk_widget_set_accessible_label(list, _("Options"));
    gtk_widget_add_css_class(list, "plate");
    gtk_widget_add_css_class(list, "place-option");
    gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(row));
    llk_switch_row_bind(row, settings, SPECIAL_TILES_KEY);
    return list;
}

static void fill(LlkPlace *place, LlkShell *shell)
{
    LlkPresets *self = LLK_PRESETS(place);
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->choices = llk_choices_new(shell);
    llk_box_add(body, GTK_WIDGET(self->choices));
    llk_box_add(body, special_tiles_switch_new(llk_shell_get_settings(shell)));
    llk_connect(llk_shell_get_settings(shell), "changed::" SPECIAL_TILES_KEY, show_choices, self);
    llk_place_set_subtitle(place, _("Choose a board."));
    llk_place_set_scene(place, LLK_SCENE_LOTUS_POND);
    llk_place_set_body(place, body, LLK_BODY_CENTRED);
    refresh(place, shell);
}

static void llk_presets_class_init(LlkPresetsClass *klass)
{
    LlkPlaceClass *place_class = LLK_PLACE_CLASS(klass);

    place_class->name = (LlkPlaceName){N_("Free Play"), &llk_free_play_mode};
    place_class->fill = fill;
    place_class->refresh = refresh;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "presets.play", "i", play_preset);
}

static void llk_presets_init(LlkPresets *self)
{
}
