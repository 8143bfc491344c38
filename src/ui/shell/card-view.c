#include "ui/shell/card-view.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/phrases.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/shell/celebration.h"
#include "ui/shell/earnings-button.h"
#include "ui/widgets/figure.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/review-list.h"
#include "ui/widgets/stars.h"

#define LINE_CHARACTERS 26
/* A player sees a win coming. */
#define WIN_SETTLES_MS 300

struct _LlkCardView {
    AdwBin parent_instance;
    GtkWidget *plates;
    GtkWidget *box;
    GtkWidget *review; /* or NULL */
    GtkWidget *extra;
    GtkWidget *figures;
    GtkWidget *next_step;
    LlkFigure *score; /* these two are NULL without a time bonus */
    LlkFigure *bonus;
    int bonus_points;
    GString *spoken;
    guint guard_source;
    gboolean guards_keys;
    gboolean has_aside;
};

G_DEFINE_FINAL_TYPE(LlkCardView, llk_card_view, ADW_TYPE_BIN)

static void add_spoken(LlkCardView *self, const char *text)
{
    g_string_append_printf(self->spoken, "%s%s", self->spoken->len > 0 ? "\n" : "", text);
}

static void add_text(LlkCardView *self, const char *text, const char *style)
{
    if (text == NULL)
        return;
    gtk_label_set_max_width_chars(GTK_LABEL(llk_box_add(self->box, llk_paragraph_new(text, style))),
                                  LINE_CHARACTERS);
    add_spoken(self, text);
}

static void move_to_end(LlkCardView *self, GtkWidget *child)
{
    gtk_box_reorder_child_after(GTK_BOX(self->box), child, gtk_widget_get_last_child(self->box));
}

static void add_top(LlkCardView *self, const LlkCard *card, LlkShell *shell)
{
    const gboolean illustrated = !llk_shell_is_short(shell);
    const gboolean has_picture = illustrated && card->picture != NULL;
    const int picture_size = card->moment >= LLK_MOMENT_FINALE    ? 150
                             : card->moment == LLK_MOMENT_CHAPTER ? 112
                                                                  : 88;
    const int star_size = illustrated && !has_picture ? 56 : 30;

    if (has_picture)
        llk_box_add(self->box,
                    llk_illustration_new(card->picture, llk_shell_magnify(shell, picture_size)));
    if (card->stars > 0)
        llk_box_add(self->box, llk_stars_new(card->stars, llk_shell_magnify(shell, star_size)));
    add_text(self, card->heading, "title-1");
    if (card->stars > 0) {
        g_autofree char *stars = llk_phrase_stars(card->stars);

        add_spoken(self, stars);
    }
    add_text(self, card->highlight, "title-4");
    add_text(self, card->remark, "dim-label");
}

static void add_earnings(LlkCardView *self, const LlkEarnings *earnings)
{
    g_autofree char *spoken = llk_earnings_describe(earnings);

    llk_box_add(self->box, llk_earnings_button_new(earnings));
    add_spoken(self, spoken);
}

static void add_figure(LlkCardView *self, const LlkCardFigure *figure)
{
    GtkWidget *widget = llk_box_add(self->figures, g_object_new(LLK_TYPE_FIGURE, NULL));

    llk_figure_set(LLK_FIGURE(widget), figure->caption, figure->value);
    llk_widget_set_style(widget, "record", figure->is_record);

    g_autofree char *text = llk_figure_describe(LLK_FIGURE(widget));
    add_spoken(self, text);
    if (figure->time_bonus > 0) {
        self->score = LLK_FIGURE(widget);
        self->bonus_points = figure->time_bonus;
    }
}

