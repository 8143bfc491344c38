/* How a board view uses its room: turning and zoom. */
#include "ui/board/board-view-private.h"

gboolean llk_board_view_has_words(LlkBoardView *self)
{
    return llk_faces_has_words(llk_board_view_get_faces(self));
}

/* The cells' width if the whole board had to fit. */
static int get_fitting_cell(LlkBoardView *self)
{
    return llk_geometry_fit(
               self->turned ? self->columns : self->rows, self->turned ? self->rows : self->columns,
               1, gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)))
        .cell_width;
}

static int get_cell(LlkBoardView *self)
{
    const int fitting = get_fitting_cell(self);

    return MAX(fitting, self->least_cell);
}

static int can_zoom_in(gpointer self)
{
    return !llk_board_view_has_words(self) && llk_geometry_zoom(get_cell(self), 1) > get_cell(self);
}

static int can_zoom_out(gpointer data)
{
    LlkBoardView *self = data;

    return !llk_board_view_has_words(self) && self->least_cell > get_fitting_cell(self) &&
           llk_geometry_zoom(self->least_cell, -1) < self->least_cell;
}

static int offers_zoom(gpointer data)
{
    LlkBoardView *self = data;
    const int fitting = get_fitting_cell(self);

    return !llk_board_view_has_words(self) && gtk_widget_get_width(data) > 0 &&
           fitting < MAX(self->least_cell, LLK_USUAL_LEAST_CELL);
}

static const LlkDerived properties[] = {
    {"turned", G_TYPE_BOOLEAN, LLK_GETTER(llk_board_view_is_turned)},
    {"can-zoom-in", G_TYPE_BOOLEAN, can_zoom_in},
    {"can-zoom-out", G_TYPE_BOOLEAN, can_zoom_out},
    {"offers-zoom", G_TYPE_BOOLEAN, offers_zoom},
    {0},
};

void llk_board_view_zoom(LlkBoardView *self, int direction)
{
    g_return_if_fail(LLK_IS_BOARD_VIEW(self));

    if (direction == 0)
        self->least_cell = LLK_USUAL_LEAST_CELL;
    else if (direction > 0 ? can_zoom_in(self) : can_zoom_out(self))
        self->least_cell = llk_geometry_zoom(get_cell(self), direction);
    llk_board_canvas_set_least_cell(self->canvas, self->least_cell);
    llk_derived_notify(self, properties, self->known);
}

/* Words lie in few columns already, and more would only squeeze them. */
static gboolean should_turn(LlkBoardView *self)
{
    return !llk_board_view_has_words(self) &&
           llk_geometry_should_turn(self->rows, self->columns,
                                    gtk_widget_get_width(GTK_WIDGET(self)),
                                    gtk_widget_get_height(GTK_WIDGET(self)));
}

static void lay_out_anew(LlkBoardView *self)
{
    self->turned = should_turn(self);
    llk_board_canvas_set_size(self->canvas, self->turned ? self->columns : self->rows,
                              self->turned ? self->rows : self->columns);
    llk_effects_clear(llk_board_canvas_get_effects(self->canvas));
    llk_tile_grid_stop_gliding(llk_board_canvas_get_grid(self->canvas));
    llk_tile_art_reset(self->art);
    llk_board_view_drop_passing_marks(self);
}

static gboolean refit(gpointer data)
{
    LlkBoardView *self = data;

    self->refit_source = 0;
    if (self->game != NULL && self->turned != should_turn(self)) {
        const LlkSpot cursor = llk_board_view_get_cursor(self);
        const gboolean had_focus = gtk_widget_get_focus_child(data) != NULL;

        lay_out_anew(self);
        if (had_focus)
            llk_board_view_point_at(self, cursor);
    }
    llk_derived_notify(self, properties, self->known);
    return G_SOURCE_REMOVE;
}

void llk_board_view_fit_board(LlkBoardView *self, int rows, int columns)
{
    if (self->rows != rows || self->columns != columns) {
        self->rows = rows;
        self->columns = columns;
        self->least_cell = LLK_USUAL_LEAST_CELL;
        llk_board_canvas_set_least_cell(self->canvas, self->least_cell);
    }
    lay_out_anew(self);
    llk_derived_notify(self, properties, self->known);
}

static void llk_board_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, -1, minimum, natural, NULL,
                       NULL);
}

/* Widgets cannot change while they are laid out, so turning comes just after. */
static void llk_board_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkBoardView *self = LLK_BOARD_VIEW(widget);

    gtk_widget_allocate(gtk_widget_get_first_child(widget), width, height, -1, NULL);
    if (self->refit_source == 0)
        self->refit_source = g_idle_add_full(G_PRIORITY_HIGH, refit, self, NULL);
}

void llk_board_view_init_fitting(GtkWidgetClass *klass)
{
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
    klass->measure = llk_board_view_measure;
    klass->size_allocate = llk_board_view_size_allocate;
}
