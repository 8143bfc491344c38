#include "ui/board/board-view.h"

#include "game/derived.h"
#include "ui/board/tracking.h"
#include "ui/board/turning.h"
#include "ui/board/whole-text.h"
#include "ui/kit/shorthand.h"

#define REARRANGE_MS 380
#define VERDICT_MS 2000

struct _LlkBoardView {
    GtkWidget parent_instance;
    LlkGame *game;
    LlkStill still; /* with no position while the game's own is shown */
    LlkTileArt *art;
    LlkBoardCanvas *canvas;
    LlkWholeText *whole_text;
    LlkSpot pointed; /* on the screen, by the pointer or the keyboard; or zeros */
    LlkCell twin_type;
    LlkPair judged; /* the words last refused, or zeros */
    LlkLook verdict;
    guint verdict_source;
    LlkFuse fuse; /* as it is shown */
    int rows;     /* as the game has them */
    int columns;
    int least_cell;
    gboolean turned;
    gboolean keeps_cursor;
    guint refit_source;
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkBoardView, llk_board_view, GTK_TYPE_WIDGET)

static guint chosen_signal;
static guint failed_signal;

LlkGame *llk_board_view_get_game(LlkBoardView *self)
{
    return self->game;
}

LlkFaces *llk_board_view_get_faces(LlkBoardView *self)
{
    return llk_tile_art_get_faces(self->art);
}

GtkWidget *llk_board_view_get_canvas(LlkBoardView *self)
{
    return GTK_WIDGET(self->canvas);
}

gboolean llk_board_view_is_turned(LlkBoardView *self)
{
    return self->turned;
}

LlkCell llk_board_view_get_twins(LlkBoardView *self)
{
    return self->twin_type;
}

static gboolean has_words(LlkBoardView *self)
{
    return llk_faces_has_words(llk_board_view_get_faces(self));
}

static LlkTileGrid *get_grid(LlkBoardView *self)
{
    return llk_board_canvas_get_grid(self->canvas);
}

static LlkEffects *get_effects(LlkBoardView *self)
{
    return llk_board_canvas_get_effects(self->canvas);
}

LlkSpot llk_board_view_get_shown_spot(LlkBoardView *self, LlkSpot spot)
{
    return self->turned ? llk_turn_spot(spot, self->rows) : spot;
}

static LlkSpot get_game_spot(LlkBoardView *self, LlkSpot shown)
{
    return self->turned ? llk_turn_spot_back(shown, self->rows) : shown;
}

LlkSlide llk_board_view_get_shown_slide(LlkBoardView *self)
{
    return llk_tile_grid_get_shown(get_grid(self))->slide;
}

LlkSpot llk_board_view_get_spot_at(LlkBoardView *self, double x, double y)
{
    return get_game_spot(self,
                         llk_geometry_spot_at(llk_board_canvas_get_geometry(self->canvas), x, y));
}

LlkSpot llk_board_view_get_cursor(LlkBoardView *self)
{
    return get_game_spot(self, llk_tile_grid_get_cursor(get_grid(self)));
}

void llk_board_view_point_at(LlkBoardView *self, LlkSpot spot)
{
    llk_tile_grid_point_at(get_grid(self), llk_board_view_get_shown_spot(self, spot));
}

void llk_board_view_keep_cursor(LlkBoardView *self, gboolean kept)
{
    self->keeps_cursor = kept;
    llk_tile_grid_keep_cursor(get_grid(self), kept);
}

static const LlkPosition *get_position(LlkBoardView *self)
{
    return self->still.position != NULL ? self->still.position : llk_game_get_position(self->game);
}

static LlkFuse get_fuse(LlkBoardView *self)
{
    const LlkLog *log = llk_game_get_log(self->game);

    return (LlkFuse){self->still.position != NULL ? self->still.fuse_left : llk_log_fuse_left(log),
                     llk_log_fuse_length(log)};
}

