#include "ui/shell/arena.h"

#include <math.h>

#include "ui/kit/shorthand.h"
#include "ui/widgets/illustration.h"

#define BANNER_MS 2800
#define PRAISE_MS 1100
#define PRAISE_GROWTH 0.11
#define BANNER_PICTURE_EMS 1.5
#define RAIL_LEAST_EMS 26
/* The table's narrowest margin, which the banner may always lie on. */
#define BANNER_OVERLAP 7
#define EDGE_WIDTH 5
/* Together with all that a match changes, a new edge would make GTK repaint the window. */
#define EDGE_DELAY_MS 50
/* Of the table's margin, as the canvas has it. */
#define CORNER_SHARE 0.7F

static const struct {
    const char *style;
    LlkColor edge;
} tones[] = {
    [LLK_TONE_NONE] = {"plain", 0},           [LLK_TONE_GOOD] = {"good", 0},
    [LLK_TONE_LEAD] = {"lead", 0xffc21a},     [LLK_TONE_BEHIND] = {"behind", 0x8d7fd6},
    [LLK_TONE_SHIELD] = {"shield", 0x4dabf7}, [LLK_TONE_CLOSE] = {"close", 0xff7a1a},
    [LLK_TONE_DANGER] = {"danger", 0xf03e3e}, [LLK_TONE_PRAISE] = {"praise", 0},
};

struct _LlkArena {
    GtkWidget parent_instance;
    GtkWidget *board;
    GtkWidget *rail; /* or NULL */
    GtkWidget *banner;
    GtkWidget *picture;
    GtkWidget *label;
    LlkColor edge;
    LlkColor next_edge;
    guint edge_source;
    LlkTone banner_tone;
    guint banner_source;
};

G_DEFINE_FINAL_TYPE(LlkArena, llk_arena, GTK_TYPE_WIDGET)

LlkBoardView *llk_arena_get_board(LlkArena *self)
{
    return LLK_BOARD_VIEW(self->board);
}

void llk_arena_set_rail(LlkArena *self, GtkWidget *rail)
{
    self->rail = rail;
    gtk_widget_insert_after(rail, GTK_WIDGET(self), NULL);
}

static gboolean take_next_edge(gpointer data)
{
    LlkArena *self = data;

    self->edge_source = 0;
    self->edge = self->next_edge;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return G_SOURCE_REMOVE;
}

void llk_arena_set_edge(LlkArena *self, LlkColor color)
{
    self->next_edge = color;
    if (self->edge != color && self->edge_source == 0)
        self->edge_source = g_timeout_add(EDGE_DELAY_MS, take_next_edge, self);
}

void llk_arena_set_tone(LlkArena *self, LlkTone tone)
{
    llk_arena_set_edge(self, tones[tone].edge);
}

static int ems(LlkArena *self, double count)
{
    return (int)(count * llk_widget_get_font_pixels(GTK_WIDGET(self)));
}

void llk_arena_hide_banner(LlkArena *self)
{
    g_clear_handle_id(&self->banner_source, g_source_remove);
    gtk_widget_remove_css_class(self->banner, tones[self->banner_tone].style);
    self->banner_tone = LLK_TONE_NONE;
    gtk_widget_set_visible(self->banner, FALSE);
}

static gboolean on_banner_over(gpointer data)
{
    LLK_ARENA(data)->banner_source = 0;
    llk_arena_hide_banner(data);
    return G_SOURCE_REMOVE;
}

void llk_arena_show_banner(LlkArena *self, LlkTone tone, const char *picture, const char *text,
                           gboolean lasts)
{
    llk_arena_hide_banner(self);
    self->banner_tone = tone;
    g_object_set(self->picture, "path", picture, "size", ems(self, BANNER_PICTURE_EMS), "visible",
                 picture != NULL, NULL);
    gtk_label_set_attributes(GTK_LABEL(self->label), NULL);
    llk_label_update(self->label, text);
    gtk_widget_add_css_class(self->banner, tones[tone].style);
    gtk_widget_set_visible(self->banner, TRUE);
    if (!lasts)
        self->banner_source = g_timeout_add(BANNER_MS, on_banner_over, self);
}

