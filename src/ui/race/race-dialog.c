#include "ui/race/race-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/race/options.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/race/part-form.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/rows/board-form.h"
#include "ui/widgets/rows/choice-row.h"
#include "ui/widgets/rows/number-row.h"
#include "ui/widgets/rows/switch-row.h"

#define WAY_KEY "llk-way"

static const LlkBoardKeys board_keys = {
    .rows = "race-rows",
    .columns = "race-columns",
    .shape = "race-shape",
    .slide = "race-slide",
    .types = "race-types",
    .special_tiles = "race-special-tiles",
};

/* The Board row's positions. The first two are the values of race-board. */
enum {
    CHOICE_JOURNEY,
    CHOICE_CUSTOM,
    FIRST_THING,
};

static const struct {
    const char *label;
    const char *action;
} ways[] = {
    {N_("Host a Room"), "win.race-host"},
    {N_("Race the Computer"), "win.race-computer"},
    {N_("Side by Side"), "win.race-side-by-side"},
};

struct _LlkRaceDialog {
    LlkOptionsSheet parent_instance;
    GtkButton *confirm;
    LlkNumberRow *rivals;
    LlkChoiceRow *strength;
    LlkSwitchRow *picture_names;
    LlkSwitchRow *items;
    LlkChoiceRow *kind;
    LlkSwitchRow *special_tiles;
    LlkBoardForm *board;
    LlkPartForm *part;
    GtkWidget *flag;
    GtkWidget *players;
    GtkWidget *ways;
    LlkStore *store;
    const char *way;
    GArray *things; /* of LlkRaceThing */
};

G_DEFINE_FINAL_TYPE(LlkRaceDialog, llk_race_dialog, LLK_TYPE_OPTIONS_SHEET)

static void take_choice(LlkRaceDialog *self)
{
    GSettings *draft = llk_options_sheet_get_draft(LLK_OPTIONS_SHEET(self));
    const guint choice = adw_combo_row_get_selected(ADW_COMBO_ROW(self->kind));

    if (choice == GTK_INVALID_LIST_POSITION)
        return;

    const LlkRaceThing *thing =
        choice >= FIRST_THING ? &g_array_index(self->things, LlkRaceThing, choice - FIRST_THING)
                              : NULL;
    const gboolean is_list = thing != NULL && thing->kind == LLK_RACE_THING_WORDS;

    llk_part_form_set_list(self->part, self->store, is_list ? thing->id : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->board), choice == CHOICE_CUSTOM);
    gtk_widget_set_visible(GTK_WIDGET(self->special_tiles), choice < FIRST_THING);
    if (choice < FIRST_THING)
        g_settings_set_enum(draft, "race-board", (int)choice);
    g_settings_set_string(draft, "race-thing", thing != NULL ? thing->id : "");
}

static void offer_things(LlkRaceDialog *self, LlkStore *store)
{
    g_autofree char *chosen =
        g_settings_get_string(llk_options_sheet_get_draft(LLK_OPTIONS_SHEET(self)), "race-thing");

    self->store = g_object_ref(store);
    self->things = llk_race_things_list(store);
    for (guint i = 0; i < self->things->len; i++) {
        const LlkRaceThing *thing = &g_array_index(self->things, LlkRaceThing, i);
        g_autofree char *label = llk_race_thing_describe(thing);

        llk_choice_row_add(self->kind, label);
        if (g_str_equal(thing->id, chosen))
            adw_combo_row_set_selected(ADW_COMBO_ROW(self->kind), FIRST_THING + i);
    }
    /* What is shown is what is raced on, even if an unfinished board is finished later. */
    take_choice(self);
    /* The rows that choose a list's part need the room. */
    gtk_widget_set_visible(self->flag, !gtk_widget_get_visible(GTK_WIDGET(self->part)));
    llk_connect(self->kind, "notify::selected", take_choice, self);
}

static void llk_race_dialog_finalize(GObject *object)
{
    g_clear_pointer(&LLK_RACE_DIALOG(object)->things, g_array_unref);
    g_clear_object(&LLK_RACE_DIALOG(object)->store);
    G_OBJECT_CLASS(llk_race_dialog_parent_class)->finalize(object);
}

static void llk_race_dialog_class_init(LlkRaceDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = llk_race_dialog_finalize;
    g_type_ensure(LLK_TYPE_BOARD_FORM);
    g_type_ensure(LLK_TYPE_CHOICE_ROW);
    g_type_ensure(LLK_TYPE_ILLUSTRATION);
    g_type_ensure(LLK_TYPE_NUMBER_ROW);
    g_type_ensure(LLK_TYPE_PART_FORM);
    g_type_ensure(LLK_TYPE_SWITCH_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/race/race-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, confirm);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, rivals);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, strength);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, items);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, picture_names);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, kind);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, special_tiles);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, board);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, part);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, flag);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, players);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, ways);
}

