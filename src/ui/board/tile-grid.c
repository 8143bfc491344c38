#include "ui/board/tile-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/art/image-node.h"
#include "ui/board/tracking.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"

#define CROWD 256
#define SHAKE_US (360 * G_TIME_SPAN_MILLISECOND)

/* How far from its cell a tile starts, in cells, and when it travels. */
typedef struct {
    float rows;
    float columns;
    gint64 start;
    gint64 end;
} Glide;

struct _LlkTileGrid {
    GtkGrid parent_instance;
    LlkTileArt *art; /* the canvas's */
    LlkPosition shown;
    LlkTileButton **buttons; /* in reading order, as are the glides */
    Glide *glides;
    gint64 glides_end;
    LlkPair shaken;
    gint64 shake_end;
    guint tick_callback;
    LlkSpot cursor;
    /* GTK's own focus ring fades after a few seconds, just as the player is thinking. */
    gboolean keyboard_in_use;
    gboolean keeps_cursor;
};

G_DEFINE_FINAL_TYPE(LlkTileGrid, llk_tile_grid, GTK_TYPE_GRID)

static guint chosen_signal;
static guint cursor_moved_signal;

const LlkPosition *llk_tile_grid_get_shown(LlkTileGrid *self)
{
    return &self->shown;
}

LlkSpot llk_tile_grid_get_cursor(LlkTileGrid *self)
{
    return self->cursor;
}

static LlkTileButton *button_at(LlkTileGrid *self, LlkSpot spot)
{
    return self->buttons[llk_position_index(&self->shown, spot)];
}

static gboolean move_cursor(LlkTileGrid *self, LlkSpot spot)
{
    self->cursor = llk_find_nearest_tile(&self->shown, spot);

    LlkTileButton *button = button_at(self, self->cursor);

    llk_tile_button_show_focus(button, self->keyboard_in_use && !self->keeps_cursor);
    if (self->keeps_cursor)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->keyboard_in_use || self->keeps_cursor)
        g_signal_emit(self, cursor_moved_signal, 0, &self->cursor);
    return gtk_widget_has_focus(GTK_WIDGET(button)) || gtk_widget_grab_focus(GTK_WIDGET(button));
}

void llk_tile_grid_point_at(LlkTileGrid *self, LlkSpot spot)
{
    g_return_if_fail(LLK_IS_TILE_GRID(self));

    self->keyboard_in_use = FALSE;
    move_cursor(self, spot);
}

void llk_tile_grid_keep_cursor(LlkTileGrid *self, gboolean kept)
{
    g_return_if_fail(LLK_IS_TILE_GRID(self));

    if (self->keeps_cursor != kept)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->keeps_cursor = kept;
}

static gboolean has_focus_within(LlkTileGrid *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

    return focus != NULL && gtk_widget_get_parent(focus) == GTK_WIDGET(self);
}

static gboolean llk_tile_grid_focus(GtkWidget *widget, GtkDirectionType direction)
{
    LlkTileGrid *self = LLK_TILE_GRID(widget);

    if (!has_focus_within(self)) {
        self->keyboard_in_use = TRUE;
        return move_cursor(self, self->cursor);
    }
    if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
        return FALSE;
    self->keyboard_in_use = TRUE;
    return move_cursor(self, llk_find_next_tile(&self->shown, self->cursor, direction));
}

static gboolean llk_tile_grid_grab_focus(GtkWidget *widget)
{
    LlkTileGrid *self = LLK_TILE_GRID(widget);

    return move_cursor(self, self->cursor);
}

static void llk_tile_grid_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    if (child != NULL)
        LLK_TILE_GRID(widget)->cursor = llk_tile_button_get_spot(LLK_TILE_BUTTON(child));
    GTK_WIDGET_CLASS(llk_tile_grid_parent_class)->set_focus_child(widget, child);
}

static void on_clicked(LlkTileGrid *self, LlkTileButton *button)
{
    const LlkSpot spot = llk_tile_button_get_spot(button);

    g_signal_emit(self, chosen_signal, 0, &spot);
}

static void on_activated(LlkTileGrid *self, LlkTileButton *button)
{
    self->keyboard_in_use = TRUE;
    if (has_focus_within(self))
        move_cursor(self, self->cursor);
}

static LlkShownTile get_tile(const LlkPosition *position, LlkSpot spot, LlkFuse fuse)
{
    return (LlkShownTile){llk_position_get(position, spot), llk_position_get_trait(position, spot),
                          fuse};
}