char *llk_board_view_describe_tile(LlkBoardView *self, const LlkPosition *position, LlkSpot spot)
{
    LlkFaces *faces = llk_board_view_get_faces(self);
    const LlkShownTile tile = {llk_faces_get_at(faces, position, spot),
                               llk_position_get_trait(position, spot), self->fuse};

    return llk_describe_tile(faces, tile, llk_board_view_get_shown_spot(self, spot), NULL);
}

static LlkPosition get_shown_position(LlkBoardView *self)
{
    const LlkPosition *types = get_position(self);
    LlkPosition position = *types;

    for (int row = 1; row <= types->rows; row++)
        for (int column = 1; column <= types->columns; column++)
            position.cells[row][column] =
                llk_faces_get_at(llk_board_view_get_faces(self), types, (LlkSpot){row, column});
    if (self->turned)
        llk_turn_position(&position);
    return position;
}

static LlkPath get_shown_hint(LlkBoardView *self)
{
    const LlkPath *hint = llk_game_get_hint(self->game);
    LlkPath shown = hint != NULL ? *hint : (LlkPath){0};

    if (self->turned)
        llk_turn_path(&shown, self->rows);
    return shown;
}

static LlkLook get_look(LlkSpot shown, gpointer data)
{
    LlkBoardView *self = data;
    const LlkSpot spot = get_game_spot(self, shown);
    const LlkSpot *selection = llk_board_get_selection(llk_game_get_board(self->game));

    if (self->still.position != NULL)
        return llk_still_get_look(&self->still, spot);
    if (llk_game_get_phase(self->game) == LLK_PHASE_PAUSED || llk_game_is_concealed(self->game))
        return LLK_LOOK_FACE_DOWN;
    if (selection != NULL && llk_spot_equal(*selection, spot))
        return LLK_LOOK_SELECTED;
    if (llk_game_is_hinted(self->game, spot))
        return LLK_LOOK_HINTED;
    if (llk_pair_has(self->judged, spot))
        return self->verdict;
    if (llk_game_get_penalty(self->game) > 0)
        return LLK_LOOK_WAITING;
    return llk_position_get(llk_tile_grid_get_shown(get_grid(self)), shown) == self->twin_type
               ? LLK_LOOK_TWIN
               : LLK_LOOK_PLAIN;
}

static int rank_for_reading(LlkBoardView *self, LlkSpot shown, LlkLook look)
{
    if (look == LLK_LOOK_SELECTED)
        return 3;
    return llk_spot_equal(shown, self->pointed) ? 2 : look == LLK_LOOK_HINTED;
}

static void show_whole_text(LlkBoardView *self)
{
    if (self->game == NULL || !gtk_widget_get_visible(GTK_WIDGET(self->whole_text)))
        return;

    const LlkPosition *shown = llk_tile_grid_get_shown(get_grid(self));
    LlkCell best = LLK_CELL_EMPTY;
    int best_rank = 0;
    gboolean has_any = FALSE;

    for (int i = 0; i < llk_position_size(shown); i++) {
        const LlkSpot spot = llk_position_spot(shown, i);
        const LlkCell face = llk_position_get(shown, spot);
        const LlkLook look = get_look(spot, self);

        if (look == LLK_LOOK_FACE_DOWN ||
            !llk_faces_is_shortened(llk_board_view_get_faces(self), face))
            continue;
        has_any = TRUE;
        if (rank_for_reading(self, spot, look) > best_rank) {
            best_rank = rank_for_reading(self, spot, look);
            best = face;
        }
    }
    llk_whole_text_show(self->whole_text, best, has_any);
}

static void on_pointed(LlkBoardView *self, const LlkSpot *shown)
{
    if (llk_spot_equal(self->pointed, *shown))
        return;
    self->pointed = *shown;
    show_whole_text(self);
}

static void on_motion(LlkBoardView *self, double x, double y)
{
    const LlkSpot shown = llk_geometry_spot_at(llk_board_canvas_get_geometry(self->canvas), x, y);

    on_pointed(self, &shown);
}

