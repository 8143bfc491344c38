#include "ui/room/track-art.h"

#include <adwaita.h>
#include <math.h>

#include "ui/art/image-node.h"
#include "ui/art/picture-cache.h"
#include "ui/art/pictures.h"
#include "ui/race/item-look.h"

/* Sizes are shares of the lane's height, but for the names' share of its width. */
#define NAMES_SHARE 0.38
#define NAME_FONT 0.56
#define TWO_LINES_FONT 0.36
#define LEAST_FONT 0.26
#define NOTE_FONT 0.42
#define OUTLINE 0.045
#define CORNER 0.3
#define COURSE_ALPHA 0.85
#define N_CHEQUERS 4
#define N_STRETCHES 4

#define READABLE_PIXELS 24
#define DISC_COLOR 0xfff3d6
#define AWAY_COLOR 0xc92a2a
#define WHITE 0xffffff

/* As the plates of window.css. */
typedef struct {
    LlkColor plate;
    LlkColor outline;
    LlkColor text;
} Colors;

static const Colors light_colors = {0xfffaf0, LLK_INK_COLOR, 0x3a2f26};
static const Colors dark_colors = {0x263633, 0x0a100f, 0xece6da};

struct LlkTrackArt {
    GtkWidget *widget;
    const Colors *colors;
    GskRenderNode *ground;
    GskRenderNode *crown;
    GskRenderNode *medals[LLK_MAX_SEATS + 1];
    GskRenderNode *items[LLK_N_ITEMS];
    LlkColor course;
    int width;
    int height;
    LlkLaneMarks marks;
};

static cairo_t *begin_piece(const LlkTrackArt *art, int width)
{
    const int scale = gtk_widget_get_scale_factor(art->widget);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MAX(width, 1) * scale, art->height * scale);

    cairo_surface_set_device_scale(image, scale, scale);

    cairo_t *cr = cairo_create(image);

    cairo_surface_destroy(image);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, MAX(OUTLINE * art->height, 1.5));
    return cr;
}

static GskRenderNode *end_piece(const LlkTrackArt *art, cairo_t *cr)
{
    cairo_surface_t *image = cairo_get_target(cr);
    const int width =
        cairo_image_surface_get_width(image) / gtk_widget_get_scale_factor(art->widget);
    GskRenderNode *node = llk_image_node_new(
        art->widget, image, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)art->height));

    cairo_destroy(cr);
    return node;
}

static void fill_outlined(cairo_t *cr, LlkColor fill, LlkColor outline)
{
    llk_paint_color(cr, fill, 1);
    cairo_fill_preserve(cr);
    llk_paint_color(cr, outline, 1);
    cairo_stroke(cr);
}

static void set_font(PangoLayout *layout, double pixels)
{
    PangoFontDescription *font = pango_font_description_new();

    pango_font_description_set_weight(font, PANGO_WEIGHT_ULTRABOLD);
    pango_font_description_set_absolute_size(font, MAX(round(pixels), 1) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
}

static PangoLayout *layout_new(const LlkTrackArt *art, const char *text, double font)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(art->widget, text);

    set_font(layout, font * art->height);
    return layout;
}

