#include "ui/widgets/options-sheet.h"

#include "game/preferences.h"
#include "ui/widgets/rows/number-row.h"

typedef struct {
    GSettings *draft;
} LlkOptionsSheetPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(LlkOptionsSheet, llk_options_sheet, LLK_TYPE_SHEET)

static guint chosen_signal;

static void choose(GtkWidget *widget, const char *action, GVariant *parameter)
{
    /* A handler may destroy the dialog. */
    g_autoptr(LlkOptionsSheet) self = g_object_ref(LLK_OPTIONS_SHEET(widget));

    llk_number_row_commit_typing(GTK_WINDOW(self));
    g_settings_apply(llk_options_sheet_get_draft(self));
    g_signal_emit(self, chosen_signal, 0);
    gtk_window_close(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    g_object_unref(llk_options_sheet_get_draft(LLK_OPTIONS_SHEET(object)));
    G_OBJECT_CLASS(llk_options_sheet_parent_class)->finalize(object);
}

static void llk_options_sheet_class_init(LlkOptionsSheetClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "options.choose", NULL, choose);
    chosen_signal = g_signal_new("chosen", LLK_TYPE_OPTIONS_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void llk_options_sheet_init(LlkOptionsSheet *self)
{
    LlkOptionsSheetPrivate *private = llk_options_sheet_get_instance_private(self);

    private->draft = llk_preferences_new();
    g_settings_delay(private->draft);
}

GSettings *llk_options_sheet_get_draft(LlkOptionsSheet *self)
{
    const LlkOptionsSheetPrivate *private = llk_options_sheet_get_instance_private(self);

    return private->draft;
}
