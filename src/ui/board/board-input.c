#include "ui/board/board-input.h"

#include "ui/kit/key-layouts.h"
#include "ui/kit/scroll-steps.h"

/* How far apart two fingers go for one step of zoom. */
#define PINCH_PER_STEP 1.3

/* On a shared board that scrolls. */
typedef struct {
    double x; /* on the surface, where it landed or last dragged the board to */
    double y;
    LlkSpot spot;
    gboolean drags;
} Finger;

struct _LlkBoardInput {
    GObject parent_instance;
    LlkBoardView *view;
    gboolean is_touching;
    gboolean press_matched; /* so what is under the pointer now is another tile */
    gboolean is_second_press;
    gboolean clicks_twice; /* the selected tile was double-clicked */
    LlkSpot last_spot;
    guint32 last_time;
    double pinch;
    LlkScrollSteps scroll;
    GHashTable *fingers; /* by sequence; NULL unless the screen is shared */
};

G_DEFINE_FINAL_TYPE(LlkBoardInput, llk_board_input, G_TYPE_OBJECT)

static guint twins_shown_signal;

/* NULL while it takes no input. */
static LlkGame *get_game(LlkBoardInput *self)
{
    LlkGame *game = llk_board_view_get_game(self->view);

    return game != NULL && llk_game_accepts_moves(game) && !llk_game_is_concealed(game) ? game
                                                                                        : NULL;
}

/* Among words, finding the twin is the game. */
static gboolean has_twins_to_show(LlkBoardInput *self, LlkSpot spot)
{
    const LlkPosition *position = llk_game_get_position(get_game(self));
    const LlkCell type = llk_position_get(position, spot);

    return llk_cell_is_tile(type) && type != llk_board_view_get_twins(self->view) &&
           llk_position_get_trait(position, spot) != LLK_TRAIT_CLOUD &&
           !llk_faces_has_words(llk_board_view_get_faces(self->view));
}

static void show_twins(LlkBoardInput *self, LlkSpot spot)
{
    if (get_game(self) == NULL)
        return;
    if (!has_twins_to_show(self, spot)) {
        llk_board_view_show_twins(self->view, LLK_CELL_EMPTY);
        return;
    }
    llk_board_view_show_twins(self->view,
                              llk_position_get(llk_game_get_position(get_game(self)), spot));
    g_signal_emit(self, twins_shown_signal, 0, &spot);
}

static gboolean is_selected(LlkGame *game, LlkSpot spot)
{
    const LlkSpot *selection = llk_board_get_selection(llk_game_get_board(game));

    return selection != NULL && llk_spot_equal(*selection, spot);
}

/* Many players double-click everything. The second click must not deselect, nor take the tile that
 * has slid into a matched one's place; but from a player who clicks once, that is a real click. */
static void choose_by_hand(LlkBoardInput *self, LlkSpot spot)
{
    g_autoptr(LlkGame) game = g_object_ref(get_game(self));
    const int pairs = llk_game_get_pairs_left(game);

    if (self->is_second_press && is_selected(game, spot)) {
        self->clicks_twice = TRUE;
        return;
    }
    if (llk_board_get_selection(llk_game_get_board(game)) == NULL) {
        const gboolean is_echo = self->is_second_press && self->clicks_twice;

        self->clicks_twice = FALSE;
        if (is_echo)
            return;
    }
    llk_game_choose(game, spot);
    self->press_matched = llk_game_get_pairs_left(game) < pairs;
}

static void note_press(LlkBoardInput *self, LlkSpot spot, guint32 time)
{
    int double_click_ms = 0;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self->view)), "gtk-double-click-time",
                 &double_click_ms, NULL);
    self->is_second_press =
        llk_spot_equal(spot, self->last_spot) && time - self->last_time <= (guint32)double_click_ms;
    self->last_spot = spot;
    self->last_time = time;
}

/* A mouse acts on the press, because a quick hand has often left the tile by the release. A finger
 * may be starting to scroll, so it is left to the button. */