void llk_tile_grid_show(LlkTileGrid *self, const LlkPosition *position, LlkFuse fuse,
                        gboolean playable, LlkLookFunc get_look, gpointer data)
{
    g_return_if_fail(LLK_IS_TILE_GRID(self));
    g_return_if_fail(position->rows == self->shown.rows &&
                     position->columns == self->shown.columns);

    const LlkSpot cursor = self->cursor;
    const gboolean loses_focus =
        has_focus_within(self) &&
        (!playable || !llk_cell_is_tile(llk_position_get(position, cursor)));

    const int leaving = loses_focus ? llk_position_index(position, cursor) : -1;

    /* The focus moves on first: GTK must never find it on an insensitive button, and a screen
     * reader would say that its tile has become "Empty". */
    self->shown = *position;
    if (loses_focus && !playable)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        if (i != leaving)
            llk_tile_button_show(self->buttons[i], get_tile(position, spot, fuse),
                                 get_look(spot, data), playable);
    }
    if (!loses_focus)
        return;
    if (playable)
        move_cursor(self, cursor);
    llk_tile_button_show(self->buttons[leaving], get_tile(position, cursor, fuse),
                         get_look(cursor, data), playable);
}

/* The share of its way that a tile still has to go. */
static float remaining(const Glide *glide, gint64 now)
{
    if (now >= glide->end)
        return 0;

    const double time = (double)(now - glide->start) / (double)(glide->end - glide->start);
    return (float)(1 - adw_easing_ease(ADW_EASE_OUT_CUBIC, MAX(time, 0)));
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LlkTileGrid *self = LLK_TILE_GRID(widget);

    gtk_widget_queue_draw(widget);
    if (g_get_monotonic_time() < MAX(self->glides_end, self->shake_end))
        return G_SOURCE_CONTINUE;
    self->tick_callback = 0;
    return G_SOURCE_REMOVE;
}

static void animate(LlkTileGrid *self)
{
    if (self->tick_callback == 0)
        self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

void llk_tile_grid_glide(LlkTileGrid *self, const LlkShifts *shifts, int delay_ms, int duration_ms)
{
    g_return_if_fail(LLK_IS_TILE_GRID(self));

    if (shifts->count == 0 || !llk_animations_enabled(GTK_WIDGET(self)))
        return;

    const gint64 now = g_get_monotonic_time();
    g_autofree Glide *old =
        g_memdup2(self->glides, sizeof(Glide) * (gsize)llk_position_size(&self->shown));

    for (int i = 0; i < shifts->count; i++)
        self->glides[llk_position_index(&self->shown, shifts->items[i].from)] = (Glide){0};
    for (int i = 0; i < shifts->count; i++) {
        const LlkShift shift = shifts->items[i];
        const Glide *earlier = &old[llk_position_index(&self->shown, shift.from)];
        /* A tile that is still on its way goes on from where it is, without waiting. */
        const float behind = remaining(earlier, now);
        const gint64 start = now + (behind > 0 ? 0 : delay_ms * G_TIME_SPAN_MILLISECOND);
        const Glide glide = {
            (float)(shift.from.row - shift.to.row) + behind * earlier->rows,
            (float)(shift.from.column - shift.to.column) + behind * earlier->columns,
            start,
            start + duration_ms * G_TIME_SPAN_MILLISECOND,
        };

        self->glides[llk_position_index(&self->shown, shift.to)] = glide;
        self->glides_end = MAX(self->glides_end, glide.end);
    }
    animate(self);
}

void llk_tile_grid_shake(LlkTileGrid *self, LlkPair tiles)
{
    g_return_if_fail(LLK_IS_TILE_GRID(self));

    if (!llk_animations_enabled(GTK_WIDGET(self)))
        return;
    self->shaken = tiles;
    self->shake_end = g_get_monotonic_time() + SHAKE_US;
    animate(self);
}

/* In pixels to the right. */
static float get_shake(LlkTileGrid *self, int index, gint64 now)
{
    if (now >= self->shake_end ||
        !llk_pair_has(self->shaken, llk_position_spot(&self->shown, index)))
        return 0;

    const double left = (double)(self->shake_end - now) / SHAKE_US;

    return (float)(0.12 * gtk_widget_get_height(GTK_WIDGET(self->buttons[index])) * left *
                   sin(6 * G_PI * left));
}

void llk_tile_grid_stop_gliding(LlkTileGrid *self)
{
    g_return_if_fail(LLK_IS_TILE_GRID(self));

    memset(self->glides, 0, sizeof(Glide) * (gsize)llk_position_size(&self->shown));
    self->glides_end = 0;
}

static void append_kept_cursor(LlkTileGrid *self, GtkSnapshot *snapshot)
{
    GtkWidget *button =
        GTK_WIDGET(button_at(self, llk_find_nearest_tile(&self->shown, self->cursor)));
    graphene_rect_t bounds;

    if (gtk_widget_get_sensitive(button) &&
        gtk_widget_compute_bounds(button, GTK_WIDGET(self), &bounds))
        llk_tile_art_append(self->art, button, snapshot, LLK_CELL_EMPTY, LLK_LOOK_FOCUS_RING,
                            &bounds);
}

static void draw_tile(LlkTileGrid *self, GtkSnapshot *snapshot, int index, gint64 now)
{
    GtkWidget *button = GTK_WIDGET(self->buttons[index]);
    const Glide *glide = &self->glides[index];
    const float share = remaining(glide, now);

    /* Whole pixels keep the texture sharp, and quick to paint in software. */
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot,
        &GRAPHENE_POINT_INIT(roundf(share * glide->columns * (float)gtk_widget_get_width(button) +
                                    get_shake(self, index, now)),
                             roundf(share * glide->rows * (float)gtk_widget_get_height(button))));
    gtk_widget_snapshot_child(GTK_WIDGET(self), button, snapshot);
    gtk_snapshot_restore(snapshot);
}

