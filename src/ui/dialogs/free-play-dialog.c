#include "ui/dialogs/free-play-dialog.h"

#include "config.h"
#include "ui/widgets/rows/board-form.h"
#include "ui/widgets/rows/time-limit.h"
#include "ui/widgets/rows/topic-row.h"

static const LlkBoardKeys board_keys = {
    .rows = "free-play-rows",
    .columns = "free-play-columns",
    .shape = "free-play-shape",
    .slide = "free-play-slide",
    .types = "free-play-types",
    .special_tiles = "free-play-special-tiles",
};

struct _LlkFreePlayDialog {
    LlkOptionsSheet parent_instance;
    LlkBoardForm *board;
    LlkSwitchRow *special_tiles;
    GtkWidget *relaxed;
    LlkSwitchRow *countdown;
    LlkNumberRow *seconds;
};

G_DEFINE_FINAL_TYPE(LlkFreePlayDialog, llk_free_play_dialog, LLK_TYPE_OPTIONS_SHEET)

static void llk_free_play_dialog_class_init(LlkFreePlayDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(LLK_TYPE_BOARD_FORM);
    g_type_ensure(LLK_TYPE_NUMBER_ROW);
    g_type_ensure(LLK_TYPE_SWITCH_ROW);
    g_type_ensure(LLK_TYPE_TOPIC_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, LLK_RESOURCE_PATH
                                                "/ui/dialogs/free-play-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkFreePlayDialog, board);
    gtk_widget_class_bind_template_child(widget_class, LlkFreePlayDialog, special_tiles);
    gtk_widget_class_bind_template_child(widget_class, LlkFreePlayDialog, relaxed);
    gtk_widget_class_bind_template_child(widget_class, LlkFreePlayDialog, countdown);
    gtk_widget_class_bind_template_child(widget_class, LlkFreePlayDialog, seconds);
}

static void llk_free_play_dialog_init(LlkFreePlayDialog *self)
{
    GSettings *draft = llk_options_sheet_get_draft(LLK_OPTIONS_SHEET(self));

    gtk_widget_init_template(GTK_WIDGET(self));
    llk_board_form_bind(self->board, draft, &board_keys);
    llk_switch_row_bind(self->special_tiles, draft, board_keys.special_tiles);
    g_settings_bind(draft, "relaxed", self->relaxed, "visible", G_SETTINGS_BIND_GET);
    llk_time_limit_bind(self->countdown, self->seconds, draft, "free-play-time-limit");
}

GtkWindow *llk_free_play_dialog_new(void)
{
    return g_object_new(LLK_TYPE_FREE_PLAY_DIALOG, NULL);
}