static void on_pointer_left(LlkBoardView *self)
{
    on_pointed(self, &(LlkSpot){0});
}

static void show_game(LlkBoardView *self)
{
    const LlkPhase phase = llk_game_get_phase(self->game);
    const LlkPosition position = get_shown_position(self);
    const LlkPath hint = get_shown_hint(self);

    self->fuse = get_fuse(self);
    if (phase == LLK_PHASE_PAUSED)
        llk_effects_clear(get_effects(self));
    llk_widget_set_style(GTK_WIDGET(self->canvas), "lost", phase == LLK_PHASE_LOST);
    llk_board_canvas_show_table(self->canvas, phase != LLK_PHASE_WON);
    llk_effects_set_lines(get_effects(self), llk_still_find_lines(&self->still, self->turned));
    llk_effects_set_hint(get_effects(self), hint.n_points > 0 ? &hint : NULL);
    llk_tile_grid_show(get_grid(self), &position, self->fuse,
                       phase == LLK_PHASE_READY || phase == LLK_PHASE_PLAYING, get_look, self);
    show_whole_text(self);
}

void llk_board_view_show_twins(LlkBoardView *self, LlkCell type)
{
    self->twin_type = type;
    show_game(self);
}

static void drop_verdict(LlkBoardView *self)
{
    self->judged = (LlkPair){0};
    g_clear_handle_id(&self->verdict_source, g_source_remove);
}

void llk_board_view_drop_passing_marks(LlkBoardView *self)
{
    drop_verdict(self);
    llk_effects_dismiss_blocked(get_effects(self));
    llk_board_view_show_twins(self, LLK_CELL_EMPTY);
}

static void on_matched(LlkBoardView *self, const LlkOutcome *outcome, int points, int firecrackers)
{
    const LlkPosition after = get_shown_position(self);
    const LlkMatchNews news = {points, points > 0 ? llk_game_get_score(self->game)->combo : 0,
                               firecrackers, llk_game_get_time_limit(self->game) > 0,
                               self->fuse.left > 0 && get_fuse(self).left == 0};
    LlkOutcome shown = *outcome;

    if (self->turned)
        llk_turn_outcome(&shown, self->rows);
    llk_effects_add_match(get_effects(self), &shown, &after, &news);
    llk_tile_grid_glide(get_grid(self), &shown.shifts, LLK_SLIDE_WAITS_MS, LLK_SLIDE_MS);
    llk_board_view_drop_passing_marks(self);
}

static LlkPair get_shown_pair(LlkBoardView *self, LlkPair pair)
{
    return (LlkPair){llk_board_view_get_shown_spot(self, pair.first),
                     llk_board_view_get_shown_spot(self, pair.second)};
}

static void on_refused(LlkBoardView *self, const LlkPair *pair, LlkMoveResult reason)
{
    llk_board_view_drop_passing_marks(self);
    if (reason == LLK_MOVE_NO_PATH)
        llk_effects_show_blocked(get_effects(self), llk_tile_grid_get_shown(get_grid(self)),
                                 get_shown_pair(self, *pair));
}

static gboolean on_verdict_over(gpointer data)
{
    LlkBoardView *self = data;

    self->verdict_source = 0;
    drop_verdict(self);
    show_game(self);
    return G_SOURCE_REMOVE;
}

/* It lasts as long as its penalty, to be read and remembered. */
static void show_verdict(LlkBoardView *self, LlkPair pair, LlkLook verdict)
{
    llk_board_view_drop_passing_marks(self);
    self->judged = pair;
    self->verdict = verdict;
    self->verdict_source = g_timeout_add(
        (guint)MAX(1000 * llk_game_get_penalty(self->game), VERDICT_MS), on_verdict_over, self);
    show_game(self);
}

static void on_mistaken(LlkBoardView *self, const LlkPair *pair)
{
    show_verdict(self, *pair, LLK_LOOK_WRONG);
    llk_tile_grid_shake(get_grid(self), get_shown_pair(self, *pair));
}