static int get_width(PangoLayout *layout)
{
    int width = 0;

    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

/* Text that is too wide gets smaller, then takes up to `lines`, and is cut short last. */
static PangoLayout *fitted_layout_new(const LlkTrackArt *art, const char *text, double font,
                                      int width, int lines)
{
    PangoLayout *layout = layout_new(art, text, font);

    if (get_width(layout) <= width)
        return layout;
    set_font(layout, MAX(floor(font * art->height * width / get_width(layout) - 0.5),
                         floor(CLAMP(READABLE_PIXELS, LEAST_FONT * art->height,
                                     TWO_LINES_FONT * art->height))));
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_height(layout, -lines);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_line_spacing(layout, 0.8F);
    return layout;
}

static void paint_text(const LlkTrackArt *art, cairo_t *cr, PangoLayout *layout, double x,
                       LlkColor color)
{
    PangoRectangle box;

    pango_layout_get_pixel_extents(layout, NULL, &box);
    cairo_move_to(cr, round(x - box.x), round((art->height - box.height) / 2.0 - box.y));
    llk_paint_color(cr, color, 1);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void paint_picture(cairo_t *cr, const char *path, double corner, double side)
{
    cairo_save(cr);
    cairo_translate(cr, corner, corner);
    llk_picture_cache_paint(cr, path, side, side, NULL);
    cairo_restore(cr);
}

static void paint_course(const LlkTrackArt *art, cairo_t *cr)
{
    const LlkLaneMarks *marks = &art->marks;
    const double square = art->height / (double)N_CHEQUERS;

    cairo_rectangle(cr, marks->start, 0, art->width - marks->start, art->height);
    llk_paint_color(cr, art->course, COURSE_ALPHA);
    cairo_fill(cr);
    for (int i = 1; i < N_STRETCHES; i++) {
        const double x = marks->start + (marks->finish - marks->start) * i / (double)N_STRETCHES;

        cairo_move_to(cr, x, 0.3 * art->height);
        cairo_line_to(cr, x, 0.7 * art->height);
    }
    llk_paint_color(cr, WHITE, 0.35);
    cairo_stroke(cr);
    for (int row = 0; row < N_CHEQUERS; row++)
        for (int column = 0; column < N_CHEQUERS; column++) {
            cairo_rectangle(cr, marks->finish + column * square, row * square, square, square);
            llk_paint_color(cr, (row + column) % 2 == 0 ? WHITE : light_colors.text, 1);
            cairo_fill(cr);
        }
}

GskRenderNode *llk_track_art_get_ground(LlkTrackArt *art)
{
    if (art->ground != NULL)
        return art->ground;

    cairo_t *cr = begin_piece(art, art->width);
    const double line = cairo_get_line_width(cr);

    llk_paint_rounded(cr, line / 2, line / 2, art->width - line, art->height - line,
                      CORNER * art->height);

    cairo_path_t *outline = cairo_copy_path(cr);

    cairo_clip(cr);
    cairo_rectangle(cr, 0, 0, art->marks.start, art->height);
    llk_paint_color(cr, art->colors->plate, 1);
    cairo_fill(cr);
    paint_course(art, cr);
    cairo_reset_clip(cr);
    cairo_append_path(cr, outline);
    cairo_path_destroy(outline);
    cairo_move_to(cr, art->marks.start - line / 2, line);
    cairo_line_to(cr, art->marks.start - line / 2, art->height - line);
    llk_paint_color(cr, art->colors->outline, 1);
    cairo_stroke(cr);
    return art->ground = end_piece(art, cr);
}

GskRenderNode *llk_track_art_get_medal(LlkTrackArt *art, int place)
{
    static const LlkColor metals[] = {LLK_GOLD_COLOR, 0xc5ced6, 0xe2a36f};

    if (art->medals[place] != NULL)
        return art->medals[place];

    const gboolean has_metal = place >= 1 && place <= (int)G_N_ELEMENTS(metals);
    const double middle = art->height / 2.0;
    g_autofree char *number = place > 0 ? g_strdup_printf("%d", place) : g_strdup("–");
    g_autoptr(PangoLayout) layout = layout_new(art, number, place < 10 ? 0.52 : 0.42);
    cairo_t *cr = begin_piece(art, art->height);

    cairo_arc(cr, middle, middle, 0.37 * art->height, 0, 2 * G_PI);
    if (has_metal) {
        fill_outlined(cr, metals[place - 1], art->colors->outline);
    } else {
        llk_paint_color(cr, art->colors->text, 0.1);
        cairo_fill(cr);
    }
    paint_text(art, cr, layout, middle - get_width(layout) / 2.0,
               has_metal ? light_colors.text : art->colors->text);
    return art->medals[place] = end_piece(art, cr);
}

GskRenderNode *llk_track_art_get_crown(LlkTrackArt *art)
{
    if (art->crown != NULL)
        return art->crown;

    cairo_t *cr = begin_piece(art, art->height);

    paint_picture(cr, "art/crown.svg", 0.2 * art->height, 0.6 * art->height);
    return art->crown = end_piece(art, cr);
}

GskRenderNode *llk_track_art_get_item(LlkTrackArt *art, LlkItem item)
{
    if (art->items[item] != NULL)
        return art->items[item];

    const double side = art->height;
    cairo_t *cr = begin_piece(art, art->height);

    cairo_arc(cr, side / 2, side / 2, 0.36 * side, 0, 2 * G_PI);
    fill_outlined(cr, WHITE, llk_item_is_attack(item) ? AWAY_COLOR : LLK_HINT_COLOR);
    paint_picture(cr, llk_item_get_picture(item), 0.23 * side, 0.54 * side);
    return art->items[item] = end_piece(art, cr);
}

static void paint_lost_signal(cairo_t *cr, double side)
{
    cairo_translate(cr, 0.7 * side, 0.7 * side);
    cairo_arc(cr, 0, 0, 0.27 * side, 0, 2 * G_PI);
    fill_outlined(cr, AWAY_COLOR, WHITE);
    for (int i = 0; i < 3; i++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, 0, 0.13 * side, (0.01 + 0.115 * i) * side, -0.72 * G_PI, -0.28 * G_PI);
    }
    cairo_move_to(cr, -0.18 * side, -0.18 * side);
    cairo_line_to(cr, 0.18 * side, 0.18 * side);
    cairo_stroke(cr);
}

static void paint_computer(cairo_t *cr, double side)
{
    cairo_translate(cr, 0.77 * side, 0.77 * side);
    cairo_arc(cr, 0, 0, 0.2 * side, 0, 2 * G_PI);
    fill_outlined(cr, LLK_INK_COLOR, WHITE);
    cairo_rectangle(cr, -0.11 * side, -0.09 * side, 0.22 * side, 0.14 * side);
    cairo_rectangle(cr, -0.06 * side, 0.075 * side, 0.12 * side, 0.035 * side);
    cairo_fill(cr);
}

GskRenderNode *llk_track_art_new_runner(LlkTrackArt *art, const LlkSeat *seat, LlkPresence presence)
{
    const double side = art->height;
    g_autofree char *path = llk_picture_path((LlkCell)seat->picture);
    cairo_t *cr = begin_piece(art, art->height);
    const double radius = (side - cairo_get_line_width(cr)) / 2;

    cairo_arc(cr, side / 2, side / 2, radius, 0, 2 * G_PI);
    fill_outlined(cr, DISC_COLOR, LLK_INK_COLOR);
    paint_picture(cr, path, 0.11 * side, 0.78 * side);
    if (presence != LLK_PRESENCE_HERE) {
        cairo_arc(cr, side / 2, side / 2, radius, 0, 2 * G_PI);
        llk_paint_color(cr, 0xd9d9d9, 0.6);
        cairo_fill(cr);
    }
    if (presence == LLK_PRESENCE_CUT_OFF)
        paint_lost_signal(cr, side);
    else if (seat->kind == LLK_SEAT_COMPUTER)
        paint_computer(cr, side);
    return end_piece(art, cr);
}

static int get_names_width(const LlkTrackArt *art)
{
    return MAX(art->marks.start - art->marks.side - art->height / 5, 1);
}

GskRenderNode *llk_track_art_new_name(LlkTrackArt *art, const char *name)
{
    g_autoptr(PangoLayout) layout =
        fitted_layout_new(art, name, NAME_FONT, get_names_width(art), 2);
    cairo_t *cr = begin_piece(art, get_names_width(art));

    paint_text(art, cr, layout, 0, art->colors->text);
    return end_piece(art, cr);
}

GskRenderNode *llk_track_art_new_note(LlkTrackArt *art, const char *text)
{
    const int padding = art->height / 4;
    const int room = art->marks.finish - art->marks.start - art->height - 2 * padding;
    g_autoptr(PangoLayout) layout = fitted_layout_new(art, text, NOTE_FONT, MAX(room, 1), 1);
    const int width = get_width(layout) + 2 * padding;
    cairo_t *cr = begin_piece(art, width);
    const double line = cairo_get_line_width(cr);

    llk_paint_rounded(cr, line / 2, 0.17 * art->height, width - line, 0.66 * art->height,
                      0.33 * art->height);
    fill_outlined(cr, art->colors->plate, art->colors->outline);
    paint_text(art, cr, layout, padding, art->colors->text);
    return end_piece(art, cr);
}

void llk_track_art_put(GtkSnapshot *snapshot, GskRenderNode *piece, double x, double y)
{
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)round(x), (float)round(y)));
    gtk_snapshot_append_node(snapshot, piece);
    gtk_snapshot_restore(snapshot);
}