void llk_arena_show_praise(LlkArena *self, const char *text, int tier)
{
    if (gtk_widget_get_visible(self->banner) && self->banner_tone != LLK_TONE_PRAISE)
        return;

    g_autoptr(PangoAttrList) size = pango_attr_list_new();

    llk_arena_show_banner(self, LLK_TONE_PRAISE, NULL, text, TRUE);
    pango_attr_list_insert(size, pango_attr_scale_new(1 + PRAISE_GROWTH * tier));
    gtk_label_set_attributes(GTK_LABEL(self->label), size);
    self->banner_source = g_timeout_add(PRAISE_MS, on_banner_over, self);
}

static const LlkGeometry *get_geometry(LlkArena *self)
{
    return llk_board_canvas_get_geometry(
        LLK_BOARD_CANVAS(llk_board_view_get_canvas(LLK_BOARD_VIEW(self->board))));
}

static GtkWidget *get_scroller(LlkArena *self)
{
    return gtk_widget_get_first_child(self->board);
}

/* As much of the table as is scrolled into view. */
static graphene_rect_t find_table(LlkArena *self)
{
    const LlkGeometry *geometry = get_geometry(self);
    GtkWidget *canvas = llk_board_view_get_canvas(LLK_BOARD_VIEW(self->board));
    graphene_rect_t table = GRAPHENE_RECT_INIT(0, 0, (float)llk_geometry_width(geometry),
                                               (float)llk_geometry_height(geometry));
    graphene_rect_t view;

    if (gtk_widget_compute_point(canvas, GTK_WIDGET(self),
                                 &GRAPHENE_POINT_INIT((float)geometry->x, (float)geometry->y),
                                 &table.origin) &&
        gtk_widget_compute_bounds(get_scroller(self), GTK_WIDGET(self), &view))
        graphene_rect_intersection(&table, &view, &table);
    return table;
}

static int get_banner_height(LlkArena *self)
{
    return ems(self, 1.6) + 6;
}

static int measure_rail(LlkArena *self, GtkOrientation orientation)
{
    int least = 0;

    if (self->rail != NULL)
        gtk_widget_measure(self->rail, orientation, -1, &least, NULL, NULL, NULL);
    return least;
}

/* Whether or not a banner is shown, so that the tiles never move. */
static int get_headroom(LlkArena *self)
{
    return MAX(measure_rail(self, GTK_ORIENTATION_VERTICAL),
               get_banner_height(self) - BANNER_OVERLAP);
}

static void llk_arena_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
    LlkArena *self = LLK_ARENA(widget);

    gtk_widget_measure(self->board, orientation, -1, minimum, NULL, NULL, NULL);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum += get_headroom(self);
    else
        *minimum = MAX(*minimum, measure_rail(self, orientation));
    *natural = *minimum;
}

static void place_centred(GtkWidget *child, int room, int width, int bottom, int height)
{
    gtk_widget_size_allocate(
        child, &(GtkAllocation){(room - width) / 2, bottom - height, width, height}, -1);
}

/* A board that scrolls can bring tiles right up to the top of its view. */
static void place_banner(LlkArena *self, const graphene_rect_t *table, int room, gboolean scrolls)
{
    const int overlap = scrolls ? 0 : MAX(get_geometry(self)->margin * 3 / 4, BANNER_OVERLAP);
    GtkRequisition least;
    GtkRequisition wanted;

    gtk_widget_get_preferred_size(self->banner, &least, &wanted);
    place_centred(self->banner, room, MAX(MIN(wanted.width, room), least.width),
                  (int)table->origin.y + overlap, MAX(get_banner_height(self), least.height));
}