static void add_bonus(LlkCardView *self)
{
    g_autofree char *points = g_strdup_printf("+%d", self->bonus_points);

    self->bonus = g_object_new(LLK_TYPE_FIGURE, "halign", GTK_ALIGN_CENTER, "spacing", 8, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->bonus), GTK_ORIENTATION_HORIZONTAL);
    gtk_widget_add_css_class(llk_box_add(self->box, GTK_WIDGET(self->bonus)), "bonus");
    llk_figure_set(self->bonus, _("Time bonus"), points);
}

static GtkWidget *button_new(const LlkCardButton *button, const char *style)
{
    GtkWidget *widget = gtk_button_new_with_label(button->label);

    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(widget), button->action);
    gtk_widget_add_css_class(widget, "pill");
    gtk_widget_add_css_class(widget, style);
    return widget;
}

static void add_buttons(LlkCardView *self, const LlkCard *card)
{
    for (int i = 0; i < card->n_buttons; i++) {
        const char *style = card->buttons[i].stands_out ? "outlined" : "flat";
        GtkWidget *button = llk_box_add(
            self->box, button_new(&card->buttons[i], i == 0 ? "suggested-action" : style));

        if (i == 0)
            self->next_step = button;
    }
}

static void add_links(LlkCardView *self, const LlkCard *card)
{
    GtkWidget *row = NULL;

    for (int i = 0; i < card->n_links; i++) {
        if (i % 2 == 0) {
            row = llk_box_add(self->box, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 4, "links"));
            gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
        }
        llk_box_add(row, button_new(&card->links[i], "flat"));
    }
}

LlkCardView *llk_card_view_new(const LlkCard *card, LlkShell *shell)
{
    static const char *const styles[] = {
        [LLK_MOMENT_NONE] = "plain",
        [LLK_MOMENT_WIN] = "win",
        [LLK_MOMENT_THIRD_STAR] = "third-star",
        [LLK_MOMENT_CHAPTER] = "chapter",
        [LLK_MOMENT_FINALE] = "finale",
    };
    LlkCardView *self = g_object_new(LLK_TYPE_CARD_VIEW, NULL);

    /* In the middle of a narrow window it would cover the animal that comes out for a win. */
    if (card->moment != LLK_MOMENT_NONE && llk_shell_is_narrow(shell))
        gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_START);
    add_top(self, card, shell);
    if (llk_earnings_any(&card->earned))
        add_earnings(self, &card->earned);
    move_to_end(self, self->extra);
    if (card->review != NULL)
        self->review = llk_box_add(self->box, llk_review_list_new(card->review, self->spoken));
    move_to_end(self, self->figures);
    gtk_widget_set_visible(self->figures, card->n_figures > 0);
    for (int i = 0; i < card->n_figures; i++)
        add_figure(self, &card->figures[i]);
    if (self->score != NULL)
        add_bonus(self);
    add_text(self, card->praise, "record-text");
    add_text(self, card->footnote, "dim-label");
    add_buttons(self, card);
    add_links(self, card);
    gtk_widget_add_css_class(self->box, styles[card->moment]);
    return self;
}

void llk_card_view_set_extra(LlkCardView *self, GtkWidget *extra)
{
    adw_bin_set_child(ADW_BIN(self->extra), extra);
    gtk_widget_set_visible(self->extra, extra != NULL);
}

static void add_plate(LlkCardView *self, GtkWidget *review, GtkWidget *previous)
{
    gtk_widget_add_css_class(review, "screen");
    gtk_widget_add_css_class(review, "plate");
    gtk_widget_set_valign(review, GTK_ALIGN_CENTER);
    gtk_box_insert_child_after(GTK_BOX(self->plates), review, previous);
}

void llk_card_view_put_review_aside(LlkCardView *self)
{
    if (self->review == NULL)
        return;

    g_autoptr(GtkWidget) review = g_object_ref(self->review);

    gtk_box_remove(GTK_BOX(self->box), review);
    add_plate(self, review, self->box);
}