static void llk_tile_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkTileGrid *self = LLK_TILE_GRID(widget);
    const gint64 now = g_get_monotonic_time();

    for (int row = 0; row < self->shown.rows; row++) {
        GtkSnapshot *part = gtk_snapshot_new();

        for (int column = 0; column < self->shown.columns; column++)
            draw_tile(self, part, row * self->shown.columns + column, now);
        llk_append_part(snapshot, part, 0);
    }
    if (self->keeps_cursor)
        append_kept_cursor(self, snapshot);
}

/* For a screen reader, GTK counts the siblings before each button that it hides. So each goes to
 * the front first, which leaves them in order again and saves a third of a second on 40×40. */
static void llk_tile_grid_unmap(GtkWidget *widget)
{
    LlkTileGrid *self = LLK_TILE_GRID(widget);
    const int count = llk_position_size(&self->shown);

    for (int i = count - 1; count > CROWD && i >= 0; i--) {
        gtk_widget_insert_after(GTK_WIDGET(self->buttons[i]), widget, NULL);
        gtk_widget_unmap(GTK_WIDGET(self->buttons[i]));
    }
    GTK_WIDGET_CLASS(llk_tile_grid_parent_class)->unmap(widget);
}

static void refresh_buttons(LlkTileGrid *self)
{
    for (int i = 0; i < llk_position_size(&self->shown); i++)
        llk_tile_button_refresh(self->buttons[i]);
}

static void llk_tile_grid_finalize(GObject *object)
{
    g_free(LLK_TILE_GRID(object)->buttons);
    g_free(LLK_TILE_GRID(object)->glides);
    G_OBJECT_CLASS(llk_tile_grid_parent_class)->finalize(object);
}

static void llk_tile_grid_class_init(LlkTileGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_tile_grid_finalize;
    widget_class->focus = llk_tile_grid_focus;
    widget_class->grab_focus = llk_tile_grid_grab_focus;
    widget_class->set_focus_child = llk_tile_grid_set_focus_child;
    widget_class->unmap = llk_tile_grid_unmap;
    widget_class->snapshot = llk_tile_grid_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

    chosen_signal = g_signal_new("chosen", LLK_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    cursor_moved_signal = g_signal_new("cursor-moved", LLK_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void llk_tile_grid_init(LlkTileGrid *self)
{
    gtk_grid_set_row_homogeneous(GTK_GRID(self), TRUE);
    gtk_grid_set_column_homogeneous(GTK_GRID(self), TRUE);
    /* Column 1 is on the left in every language. */
    gtk_widget_set_direction(GTK_WIDGET(self), GTK_TEXT_DIR_LTR);
    llk_widget_set_accessible_label(GTK_WIDGET(self), _("Board"));
}

LlkTileGrid *llk_tile_grid_new(LlkTileArt *art, int rows, int columns)
{
    LlkTileGrid *self = g_object_new(LLK_TYPE_TILE_GRID, NULL);

    llk_position_init(&self->shown, rows, columns, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    self->art = art;
    self->cursor = (LlkSpot){1, 1};
    self->buttons = g_new(LlkTileButton *, (gsize)llk_position_size(&self->shown));
    self->glides = g_new0(Glide, (gsize)llk_position_size(&self->shown));
    for (int i = 0; i < llk_position_size(&self->shown); i++) {
        const LlkSpot spot = llk_position_spot(&self->shown, i);

        self->buttons[i] = llk_tile_button_new(art, spot, rows * columns > CROWD);
        g_signal_connect_swapped(self->buttons[i], "clicked", G_CALLBACK(on_clicked), self);
        g_signal_connect_swapped(self->buttons[i], "activate", G_CALLBACK(on_activated), self);
        gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(self->buttons[i]), spot.column - 1, spot.row - 1,
                        1, 1);
    }
    g_signal_connect_object(art, "changed", G_CALLBACK(refresh_buttons), self, G_CONNECT_SWAPPED);
    return self;
}