static void on_blocked(LlkBoardView *self, const LlkPair *pair)
{
    show_verdict(self, *pair, LLK_LOOK_RIGHT);
    llk_effects_show_blocked(get_effects(self), llk_tile_grid_get_shown(get_grid(self)),
                             get_shown_pair(self, *pair));
}

static void on_too_soon(LlkBoardView *self, const LlkSpot *spot)
{
    llk_tile_grid_shake(get_grid(self), get_shown_pair(self, (LlkPair){*spot, *spot}));
}

static void on_held(LlkBoardView *self, const LlkSpot *spot)
{
    const LlkSpot shown = llk_board_view_get_shown_spot(self, *spot);

    llk_board_view_drop_passing_marks(self);
    llk_effects_show_held(get_effects(self), llk_tile_grid_get_shown(get_grid(self)), shown);
    llk_tile_grid_shake(get_grid(self), (LlkPair){shown, shown});
}

static void on_rearranged(LlkBoardView *self)
{
    const LlkPosition position = get_shown_position(self);
    LlkShifts shifts;

    llk_find_shifts(llk_tile_grid_get_shown(get_grid(self)), &position, &shifts);
    llk_tile_grid_glide(get_grid(self), &shifts, 0, REARRANGE_MS);
    llk_board_view_drop_passing_marks(self);
}

static void scroll_to_pair(LlkBoardView *self, LlkPair pair)
{
    const LlkSpot first = llk_board_view_get_shown_spot(self, pair.first);
    const LlkSpot second = llk_board_view_get_shown_spot(self, pair.second);

    llk_board_canvas_scroll_to(self->canvas, &second);
    llk_board_canvas_scroll_to(self->canvas, &first);
}

void llk_board_view_show_still(LlkBoardView *self, const LlkStill *still, const LlkEffect *effect)
{
    g_return_if_fail(LLK_IS_BOARD_VIEW(self) && self->game != NULL);

    self->still = *still;
    if (llk_position_contains(still->position, still->selected.first))
        scroll_to_pair(self, still->selected);
    else if (still->n_pairs > 0)
        scroll_to_pair(self, still->pairs[0]);
    else if (effect != NULL && effect->matched)
        scroll_to_pair(self, effect->outcome.pair);
    if (effect == NULL) {
        llk_effects_clear(get_effects(self));
        llk_tile_grid_stop_gliding(get_grid(self));
    }
    if (effect != NULL && effect->matched)
        on_matched(self, &effect->outcome, effect->points, effect->firecrackers);
    else if (effect != NULL && effect->rearranged)
        on_rearranged(self);
    else
        show_game(self);
}

static void on_hinted(LlkBoardView *self)
{
    const LlkPath hint = get_shown_hint(self);

    llk_board_view_drop_passing_marks(self);
    if (hint.n_points == 0)
        return;
    llk_board_canvas_scroll_to(self->canvas, &hint.points[hint.n_points - 1]);
    llk_board_canvas_scroll_to(self->canvas, &hint.points[0]);
    llk_effects_point_out_hint(get_effects(self));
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
    return !has_words(self) && llk_geometry_zoom(get_cell(self), 1) > get_cell(self);
}

static int can_zoom_out(gpointer data)
{
    LlkBoardView *self = data;

    return !has_words(self) && self->least_cell > get_fitting_cell(self) &&
           llk_geometry_zoom(self->least_cell, -1) < self->least_cell;
}

static int offers_zoom(gpointer data)
{
    LlkBoardView *self = data;
    const int fitting = get_fitting_cell(self);

    return !has_words(self) && gtk_widget_get_width(data) > 0 &&
           fitting < MAX(self->least_cell, LLK_USUAL_LEAST_CELL);
}

static const LlkDerived properties[] = {
    {"turned", G_TYPE_BOOLEAN, LLK_GETTER(llk_board_view_is_turned)},
    {"can-zoom-in", G_TYPE_BOOLEAN, can_zoom_in},
    {"can-zoom-out", G_TYPE_BOOLEAN, can_zoom_out},
    {"offers-zoom", G_TYPE_BOOLEAN, offers_zoom},
    {0},
};

