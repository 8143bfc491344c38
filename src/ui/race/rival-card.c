#include "ui/race/rival-card.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "ui/art/palette.h"
#include "ui/kit/compat.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/race/item-look.h"
#include "ui/race/miniature.h"
#include "ui/race/race-phrases.h"
#include "ui/widgets/flat-bin.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/seat-look.h"

#define PORTRAIT 34
#define BAR_PORTRAIT 26
#define EFFECT 24
#define BAR_EFFECT 16
#define SIGHTS_COLOR 0xe03131

struct _LlkRivalCard {
    GtkButton parent_instance;
    LlkRaceDriver *driver;
    LlkRacer *racer;
    LlkRivalForm form;
    guint tick_callback;
    GtkWidget *portrait;
    GtkWidget *sights;
    GtkWidget *lines;
    GtkWidget *standing;
    GtkWidget *effect;
    GtkWidget *place;
    GtkWidget *miniature;
    GtkWidget *progress;
};

G_DEFINE_FINAL_TYPE(LlkRivalCard, llk_rival_card, GTK_TYPE_BUTTON)

static const LlkRaceSetup *get_setup(LlkRivalCard *self)
{
    return llk_race_get_setup(llk_race_driver_get_race(self->driver));
}

static gboolean can_aim(LlkRivalCard *self)
{
    return llk_race_setup_has_items(get_setup(self));
}

static gboolean is_target(LlkRivalCard *self)
{
    return can_aim(self) &&
           !llk_racer_is_done(llk_race_get_own_racer(llk_race_driver_get_race(self->driver))) &&
           llk_race_driver_get_target(self->driver) == llk_racer_get_number(self->racer);
}

static gboolean is_picked(LlkRivalCard *self)
{
    return is_target(self) && llk_race_driver_get_picked(self->driver) != LLK_NO_SEAT;
}

static gboolean has_place(LlkRivalCard *self)
{
    return llk_race_knows_places(llk_race_driver_get_race(self->driver));
}

static char *describe_standing(LlkRivalCard *self)
{
    const int pairs = llk_racer_get_pairs_left(self->racer);

    if (llk_racer_get_finish_ms(self->racer) >= 0)
        return llk_phrase_duration((int)(llk_racer_get_finish_ms(self->racer) / 1000));
    return self->form == LLK_RIVAL_BAR ? g_strdup_printf("%d", pairs)
                                       : llk_phrase_pairs_left(pairs);
}

static void show_accessibly(LlkRivalCard *self)
{
    const LlkSeat *seat = llk_racer_get_seat(self->racer);
    const LlkItem effect = llk_racer_get_effect(self->racer);
    g_autofree char *name = llk_race_describe_rival(self->racer);
    g_autoptr(GString) description =
        g_string_new(seat->kind == LLK_SEAT_COMPUTER ? _("Computer") : NULL);

    if (has_place(self))
        llk_phrase_append(description,
                          g_strdup_printf(_("Place %d"), llk_racer_get_place(self->racer)));
    if (llk_racer_get_state(self->racer) == LLK_RACER_RETIRED)
        llk_phrase_append(description, g_strdup(_("Out of the race")));
    if (effect != LLK_ITEM_NONE)
        llk_phrase_append(description, g_strdup(llk_item_get_title(effect)));
    if (is_target(self))
        llk_phrase_append(description, g_strdup(_("Your target")));
    llk_widget_set_accessible_label(GTK_WIDGET(self), name);
    llk_widget_set_accessible_description(GTK_WIDGET(self), description->str);
}

static void update(LlkRivalCard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const LlkRacerState state = llk_racer_get_state(self->racer);
    const int pairs = llk_racer_get_pairs_left(self->racer);
    const int all = MAX((int)get_setup(self)->proof->len, 1);
    const int place = llk_racer_get_place(self->racer);
    const LlkItem effect = llk_racer_get_effect(self->racer);
    g_autofree char *standing = describe_standing(self);
    g_autofree char *number = g_strdup_printf("%d", place);

    llk_label_update(self->standing, standing);
    llk_label_update(self->place, has_place(self) ? number : "–");
    llk_item_show(effect, self->effect);
    gtk_widget_set_visible(self->effect, effect != LLK_ITEM_NONE);
    gtk_widget_set_visible(self->sights, is_target(self));
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  MAX(all - pairs, 0) / (double)all);
    llk_widget_set_style(self->progress, "empty", pairs >= all);
    llk_widget_set_style(self->place, "first", has_place(self) && place == 1 && pairs < all);
    llk_widget_set_style(widget, "closing",
                         state == LLK_RACER_RACING && pairs > 0 && pairs <= LLK_LAST_PAIRS &&
                             pairs < all);
    llk_widget_set_style(widget, "finished", pairs == 0);
    llk_widget_set_style(widget, "retired",
                         state == LLK_RACER_RETIRED && llk_race_get_phase(llk_race_driver_get_race(
                                                           self->driver)) != LLK_RACE_OVER);
    llk_widget_set_style(widget, "picked", is_picked(self));
    show_accessibly(self);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    LlkRivalCard *self = LLK_RIVAL_CARD(widget);

    self->tick_callback = 0;
    update(self);
    return G_SOURCE_REMOVE;
}

