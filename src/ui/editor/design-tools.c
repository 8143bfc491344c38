#include "ui/editor/design-tools.h"

#include <glib/gi18n.h>

#include "ui/editor/paint-design.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/canvas.h"

#define SWATCH_SIDE 22

typedef struct {
    const char *title;
    const char *key;
    const char *icon; /* NULL shows the cell itself */
    LlkCell cell;
    LlkMirror mirror; /* LLK_MIRROR_NONE for a brush */
} Tool;

static const Tool tools[] = {
    {N_("Tile"), "1", NULL, LLK_CELL_UNDEALT, LLK_MIRROR_NONE},
    {N_("Stone"), "2", NULL, LLK_CELL_STONE, LLK_MIRROR_NONE},
    {N_("Eraser"), "3", "llk-eraser-symbolic", LLK_CELL_EMPTY, LLK_MIRROR_NONE},
    {N_("Mirror Left and Right"), "4", "llk-mirror-across-symbolic", 0, LLK_MIRROR_LEFT_RIGHT},
    {N_("Mirror Top and Bottom"), "5", "llk-mirror-down-symbolic", 0, LLK_MIRROR_TOP_BOTTOM},
};

struct _LlkDesignTools {
    GtkBox parent_instance;
    GtkToggleButton *buttons[G_N_ELEMENTS(tools)];
    LlkEditor *editor;
    LlkDesignGrid *grid;
};

G_DEFINE_FINAL_TYPE(LlkDesignTools, llk_design_tools, GTK_TYPE_BOX)

static void on_toggled(LlkDesignTools *self)
{
    LlkMirror mirror = LLK_MIRROR_NONE;

    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (!gtk_toggle_button_get_active(self->buttons[i]))
            continue;
        mirror |= tools[i].mirror;
        if (tools[i].mirror == LLK_MIRROR_NONE)
            llk_design_grid_set_brush(self->grid, tools[i].cell);
    }
    llk_editor_set_mirror(self->editor, mirror);
}

/* Activating the button would take effect only after its animation, too late for the next key. */
static gboolean on_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    const Tool *tool = data;
    GtkToggleButton *button = LLK_DESIGN_TOOLS(widget)->buttons[tool - tools];
    const gboolean is_on = tool->mirror == LLK_MIRROR_NONE || !gtk_toggle_button_get_active(button);
    g_autofree char *off = g_strdup_printf(_("%s: off"), _(tool->title));

    gtk_toggle_button_set_active(button, is_on);
    llk_announce(GTK_WINDOW(gtk_widget_get_root(widget)), is_on ? _(tool->title) : off);
    return TRUE;
}

static void draw_tile(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    llk_paint_design_cell(cr, LLK_CELL_UNDEALT, width);
}

static void draw_stone(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    llk_paint_design_cell(cr, LLK_CELL_STONE, width);
}

static GtkWidget *picture_new(const Tool *tool)
{
    if (tool->icon != NULL)
        return gtk_image_new_from_icon_name(tool->icon);

    GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    llk_canvas_init(swatch, tool->cell == LLK_CELL_STONE ? draw_stone : draw_tile);
    llk_canvas_set_size(swatch, SWATCH_SIDE, SWATCH_SIDE);
    return swatch;
}

static void llk_design_tools_class_init(LlkDesignToolsClass *klass)
{
}

static void llk_design_tools_init(LlkDesignTools *self)
{
    GtkWidget *brushes =
        llk_box_add(GTK_WIDGET(self), llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked"));
    GtkWidget *mirrors =
        llk_box_add(GTK_WIDGET(self), llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked"));
    GtkEventController *keys = gtk_shortcut_controller_new();

    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++) {
        const gboolean is_brush = tools[i].mirror == LLK_MIRROR_NONE;
        g_autofree char *tooltip = g_strdup_printf(_("%s (%s)"), _(tools[i].title), tools[i].key);
        GtkWidget *button =
            llk_box_add(is_brush ? brushes : mirrors,
                        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture_new(&tools[i]),
                                     "focus-on-click", FALSE, "active", i == 0, NULL));

        self->buttons[i] = GTK_TOGGLE_BUTTON(button);
        if (is_brush && i > 0)
            gtk_toggle_button_set_group(self->buttons[i], self->buttons[0]);
        llk_widget_set_tooltip(button, tooltip);
        llk_widget_set_accessible_label(button, _(tools[i].title));
        llk_widget_set_accessible_key(button, tools[i].key);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(tools[i].key),
                             gtk_callback_action_new(on_key, (gpointer)&tools[i], NULL)));
    }
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void llk_design_tools_attach(LlkDesignTools *self, LlkEditor *editor, LlkDesignGrid *grid)
{
    self->editor = editor;
    self->grid = grid;
}
