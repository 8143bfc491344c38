#include "ui/dialogs/sheet.h"

#include "ui/widgets/shorthand.h"

G_DEFINE_TYPE(LlkSheet, llk_sheet, ADW_TYPE_WINDOW)

static void llk_sheet_class_init(LlkSheetClass *class)
{
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void llk_sheet_init(LlkSheet *self)
{
    llk_sheet_lend_look(GTK_WINDOW(self));
}

GtkWindow *llk_sheet_lend_look(GtkWindow *window)
{
    gtk_widget_add_css_class(GTK_WIDGET(window), "sheet");
    llk_widget_follow_theme(GTK_WIDGET(window));
    return window;
}
