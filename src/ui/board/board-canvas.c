#include "ui/board/board-canvas.h"

#include "ui/kit/shorthand.h"

#define TABLE_FADES_MS 700

struct _LlkBoardCanvas {
    GtkWidget parent_instance;
    LlkTileArt *art;
    LlkTileGrid *grid;
    LlkEffects *effects;
    LlkGeometry geometry;
    int least_cell;
    int measured_width; /* of a word's cell, or 0; and the height that it needs */
    int measured_height;
    gboolean shows_table;
    AdwAnimation *fade; /* of the table, from 1 to 0 */
};

G_DEFINE_FINAL_TYPE(LlkBoardCanvas, llk_board_canvas, GTK_TYPE_WIDGET)

static guint chosen_signal;
static guint cursor_moved_signal;

LlkTileGrid *llk_board_canvas_get_grid(LlkBoardCanvas *self)
{
    return self->grid;
}

LlkEffects *llk_board_canvas_get_effects(LlkBoardCanvas *self)
{
    return self->effects;
}

const LlkGeometry *llk_board_canvas_get_geometry(LlkBoardCanvas *self)
{
    return &self->geometry;
}

void llk_board_canvas_scroll_to(LlkBoardCanvas *self, const LlkSpot *spot)
{
    GtkWidget *viewport = gtk_widget_get_parent(GTK_WIDGET(self));
    graphene_rect_t box = llk_geometry_cell(&self->geometry, *spot);

    if (!GTK_IS_SCROLLABLE(viewport))
        return;
    graphene_rect_inset(&box, -box.size.width, -box.size.height);
    gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(viewport)),
                              box.origin.x, box.origin.x + box.size.width);
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              box.origin.y, box.origin.y + box.size.height);
}

static void on_chosen(LlkBoardCanvas *self, const LlkSpot *spot)
{
    g_signal_emit(self, chosen_signal, 0, spot);
}

static void on_cursor_moved(LlkBoardCanvas *self, const LlkSpot *spot)
{
    llk_board_canvas_scroll_to(self, spot);
    g_signal_emit(self, cursor_moved_signal, 0, spot);
}

static gboolean forget(gpointer grid)
{
    return G_SOURCE_REMOVE;
}

/* Freeing 1,600 buttons takes as long as a frame, so it waits for the one that replaces them. */
static void drop_grid(LlkBoardCanvas *self)
{
    if (self->grid == NULL)
        return;
    g_signal_handlers_disconnect_by_data(self->grid, self);
    g_idle_add_full(G_PRIORITY_LOW, forget, g_object_ref(self->grid), g_object_unref);
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->grid)));
}

void llk_board_canvas_set_size(LlkBoardCanvas *self, int rows, int columns)
{
    if (rows == self->geometry.rows && columns == self->geometry.columns)
        return;
    drop_grid(self);
    self->geometry = llk_geometry_new(rows, columns, self->least_cell);
    self->grid = llk_tile_grid_new(self->art, rows, columns);
    g_signal_connect_swapped(self->grid, "chosen", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(self->grid, "cursor-moved", G_CALLBACK(on_cursor_moved), self);
    gtk_widget_insert_after(GTK_WIDGET(self->grid), GTK_WIDGET(self), NULL);
}

/* What is in the middle of the view stays there. */
static void scale_scroll(GtkAdjustment *adjustment, double factor)
{
    const double page = gtk_adjustment_get_page_size(adjustment);
    const double middle = gtk_adjustment_get_value(adjustment) + page / 2;

    gtk_adjustment_set_upper(adjustment, MAX(gtk_adjustment_get_upper(adjustment) * factor, page));
    gtk_adjustment_set_value(adjustment, middle * factor - page / 2);
}

void llk_board_canvas_set_least_cell(LlkBoardCanvas *self, int width)
{
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));
    const double factor = (double)width / self->geometry.cell_width;

    if (self->least_cell == width)
        return;
    self->least_cell = width;
    scale_scroll(gtk_scrollable_get_hadjustment(viewport), factor);
    scale_scroll(gtk_scrollable_get_vadjustment(viewport), factor);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void llk_board_canvas_show_table(LlkBoardCanvas *self, gboolean shown)
{
    if (self->shows_table == shown)
        return;
    self->shows_table = shown;
    if (shown)
        adw_animation_reset(self->fade);
    else
        adw_animation_play(self->fade);
}

static void on_fade(double value, gpointer self)
{
    gtk_widget_queue_draw(self);
}

static gboolean has_words(LlkBoardCanvas *self)
{
    return llk_faces_has_words(llk_tile_art_get_faces(self->art));
}

/* Text never shrinks past what can be read: the board grows taller, and scrolls. */
static LlkGeometry fit_words(LlkBoardCanvas *self, int width, int height)
{
    const int rows = self->geometry.rows;
    const int columns = self->geometry.columns;
    const int cell_width = llk_geometry_fit_wide(rows, columns, 0, width, 0).cell_width;

    if (self->measured_width != cell_width)
        self->measured_height =
            llk_measure_word_tile(llk_tile_art_get_faces(self->art), cell_width);
    self->measured_width = cell_width;
    return llk_geometry_fit_wide(rows, columns, self->measured_height, width, height);
}

static LlkGeometry get_smallest(LlkBoardCanvas *self, GtkOrientation orientation, int for_size)
{
    if (!has_words(self))
        return llk_geometry_new(self->geometry.rows, self->geometry.columns, self->least_cell);
    if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
        return fit_words(self, for_size, 0);
    return llk_geometry_fit_wide(self->geometry.rows, self->geometry.columns, 1, 0, 0);
}

