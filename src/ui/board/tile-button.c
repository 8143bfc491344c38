#include "ui/board/tile-button.h"

#include <glib/gi18n.h>

#include "game/trait-phrases.h"
#include "ui/kit/click-filter.h"
#include "ui/kit/shorthand.h"

#define TURN_MS 8

struct _LlkTileButton {
    GtkToggleButton parent_instance;
    LlkTileArt *art;
    LlkSpot spot;
    LlkShownTile tile;
    LlkLook look;
    char *name;
    gboolean shows_focus;
    gboolean is_in_crowd;
    gboolean awaits_name;
};

G_DEFINE_FINAL_TYPE(LlkTileButton, llk_tile_button, GTK_TYPE_TOGGLE_BUTTON)

LlkSpot llk_tile_button_get_spot(LlkTileButton *self)
{
    return self->spot;
}

static const char *name_face(LlkFaces *faces, LlkCell cell)
{
    if (cell == LLK_CELL_STONE)
        return _("Stone");
    return cell == LLK_CELL_UNDEALT ? _("Hidden tile") : llk_faces_get_name(faces, cell);
}

char *llk_describe_trait_on(char *name, LlkTrait trait, LlkFuse fuse)
{
    if (trait == LLK_TRAIT_NONE)
        return name;

    g_autofree char *tile = name;

    /* Translators: a tile with its place, and what is special about it, such as "frozen". */
    return g_strdup_printf(C_("a special tile’s name", "%s, %s"), tile,
                           trait == LLK_TRAIT_FIRECRACKER && llk_fuse_is_spent(fuse)
                               ? C_("after a tile’s name", "with a spent firecracker")
                               : llk_phrase_trait_on_tile(trait));
}

char *llk_describe_tile(LlkFaces *faces, LlkShownTile tile, LlkSpot spot, const char *item)
{
    /* Translators: a tile as a screen reader names it: its picture, then where it is. */
    g_autofree char *name = g_strdup_printf(_("%s, row %d, column %d"), name_face(faces, tile.cell),
                                            spot.row, spot.column);

    return llk_describe_trait_on(
        /* Translators: a tile with its place, and the item that its pair earns in a race. */
        item != NULL ? g_strdup_printf(_("%s, item: %s"), name, item) : g_steal_pointer(&name),
        tile.trait, tile.fuse);
}

char *llk_name_cell(LlkFaces *faces, LlkShownTile tile, LlkSpot spot, const char *item)
{
    if (tile.cell == LLK_CELL_EMPTY)
        return g_strdup(_("Empty"));
    if (tile.cell == LLK_CELL_UNDEALT && tile.trait == LLK_TRAIT_NONE)
        return g_strdup(_("Hidden tile"));
    return llk_describe_tile(faces, tile, spot, item);
}

/* Not in the name, which would then be said again after every match. */
static void describe_fuse(LlkTileButton *self)
{
    g_autofree char *text =
        self->tile.fuse.left > 0 ? llk_phrase_fuse(self->tile.fuse.left) : g_strdup("");

    llk_widget_set_accessible_description(GTK_WIDGET(self), text);
}