void llk_card_view_add_review(LlkCardView *self, const LlkWordReview *review, GtkPackType side,
                              LlkShell *shell)
{
    GtkWidget *list = llk_review_list_new(review, self->spoken);

    if (llk_shell_is_narrow(shell))
        gtk_box_insert_child_after(GTK_BOX(self->box), list,
                                   gtk_widget_get_prev_sibling(self->figures));
    else
        add_plate(self, list, side == GTK_PACK_START ? NULL : self->box);
}

void llk_card_view_set_aside(LlkCardView *self, GtkWidget *aside, LlkShell *shell)
{
    self->has_aside = TRUE;
    add_spoken(self, llk_widget_get_accessible_description(aside));
    if (llk_shell_is_narrow(shell)) {
        g_object_set(self->plates, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
        g_object_set(gtk_widget_get_parent(self->plates), "scroll-to-focus", TRUE, NULL);
        llk_box_add(self->plates, aside);
        return;
    }

    g_autoptr(GtkWidget) scroller = g_object_ref(adw_bin_get_child(ADW_BIN(self)));
    GtkWidget *both = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, NULL);

    adw_bin_set_child(ADW_BIN(self), both);
    llk_box_add(both, scroller);
    llk_box_add(both, aside);
}

gboolean llk_card_view_has_aside(LlkCardView *self)
{
    return self->has_aside;
}

const char *llk_card_view_get_spoken(LlkCardView *self)
{
    return self->spoken->str;
}

static gboolean on_guard_over(gpointer data)
{
    LLK_CARD_VIEW(data)->guard_source = 0;
    gtk_widget_set_can_target(data, TRUE);
    return G_SOURCE_REMOVE;
}

void llk_card_view_guard(LlkCardView *self, guint duration_ms, gboolean keys)
{
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
    self->guards_keys = keys;
    self->guard_source = g_timeout_add(duration_ms, on_guard_over, self);
}

void llk_card_view_arrive(LlkCardView *self)
{
    const gboolean waits = llk_animations_enabled(GTK_WIDGET(self));

    llk_widget_set_style(self->box, "arriving", waits);
    llk_card_view_guard(self, waits ? LLK_WIN_BEAT_MS : WIN_SETTLES_MS, FALSE);
    if (self->score != NULL) {
        llk_figure_count_up(self->score, self->bonus_points, LLK_WIN_BEAT_MS);
        llk_figure_count_up(self->bonus, self->bonus_points, LLK_WIN_BEAT_MS);
    }
}

static gboolean on_key(const LlkCardView *self, guint keyval)
{
    return self->guard_source != 0 && self->guards_keys &&
           (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter);
}

static gboolean llk_card_view_grab_focus(GtkWidget *widget)
{
    GtkWidget *next_step = LLK_CARD_VIEW(widget)->next_step;

    return next_step != NULL && gtk_widget_grab_focus(next_step);
}

/* GTK would stop at the card itself, which leads to its next step: Tab would skip what comes before
 * that, and Shift+Tab would never get out. */
static gboolean llk_card_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(adw_bin_get_child(ADW_BIN(widget)), direction);
}

static void llk_card_view_finalize(GObject *object)
{
    LlkCardView *self = LLK_CARD_VIEW(object);

    g_clear_handle_id(&self->guard_source, g_source_remove);
    g_string_free(self->spoken, TRUE);
    G_OBJECT_CLASS(llk_card_view_parent_class)->finalize(object);
}

static void llk_card_view_class_init(LlkCardViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_card_view_finalize;
    widget_class->grab_focus = llk_card_view_grab_focus;
    widget_class->focus = llk_card_view_focus;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/shell/card-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkCardView, plates);
    gtk_widget_class_bind_template_child(widget_class, LlkCardView, box);
    gtk_widget_class_bind_template_child(widget_class, LlkCardView, extra);
    gtk_widget_class_bind_template_child(widget_class, LlkCardView, figures);
}

static void llk_card_view_init(LlkCardView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->spoken = g_string_new(NULL);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
