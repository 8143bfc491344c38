#include "ui/race/miniature.h"

#include "ui/art/svg.h"
#include "ui/board/geometry.h"
#include "ui/kit/compat.h"
#include "ui/kit/connect.h"

#define MARGIN 4
#define RADIUS 8
#define LARGEST_CELL 40
#define LARGEST_FLAG 96
/* A smaller picture is a smudge, as is any word, so such tiles are plain. */
#define LEAST_PICTURED_CELL 6
#define LINE_MS 350
#define LINE_COLOR 0xffc21a

struct _LlkMiniature {
    GtkWidget parent_instance;
    LlkRace *race;
    LlkGame *game;
    LlkTileArt *art;
    LlkPath line; /* of the latest match */
    guint line_source;
};

G_DEFINE_FINAL_TYPE(LlkMiniature, llk_miniature, GTK_TYPE_WIDGET)

static LlkGeometry geometry_new(const LlkPosition *deal, int cell)
{
    LlkGeometry geometry = llk_geometry_new(deal->rows, deal->columns, cell);

    geometry.margin = MARGIN;
    return geometry;
}

int llk_miniature_fit_cell(const LlkPosition *deal, int width, int height)
{
    int cell = CLAMP((width - 2 * MARGIN) / deal->columns, 0, LARGEST_CELL);

    while (cell > 0 && geometry_new(deal, cell).cell_height * deal->rows + 2 * MARGIN > height)
        cell--;
    return cell;
}

int llk_miniature_fit_height(const LlkPosition *deal, int width)
{
    const LlkGeometry geometry = geometry_new(deal, llk_miniature_fit_cell(deal, width, G_MAXINT));

    return llk_geometry_height(&geometry);
}

static void append_color(GtkSnapshot *snapshot, LlkColor color, const graphene_rect_t *box)
{
    const GdkRGBA rgba = llk_color_to_rgba(color, 1);

    gtk_snapshot_append_color(snapshot, &rgba, box);
}

/* The deal is the same, so a rival's faces would give away the player's own. */
static gboolean hides_faces(LlkMiniature *self)
{
    LlkRacer *own = llk_race_get_own_racer(self->race);
    const LlkRacePhase phase = llk_race_get_phase(self->race);

    return phase != LLK_RACE_OVER &&
           (phase == LLK_RACE_COUNTING || !llk_race_is_running(self->race) ||
            llk_game_is_concealed(self->game) || llk_racer_is_blindfolded(own));
}

static gboolean has_only_dealt_tiles(const LlkPosition *position, const LlkPosition *deal)
{
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const LlkCell cell = llk_position_get(position, spot);

        if (cell != LLK_CELL_EMPTY && cell != llk_position_get(deal, spot))
            return FALSE;
    }
    return TRUE;
}

static gboolean has_words(LlkMiniature *self)
{
    return llk_race_get_setup(self->race)->words != NULL;
}

/* Two tiles that left together would show which meaning goes with which word. So they leave in
 * reading order. */
static LlkPosition get_progress(LlkMiniature *self)
{
    LlkPosition shown = *llk_game_get_deal(self->game);
    int gone = llk_position_count_tiles(&shown) - 2 * llk_game_get_pairs_left(self->game);

    for (int i = 0; i < llk_position_size(&shown); i++) {
        const LlkSpot spot = llk_position_spot(&shown, i);

        llk_position_set_trait(&shown, spot, LLK_TRAIT_NONE);
        if (llk_cell_is_tile(llk_position_get(&shown, spot)) && gone-- > 0)
            llk_position_set(&shown, spot, LLK_CELL_EMPTY);
    }
    return shown;
}

/* A cloud that the rival has lifted may still cover the same tile for the player, so that tile is
 * blank. Once tiles have moved it could be any of them. */
