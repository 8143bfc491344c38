#include "ui/race/rival-list.h"

#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/race/miniature.h"
#include "ui/race/rival-card.h"
#include "ui/widgets/flat-bin.h"

#define MAX_RIVALS 5
#define MAX_COMPACT_BARS 3
#define MAX_SHORT_BOARDS 3
#define GAP 6
#define BAR_GAP 4
#define MAX_ROW_EMS 4.6
/* A card's border and padding, at both sides together. */
#define CARD_SIDES 16

struct _LlkRivalList {
    GtkWidget parent_instance;
    LlkRaceDriver *driver;
    LlkRace *race;
    LlkTileArt *art;
    gboolean narrow;
    gboolean compact;
    gboolean is_short;
    LlkRivalCard *cards[LLK_MAX_SEATS]; /* by seat, for those in view */
    int seats[LLK_MAX_SEATS];           /* in view, in order */
    int count;
};

G_DEFINE_FINAL_TYPE(LlkRivalList, llk_rival_list, GTK_TYPE_WIDGET)

static LlkRivalForm get_form(LlkRivalList *self)
{
    if (self->narrow)
        return LLK_RIVAL_BAR;
    return self->is_short && self->count > MAX_SHORT_BOARDS ? LLK_RIVAL_ROW : LLK_RIVAL_WITH_BOARD;
}

static GtkWidget *get_bin(LlkRivalList *self, int index)
{
    return gtk_widget_get_parent(GTK_WIDGET(self->cards[self->seats[index]]));
}

/* A newcomer takes the position of one that goes, and the rest stay where they are. */
static void seat_nearest(LlkRivalList *self)
{
    gboolean wanted[LLK_MAX_SEATS] = {0};
    int next = 0;

    llk_race_driver_find_nearest(self->driver, self->count, wanted);
    for (int i = 0; i < self->count; i++) {
        const int seat = self->seats[i];

        if (seat != LLK_NO_SEAT && wanted[seat])
            continue;
        if (seat != LLK_NO_SEAT) {
            gtk_widget_unparent(get_bin(self, i));
            self->cards[seat] = NULL;
        }
        while (!wanted[next] || self->cards[next] != NULL)
            next++;
        self->seats[i] = next++;
    }
}

/* Once a second, so that a crowd's places can be read; and never under the pointer or the keyboard.
 */
static void follow_standings(LlkRivalList *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkWidget *previous = NULL;

    if (gtk_widget_get_first_child(widget) == NULL ||
        (gtk_widget_get_state_flags(widget) &
         (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN)) == 0)
        seat_nearest(self);
    for (int i = 0; i < self->count; i++) {
        LlkRivalCard **card = &self->cards[self->seats[i]];

        if (*card == NULL) {
            *card = llk_rival_card_new(self->driver, self->seats[i], self->art);
            llk_rival_card_set_form(*card, get_form(self));
            gtk_widget_insert_after(llk_flat_bin_new(GTK_WIDGET(*card)), widget, previous);
        } else if (gtk_widget_get_prev_sibling(get_bin(self, i)) != previous) {
            gtk_widget_insert_after(get_bin(self, i), widget, previous);
            gtk_widget_queue_allocate(widget);
        }
        previous = get_bin(self, i);
    }
}

static void begin_again(LlkRivalList *self)
{
    llk_rival_list_set_driver(self, self->driver);
}

void llk_rival_list_set_driver(LlkRivalList *self, LlkRaceDriver *driver)
{
    if (self->race != NULL)
        g_signal_handlers_disconnect_by_data(self->race, self);
    llk_widget_unparent_children(GTK_WIDGET(self));
    g_set_object(&self->driver, driver);
    self->race = driver != NULL ? llk_race_driver_get_race(driver) : NULL;
    self->count = 0;
    for (int i = 0; i < LLK_MAX_SEATS; i++) {
        self->cards[i] = NULL;
        self->seats[i] = LLK_NO_SEAT;
    }
    if (driver == NULL)
        return;

    const int seats = llk_race_count_places(self->race);

    self->count = CLAMP(seats - 1, 0, MAX_RIVALS);
    llk_connect(self->race, "seats-changed", begin_again, self);
    llk_connect(self->race, "notify::seconds", follow_standings, self);
    llk_connect(self->race, "placed", follow_standings, self);
    follow_standings(self);
}

void llk_rival_list_set_look(LlkRivalList *self, LlkFaces *faces, LlkScene scene)
{
    llk_tile_art_set_look(self->art, faces, scene);
}

