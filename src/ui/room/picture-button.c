#include "ui/room/picture-button.h"

#include <glib/gi18n.h>

#include "ui/art/pictures.h"
#include "ui/kit/compat.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/seat-look.h"

#define PORTRAIT_SIZE 60
#define CHOICE_SIZE 32
/* Enough for a full room, in a popover that fits a phone. */
#define COLUMNS 7
#define ROWS 6

static void show_picture(GtkWidget *portrait, const char *key, GSettings *settings)
{
    llk_portrait_set_seat(portrait, &(LlkSeat){.picture = g_settings_get_int(settings, key)});
}

static GtkWidget *choice_new(LlkCell type, const char *action, GtkPopover *popover)
{
    g_autofree char *path = llk_picture_path(type);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "child",
                                     llk_illustration_new(path, CHOICE_SIZE), NULL);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", (int)type);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    llk_widget_set_accessible_label(button, llk_picture_name(type));
    llk_widget_set_tooltip(button, llk_picture_name(type));
    llk_connect(button, "clicked", gtk_popover_popdown, popover);
    return button;
}

static void make_choices(GtkMenuButton *button, gpointer action)
{
    if (gtk_menu_button_get_popover(button) != NULL)
        return;

    GtkWidget *grid = gtk_grid_new();
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL);

    gtk_widget_add_css_class(grid, "picture-choices");
    for (int i = 0; i < ROWS * COLUMNS; i++)
        gtk_grid_attach(GTK_GRID(grid), choice_new((LlkCell)(i + 1), action, GTK_POPOVER(popover)),
                        i % COLUMNS, i / COLUMNS, 1, 1);
    gtk_menu_button_set_popover(button, popover);
}

GtkWidget *llk_picture_button_new(GSettings *settings, const char *key, const char *label)
{
    GtkWidget *portrait = llk_portrait_new(NULL, PORTRAIT_SIZE);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", portrait, "has-frame", FALSE,
                                     "always-show-arrow", TRUE, NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GAction) choose = g_settings_create_action(settings, key);
    g_autofree char *changed = g_strconcat("changed::", key, NULL);

    g_action_map_add_action(G_ACTION_MAP(actions), choose);
    gtk_widget_insert_action_group(button, "picture", G_ACTION_GROUP(actions));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_choices,
                                          g_strconcat("picture.", key, NULL), g_free);
    gtk_widget_add_css_class(button, "own-picture");
    llk_widget_set_accessible_label(button, label);
    llk_widget_set_accessible_label(gtk_widget_get_first_child(button), label);
    llk_widget_set_tooltip(button, label);
    llk_connect(settings, changed, show_picture, portrait);
    show_picture(portrait, key, settings);
    return button;
}
