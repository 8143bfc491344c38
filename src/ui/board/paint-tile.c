#include "ui/board/paint-tile.h"

#include <math.h>

#include "ui/art/paint-stone.h"
#include "ui/art/svg.h"

/* A word's tile grows for its text, so its rim does not grow with it. */
#define WORD_GAP 2
#define WORD_DEPTH 4
#define MAX_WORD_UNIT 60
#define LEAST_WORD_TILE 34

/* Each marked look differs in form as well as in colour. */
typedef struct {
    LlkColor face;
    LlkColor side;
    LlkColor border;
    double sunk; /* the share of the tile's depth that it is pressed in */
    gboolean dashed;
    gboolean dotted_corners;
} Marking;

static const Marking markings[LLK_N_LOOKS] = {
    [LLK_LOOK_HOVERED] = {0xfff3c9, 0xf0bd5a, 0xf0b13c, 0, FALSE, FALSE},
    [LLK_LOOK_PRESSED] = {0xf3e2b8, 0xd9a94e, 0xd9952b, 0.8, FALSE, FALSE},
    [LLK_LOOK_SELECTED] = {0xffd75e, 0xb8480f, 0xe8590c, 0.7, FALSE, FALSE},
    [LLK_LOOK_HINTED] = {0xc9ecff, 0x3f8fd6, LLK_HINT_COLOR, 0, TRUE, FALSE},
    [LLK_LOOK_TWIN] = {0xf3d9ff, 0xa667d1, 0x8a2fc2, 0, FALSE, TRUE},
    [LLK_LOOK_WRONG] = {0xffc9c9, 0xa51111, 0xd61f2c, 0, FALSE, FALSE},
    [LLK_LOOK_RIGHT] = {0xb2f2bb, 0x1e6b30, 0x23863a, 0, FALSE, FALSE},
    [LLK_LOOK_WAITING] = {0xb9bdc1, 0x7d848b, 0x9aa0a6, 0.7, FALSE, FALSE},
    [LLK_LOOK_FACE_DOWN] = {0x2f7563, 0x225a4c, 0x58a38e, 0, FALSE, FALSE},
};

typedef struct {
    double x, y, width, height, radius;
    double unit; /* what its marks are in proportion to */
} Face;

/* A tile at rest. */
typedef struct {
    double unit, gap, depth, radius;
    LlkColor face, side, edge;
} Form;

static void trace_face(cairo_t *cr, Face face, double inset, double drop)
{
    llk_paint_rounded(cr, face.x + inset, face.y + inset + drop, face.width - 2 * inset,
                      face.height - 2 * inset, MAX(face.radius - inset, 1));
}

static void paint_number(cairo_t *cr, LlkCell type, double size)
{
    g_autofree char *number = g_strdup_printf("%d", type);
    cairo_text_extents_t extents;

    cairo_set_font_size(cr, size / 2);
    cairo_text_extents(cr, number, &extents);
    cairo_move_to(cr, (size - extents.x_advance) / 2, (size + extents.height) / 2);
    llk_paint_color(cr, 0x000000, 1);
    cairo_show_text(cr, number);
}

/* A photo fills the face, and draws back to let a marked look show around it. */
static double measure_picture(LlkFaces *faces, LlkCell type, LlkLook look, Face face)
{
    if (!llk_faces_is_opaque(faces, type))
        return round(face.width * (face.width < 36 ? 0.94 : 0.86));

    const double margin =
        look <= LLK_LOOK_PRESSED ? MAX(face.width * 0.03, 1) : MAX(face.width * 0.14, 4);

    return MAX(face.width - 2 * round(margin), 1);
}

static gboolean paint_picture(cairo_t *cr, LlkFaces *faces, LlkCell type, LlkLook look, Face face,
                              GError **error)
{
    const double width = measure_picture(faces, type, look, face);
    const double height = width + face.height - face.width;

    cairo_save(cr);
    cairo_translate(cr, face.x + (face.width - width) / 2, face.y + (face.height - height) / 2);

    const gboolean painted = llk_faces_paint(faces, cr, type, width, height, error);
    if (!painted)
        paint_number(cr, type, width);
    cairo_restore(cr);
    return painted;
}

