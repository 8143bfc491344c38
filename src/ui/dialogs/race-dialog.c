#include "ui/dialogs/race-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/dialogs/rows/board-form.h"
#include "ui/dialogs/rows/choice-row.h"
#include "ui/dialogs/rows/number-row.h"
#include "ui/dialogs/rows/switch-row.h"
#include "ui/dialogs/strengths.h"
#include "ui/widgets/illustration.h"

static const LlkBoardKeys board_keys = {
    .rows = "race-rows",
    .columns = "race-columns",
    .shape = "race-shape",
    .slide = "race-slide",
    .types = "race-types",
};

struct _LlkRaceDialog {
    LlkOptionsSheet parent_instance;
    GtkButton *confirm;
    LlkNumberRow *rivals;
    LlkChoiceRow *strength;
    LlkSwitchRow *items;
    LlkChoiceRow *kind;
    LlkBoardForm *board;
};

G_DEFINE_FINAL_TYPE(LlkRaceDialog, llk_race_dialog, LLK_TYPE_OPTIONS_SHEET)

static gboolean read_is_custom(GValue *value, GVariant *kind, gpointer unused)
{
    g_value_set_boolean(value, g_str_equal(g_variant_get_string(kind, NULL), "custom"));
    return TRUE;
}

static void llk_race_dialog_class_init(LlkRaceDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(LLK_TYPE_BOARD_FORM);
    g_type_ensure(LLK_TYPE_CHOICE_ROW);
    g_type_ensure(LLK_TYPE_ILLUSTRATION);
    g_type_ensure(LLK_TYPE_NUMBER_ROW);
    g_type_ensure(LLK_TYPE_SWITCH_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/dialogs/race-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, confirm);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, rivals);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, strength);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, items);
    gtk_widget_class_bind_template_child(widget_class, LlkRaceDialog, kind);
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
    llk_choice_row_bind(self->kind, draft, "race-board");
    llk_board_form_bind(self->board, draft, &board_keys);
    g_settings_bind_with_mapping(draft, "race-board", self->board, "visible",
                                 G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY,
                                 read_is_custom, NULL, NULL, NULL);
}

GtkWindow *llk_race_dialog_new(gboolean for_room)
{
    LlkRaceDialog *self = g_object_new(LLK_TYPE_RACE_DIALOG, NULL);

    if (for_room) {
        gtk_widget_set_visible(GTK_WIDGET(self->rivals), FALSE);
        gtk_button_set_label(self->confirm, _("Apply"));
    }
    return GTK_WINDOW(self);
}
