#include "ui/editor/design-tools.h"

#include <glib/gi18n.h>

#include "game/trait-phrases.h"
#include "ui/art/paint-trait.h"
#include "ui/editor/paint-design.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/canvas.h"
#include "ui/widgets/illustration.h"

#define SWATCH_SIDE 22
#define GAP 10

typedef struct {
    const char *title; /* NULL for a special tile, which has its name */
    const char *key;
    const char *icon; /* NULL shows what the brush paints */
    LlkBrush brush;
    LlkMirror mirror; /* LLK_MIRROR_NONE for a brush */
} Tool;

static const Tool tools[] = {
    {N_("Tile"), "1", .brush = {LLK_CELL_UNDEALT, LLK_TRAIT_NONE}},
    {N_("Stone"), "2", .brush = {LLK_CELL_STONE, LLK_TRAIT_NONE}},
    {N_("Eraser"), "3", "llk-eraser-symbolic", .brush = {LLK_CELL_EMPTY, LLK_TRAIT_NONE}},
    {N_("Mirror Left and Right"), "4", "llk-mirror-across-symbolic",
     .mirror = LLK_MIRROR_LEFT_RIGHT},
    {N_("Mirror Top and Bottom"), "5", "llk-mirror-down-symbolic", .mirror = LLK_MIRROR_TOP_BOTTOM},
    {.key = "6", .brush = {LLK_CELL_UNDEALT, LLK_TRAIT_ICE}},
    {.key = "7", .brush = {LLK_CELL_UNDEALT, LLK_TRAIT_CLOUD}},
    {.key = "8", .brush = {LLK_CELL_UNDEALT, LLK_TRAIT_PADLOCK}},
    {.key = "9", .brush = {LLK_CELL_UNDEALT, LLK_TRAIT_KEY}},
    {.key = "0", .brush = {LLK_CELL_UNDEALT, LLK_TRAIT_FIRECRACKER}},
};

static const char *get_title(const Tool *tool)
{
    return tool->title != NULL ? _(tool->title) : llk_phrase_trait(tool->brush.trait);
}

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
            llk_design_grid_set_brush(self->grid, tools[i].brush);
    }
    llk_editor_set_mirror(self->editor, mirror);
}

/* Activating the button would take effect only after its animation, too late for the next key. */
static gboolean on_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    const Tool *tool = data;
    GtkToggleButton *button = LLK_DESIGN_TOOLS(widget)->buttons[tool - tools];
    const gboolean is_on = tool->mirror == LLK_MIRROR_NONE || !gtk_toggle_button_get_active(button);
    g_autofree char *off = g_strdup_printf(_("%s: off"), get_title(tool));

    gtk_toggle_button_set_active(button, is_on);
    llk_announce(GTK_WINDOW(gtk_widget_get_root(widget)), is_on ? get_title(tool) : off);
    return TRUE;
}

static void draw_tile(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    llk_paint_design_cell(cr, tools[0].brush, width);
}

static void draw_stone(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    llk_paint_design_cell(cr, tools[1].brush, width);
}

static GtkWidget *picture_new(const Tool *tool)
{
    if (tool->icon != NULL)
        return gtk_image_new_from_icon_name(tool->icon);
    if (tool->brush.trait != LLK_TRAIT_NONE)
        return llk_illustration_new(llk_trait_get_picture(tool->brush.trait), SWATCH_SIDE);

    GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    llk_canvas_init(swatch, tool->brush.cell == LLK_CELL_STONE ? draw_stone : draw_tile);
    llk_canvas_set_size(swatch, SWATCH_SIDE, SWATCH_SIDE);
    return swatch;
}

static void llk_design_tools_class_init(LlkDesignToolsClass *klass)
{
}

static void llk_design_tools_init(LlkDesignTools *self)
{
    GtkWidget *plain = llk_box_add(GTK_WIDGET(self), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP));
    GtkWidget *brushes = llk_box_add(plain, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked"));
    GtkWidget *mirrors = llk_box_add(plain, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked"));
    GtkWidget *special =
        llk_box_add(GTK_WIDGET(self), llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked"));
    GtkEventController *keys = gtk_shortcut_controller_new();

    /* Two rows fit a phone. */
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", GAP / 2, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++) {
        const gboolean is_brush = tools[i].mirror == LLK_MIRROR_NONE;
        g_autofree char *tooltip =
            g_strdup_printf(_("%s (%s)"), get_title(&tools[i]), tools[i].key);
        GtkWidget *button =
            llk_box_add(tools[i].brush.trait != LLK_TRAIT_NONE ? special
                        : is_brush                             ? brushes
                                                               : mirrors,
                        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture_new(&tools[i]),
                                     "focus-on-click", FALSE, "active", i == 0, NULL));

        self->buttons[i] = GTK_TOGGLE_BUTTON(button);
        if (is_brush && i > 0)
            gtk_toggle_button_set_group(self->buttons[i], self->buttons[0]);
        llk_widget_set_tooltip(button, tooltip);
        llk_widget_set_accessible_label(button, get_title(&tools[i]));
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