static void on_pressed(LlkBoardInput *self, int n_presses, double x, double y, GtkGesture *gesture)
{
    const LlkSpot spot = llk_board_view_get_spot_at(self->view, x, y);
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));

    self->press_matched = FALSE;
    self->is_touching =
        gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture)) != NULL;
    if (button == GDK_BUTTON_PRIMARY)
        note_press(self, spot,
                   gtk_event_controller_get_current_event_time(GTK_EVENT_CONTROLLER(gesture)));
    if (self->is_touching)
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    if (button == GDK_BUTTON_SECONDARY) {
        show_twins(self, spot);
    } else if (button == GDK_BUTTON_PRIMARY && get_game(self) != NULL) {
        llk_board_view_point_at(self->view, spot);
        choose_by_hand(self, spot);
    }
}

static void on_chosen(LlkBoardInput *self, const LlkSpot *spot)
{
    const gboolean is_touch = self->is_touching;

    self->is_touching = FALSE;
    if (get_game(self) != NULL && is_touch)
        choose_by_hand(self, *spot);
    else if (get_game(self) != NULL)
        llk_game_choose(get_game(self), *spot);
}

/* This takes the press from the tile's button, so a slow finger has to choose here. One that only
 * asks for the selected tile's twins leaves it selected. */
static void on_long_pressed(LlkBoardInput *self, double x, double y, GtkGesture *gesture)
{
    const LlkSpot spot = llk_board_view_get_spot_at(self->view, x, y);
    const gboolean is_touch = self->is_touching;

    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->is_touching = FALSE;
    if (is_touch && get_game(self) != NULL &&
        !(is_selected(get_game(self), spot) && has_twins_to_show(self, spot))) {
        llk_board_view_point_at(self->view, spot);
        choose_by_hand(self, spot);
    }
    if (!self->press_matched)
        show_twins(self, spot);
}

static gboolean on_key(LlkBoardInput *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const guint key = gdk_keyval_to_lower(llk_key_to_latin(keyval, keycode));

    if ((modifiers & gtk_accelerator_get_default_mod_mask()) != 0 || get_game(self) == NULL)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_t || key == GDK_KEY_Menu) {
        show_twins(self, llk_board_view_get_cursor(self->view));
    } else if (key == GDK_KEY_Escape) {
        llk_board_view_drop_passing_marks(self->view);
        llk_game_deselect(get_game(self));
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static gboolean on_scroll(LlkBoardInput *self, double dx, double dy, GtkEventController *controller)
{
    if (!(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK))
        return GDK_EVENT_PROPAGATE;

    const int steps = llk_scroll_steps_add(
        &self->scroll, -dy,
        gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)),
        gtk_event_controller_get_current_event_time(controller));

    if (steps != 0)
        llk_board_view_zoom(self->view, steps);
    return GDK_EVENT_STOP;
}

static void on_pinch_begun(LlkBoardInput *self)
{
    self->pinch = 1;
}

/* Until the first step, the two fingers may be two thumbs that each tap a tile. */
static void on_pinched(LlkBoardInput *self, double scale, GtkGesture *gesture)
{
    if (scale < self->pinch * PINCH_PER_STEP && scale > self->pinch / PINCH_PER_STEP)
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    llk_board_view_zoom(self->view, scale > self->pinch ? 1 : -1);
    self->pinch = scale;
}

static GtkScrollable *get_viewport(LlkBoardInput *self)
{
    return GTK_SCROLLABLE(gtk_widget_get_parent(llk_board_view_get_canvas(self->view)));
}

static gboolean can_scroll(GtkAdjustment *adjustment)
{
    return gtk_adjustment_get_upper(adjustment) > gtk_adjustment_get_page_size(adjustment);
}

static void scroll_by(GtkAdjustment *adjustment, double pixels)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + pixels);
}

static void tap(LlkBoardInput *self, LlkSpot spot, GdkEvent *event)
{
    note_press(self, spot, gdk_event_get_time(event));
    if (get_game(self) == NULL)
        return;
    llk_board_view_point_at(self->view, spot);
    choose_by_hand(self, spot);
}

static LlkSpot find_spot(LlkBoardInput *self, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(GTK_WIDGET(self->view));
    graphene_point_t point;
    double left = 0;
    double top = 0;

    gtk_native_get_surface_transform(native, &left, &top);
    if (!gtk_widget_compute_point(GTK_WIDGET(native), llk_board_view_get_canvas(self->view),
                                  &GRAPHENE_POINT_INIT((float)(x - left), (float)(y - top)),
                                  &point))
        return (LlkSpot){0};
    return llk_board_view_get_spot_at(self->view, point.x, point.y);
}

