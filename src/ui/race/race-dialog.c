#include "ui/race/race-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/race/options.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/rows/board-form.h"
#include "ui/widgets/rows/choice-row.h"
#include "ui/widgets/rows/number-row.h"
#include "ui/widgets/rows/switch-row.h"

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

struct _LlkRaceDialog {
    LlkOptionsSheet parent_instance;
    GtkButton *confirm;
    LlkNumberRow *rivals;
    LlkChoiceRow *strength;
    LlkSwitchRow *items;
    LlkChoiceRow *kind;
    LlkSwitchRow *special_tiles;
    LlkBoardForm *board;
    GArray *things; /* of LlkRaceThing */
};

G_DEFINE_FINAL_TYPE(LlkRaceDialog, llk_race_dialog, LLK_TYPE_OPTIONS_SHEET)

static void take_choice(LlkRaceDialog *self)
{
    GSettings *draft = llk_options_sheet_get_draft(LLK_OPTIONS_SHEET(self));
    const guint choice = adw_combo_row_get_selected(ADW_COMBO_ROW(self->kind));

    if (choice == GTK_INVALID_LIST_POSITION)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self->board), choice == CHOICE_CUSTOM);
    gtk_widget_set_visible(GTK_WIDGET(self->special_tiles), choice < FIRST_THING);
    if (choice < FIRST_THING)
        g_settings_set_enum(draft, "race-board", (int)choice);
    g_settings_set_string(draft, "race-thing",
                          choice < FIRST_THING
                              ? ""
                              : g_array_index(self->things, LlkRaceThing, choice - FIRST_THING).id);
}

static void offer_things(LlkRaceDialog *self, LlkStore *store)
{
    g_autofree char *chosen =
        g_settings_get_string(llk_options_sheet_get_draft(LLK_OPTIONS_SHEET(self)), "race-thing");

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
}

static void llk_race_dialog_finalize(GObject *object)
{
    g_clear_pointer(&LLK_RACE_DIALOG(object)->things, g_array_unref);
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
    g_type_ensure(LLK_TYPE_SWITCH_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/race/race-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, confirm);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, rivals);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, strength);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, items);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, kind);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, special_tiles);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, board);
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
    llk_switch_row_bind(self->special_tiles, draft, "race-special-tiles");
    llk_board_form_bind(self->board, draft, &board_keys);

    const int choice = g_settings_get_enum(draft, "race-board");

    adw_combo_row_set_selected(ADW_COMBO_ROW(self->kind), (guint)choice);
    gtk_widget_set_visible(GTK_WIDGET(self->board), choice == CHOICE_CUSTOM);
    g_signal_connect_object(self->kind, "notify::selected", G_CALLBACK(take_choice), self,
                            G_CONNECT_SWAPPED);
}

GtkWindow *llk_race_dialog_new(LlkStore *store, gboolean for_room)
{
    LlkRaceDialog *self = g_object_new(LLK_TYPE_RACE_DIALOG, NULL);

    offer_things(self, store);
    if (for_room) {
        gtk_widget_set_visible(GTK_WIDGET(self->rivals), FALSE);
        gtk_button_set_label(self->confirm, _("Apply"));
    }
    return GTK_WINDOW(self);
}
