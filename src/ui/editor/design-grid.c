#include "ui/editor/design-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/board/tile-button.h"
#include "ui/editor/paint-design.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"

#define MIN_SIDE 14
#define MAX_SIDE 72
#define MARGIN 14

static const LlkBrush plain_tile = {LLK_CELL_UNDEALT, LLK_TRAIT_NONE};
static const LlkBrush eraser = {LLK_CELL_EMPTY, LLK_TRAIT_NONE};

struct _LlkDesignGrid {
    GtkWidget parent_instance;
    LlkEditor *editor;
    LlkDesignArt art;
    LlkBrush brush;
    LlkSpot cursor;
    gboolean shows_cursor; /* from a key until the pointer is used */
    int rows;              /* as last measured */
    int columns;
    char *name;
};

G_DEFINE_FINAL_TYPE(LlkDesignGrid, llk_design_grid, GTK_TYPE_WIDGET)

typedef struct {
    int side;
    int left;
    int top;
} Geometry;

static Geometry get_geometry(LlkDesignGrid *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self));
    const int height = gtk_widget_get_height(GTK_WIDGET(self));
    const int fit = MIN((width - 2 * MARGIN) / self->columns, (height - 2 * MARGIN) / self->rows);
    const int side = CLAMP(fit, MIN_SIDE, MAX_SIDE);

    return (Geometry){side, (width - side * self->columns) / 2, (height - side * self->rows) / 2};
}

static LlkSpot spot_at(LlkDesignGrid *self, double x, double y)
{
    const Geometry geometry = get_geometry(self);

    return (LlkSpot){(int)floor((y - geometry.top) / geometry.side) + 1,
                     (int)floor((x - geometry.left) / geometry.side) + 1};
}

static LlkBrush get_painted(LlkDesignGrid *self, LlkSpot spot)
{
    const LlkPosition *layout = &llk_editor_get_design(self->editor)->layout;

    return (LlkBrush){llk_position_get(layout, spot), llk_position_get_trait(layout, spot)};
}

static void update_name(LlkDesignGrid *self)
{
    const LlkBrush painted = get_painted(self, self->cursor);
    const LlkFlaw *flaw = llk_check_get_flaw(llk_editor_get_check(self->editor));
    const char *tile = llk_flaw_marks(flaw, self->cursor) ? _("Marked tile") : _("Tile");
    const char *other = painted.cell == LLK_CELL_STONE ? _("Stone") : _("Empty");
    g_autofree char *name = llk_describe_trait_on(
        g_strdup_printf(_("%s, row %d, column %d"), llk_cell_is_tile(painted.cell) ? tile : other,
                        self->cursor.row, self->cursor.column),
        painted.trait, (LlkFuse){0});

    if (g_strcmp0(name, self->name) == 0)
        return;
    g_free(self->name);
    self->name = g_steal_pointer(&name);
    llk_widget_set_accessible_label(GTK_WIDGET(self), self->name);
}

static void set_cursor(LlkDesignGrid *self, LlkSpot spot)
{
    self->cursor = (LlkSpot){CLAMP(spot.row, 1, self->rows), CLAMP(spot.column, 1, self->columns)};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_editor_changed(LlkDesignGrid *self)
{
    const LlkPosition *layout = &llk_editor_get_design(self->editor)->layout;

    if (self->rows != layout->rows || self->columns != layout->columns)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    self->rows = layout->rows;
    self->columns = layout->columns;
    set_cursor(self, self->cursor);
    if (!llk_editor_is_in_stroke(self->editor))
        update_name(self);
}

static void scroll_to_cursor(LlkDesignGrid *self)
{
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));
    const Geometry geometry = get_geometry(self);
    const int x = geometry.left + (self->cursor.column - 1) * geometry.side;
    const int y = geometry.top + (self->cursor.row - 1) * geometry.side;

    gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(viewport), x - MARGIN,
                              x + geometry.side + MARGIN);
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(viewport), y - MARGIN,
                              y + geometry.side + MARGIN);
}

