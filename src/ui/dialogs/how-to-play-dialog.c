#include <glib/gi18n.h>

#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"
#include "ui/widgets/example-board.h"
#include "ui/widgets/shorthand.h"

#define EXAMPLE_ROWS 2
#define EXAMPLE_COLUMNS 3

static const struct {
    const char *caption;
    LlkCell cells[EXAMPLE_ROWS][EXAMPLE_COLUMNS];
    LlkPair pair;
} examples[] = {
    {N_("Straight"), {{1, 0, 1}, {31, 86, 40}}, {{1, 1}, {1, 3}}},
    {N_("One turn"), {{86, 0, 0}, {49, 32, 86}}, {{1, 1}, {2, 3}}},
    {N_("Two turns"), {{15, 36, 15}, {63, 4, 69}}, {{1, 1}, {1, 3}}},
};

static GtkWidget *examples_new(void)
{
    GtkWidget *flow =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "can-focus", FALSE, "can-target", FALSE, "max-children-per-line", 3, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
        GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 4, NULL);
        LlkPosition position;

        llk_position_init(&position, EXAMPLE_ROWS, EXAMPLE_COLUMNS, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
        for (int row = 0; row < EXAMPLE_ROWS; row++)
            for (int column = 0; column < EXAMPLE_COLUMNS; column++)
                position.cells[row + 1][column + 1] = examples[i].cells[row][column];
        llk_example_board_set_pair(
            LLK_EXAMPLE_BOARD(llk_box_add(box, g_object_new(LLK_TYPE_EXAMPLE_BOARD, NULL))),
            &position, examples[i].pair);
        llk_box_add(box, llk_label_new(_(examples[i].caption), "heading"));
        gtk_flow_box_append(GTK_FLOW_BOX(flow), box);
    }
    return flow;
}

static void add_scoring(GtkWidget *page)
{
    GtkWidget *group = llk_page_add_group(page, _("Score"), NULL);
    g_autofree char *pairs = g_strdup_printf(
        _("A pair earns %d points, once: matching it again after an undo earns nothing. Each "
          "second left at the end earns %d."),
        LLK_POINTS_PER_PAIR, LLK_POINTS_PER_SECOND_LEFT);
    g_autofree char *combos = g_strdup_printf(
        _("Match again within %d seconds, before the bar under the score runs out. Each step of "
          "the combo adds %d points to a pair, up to %d."),
        LLK_COMBO_WINDOW_MS / 1000, LLK_POINTS_PER_COMBO_STEP,
        LLK_POINTS_PER_COMBO_STEP * LLK_MAX_COMBO_STEPS);
    g_autofree char *costs = g_strdup_printf(
        _("A hint costs %d points, a shuffle %d and an undo %d. Each ends your combo."),
        LLK_COST_HINT, LLK_COST_SHUFFLE, LLK_COST_UNDO);

    llk_group_add_row(group, _("Pairs and time"), pairs, NULL);
    llk_group_add_row(group, _("Combos"), combos, NULL);
    llk_group_add_row(group, _("Costs"), costs, NULL);
    llk_group_add_row(group, _("Stars"),
                      _("Clearing a Journey level earns one star, and a quick finish two or three. "
                        "The time to beat is beside the level’s name."),
                      NULL);
    llk_group_add_row(group, _("Auto-remove and Auto-play"),
                      _("Always there, but the game counts as assisted: you advance, earn one "
                        "star and set no record."),
                      NULL);
}

void llk_show_how_to_play(LlkWindow *window)
{
    GtkWidget *page = adw_preferences_page_new();
    GtkWidget *group = llk_page_add_group(
        page, _("Connect Equal Pictures"),
        _("Pick two equal pictures. If a line with at most two turns joins them through empty "
          "cells or around the outside, they vanish. Clear the board before time runs out."));

    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), examples_new());

    group = llk_page_add_group(page, _("Good to Know"), NULL);
    llk_group_add_row(
        group, _("Every deal can be won"),
        _("Hints follow a way to win whenever one is known. With no pair left to join, "
          "the board shuffles itself for free."),
        NULL);
    llk_group_add_row(group, _("Find a tile’s twins"),
                      _("Right-click it, press and hold it, or press T."), NULL);
    llk_group_add_row(group, _("Stones and slides"),
                      _("Stones block lines and never move. On some boards the tiles slide after "
                        "each match, as the arrows above the board show."),
                      NULL);
    add_scoring(page);
    gtk_widget_add_css_class(page, "manual");
    llk_window_present_dialog(window, llk_dialog_new(_("How to Play"), page, 600, 680, NULL));
}