void llk_rival_list_set_room(LlkRivalList *self, gboolean narrow, gboolean compact,
                             gboolean is_short)
{
    if (narrow == self->narrow && compact == self->compact && is_short == self->is_short)
        return;
    self->compact = compact;
    self->is_short = is_short;
    self->narrow = narrow;
    for (int i = 0; i < self->count; i++)
        llk_rival_card_set_form(self->cards[self->seats[i]], get_form(self));
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

GtkWidget *llk_rival_list_find_card(LlkRivalList *self, int seat)
{
    return GTK_WIDGET(self->cards[seat]);
}

void llk_rival_list_aim_at_next(LlkRivalList *self)
{
    const int picked = llk_race_driver_get_picked(self->driver);
    int next = 0;

    for (int i = 0; i < self->count; i++)
        if (self->seats[i] == picked)
            next = i + 1;
    while (next < self->count &&
           llk_race_get_next_attack_ms(self->race, self->seats[next]) == LLK_NEVER)
        next++;
    llk_race_driver_pick(self->driver, next < self->count ? self->seats[next] : LLK_NO_SEAT);
}

static int ems(LlkRivalList *self, double count)
{
    return (int)(count * llk_widget_get_font_pixels(GTK_WIDGET(self)));
}

static int measure_cards(LlkRivalList *self, GtkOrientation orientation)
{
    int largest = 0;

    for (int i = 0; i < self->count; i++) {
        int least = 0;

        gtk_widget_measure(get_bin(self, i), orientation, -1, &least, NULL, NULL, NULL);
        largest = MAX(largest, least);
    }
    return largest;
}

static int divide_up(int count, int parts)
{
    return (count + parts - 1) / parts;
}

static int get_gap(LlkRivalList *self)
{
    return self->narrow ? BAR_GAP : GAP;
}

/* As many as fit, in rows of nearly equal length. */
static int count_columns(LlkRivalList *self)
{
    const int bars = self->compact ? MAX_COMPACT_BARS : MAX_RIVALS;
    const int most = self->narrow ? bars : 1;

    return divide_up(self->count, divide_up(self->count, CLAMP(most, 1, self->count)));
}

/* It asks for no width, so a name or a number that grows never moves the board. */
static void llk_rival_list_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    LlkRivalList *self = LLK_RIVAL_LIST(widget);

    *minimum = 0;
    if (orientation == GTK_ORIENTATION_VERTICAL && self->count > 0) {
        const int columns = count_columns(self);

        *minimum =
            divide_up(self->count, columns) * (measure_cards(self, orientation) + get_gap(self)) -
            get_gap(self);
    }
    *natural = *minimum;
}

static void llk_rival_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkRivalList *self = LLK_RIVAL_LIST(widget);

    if (self->count == 0)
        return;

    const int gap = get_gap(self);
    const int least_width = measure_cards(self, GTK_ORIENTATION_HORIZONTAL);
    const int head = measure_cards(self, GTK_ORIENTATION_VERTICAL);
    const int columns = count_columns(self);
    const int rows = divide_up(self->count, columns);
    const gboolean is_table = get_form(self) == LLK_RIVAL_ROW;
    const int card_width = MAX((width + gap) / columns - gap, least_width);
    const int tallest = is_table
                            ? ems(self, MAX_ROW_EMS)
                            : head + llk_miniature_fit_height(&llk_race_get_setup(self->race)->deal,
                                                              card_width - CARD_SIDES);
    const int card_height = MAX(MIN((height + gap) / rows - gap, tallest), head);
    const int left = MAX(width + gap - columns * (card_width + gap), 0) / 2;
    const int top = MAX(height + gap - rows * (card_height + gap), 0) / 2;

    for (int i = 0; i < self->count; i++) {
        const int column = i % columns;
        const int row = i / columns;

        gtk_widget_size_allocate(get_bin(self, i),
                                 &(GtkAllocation){left + column * (card_width + gap),
                                                  top + row * (card_height + gap), card_width,
                                                  card_height},
                                 -1);
    }
}

static void llk_rival_list_dispose(GObject *object)
{
    LlkRivalList *self = LLK_RIVAL_LIST(object);

    llk_rival_list_set_driver(self, NULL);
    g_clear_object(&self->art);
    G_OBJECT_CLASS(llk_rival_list_parent_class)->dispose(object);
}

static void llk_rival_list_class_init(LlkRivalListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_rival_list_dispose;
    widget_class->measure = llk_rival_list_measure;
    widget_class->size_allocate = llk_rival_list_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "rivals");
}

static void llk_rival_list_init(LlkRivalList *self)
{
    self->art = llk_tile_art_new();
}
