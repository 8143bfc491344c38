#include "ui/board/board-view.h"

#include "ui/board/effects.h"
#include "ui/board/tile-grid.h"
#include "ui/board/tracking.h"
#include "ui/widgets/shorthand.h"

/* Short, because clicks already go to where the tiles will be. */
#define SLIDE_WAITS_MS 50
#define SLIDE_MS 190
#define REARRANGE_MS 380

struct _LlkBoardView {
    GtkWidget parent_instance;
    LlkGame *game;
    LlkTileArt *art;
    LlkTileGrid *grid;
    LlkEffects *effects;
    gboolean press_matched; /* so what is under the pointer now is another tile */
    LlkGeometry geometry;
    LlkCell twin_type; /* highlighted, unless it is LLK_CELL_EMPTY */
};

G_DEFINE_FINAL_TYPE(LlkBoardView, llk_board_view, GTK_TYPE_WIDGET)

static guint twins_shown_signal;

static const LlkPosition *get_position(LlkBoardView *self)
{
    return llk_board_get_position(llk_game_get_board(self->game));
}

static LlkLook get_face_down_look(LlkSpot spot, gpointer data)
{
    return LLK_LOOK_FACE_DOWN;
}

static LlkLook get_look(LlkSpot spot, gpointer data)
{
    LlkBoardView *self = data;
    const LlkSpot *selection = llk_board_get_selection(llk_game_get_board(self->game));

    if (selection != NULL && llk_spot_equal(*selection, spot))
        return LLK_LOOK_SELECTED;
    if (llk_game_is_hinted(self->game, spot))
        return LLK_LOOK_HINTED;
    return llk_position_get(get_position(self), spot) == self->twin_type ? LLK_LOOK_TWIN
                                                                         : LLK_LOOK_PLAIN;
}

static void update(LlkBoardView *self)
{
    const gboolean paused = llk_game_get_phase(self->game) == LLK_PHASE_PAUSED;

    if (paused)
        llk_effects_clear(self->effects);
    llk_widget_set_style(GTK_WIDGET(self), "lost",
                         llk_game_get_phase(self->game) == LLK_PHASE_LOST);
    llk_effects_set_hint(self->effects, llk_game_get_hint(self->game));
    llk_tile_grid_show(self->grid, get_position(self), !paused && !llk_game_is_finished(self->game),
                       paused ? get_face_down_look : get_look, self);
}

static void drop_passing_marks(LlkBoardView *self)
{
    self->twin_type = LLK_CELL_EMPTY;
    llk_effects_dismiss_blocked(self->effects);
}

static void on_matched(LlkBoardView *self, const LlkOutcome *outcome)
{
    drop_passing_marks(self);
    self->press_matched = TRUE;
    llk_effects_add_match(self->effects, outcome);
    llk_tile_grid_glide(self->grid, &outcome->shifts, SLIDE_WAITS_MS, SLIDE_MS);
    update(self);
}

static void on_refused(LlkBoardView *self, const LlkPair *pair, LlkMoveResult reason)
{
    drop_passing_marks(self);
    if (reason == LLK_MOVE_NO_PATH)
        llk_effects_show_blocked(self->effects, get_position(self), *pair);
}

static void on_rearranged(LlkBoardView *self)
{
    g_autofree LlkShifts *shifts = g_new(LlkShifts, 1);

    drop_passing_marks(self);
    llk_find_shifts(llk_tile_grid_get_shown(self->grid), get_position(self), shifts);
    llk_tile_grid_glide(self->grid, shifts, 0, REARRANGE_MS);
    update(self);
}

/* On a board too large for the window. */
static void scroll_to(LlkBoardView *self, const LlkSpot *spot)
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

static void on_event(LlkBoardView *self, LlkEvent event)
{
    const LlkPath *hint = llk_game_get_hint(self->game);

    if (event == LLK_EVENT_HINTED && hint != NULL) {
        drop_passing_marks(self);
        scroll_to(self, &hint->points[hint->n_points - 1]);
        scroll_to(self, &hint->points[0]);
        llk_effects_point_out_hint(self->effects);
    } else if (event == LLK_EVENT_FINISHED) {
        drop_passing_marks(self);
        if (llk_game_get_phase(self->game) == LLK_PHASE_WON)
            llk_effects_celebrate(self->effects);
    }
}