void llk_board_view_zoom(LlkBoardView *self, int steps)
{
    g_return_if_fail(LLK_IS_BOARD_VIEW(self));

    if (steps == 0)
        self->least_cell = LLK_USUAL_LEAST_CELL;
    for (int i = 0; i < ABS(steps) && (steps > 0 ? can_zoom_in(self) : can_zoom_out(self)); i++)
        self->least_cell = llk_geometry_zoom(get_cell(self), steps > 0 ? 1 : -1);
    llk_board_canvas_set_least_cell(self->canvas, self->least_cell);
    llk_derived_notify(self, properties, self->known);
}

/* Words lie in few columns already, and more would only squeeze them. */
static gboolean should_turn(LlkBoardView *self)
{
    return !has_words(self) && llk_geometry_should_turn(self->rows, self->columns,
                                                        gtk_widget_get_width(GTK_WIDGET(self)),
                                                        gtk_widget_get_height(GTK_WIDGET(self)));
}

static void lay_out_anew(LlkBoardView *self)
{
    self->turned = should_turn(self);
    llk_board_canvas_set_size(self->canvas, self->turned ? self->columns : self->rows,
                              self->turned ? self->rows : self->columns);
    llk_tile_grid_keep_cursor(get_grid(self), self->keeps_cursor);
    llk_effects_clear(get_effects(self));
    llk_tile_grid_stop_gliding(get_grid(self));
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

static void fit_board(LlkBoardView *self, int rows, int columns)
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

/* It follows the table, which may end above the bottom of the view. */
static void allocate_with_whole_text(LlkBoardView *self, int width, int height)
{
    const LlkGeometry *table = llk_board_canvas_get_geometry(self->canvas);
    GtkWidget *scroller = gtk_widget_get_first_child(GTK_WIDGET(self));
    int least = 0;
    int wanted = 0;

    gtk_widget_measure(scroller, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_measure(GTK_WIDGET(self->whole_text), GTK_ORIENTATION_VERTICAL, width, NULL, &wanted,
                       NULL, NULL);

    const int room = MAX(height - MIN(wanted, height / 2), least);

    gtk_widget_allocate(scroller, width, room, -1, NULL);

    const int top = MIN(table->y + llk_geometry_height(table), room);

    gtk_widget_size_allocate(GTK_WIDGET(self->whole_text),
                             &(GtkAllocation){0, top, width, MAX(height - top, 0)}, -1);
}

/* Widgets cannot change while they are laid out, so turning comes just after. */
static void llk_board_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkBoardView *self = LLK_BOARD_VIEW(widget);

    allocate_with_whole_text(self, width, height);
    if (self->refit_source == 0)
        self->refit_source = g_idle_add_full(G_PRIORITY_HIGH, refit, self, NULL);
}

void llk_board_view_set_game(LlkBoardView *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_BOARD_VIEW(self));

    if (self->game != NULL) {
        g_signal_handlers_disconnect_by_data(llk_game_get_board(self->game), self);
        g_signal_handlers_disconnect_by_data(self->game, self);
    }
    self->still = (LlkStill){0};
    drop_verdict(self);
    g_set_object(&self->game, game);
    if (game == NULL)
        return;

    const LlkPosition *deal = llk_game_get_deal(game);

    g_object_connect(game, "swapped-signal::notify::phase", show_game, self,
                     "swapped-signal::notify::concealed", show_game, self,
                     "swapped-signal::notify::hint-shown", show_game, self,
                     "swapped-signal::notify::penalty", show_game, self, "swapped-signal::hinted",
                     on_hinted, self, NULL);
    g_object_connect(llk_game_get_board(game), "swapped-signal::selection-changed",
                     llk_board_view_drop_passing_marks, self, "swapped-signal::matched", on_matched,
                     self, "swapped-signal::refused", on_refused, self, "swapped-signal::mistaken",
                     on_mistaken, self, "swapped-signal::blocked", on_blocked, self,
                     "swapped-signal::too-soon", on_too_soon, self, "swapped-signal::held", on_held,
                     self, "swapped-signal::rearranged", on_rearranged, self, NULL);
    fit_board(self, deal->rows, deal->columns);
}