static void update_name(LlkTileButton *self)
{
    g_autofree char *name = llk_name_cell(llk_tile_art_get_faces(self->art), self->tile, self->spot,
                                          llk_tile_art_get_badge_name(self->art, self->tile.cell));

    if (g_strcmp0(name, self->name) == 0)
        return;
    /* Not llk_widget_set_accessible_label(), whose two updates can be two events. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_free(self->name);
    self->name = g_steal_pointer(&name);
}

static GQueue unnamed;
static guint namer;

static gboolean take_turn(gpointer unused)
{
    const gint64 end = g_get_monotonic_time() + TURN_MS * G_TIME_SPAN_MILLISECOND;

    while (!g_queue_is_empty(&unnamed) && g_get_monotonic_time() < end) {
        LlkTileButton *self = g_queue_pop_head(&unnamed);

        self->awaits_name = FALSE;
        update_name(self);
    }
    if (!g_queue_is_empty(&unnamed))
        return G_SOURCE_CONTINUE;
    namer = 0;
    return G_SOURCE_REMOVE;
}

/* Telling a screen reader of 1,600 new names takes GTK half a second. */
static void rename_in_turn(LlkTileButton *self)
{
    if (!self->is_in_crowd || gtk_widget_is_focus(GTK_WIDGET(self))) {
        update_name(self);
    } else if (!self->awaits_name) {
        self->awaits_name = TRUE;
        g_queue_push_tail(&unnamed, self);
        if (namer == 0)
            namer = g_timeout_add(2 * TURN_MS, take_turn, NULL);
    }
}

static gboolean rename_later(gpointer self)
{
    update_name(self);
    return G_SOURCE_REMOVE;
}

void llk_tile_button_refresh(LlkTileButton *self)
{
    rename_in_turn(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void llk_tile_button_show(LlkTileButton *self, LlkShownTile tile, LlkLook look, gboolean playable)
{
    g_return_if_fail(LLK_IS_TILE_BUTTON(self));

    if (!llk_cell_is_tile(tile.cell))
        look = LLK_LOOK_PLAIN;
    else if (look == LLK_LOOK_FACE_DOWN)
        tile = (LlkShownTile){.cell = LLK_CELL_UNDEALT};
    if (tile.trait != LLK_TRAIT_FIRECRACKER)
        tile.fuse = (LlkFuse){0};

    const gboolean burnt = self->tile.fuse.left != tile.fuse.left;
    const gboolean changed =
        self->tile.cell != tile.cell || self->tile.trait != tile.trait || burnt;

    if (changed || self->look != look)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->tile = tile;
    if (burnt)
        describe_fuse(self);
    /* Once the focus has found a new place, or a screen reader would begin with "Empty". */
    if (changed && tile.cell == LLK_CELL_EMPTY && self->shows_focus)
        g_idle_add_full(G_PRIORITY_HIGH, rename_later, g_object_ref(self), g_object_unref);
    else if (changed)
        rename_in_turn(self);
    self->look = look;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self), look == LLK_LOOK_SELECTED);
    gtk_widget_set_sensitive(GTK_WIDGET(self), playable && llk_cell_is_tile(tile.cell));
}

void llk_tile_button_show_focus(LlkTileButton *self, gboolean visible)
{
    g_return_if_fail(LLK_IS_TILE_BUTTON(self));

    if (self->shows_focus != visible)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->shows_focus = visible;
}

static LlkLook get_look(LlkTileButton *self)
{
    const GtkStateFlags state = gtk_widget_get_state_flags(GTK_WIDGET(self));

    if (self->look != LLK_LOOK_PLAIN || state & GTK_STATE_FLAG_INSENSITIVE ||
        llk_trait_holds(self->tile.trait))
        return self->look;
    if (state & GTK_STATE_FLAG_ACTIVE)
        return LLK_LOOK_PRESSED;
    return state & GTK_STATE_FLAG_PRELIGHT ? LLK_LOOK_HOVERED : LLK_LOOK_PLAIN;
}

static void llk_tile_button_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkTileButton *self = LLK_TILE_BUTTON(widget);
    const graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                      (float)gtk_widget_get_height(widget));

    if (self->tile.cell == LLK_CELL_EMPTY) {
        /* GTK compares frames node by node, so a missing one would repaint all that follow. */
        g_autoptr(GskRenderNode) gap = gsk_color_node_new(&(const GdkRGBA){0}, &bounds);

        gtk_snapshot_append_node(snapshot, gap);
        return;
    }
    llk_tile_art_append(self->art, widget, snapshot, self->tile.cell, get_look(self), &bounds);
    llk_tile_art_append_trait(self->art, widget, snapshot, self->tile.trait, self->tile.fuse,
                              &bounds);
    if (self->shows_focus && gtk_widget_has_focus(widget))
        llk_tile_art_append(self->art, widget, snapshot, LLK_CELL_EMPTY, LLK_LOOK_FOCUS_RING,
                            &bounds);
}

static void llk_tile_button_state_flags_changed(GtkWidget *widget, GtkStateFlags previous)
{
    if (LLK_TILE_BUTTON(widget)->awaits_name && gtk_widget_is_focus(widget))
        update_name(LLK_TILE_BUTTON(widget));
    GTK_WIDGET_CLASS(llk_tile_button_parent_class)->state_flags_changed(widget, previous);
    gtk_widget_queue_draw(widget);
}

/* A plain button would first play a press for a quarter of a second, and ignore keys meanwhile. */
static void llk_tile_button_activate(GtkButton *button)
{
    g_signal_emit_by_name(button, "clicked");
}

static void llk_tile_button_finalize(GObject *object)
{
    if (LLK_TILE_BUTTON(object)->awaits_name)
        g_queue_remove(&unnamed, object);
    g_object_unref(LLK_TILE_BUTTON(object)->art);
    g_free(LLK_TILE_BUTTON(object)->name);
    G_OBJECT_CLASS(llk_tile_button_parent_class)->finalize(object);
}

static void llk_tile_button_class_init(LlkTileButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_tile_button_finalize;
    widget_class->snapshot = llk_tile_button_snapshot;
    widget_class->state_flags_changed = llk_tile_button_state_flags_changed;
    GTK_BUTTON_CLASS(klass)->activate = llk_tile_button_activate;
    GTK_BUTTON_CLASS(klass)->clicked = NULL;
    gtk_widget_class_set_css_name(widget_class, "tile");
}

static void llk_tile_button_init(LlkTileButton *self)
{
    llk_click_filter_allow_double(GTK_WIDGET(self));
}

LlkTileButton *llk_tile_button_new(LlkTileArt *art, LlkSpot spot, gboolean is_in_crowd)
{
    LlkTileButton *self = g_object_new(LLK_TYPE_TILE_BUTTON, NULL);

    self->art = g_object_ref(art);
    self->spot = spot;
    self->is_in_crowd = is_in_crowd;
    update_name(self);
    return self;
}