static void choose(LlkBoardView *self, const LlkSpot *spot)
{
    const LlkScore *score = llk_game_get_score(self->game);
    const int earned_before = score->earned;

    llk_game_choose(self->game, *spot);
    if (score->earned > earned_before)
        llk_effects_add_points(self->effects, score->earned - earned_before);
}

static void show_twins(LlkBoardView *self, LlkSpot spot)
{
    const LlkCell type = llk_position_get(get_position(self), spot);

    if (!llk_game_accepts_moves(self->game))
        return;
    self->twin_type = llk_cell_is_tile(type) && type != self->twin_type ? type : LLK_CELL_EMPTY;
    update(self);
    if (self->twin_type != LLK_CELL_EMPTY)
        g_signal_emit(self, twins_shown_signal, 0, &spot);
}

/* A mouse acts on the press, because a quick hand has often left the tile by the release. A finger
 * may be starting to scroll, so it is left to the button. */
static void on_pressed(LlkBoardView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
    const LlkSpot spot = llk_geometry_spot_at(&self->geometry, x, y);
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));

    self->press_matched = FALSE;
    if (gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture)) != NULL)
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    if (button == GDK_BUTTON_SECONDARY) {
        show_twins(self, spot);
    } else if (button == GDK_BUTTON_PRIMARY && llk_game_accepts_moves(self->game)) {
        llk_tile_grid_point_at(self->grid, spot);
        choose(self, &spot);
    }
}

static void on_long_pressed(LlkBoardView *self, double x, double y, GtkGesture *gesture)
{
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    if (!self->press_matched)
        show_twins(self, llk_geometry_spot_at(&self->geometry, x, y));
}

static gboolean on_twins_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    LlkBoardView *self = LLK_BOARD_VIEW(widget);

    show_twins(self, llk_tile_grid_get_cursor(self->grid));
    return TRUE;
}

static void build_grid(LlkBoardView *self, int rows, int columns)
{
    if (self->grid != NULL)
        gtk_widget_unparent(GTK_WIDGET(self->grid));
    self->geometry = llk_geometry_smallest(rows, columns);
    self->grid = llk_tile_grid_new(self->art, rows, columns);
    g_signal_connect_swapped(self->grid, "chosen", G_CALLBACK(choose), self);
    g_signal_connect_swapped(self->grid, "cursor-moved", G_CALLBACK(scroll_to), self);
    gtk_widget_insert_after(GTK_WIDGET(self->grid), GTK_WIDGET(self), NULL);
}

static void release_game(LlkBoardView *self)
{
    if (self->game == NULL)
        return;
    g_signal_handlers_disconnect_by_data(llk_game_get_board(self->game), self);
    g_signal_handlers_disconnect_by_data(self->game, self);
    g_clear_object(&self->game);
}

void llk_board_view_set_game(LlkBoardView *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_BOARD_VIEW(self));

    LlkBoard *board = llk_game_get_board(game);
    const LlkPosition *position = llk_board_get_position(board);

    release_game(self);
    self->game = g_object_ref(game);
    g_signal_connect_swapped(game, "changed", G_CALLBACK(update), self);
    g_signal_connect_swapped(game, "event", G_CALLBACK(on_event), self);
    g_signal_connect_swapped(board, "selection-changed", G_CALLBACK(drop_passing_marks), self);
    g_signal_connect_swapped(board, "matched", G_CALLBACK(on_matched), self);
    g_signal_connect_swapped(board, "refused", G_CALLBACK(on_refused), self);
    g_signal_connect_swapped(board, "rearranged", G_CALLBACK(on_rearranged), self);

    if (position->rows != self->geometry.rows || position->columns != self->geometry.columns)
        build_grid(self, position->rows, position->columns);
    drop_passing_marks(self);
    llk_effects_clear(self->effects);
    llk_tile_grid_stop_gliding(self->grid);
    llk_tile_art_reset(self->art);
    update(self);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    LlkBoardView *self = LLK_BOARD_VIEW(widget);

    drop_passing_marks(self);
    llk_game_deselect(self->game);
    return TRUE;
}