static LlkPosition get_shown_position(LlkMiniature *self)
{
    const LlkPosition *deal = llk_game_get_deal(self->game);
    LlkPosition shown = *llk_game_get_position(self->game);
    LlkRacer *racer = llk_race_get_own_racer(self->race);
    const LlkPosition *own =
        racer != NULL ? llk_game_get_position(llk_racer_get_game(racer)) : NULL;
    const gboolean could_tell = own != NULL && llk_position_count_trait(own, LLK_TRAIT_CLOUD) > 0 &&
                                llk_position_count_trait(&shown, LLK_TRAIT_CLOUD) <
                                    llk_position_count_trait(deal, LLK_TRAIT_CLOUD);
    const gboolean hides_all =
        could_tell && !(has_only_dealt_tiles(own, deal) && has_only_dealt_tiles(&shown, deal));

    for (int i = 0; i < llk_position_size(&shown); i++) {
        const LlkSpot spot = llk_position_spot(&shown, i);

        if (llk_cell_is_tile(llk_position_get(&shown, spot)) &&
            (hides_all || llk_position_get_trait(&shown, spot) == LLK_TRAIT_CLOUD ||
             (could_tell && llk_position_get_trait(own, spot) == LLK_TRAIT_CLOUD)))
            shown.cells[spot.row][spot.column] = LLK_CELL_UNDEALT;
    }
    return shown;
}

static void append_tiles(LlkMiniature *self, GtkSnapshot *snapshot, const LlkGeometry *geometry)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const LlkPosition shown = has_words(self) ? get_progress(self) : get_shown_position(self);
    const LlkPosition *position = &shown;
    const LlkPalette *palette = llk_tile_art_get_palette(self->art);
    const gboolean pictured = geometry->cell_width >= LEAST_PICTURED_CELL && !has_words(self);
    const gboolean hidden = hides_faces(self);
    /* Lit or spent, with no count. */
    const LlkFuse fuse = {0, llk_log_fuse_left(llk_game_get_log(self->game)) == 0};

    if (pictured) {
        llk_tile_art_set_size(self->art, geometry->cell_width, geometry->cell_height,
                              gtk_widget_get_scale_factor(widget));
        llk_tile_art_prepare(self->art, widget, position);
    }
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const LlkCell cell = llk_position_get(position, spot);
        const LlkTrait trait = hidden ? LLK_TRAIT_NONE : llk_position_get_trait(position, spot);
        const gboolean is_stone = cell == LLK_CELL_STONE;
        const gboolean is_face_down = hidden && !is_stone;
        graphene_rect_t box = llk_geometry_cell(geometry, spot);

        if (cell == LLK_CELL_EMPTY)
            continue;
        if (pictured) {
            llk_tile_art_append(self->art, widget, snapshot, is_face_down ? LLK_CELL_UNDEALT : cell,
                                is_face_down ? LLK_LOOK_FACE_DOWN : LLK_LOOK_PLAIN, &box);
            llk_tile_art_append_trait(self->art, widget, snapshot, trait, fuse, &box);
            continue;
        }
        if (geometry->cell_width > 2)
            graphene_size_init(&box.size, box.size.width - 1, box.size.height - 1);
        append_color(snapshot,
                     is_stone                  ? palette->stone
                     : hidden                  ? palette->side
                     : trait != LLK_TRAIT_NONE ? llk_trait_get_color(trait)
                                               : palette->face,
                     &box);
    }
}

static void append_line(LlkMiniature *self, GtkSnapshot *snapshot, const LlkGeometry *geometry)
{
    for (int i = 1; i < self->line.n_points; i++) {
        const graphene_point_t from = llk_geometry_centre(geometry, self->line.points[i - 1]);
        const graphene_point_t to = llk_geometry_centre(geometry, self->line.points[i]);
        graphene_rect_t piece;

        graphene_rect_init(&piece, from.x, from.y, to.x - from.x, to.y - from.y);
        graphene_rect_inset(&piece, -1, -1);
        append_color(snapshot, LINE_COLOR, &piece);
    }
}

