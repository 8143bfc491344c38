#include "ui/race/arena.h"

#include <math.h>

#include "ui/kit/shorthand.h"
#include "ui/widgets/illustration.h"

#define BANNER_MS 2800
#define BANNER_PICTURE 22
/* The table's narrowest margin, which the banner may always lie on. */
#define BANNER_OVERLAP 7
#define EDGE_WIDTH 5
/* Of the table's margin, as the canvas has it. */
#define CORNER_SHARE 0.7F

static const struct {
    const char *style;
    LlkColor edge;
} tones[] = {
    [LLK_TONE_NONE] = {"plain", 0},           [LLK_TONE_GOOD] = {"good", 0},
    [LLK_TONE_LEAD] = {"lead", 0xffc21a},     [LLK_TONE_BEHIND] = {"behind", 0x8d7fd6},
    [LLK_TONE_SHIELD] = {"shield", 0x4dabf7}, [LLK_TONE_CLOSE] = {"close", 0xff7a1a},
    [LLK_TONE_DANGER] = {"danger", 0xf03e3e},
};

struct _LlkArena {
    GtkWidget parent_instance;
    GtkWidget *board;
    GtkWidget *banner;
    GtkWidget *picture;
    GtkWidget *label;
    LlkTone tone;
    LlkTone banner_tone;
    guint banner_source;
};

G_DEFINE_FINAL_TYPE(LlkArena, llk_arena, GTK_TYPE_WIDGET)

LlkBoardView *llk_arena_get_board(LlkArena *self)
{
    return LLK_BOARD_VIEW(self->board);
}

void llk_arena_set_tone(LlkArena *self, LlkTone tone)
{
    if (self->tone != tone)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->tone = tone;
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
    g_object_set(self->picture, "path", picture, NULL);
    llk_label_update(self->label, text);
    gtk_widget_add_css_class(self->banner, tones[tone].style);
    gtk_widget_set_visible(self->banner, TRUE);
    if (!lasts)
        self->banner_source = g_timeout_add(BANNER_MS, on_banner_over, self);
}

static const LlkGeometry *get_geometry(LlkArena *self)
{
    return llk_board_canvas_get_geometry(
        LLK_BOARD_CANVAS(llk_board_view_get_canvas(LLK_BOARD_VIEW(self->board))));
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
        gtk_widget_compute_bounds(self->board, GTK_WIDGET(self), &view))
        graphene_rect_intersection(&table, &view, &table);
    return table;
}

/* Whether or not a banner is shown, so that the tiles never move. */
static int get_banner_height(LlkArena *self)
{
    const int text = (int)(1.6 * llk_widget_get_font_pixels(GTK_WIDGET(self)));

    return MAX(text, BANNER_PICTURE) + 6;
}

static void llk_arena_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
    LlkArena *self = LLK_ARENA(widget);

    gtk_widget_measure(self->board, orientation, -1, minimum, NULL, NULL, NULL);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum += get_banner_height(self) - BANNER_OVERLAP;
    *natural = *minimum;
}

static void llk_arena_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkArena *self = LLK_ARENA(widget);
    const int room = get_banner_height(self) - BANNER_OVERLAP;
    GtkRequisition least;
    GtkRequisition wanted;

    gtk_widget_size_allocate(self->board, &(GtkAllocation){0, room, width, height - room}, -1);
    if (!gtk_widget_get_visible(self->banner))
        return;
    gtk_widget_get_preferred_size(self->banner, &least, &wanted);

    const int banner_width = MAX(MIN(wanted.width, width), least.width);
    const int banner_height = MAX(get_banner_height(self), least.height);
    const int bottom = (int)find_table(self).origin.y + BANNER_OVERLAP;

    gtk_widget_size_allocate(self->banner,
                             &(GtkAllocation){(width - banner_width) / 2, bottom - banner_height,
                                              banner_width, banner_height},
                             -1);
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
        tones[tones[self->banner_tone].edge != 0 ? self->banner_tone : self->tone].edge;
    const graphene_rect_t table = find_table(self);
    const float radius = ceilf((float)get_geometry(self)->margin * CORNER_SHARE);

    gtk_widget_snapshot_child(widget, self->board, snapshot);
    if (color != 0 && MIN(table.size.width, table.size.height) > 2 * radius)
        append_edge(snapshot, &table, radius, color);
    gtk_widget_snapshot_child(widget, self->banner, snapshot);
}

static void llk_arena_dispose(GObject *object)
{
    g_clear_handle_id(&LLK_ARENA(object)->banner_source, g_source_remove);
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
    self->banner = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 6, "race-banner");
    self->picture = llk_box_add(self->banner, llk_illustration_new(NULL, BANNER_PICTURE));
    self->label = llk_box_add(self->banner, llk_label_new(NULL, NULL));
    gtk_label_set_ellipsize(GTK_LABEL(self->label), PANGO_ELLIPSIZE_MIDDLE);
    g_object_set(self->banner, "visible", FALSE, "can-target", FALSE, NULL);
    gtk_widget_set_parent(self->board, GTK_WIDGET(self));
    gtk_widget_set_parent(self->banner, GTK_WIDGET(self));
}