static void llk_board_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    const LlkGeometry *geometry = &LLK_BOARD_VIEW(widget)->geometry;
    const LlkGeometry smallest = llk_geometry_smallest(geometry->rows, geometry->columns);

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

static void llk_board_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkBoardView *self = LLK_BOARD_VIEW(widget);
    const LlkGeometry fit =
        llk_geometry_fit(self->geometry.rows, self->geometry.columns, width, height);

    self->geometry = fit;
    llk_tile_art_set_size(self->art, fit.cell_width, fit.cell_height,
                          gtk_widget_get_scale_factor(widget));
    allocate_child(self->grid,
                   (GtkAllocation){fit.x + fit.margin, fit.y + fit.margin,
                                   fit.columns * fit.cell_width, fit.rows * fit.cell_height});
    allocate_child(self->effects, (GtkAllocation){0, 0, width, height});
    gtk_widget_queue_draw(GTK_WIDGET(self->effects));
}

static void llk_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkBoardView *self = LLK_BOARD_VIEW(widget);
    const LlkGeometry *geometry = &self->geometry;
    const graphene_rect_t bounds = GRAPHENE_RECT_INIT((float)geometry->x, (float)geometry->y,
                                                      (float)llk_geometry_width(geometry),
                                                      (float)llk_geometry_height(geometry));
    const GdkRGBA felt = llk_color_to_rgba(llk_palette_get()->table, 1);
    const GdkRGBA rim = llk_color_to_rgba(llk_palette_get()->table_rim, 1);
    GskRoundedRect table;

    llk_tile_art_prepare(self->art, widget, get_position(self));
    gsk_rounded_rect_init_from_rect(&table, &bounds, (float)geometry->margin * 0.7F);
    gtk_snapshot_push_rounded_clip(snapshot, &table);
    gtk_snapshot_append_color(snapshot, &felt, &bounds);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_append_border(snapshot, &table, (const float[]){2, 2, 2, 2},
                               (const GdkRGBA[]){rim, rim, rim, rim});
    GTK_WIDGET_CLASS(llk_board_view_parent_class)->snapshot(widget, snapshot);
}

static gboolean llk_board_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(LLK_BOARD_VIEW(widget)->grid));
}

static gboolean llk_board_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(GTK_WIDGET(LLK_BOARD_VIEW(widget)->grid), direction);
}

static void llk_board_view_dispose(GObject *object)
{
    LlkBoardView *self = LLK_BOARD_VIEW(object);

    release_game(self);
    llk_widget_unparent_children(GTK_WIDGET(self));
    g_clear_object(&self->art);
    G_OBJECT_CLASS(llk_board_view_parent_class)->dispose(object);
}

static void llk_board_view_class_init(LlkBoardViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_board_view_dispose;
    widget_class->measure = llk_board_view_measure;
    widget_class->size_allocate = llk_board_view_size_allocate;
    widget_class->snapshot = llk_board_view_snapshot;
    widget_class->focus = llk_board_view_focus;
    widget_class->grab_focus = llk_board_view_grab_focus;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_t, 0, on_twins_key, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, on_twins_key, NULL);

    twins_shown_signal = g_signal_new("twins-shown", LLK_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void add_gesture(LlkBoardView *self, GtkGesture *gesture, GCallback on_press)
{
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(gesture), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(gesture, "pressed", on_press, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(gesture));
}

static void llk_board_view_init(LlkBoardView *self)
{
    GtkGesture *click = gtk_gesture_click_new();
    GtkGesture *long_press = gtk_gesture_long_press_new();

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    add_gesture(self, click, G_CALLBACK(on_pressed));
    add_gesture(self, long_press, G_CALLBACK(on_long_pressed));
    gtk_gesture_group(long_press, click);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_allocate), NULL);
}

LlkBoardView *llk_board_view_new(LlkTileArt *art)
{
    LlkBoardView *self = g_object_new(LLK_TYPE_BOARD_VIEW, NULL);

    self->art = g_object_ref(art);
    self->effects = llk_effects_new(art, &self->geometry);
    gtk_widget_set_parent(GTK_WIDGET(self->effects), GTK_WIDGET(self));
    g_signal_connect_object(art, "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return self;
}
