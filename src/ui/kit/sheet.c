#include "ui/kit/sheet.h"

#include "ui/kit/click-filter.h"
#include "ui/kit/compat.h"
#include "ui/kit/key-repeat.h"
#include "ui/kit/shorthand.h"

G_DEFINE_TYPE(LlkSheet, llk_sheet, ADW_TYPE_WINDOW)

static void llk_sheet_class_init(LlkSheetClass *class)
{
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

/* GTK tells a screen reader nothing of a focus that was set before the window came up. */
static void on_first_active(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (!gtk_window_is_active(window))
        return;
    g_signal_handlers_disconnect_by_func(window, on_first_active, NULL);
    if (focus == NULL)
        return;
    gtk_window_set_focus(window, NULL);
    gtk_window_set_focus(window, focus);
}

static void llk_sheet_init(LlkSheet *self)
{
    g_signal_connect_after(self, "notify::is-active", G_CALLBACK(on_first_active), NULL);
    llk_sheet_lend_look(GTK_WINDOW(self));
}

GtkWindow *llk_sheet_lend_look(GtkWindow *window)
{
    llk_click_filter_attach(GTK_WIDGET(window));
    llk_key_repeat_filter(window);
    gtk_widget_add_css_class(GTK_WIDGET(window), "sheet");
    llk_widget_follow_theme(GTK_WIDGET(window));
    llk_window_mend_names(window);
    return window;
}