void llk_board_canvas_measure_anew(LlkBoardCanvas *self)
{
    self->measured_width = 0;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static GtkSizeRequestMode llk_board_canvas_get_request_mode(GtkWidget *widget)
{
    return has_words(LLK_BOARD_CANVAS(widget)) ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                               : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void llk_board_canvas_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                     int *minimum, int *natural, int *minimum_baseline,
                                     int *natural_baseline)
{
    const LlkGeometry smallest = get_smallest(LLK_BOARD_CANVAS(widget), orientation, for_size);

    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? llk_geometry_width(&smallest)
                                                         : llk_geometry_height(&smallest);
    *natural = *minimum;
}

static void allocate_child(gpointer child, GtkAllocation allocation)
{
    /* GTK insists on a measure before every allocation. */
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, &allocation, -1);
}

static void llk_board_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkBoardCanvas *self = LLK_BOARD_CANVAS(widget);
    const LlkGeometry fit = has_words(self)
                                ? fit_words(self, width, height)
                                : llk_geometry_fit(self->geometry.rows, self->geometry.columns,
                                                   self->least_cell, width, height);

    self->geometry = fit;
    llk_tile_art_set_size(self->art, fit.cell_width, fit.cell_height,
                          gtk_widget_get_scale_factor(widget));
    allocate_child(self->grid,
                   (GtkAllocation){fit.x + fit.margin, fit.y + fit.margin,
                                   fit.columns * fit.cell_width, fit.rows * fit.cell_height});
    allocate_child(self->effects, (GtkAllocation){0, 0, width, height});
    gtk_widget_queue_draw(GTK_WIDGET(self->effects));
}

static void llk_board_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkBoardCanvas *self = LLK_BOARD_CANVAS(widget);
    const LlkGeometry *geometry = &self->geometry;
    const graphene_rect_t bounds = GRAPHENE_RECT_INIT((float)geometry->x, (float)geometry->y,
                                                      (float)llk_geometry_width(geometry),
                                                      (float)llk_geometry_height(geometry));
    const LlkPalette *palette = llk_tile_art_get_palette(self->art);
    const double shown =
        palette->scene == LLK_SCENE_PLAIN ? 1 : adw_animation_get_value(self->fade);
    const GdkRGBA felt = llk_color_to_rgba(palette->table, shown * palette->table_alpha);
    const GdkRGBA rim = llk_color_to_rgba(palette->table_rim, shown);
    GskRoundedRect table;

    llk_tile_art_prepare(self->art, widget, llk_tile_grid_get_shown(self->grid));
    gsk_rounded_rect_init_from_rect(&table, &bounds, (float)geometry->margin * 0.7F);
    gtk_snapshot_push_rounded_clip(snapshot, &table);
    gtk_snapshot_append_color(snapshot, &felt, &bounds);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_append_border(snapshot, &table, (const float[]){3, 3, 3, 3},
                               (const GdkRGBA[]){rim, rim, rim, rim});
    GTK_WIDGET_CLASS(llk_board_canvas_parent_class)->snapshot(widget, snapshot);
}

static gboolean llk_board_canvas_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(LLK_BOARD_CANVAS(widget)->grid));
}

static gboolean llk_board_canvas_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(GTK_WIDGET(LLK_BOARD_CANVAS(widget)->grid), direction);
}

static void llk_board_canvas_dispose(GObject *object)
{
    LlkBoardCanvas *self = LLK_BOARD_CANVAS(object);

    g_clear_object(&self->fade);
    drop_grid(self);
    llk_widget_unparent_children(GTK_WIDGET(self));
    g_clear_object(&self->art);
    G_OBJECT_CLASS(llk_board_canvas_parent_class)->dispose(object);
}

static void llk_board_canvas_class_init(LlkBoardCanvasClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_board_canvas_dispose;
    widget_class->get_request_mode = llk_board_canvas_get_request_mode;
    widget_class->measure = llk_board_canvas_measure;
    widget_class->size_allocate = llk_board_canvas_size_allocate;
    widget_class->snapshot = llk_board_canvas_snapshot;
    widget_class->focus = llk_board_canvas_focus;
    widget_class->grab_focus = llk_board_canvas_grab_focus;
    gtk_widget_class_set_css_name(widget_class, "board");

    chosen_signal = g_signal_new("chosen", LLK_TYPE_BOARD_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    cursor_moved_signal = g_signal_new("cursor-moved", LLK_TYPE_BOARD_CANVAS, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void llk_board_canvas_init(LlkBoardCanvas *self)
{
    self->least_cell = LLK_USUAL_LEAST_CELL;
    self->shows_table = TRUE;
    self->fade = adw_timed_animation_new(GTK_WIDGET(self), 1, 0, TABLE_FADES_MS,
                                         adw_callback_animation_target_new(on_fade, self, NULL));
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_allocate), NULL);
}

LlkBoardCanvas *llk_board_canvas_new(LlkTileArt *art)
{
    LlkBoardCanvas *self = g_object_new(LLK_TYPE_BOARD_CANVAS, NULL);

    self->art = g_object_ref(art);
    self->effects = llk_effects_new(art, &self->geometry);
    gtk_widget_set_parent(GTK_WIDGET(self->effects), GTK_WIDGET(self));
    g_signal_connect_object(art, "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    llk_board_canvas_set_size(self, 1, 1);
    return self;
}