void llk_design_grid_show_spot(LlkDesignGrid *self, LlkSpot spot)
{
    self->shows_cursor = TRUE;
    set_cursor(self, spot);
    update_name(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    scroll_to_cursor(self);
}

/* Painting what is already there takes it away, so one finger or one key does both. A special tile
 * becomes plain. */
static LlkBrush choose_brush(LlkDesignGrid *self, LlkSpot spot)
{
    const LlkBrush painted = get_painted(self, spot);

    if (painted.cell != self->brush.cell || painted.trait != self->brush.trait)
        return self->brush;
    return painted.trait != LLK_TRAIT_NONE ? plain_tile : eraser;
}

static void on_drag_begin(LlkDesignGrid *self, double x, double y, GtkGestureSingle *gesture)
{
    const LlkSpot spot = spot_at(self, x, y);
    const gboolean erases = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY;

    /* Otherwise a finger would scroll. */
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->shows_cursor = FALSE;
    set_cursor(self, spot);
    llk_editor_begin_stroke(self->editor, spot, erases ? eraser : choose_brush(self, spot));
}

static void on_drag_update(LlkDesignGrid *self, double across, double down, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;

    if (gtk_gesture_drag_get_start_point(gesture, &x, &y))
        llk_editor_extend_stroke(self->editor, spot_at(self, x + across, y + down));
}

static void on_drag_end(LlkDesignGrid *self)
{
    llk_editor_end_stroke(self->editor);
}

static void paint_line(LlkDesignGrid *self, LlkSpot from, LlkBrush brush)
{
    llk_editor_begin_stroke(self->editor, from, brush);
    llk_editor_extend_stroke(self->editor, self->cursor);
    llk_editor_end_stroke(self->editor);
}

static gboolean move_by_key(LlkDesignGrid *self, guint keyval)
{
    static const struct {
        guint keyval;
        guint keypad;
        LlkSpot step;
    } moves[] = {
        {GDK_KEY_Left, GDK_KEY_KP_Left, {0, -1}},
        {GDK_KEY_Right, GDK_KEY_KP_Right, {0, 1}},
        {GDK_KEY_Up, GDK_KEY_KP_Up, {-1, 0}},
        {GDK_KEY_Down, GDK_KEY_KP_Down, {1, 0}},
        {GDK_KEY_Home, GDK_KEY_KP_Home, {0, -LLK_MAX_SIDE}},
        {GDK_KEY_End, GDK_KEY_KP_End, {0, LLK_MAX_SIDE}},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, {-LLK_MAX_SIDE, 0}},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, {LLK_MAX_SIDE, 0}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (keyval == moves[i].keyval || keyval == moves[i].keypad) {
            set_cursor(self, (LlkSpot){self->cursor.row + moves[i].step.row,
                                       self->cursor.column + moves[i].step.column});
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean on_key_pressed(LlkDesignGrid *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    const LlkSpot from = self->cursor;

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        paint_line(self, from, choose_brush(self, from));
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace)
        paint_line(self, from, eraser);
    else if (!move_by_key(self, keyval))
        return FALSE;
    else if (modifiers & GDK_SHIFT_MASK)
        paint_line(self, from, self->brush);
    llk_design_grid_show_spot(self, self->cursor);
    return TRUE;
}

static void llk_design_grid_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline)
{
    const LlkDesignGrid *self = LLK_DESIGN_GRID(widget);
    const int cells = orientation == GTK_ORIENTATION_HORIZONTAL ? self->columns : self->rows;

    *minimum = *natural = cells * MIN_SIDE + 2 * MARGIN;
}

static void llk_design_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkDesignGrid *self = LLK_DESIGN_GRID(widget);
    const Geometry geometry = get_geometry(self);

    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)geometry.left, (float)geometry.top));
    llk_snapshot_design(snapshot, &self->art, self->editor, geometry.side,
                        gtk_widget_get_scale_factor(widget));
    if (gtk_widget_has_visible_focus(widget) ||
        (gtk_widget_has_focus(widget) && self->shows_cursor))
        llk_snapshot_design_cursor(snapshot, self->cursor, geometry.side);
}

static void llk_design_grid_finalize(GObject *object)
{
    LlkDesignGrid *self = LLK_DESIGN_GRID(object);

    g_clear_object(&self->editor);
    llk_design_art_clear(&self->art);
    g_free(self->name);
    G_OBJECT_CLASS(llk_design_grid_parent_class)->finalize(object);
}

static void llk_design_grid_class_init(LlkDesignGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_design_grid_finalize;
    widget_class->measure = llk_design_grid_measure;
    widget_class->snapshot = llk_design_grid_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void llk_design_grid_init(LlkDesignGrid *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    self->brush = plain_tile;
    self->rows = self->columns = 1;
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    llk_widget_set_accessible_description(
        GTK_WIDGET(self),
        _("Arrow keys move. Space paints or erases, and Shift with an arrow key paints a line."));
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
    llk_connect(adw_style_manager_get_default(), "notify", gtk_widget_queue_draw, self);
}

void llk_design_grid_set_editor(LlkDesignGrid *self, LlkEditor *editor)
{
    g_return_if_fail(self->editor == NULL);

    self->editor = g_object_ref(editor);
    llk_connect(editor, "changed", on_editor_changed, self);
    on_editor_changed(self);
}

void llk_design_grid_set_brush(LlkDesignGrid *self, LlkBrush brush)
{
    self->brush = brush;
}