static void llk_arena_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkArena *self = LLK_ARENA(widget);
    const int top = get_headroom(self);

    gtk_widget_size_allocate(self->board, &(GtkAllocation){0, top, width, height - top}, -1);

    const graphene_rect_t table = find_table(self);
    const int least_rail =
        MAX(measure_rail(self, GTK_ORIENTATION_HORIZONTAL), ems(self, RAIL_LEAST_EMS));

    if (self->rail != NULL)
        place_centred(self->rail, width, MIN(MAX((int)table.size.width, least_rail), width),
                      MAX((int)table.origin.y, top), measure_rail(self, GTK_ORIENTATION_VERTICAL));
    if (gtk_widget_get_visible(self->banner))
        place_banner(self, &table, width,
                     llk_geometry_height(get_geometry(self)) >
                         gtk_widget_get_height(get_scroller(self)));
}

/* In four strips, so that a change of colour repaints them and not the whole board. */
static void append_edge(GtkSnapshot *snapshot, const graphene_rect_t *table, float radius,
                        LlkColor color)
{
    static const float widths[] = {EDGE_WIDTH, EDGE_WIDTH, EDGE_WIDTH, EDGE_WIDTH};
    const GdkRGBA rgba = llk_color_to_rgba(color, 1);
    const float x = table->origin.x;
    const float y = table->origin.y;
    const float width = table->size.width;
    const float height = table->size.height;
    const graphene_rect_t strips[] = {
        GRAPHENE_RECT_INIT(x, y, width, radius),
        GRAPHENE_RECT_INIT(x, y + height - radius, width, radius),
        GRAPHENE_RECT_INIT(x, y + radius, EDGE_WIDTH, height - 2 * radius),
        GRAPHENE_RECT_INIT(x + width - EDGE_WIDTH, y + radius, EDGE_WIDTH, height - 2 * radius),
    };
    GskRoundedRect outline;

    gsk_rounded_rect_init_from_rect(&outline, table, radius);
    for (gsize i = 0; i < G_N_ELEMENTS(strips); i++) {
        gtk_snapshot_push_clip(snapshot, &strips[i]);
        gtk_snapshot_append_border(snapshot, &outline, widths, (GdkRGBA[]){rgba, rgba, rgba, rgba});
        gtk_snapshot_pop(snapshot);
    }
}

static void llk_arena_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkArena *self = LLK_ARENA(widget);
    const LlkColor color =
        tones[self->banner_tone].edge != 0 ? tones[self->banner_tone].edge : self->edge;
    const graphene_rect_t table = find_table(self);
    const float radius = ceilf((float)get_geometry(self)->margin * CORNER_SHARE);

    gtk_widget_snapshot_child(widget, self->board, snapshot);
    if (color != 0 && MIN(table.size.width, table.size.height) > 2 * radius)
        append_edge(snapshot, &table, radius, color);
    if (self->rail != NULL)
        gtk_widget_snapshot_child(widget, self->rail, snapshot);
    gtk_widget_snapshot_child(widget, self->banner, snapshot);
}

static void llk_arena_dispose(GObject *object)
{
    g_clear_handle_id(&LLK_ARENA(object)->banner_source, g_source_remove);
    g_clear_handle_id(&LLK_ARENA(object)->edge_source, g_source_remove);
    llk_widget_unparent_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(llk_arena_parent_class)->dispose(object);
}

static void llk_arena_class_init(LlkArenaClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_arena_dispose;
    widget_class->measure = llk_arena_measure;
    widget_class->size_allocate = llk_arena_size_allocate;
    widget_class->snapshot = llk_arena_snapshot;
    gtk_widget_class_set_css_name(widget_class, "arena");
}

static void llk_arena_init(LlkArena *self)
{
    self->board = g_object_new(LLK_TYPE_BOARD_VIEW, NULL);
    self->banner = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 6, "board-banner");
    self->picture = llk_box_add(self->banner, llk_illustration_new(NULL, 0));
    self->label = llk_box_add(self->banner, llk_label_new(NULL, NULL));
    gtk_label_set_ellipsize(GTK_LABEL(self->label), PANGO_ELLIPSIZE_MIDDLE);
    g_object_set(self->banner, "visible", FALSE, "can-target", FALSE, NULL);
    gtk_widget_set_parent(self->board, GTK_WIDGET(self));
    gtk_widget_set_parent(self->banner, GTK_WIDGET(self));
}