static void append_flag(GtkSnapshot *snapshot, int width, int height)
{
    const int size = MIN(MIN(width, height) - 2 * MARGIN, LARGEST_FLAG);
    const int x = (width - size) / 2;
    const int y = (height - size) / 2;
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT((float)x, (float)y, (float)size, (float)size));

    cairo_translate(cr, x, y);
    llk_svg_paint(cr, "art/flag.svg", size, size, NULL);
    cairo_destroy(cr);
}

static void llk_miniature_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkMiniature *self = LLK_MINIATURE(widget);
    const LlkPosition *deal = llk_game_get_deal(self->game);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    LlkGeometry geometry = geometry_new(deal, llk_miniature_fit_cell(deal, width, height));
    const LlkPalette *palette = llk_tile_art_get_palette(self->art);
    GskRoundedRect table;

    if (geometry.cell_width == 0)
        return;
    geometry.x = (width - llk_geometry_width(&geometry)) / 2;
    geometry.y = (height - llk_geometry_height(&geometry)) / 2;
    gsk_rounded_rect_init_from_rect(&table, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height),
                                    RADIUS);
    gtk_snapshot_push_rounded_clip(snapshot, &table);
    append_color(snapshot, palette->table, &table.bounds);
    gtk_snapshot_pop(snapshot);
    append_tiles(self, snapshot, &geometry);
    append_line(self, snapshot, &geometry);
    if (llk_game_get_pairs_left(self->game) == 0)
        append_flag(snapshot, width, height);
}

static gboolean on_line_over(gpointer data)
{
    LlkMiniature *self = data;

    self->line_source = 0;
    self->line.n_points = 0;
    gtk_widget_queue_draw(data);
    return G_SOURCE_REMOVE;
}

static void on_matched(LlkMiniature *self, const LlkOutcome *outcome)
{
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_queue_draw(widget);
    if (has_words(self) || !gtk_widget_get_mapped(widget) || !llk_animations_enabled(widget))
        return;
    self->line = outcome->path;
    g_clear_handle_id(&self->line_source, g_source_remove);
    self->line_source = g_timeout_add(LINE_MS, on_line_over, self);
}

GtkWidget *llk_miniature_new(LlkRace *race, int seat, LlkTileArt *art)
{
    LlkMiniature *self = g_object_new(LLK_TYPE_MINIATURE, NULL);
    LlkRacer *own = llk_race_get_own_racer(race);

    self->race = g_object_ref(race);
    self->game = llk_racer_get_game(llk_race_get_racer(race, seat));
    self->art = g_object_ref(art);
    llk_connect(race, "notify::running", gtk_widget_queue_draw, self);
    llk_connect(race, "notify::phase", gtk_widget_queue_draw, self);
    if (own != NULL)
        llk_connect(own, "notify::blindfolded", gtk_widget_queue_draw, self);
    if (own != NULL && llk_position_count_trait(llk_game_get_deal(self->game), LLK_TRAIT_CLOUD) > 0)
        llk_connect(llk_racer_get_game(own), "command", gtk_widget_queue_draw, self);
    llk_connect(art, "changed", gtk_widget_queue_draw, self);
    llk_connect(self->game, "notify::concealed", gtk_widget_queue_draw, self);
    llk_connect(llk_game_get_board(self->game), "rearranged", gtk_widget_queue_draw, self);
    llk_connect(llk_game_get_board(self->game), "matched", on_matched, self);
    return GTK_WIDGET(self);
}

static void llk_miniature_finalize(GObject *object)
{
    LlkMiniature *self = LLK_MINIATURE(object);

    g_clear_handle_id(&self->line_source, g_source_remove);
    g_object_unref(self->art);
    g_object_unref(self->race);
    G_OBJECT_CLASS(llk_miniature_parent_class)->finalize(object);
}

static void llk_miniature_class_init(LlkMiniatureClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_miniature_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = llk_miniature_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "miniature");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_miniature_init(LlkMiniature *self)
{
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}