static void update_soon(LlkRivalCard *self)
{
    if (self->tick_callback == 0)
        self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static void draw_sights(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    const double radius = width / 2.0;

    cairo_translate(cr, radius, height / 2.0);
    cairo_arc(cr, 0, 0, radius - 1, 0, 2 * G_PI);
    for (int i = 0; i < 4; i++) {
        cairo_move_to(cr, radius, 0);
        cairo_line_to(cr, radius * 0.62, 0);
        cairo_rotate(cr, G_PI_2);
    }
    llk_paint_color(cr, SIGHTS_COLOR, 1);
    cairo_stroke(cr);
}

void llk_rival_card_set_form(LlkRivalCard *self, LlkRivalForm form)
{
    const gboolean is_bar = form == LLK_RIVAL_BAR;

    self->form = form;
    llk_widget_set_style(GTK_WIDGET(self), "bar", is_bar);
    llk_portrait_set_size(self->portrait, is_bar ? BAR_PORTRAIT : PORTRAIT);
    g_object_set(self->effect, "size", is_bar ? BAR_EFFECT : EFFECT, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->lines),
                                   is_bar ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    gtk_label_set_ellipsize(GTK_LABEL(self->standing),
                            is_bar ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    gtk_widget_set_visible(self->place, !is_bar);
    gtk_widget_set_visible(self->progress, form != LLK_RIVAL_WITH_BOARD);
    gtk_widget_set_visible(self->miniature, form == LLK_RIVAL_WITH_BOARD);
    gtk_widget_set_vexpand(gtk_widget_get_parent(self->lines), form != LLK_RIVAL_WITH_BOARD);
    update(self);
}

static void llk_rival_card_clicked(GtkButton *button)
{
    LlkRivalCard *self = LLK_RIVAL_CARD(button);

    if (can_aim(self) && !llk_racer_is_done(self->racer))
        llk_race_driver_pick(self->driver,
                             is_picked(self) ? LLK_NO_SEAT : llk_racer_get_number(self->racer));
}

static GtkWidget *add_line(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = llk_box_add(box, llk_label_new(text, style));

    g_object_set(label, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return label;
}

static void add_head(LlkRivalCard *self, GtkWidget *box)
{
    const LlkSeat *seat = llk_racer_get_seat(self->racer);
    GtkWidget *head = llk_box_add(box, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "head"));
    GtkWidget *frame = llk_box_add(head, gtk_overlay_new());

    self->portrait = llk_portrait_new(seat, PORTRAIT);
    self->sights = gtk_drawing_area_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->sights), draw_sights, NULL, NULL);
    g_object_set(frame, "child", llk_flat_bin_new(self->portrait), "valign", GTK_ALIGN_CENTER,
                 NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), self->sights);
    self->lines = llk_box_add(head, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "lines"));
    gtk_widget_set_valign(self->lines, GTK_ALIGN_CENTER);
    gtk_widget_set_hexpand(add_line(self->lines, llk_seat_get_shown_name(seat), "name"), TRUE);
    self->standing = add_line(self->lines, NULL, "standing numeric");
    self->effect = llk_box_add(head, llk_illustration_new(NULL, EFFECT));
    self->place = llk_box_add(head, llk_label_new(NULL, "place numeric"));
    gtk_widget_set_valign(self->place, GTK_ALIGN_CENTER);
}

static void add_tooltip(LlkRivalCard *self)
{
    const LlkSeat *seat = llk_racer_get_seat(self->racer);
    g_autoptr(GString) tooltip = g_string_new(llk_seat_get_shown_name(seat));

    if (seat->kind == LLK_SEAT_COMPUTER)
        llk_phrase_append(tooltip, g_strdup(_("Computer")));
    if (can_aim(self))
        llk_phrase_append(tooltip, g_strdup(_("Click to aim (T)")));
    llk_widget_set_tooltip(GTK_WIDGET(self), tooltip->str);
}

LlkRivalCard *llk_rival_card_new(LlkRaceDriver *driver, int seat, LlkTileArt *art)
{
    LlkRace *race = llk_race_driver_get_race(driver);
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    LlkRivalCard *self =
        g_object_new(LLK_TYPE_RIVAL_CARD, "child", box, "focus-on-click", FALSE, NULL);

    self->driver = g_object_ref(driver);
    self->racer = llk_race_get_racer(race, seat);
    add_head(self, box);
    self->miniature = llk_box_add(box, llk_miniature_new(race, seat, art));
    self->progress = llk_box_add(box, g_object_new(GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    add_tooltip(self);
    llk_connect(self->racer, "notify", update_soon, self);
    llk_connect(driver, "notify", update_soon, self);
    llk_connect(race, "placed", update_soon, self);
    llk_connect(race, "notify::contact", update_soon, self);

    update(self);
    return self;
}

static void llk_rival_card_finalize(GObject *object)
{
    g_object_unref(LLK_RIVAL_CARD(object)->driver);
    G_OBJECT_CLASS(llk_rival_card_parent_class)->finalize(object);
}

static void llk_rival_card_class_init(LlkRivalCardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_rival_card_finalize;
    GTK_BUTTON_CLASS(klass)->clicked = llk_rival_card_clicked;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "rival");
}

static void llk_rival_card_init(LlkRivalCard *self)
{
}