static void land_finger(LlkBoardInput *self, GdkEvent *event, double x, double y)
{
    const Finger finger = {x, y, find_spot(self, x, y), FALSE};

    if (can_scroll(gtk_scrollable_get_hadjustment(get_viewport(self))) ||
        can_scroll(gtk_scrollable_get_vadjustment(get_viewport(self))))
        g_hash_table_insert(self->fingers, gdk_event_get_event_sequence(event),
                            g_memdup2(&finger, sizeof finger));
    else
        tap(self, finger.spot, event);
}

static void move_finger(LlkBoardInput *self, Finger *finger, double x, double y)
{
    if (!finger->drags && !gtk_drag_check_threshold(GTK_WIDGET(self->view), (int)finger->x,
                                                    (int)finger->y, (int)x, (int)y))
        return;
    scroll_by(gtk_scrollable_get_hadjustment(get_viewport(self)), finger->x - x);
    scroll_by(gtk_scrollable_get_vadjustment(get_viewport(self)), finger->y - y);
    *finger = (Finger){x, y, finger->spot, TRUE};
}

/* No gesture sees these: one follows a single finger, and takes a resting one for half a pinch. */
static gboolean on_shared_event(LlkBoardInput *self, GdkEvent *event)
{
    const GdkEventType type = gdk_event_get_event_type(event);
    GdkEventSequence *sequence = gdk_event_get_event_sequence(event);
    Finger *finger = g_hash_table_lookup(self->fingers, sequence);
    double x = 0;
    double y = 0;

    if (type != GDK_TOUCH_BEGIN && type != GDK_TOUCH_UPDATE && type != GDK_TOUCH_END &&
        type != GDK_TOUCH_CANCEL)
        return GDK_EVENT_PROPAGATE;
    gdk_event_get_position(event, &x, &y);
    if (type == GDK_TOUCH_UPDATE) {
        if (finger != NULL)
            move_finger(self, finger, x, y);
        return GDK_EVENT_STOP;
    }
    if (type == GDK_TOUCH_END && finger != NULL && !finger->drags)
        tap(self, finger->spot, event);
    g_hash_table_remove(self->fingers, sequence);
    if (type == GDK_TOUCH_BEGIN)
        land_finger(self, event, x, y);
    return GDK_EVENT_STOP;
}

void llk_board_input_share_screen(LlkBoardInput *self)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();

    self->fingers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_object(controller, "event", G_CALLBACK(on_shared_event), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(self->view), controller);
}

static gpointer add(LlkBoardInput *self, gpointer controller, const char *signal, GCallback handler)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_object(controller, signal, handler, self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(llk_board_view_get_canvas(self->view), controller);
    return controller;
}

/* Above the scrolled window, which captures all deltas once a touchpad has begun to scroll it. Both
 * axes, or a stroke that strays sideways would scroll as well. */
static void add_scroll(LlkBoardInput *self)
{
    GtkEventController *controller =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_object(controller, "scroll", G_CALLBACK(on_scroll), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(self->view), controller);
}

LlkBoardInput *llk_board_input_attach(LlkBoardView *view)
{
    LlkBoardInput *self = g_object_new(LLK_TYPE_BOARD_INPUT, NULL);

    self->view = view;
    g_object_set_data_full(G_OBJECT(view), "llk-board-input", self, g_object_unref);
    g_signal_connect_object(view, "chosen", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);

    GtkGesture *click = add(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed));
    GtkGesture *pinch = add(self, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(on_pinched));

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    gtk_gesture_group(
        add(self, gtk_gesture_long_press_new(), "pressed", G_CALLBACK(on_long_pressed)), click);
    g_signal_connect_object(pinch, "begin", G_CALLBACK(on_pinch_begun), self, G_CONNECT_SWAPPED);
    add(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    add_scroll(self);
    return self;
}

static void llk_board_input_finalize(GObject *object)
{
    g_clear_pointer(&LLK_BOARD_INPUT(object)->fingers, g_hash_table_unref);
    G_OBJECT_CLASS(llk_board_input_parent_class)->finalize(object);
}

static void llk_board_input_class_init(LlkBoardInputClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_board_input_finalize;
    twins_shown_signal = g_signal_new("twins-shown", LLK_TYPE_BOARD_INPUT, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void llk_board_input_init(LlkBoardInput *self)
{
}