/* An old coin: round, with a square hole. */
static void paint_back(cairo_t *cr, Face face)
{
    const double x = face.x + face.width / 2;
    const double y = face.y + face.height / 2;
    const double radius = face.unit * 0.24;

    trace_face(cr, face, face.unit * 0.1, 0);
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_rectangle(cr, x - radius / 3, y - radius / 3, 2 * radius / 3, 2 * radius / 3);
    llk_paint_color(cr, markings[LLK_LOOK_FACE_DOWN].border, 1);
    cairo_set_line_width(cr, MAX(face.unit * 0.04, 1));
    cairo_stroke(cr);
}

static void paint_border(cairo_t *cr, Face face, const Marking *marking, double width)
{
    if (marking->dashed)
        cairo_set_dash(cr, (const double[]){face.unit * 0.16, face.unit * 0.09}, 2, 0);
    trace_face(cr, face, width / 2, 0);
    llk_paint_color(cr, marking->border, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);

    for (int corner = 0; marking->dotted_corners && corner < 4; corner++) {
        const double inset = face.unit * 0.11;

        cairo_arc(cr, corner % 2 == 0 ? face.x + inset : face.x + face.width - inset,
                  corner < 2 ? face.y + inset : face.y + face.height - inset, inset * 0.8, 0,
                  2 * G_PI);
        cairo_fill(cr);
    }
}

/* A cross or a tick on the top left corner, where no badge is. */
static void paint_verdict(cairo_t *cr, Face face, LlkLook look)
{
    const double radius = CLAMP(face.height * 0.19, 8, 14);
    const double arm = radius * 0.38;

    cairo_save(cr);
    cairo_translate(cr, radius + 1, radius + 1);
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, radius, 0, 2 * G_PI);
    llk_paint_color(cr, markings[look].border, 1);
    cairo_fill(cr);
    if (look == LLK_LOOK_WRONG) {
        cairo_move_to(cr, -arm, -arm);
        cairo_line_to(cr, arm, arm);
        cairo_move_to(cr, -arm, arm);
    } else {
        cairo_move_to(cr, -1.2 * arm, 0.1 * arm);
        cairo_line_to(cr, -0.3 * arm, arm);
    }
    cairo_line_to(cr, look == LLK_LOOK_WRONG ? arm : 1.2 * arm, -arm);
    llk_paint_color(cr, 0xffffff, 1);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, radius * 0.26);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_focus_ring(cairo_t *cr, const LlkPalette *palette, Face cell)
{
    const double thickness = MAX(round(cell.unit * 0.055), 2);

    cairo_set_line_width(cr, thickness);
    trace_face(cr, cell, thickness / 2, 0);
    llk_paint_color(cr, palette->focus_halo, 1);
    cairo_stroke(cr);
    trace_face(cr, cell, 1.5 * thickness - 0.5, 0);
    llk_paint_color(cr, palette->focus, 1);
    cairo_stroke(cr);
}

/* Paints the slab, and returns where its face is. */
static Face paint_slab(cairo_t *cr, const Form *form, const Marking *marking, int width, int height)
{
    const gboolean marked = marking->face != 0;
    const double gap = form->gap;
    const double sunk = round(form->depth * marking->sunk);
    const Face face = {
        gap,          gap + sunk,          width - 2 * gap, height - 2 * gap - form->depth,
        form->radius, form->unit - 2 * gap};
    Face slab = face;

    slab.height += form->depth - sunk;
    trace_face(cr, slab, 0, gap);
    llk_paint_color(cr, 0x000000, 0.22);
    cairo_fill(cr);
    trace_face(cr, slab, 0, 0);
    llk_paint_color(cr, marked ? marking->side : form->edge, 1);
    cairo_fill(cr);
    trace_face(cr, slab, 0.75, -0.5);
    llk_paint_color(cr, marked ? marking->side : form->side, 1);
    cairo_fill(cr);
    trace_face(cr, face, 0, 0);
    llk_paint_color(cr, marked ? marking->face : form->face, 1);
    cairo_fill(cr);
    return face;
}