void llk_board_view_set_look(LlkBoardView *self, LlkFaces *faces, LlkScene scene)
{
    g_return_if_fail(LLK_IS_BOARD_VIEW(self));

    const gboolean had_words = has_words(self);

    llk_tile_art_set_look(self->art, faces, scene);
    if (!had_words && !has_words(self))
        return;
    llk_board_canvas_measure_anew(self->canvas);
    llk_whole_text_set_faces(self->whole_text, faces);
    if (self->game != NULL)
        show_game(self);
}

void llk_board_view_set_badge(LlkBoardView *self, LlkCell type, const char *path, const char *name)
{
    g_return_if_fail(LLK_IS_BOARD_VIEW(self));

    llk_tile_art_set_badge(self->art, type, path, name);
}

static void on_chosen(LlkBoardView *self, const LlkSpot *shown)
{
    const LlkSpot spot = get_game_spot(self, *shown);

    g_signal_emit(self, chosen_signal, 0, &spot);
}

static void on_art_failed(LlkBoardView *self, const char *message)
{
    g_signal_emit(self, failed_signal, 0, message);
}

static gboolean llk_board_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(GTK_WIDGET(LLK_BOARD_VIEW(widget)->canvas), direction);
}

static gboolean llk_board_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(get_grid(LLK_BOARD_VIEW(widget))));
}

static void llk_board_view_dispose(GObject *object)
{
    LlkBoardView *self = LLK_BOARD_VIEW(object);

    llk_board_view_set_game(self, NULL);
    g_clear_handle_id(&self->refit_source, g_source_remove);
    llk_widget_unparent_children(GTK_WIDGET(self));
    g_clear_object(&self->art);
    G_OBJECT_CLASS(llk_board_view_parent_class)->dispose(object);
}

static void llk_board_view_class_init(LlkBoardViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_board_view_dispose;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
    widget_class->measure = llk_board_view_measure;
    widget_class->size_allocate = llk_board_view_size_allocate;
    widget_class->focus = llk_board_view_focus;
    widget_class->grab_focus = llk_board_view_grab_focus;
    gtk_widget_class_set_css_name(widget_class, "boardview");

    chosen_signal = g_signal_new("chosen", LLK_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    failed_signal = g_signal_new("failed", LLK_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_board_view_init(LlkBoardView *self)
{
    self->rows = self->columns = 1;
    self->least_cell = LLK_USUAL_LEAST_CELL;
    self->art = llk_tile_art_new();
    self->canvas = llk_board_canvas_new(self->art);
    g_signal_connect_swapped(self->canvas, "chosen", G_CALLBACK(on_chosen), self);
    g_signal_connect_object(self->art, "failed", G_CALLBACK(on_art_failed), self,
                            G_CONNECT_SWAPPED);

    /* The board scrolls for the keyboard itself; under the pointer it must stay put. */
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->canvas, "scroll-to-focus", FALSE, NULL);

    /* An overlaid scrollbar would take the clicks of the tiles beneath it. */
    gtk_widget_set_parent(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                       "overlay-scrolling", FALSE, "focusable", FALSE, NULL),
                          GTK_WIDGET(self));
    self->whole_text = g_object_new(LLK_TYPE_WHOLE_TEXT, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->whole_text), GTK_WIDGET(self));

    GtkEventController *motion = gtk_event_controller_motion_new();

    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_pointer_left), self);
    gtk_widget_add_controller(GTK_WIDGET(self->canvas), motion);
    g_signal_connect_swapped(self->canvas, "cursor-moved", G_CALLBACK(on_pointed), self);
}