LlkLaneMarks llk_track_art_get_marks(const LlkTrackArt *art)
{
    return art->marks;
}

LlkTrackArt *llk_track_art_new(GtkWidget *widget, LlkScene scene, int width, int height,
                               const char *const *names)
{
    LlkTrackArt *art = g_new0(LlkTrackArt, 1);
    const int most = (int)(NAMES_SHARE * width);
    int widest = height;

    art->widget = widget;
    /* The dark table would not stand out from a dark plate. */
    art->course = llk_palette_for_theme(scene, FALSE)->table;
    art->colors =
        adw_style_manager_get_dark(adw_style_manager_get_default()) ? &dark_colors : &light_colors;
    art->width = width;
    art->height = height;
    for (; *names != NULL && widest < most; names++) {
        g_autoptr(PangoLayout) layout = layout_new(art, *names, NAME_FONT);

        widest = MAX(widest, get_width(layout));
    }
    art->marks = (LlkLaneMarks){height, height + MIN(widest, most) + height / 5, width - height};
    return art;
}

void llk_track_art_free(LlkTrackArt *art)
{
    g_clear_pointer(&art->ground, gsk_render_node_unref);
    g_clear_pointer(&art->crown, gsk_render_node_unref);
    for (gsize i = 0; i < G_N_ELEMENTS(art->medals); i++)
        g_clear_pointer(&art->medals[i], gsk_render_node_unref);
    for (gsize i = 0; i < G_N_ELEMENTS(art->items); i++)
        g_clear_pointer(&art->items[i], gsk_render_node_unref);
    g_free(art);
}