/* A word's tile is square-cornered, and its meaning's is round and green. */
static Form choose_form(const LlkPalette *palette, LlkFaces *faces, LlkCell cell, int width,
                        int height)
{
    const double unit = MIN(MIN(width, height), MAX_WORD_UNIT);

    if (!llk_faces_has_words(faces))
        return (Form){width,
                      MAX(floor(width * 0.035), 1),
                      MAX(round(height * 0.085), 2),
                      width * 0.17,
                      palette->face,
                      palette->side,
                      palette->edge};
    if (llk_face_is_meaning(cell))
        return (Form){unit, WORD_GAP, WORD_DEPTH, unit * 0.36, 0xdff4dc, 0x86bd8c, 0x4f8a5b};
    return (Form){unit,          WORD_GAP,      WORD_DEPTH,   unit * 0.08,
                  palette->face, palette->side, palette->edge};
}

static double get_word_padding(int width)
{
    return CLAMP(floor(width * 0.03), 1, 6);
}

static gboolean paint_word(cairo_t *cr, LlkFaces *faces, LlkCell cell, Face face, int cell_width,
                           GError **error)
{
    const double padding = get_word_padding(cell_width);
    const double height = face.height - 2 * WORD_GAP;

    cairo_save(cr);
    cairo_translate(cr, face.x + padding, face.y + WORD_GAP);

    const gboolean painted =
        llk_faces_paint(faces, cr, cell, face.width - 2 * padding, height, error);
    if (!painted)
        paint_number(cr, llk_face_get_type(cell), height);
    cairo_restore(cr);
    return painted;
}

int llk_measure_word_tile(LlkFaces *faces, int width)
{
    const int text =
        llk_faces_measure_words(faces, width - 2 * (WORD_GAP + get_word_padding(width)));

    return MAX(text + 4 * WORD_GAP + WORD_DEPTH, LEAST_WORD_TILE);
}

gboolean llk_paint_tile(cairo_t *cr, const LlkPalette *palette, LlkFaces *faces, LlkCell cell,
                        LlkLook look, int width, int height, GError **error)
{
    const Form form = choose_form(palette, faces, cell, width, height);

    if (look == LLK_LOOK_FOCUS_RING) {
        paint_focus_ring(cr, palette, (Face){0, 0, width, height, form.unit * 0.2, form.unit});
        return TRUE;
    }
    if (cell == LLK_CELL_STONE) {
        llk_paint_stone(cr, palette, width, height);
        return TRUE;
    }

    const Face face = paint_slab(cr, &form, &markings[look], width, height);

    if (look == LLK_LOOK_FACE_DOWN) {
        paint_back(cr, face);
        return TRUE;
    }
    if (look != LLK_LOOK_PLAIN)
        paint_border(cr, face, &markings[look],
                     look <= LLK_LOOK_PRESSED ? MAX(form.unit * 0.03, 1)
                                              : MAX(form.unit * 0.06, 2));
    if (look == LLK_LOOK_WRONG || look == LLK_LOOK_RIGHT)
        paint_verdict(cr, face, look);
    if (cell == LLK_CELL_UNDEALT)
        return TRUE;
    return llk_faces_has_words(faces)
               ? paint_word(cr, faces, cell, face, width, error)
               : paint_picture(cr, faces, llk_face_get_type(cell), look, face, error);
}

void llk_paint_badge(cairo_t *cr, const char *path, int width)
{
    const double radius = MAX(width * 0.21, 6);
    const double size = round(radius * 1.6);

    cairo_translate(cr, width - radius - 1, radius + 1);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, radius, 0, 2 * G_PI);
    llk_paint_color(cr, 0xffe066, 1);
    cairo_fill_preserve(cr);
    llk_paint_color(cr, 0xb8480f, 1);
    cairo_set_line_width(cr, MAX(width * 0.025, 1));
    cairo_stroke(cr);
    cairo_translate(cr, -size / 2, -size / 2);
    llk_svg_paint(cr, path, size, size, NULL);
}