static void llk_race_dialog_init(LlkRaceDialog *self)
{
    GSettings *draft = llk_options_sheet_get_draft(LLK_OPTIONS_SHEET(self));

    gtk_widget_init_template(GTK_WIDGET(self));
    for (LlkStrength strength = 0; strength < LLK_N_STRENGTHS; strength++)
        llk_choice_row_add(self->strength, llk_strength_title(strength));
    llk_choice_row_add(self->kind, _("A random Journey shape"));
    llk_choice_row_add(self->kind, _("Custom"));

    llk_number_row_bind(self->rivals, draft, "race-rivals");
    llk_choice_row_bind(self->strength, draft, "race-strength");
    llk_switch_row_bind(self->items, draft, "race-items");
    llk_switch_row_bind(self->picture_names, draft, "race-picture-names");
    llk_switch_row_bind(self->special_tiles, draft, "race-special-tiles");
    llk_board_form_bind(self->board, draft, &board_keys);

    adw_combo_row_set_selected(ADW_COMBO_ROW(self->kind),
                               (guint)g_settings_get_enum(draft, "race-board"));
    llk_connect(self, "chosen", llk_part_form_save, self->part);
}

GtkWindow *llk_race_dialog_new(LlkStore *store, gboolean for_room)
{
    LlkRaceDialog *self = g_object_new(LLK_TYPE_RACE_DIALOG, NULL);

    llk_part_form_show_turns(self->part, for_room ? LLK_TURNS_IN_ROOMS : LLK_TURNS_ON_THIS_MACHINE);
    offer_things(self, store);
    if (for_room) {
        gtk_widget_set_visible(GTK_WIDGET(self->rivals), FALSE);
        gtk_widget_set_visible(GTK_WIDGET(self->picture_names), TRUE);
        gtk_button_set_label(self->confirm, _("Apply"));
    }
    return GTK_WINDOW(self);
}

static void on_way(LlkRaceDialog *self, GtkWidget *button)
{
    self->way = g_object_get_data(G_OBJECT(button), WAY_KEY);
    gtk_widget_activate_action(GTK_WIDGET(self), "options.choose", NULL);
}

static void offer_ways(LlkRaceDialog *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->confirm), FALSE);
    gtk_widget_set_visible(self->ways, TRUE);
    /* Enter in a number must not pick one of them. */
    gtk_window_set_default_widget(GTK_WINDOW(self), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        GtkWidget *button = llk_box_add(self->ways, gtk_button_new_with_label(_(ways[i].label)));
        GtkWidget *label = gtk_button_get_child(GTK_BUTTON(button));

        gtk_widget_add_css_class(button, "suggested-action");
        g_object_set(label, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
        g_object_set_data(G_OBJECT(button), WAY_KEY, (gpointer)ways[i].action);
        llk_connect(button, "clicked", on_way, self);
        if (i == 0)
            gtk_window_set_focus(GTK_WINDOW(self), button);
    }
}

GtkWindow *llk_race_dialog_new_for_thing(LlkStore *store, const char *id)
{
    LlkRaceDialog *self = g_object_new(LLK_TYPE_RACE_DIALOG, NULL);

    g_settings_set_string(llk_options_sheet_get_draft(LLK_OPTIONS_SHEET(self)), "race-thing", id);
    llk_part_form_show_turns(self->part, LLK_TURNS_IN_ROOMS);
    llk_part_form_show_turns(self->part, LLK_TURNS_ON_THIS_MACHINE);
    offer_things(self, store);
    offer_ways(self);
    return GTK_WINDOW(self);
}

const char *llk_race_dialog_get_way(LlkRaceDialog *self)
{
    return self->way;
}

GtkWindow *llk_race_dialog_new_for_two(LlkStore *store)
{
    LlkRaceDialog *self = g_object_new(LLK_TYPE_RACE_DIALOG, NULL);
    const guint chosen = adw_combo_row_get_selected(ADW_COMBO_ROW(self->kind));

    llk_choice_row_set(
        self->kind, (const char *const[]){_("A small board for two"), _("Custom"), NULL}, chosen);
    llk_part_form_show_turns(self->part, LLK_TURNS_ON_THIS_MACHINE);
    offer_things(self, store);
    gtk_widget_set_visible(self->players, FALSE);
    gtk_button_set_label(self->confirm, _("Apply"));
    return GTK_WINDOW(self);
}
