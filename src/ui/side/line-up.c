#include "ui/side/line-up.h"

#include <glib/gi18n.h>

#include "ui/kit/click-filter.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/race/race-phrases.h"
#include "ui/side/hands-look.h"
#include "ui/side/players-dialog.h"
#include "ui/widgets/seat-look.h"

#define PORTRAIT 64
#define SMALL_PORTRAIT 36
#define COLUMN_CHARACTERS 15
#define STEP_PERCENT 20

typedef struct {
    GtkWidget *button;
    GtkWidget *portrait;
    GtkWidget *name;
    GtkWidget *icon;
    GtkWidget *hands;
    GtkWidget *explanation;
} Player;

struct _LlkLineUp {
    GtkBox parent_instance;
    LlkShell *shell;
    LlkLocalRace *races;
    Player players[LLK_N_HALVES];
    GtkWidget *by_keys;
    GtkWidget *by_touch;
    GtkWidget *less;
    GtkWidget *head_start;
    GtkWidget *more;
};

G_DEFINE_FINAL_TYPE(LlkLineUp, llk_line_up, GTK_TYPE_BOX)

static char *describe_head_start(LlkRace *race)
{
    const LlkSeat *seats = llk_race_get_setup(race)->seats;
    const int leader = seats[1].head_start_ms > 0 ? 1 : 0;
    const int seconds = seats[leader].head_start_ms / 1000;

    if (seconds == 0)
        return g_strdup(_("Both start together."));
    return g_strdup_printf(
        ngettext("%s starts %d second ahead.", "%s starts %d seconds ahead.", (gulong)seconds),
        llk_race_name_seat(race, leader), seconds);
}

static char *describe_player(LlkLocalRace *races, int seat)
{
    /* Translators: a player, and how that player plays. */
    return g_strdup_printf(
        C_("spoken to a player", "%s: %s"),
        llk_race_name_seat(llk_local_race_get_race(races), seat),
        llk_hands_explain(llk_sides_get_hands(llk_local_race_get_sides(races), seat)));
}

char *llk_line_up_describe(LlkLocalRace *races)
{
    g_autofree char *first = describe_player(races, 0);
    g_autofree char *second = describe_player(races, 1);
    g_autofree char *head_start = describe_head_start(llk_local_race_get_race(races));

    return g_strjoin("\n", first, second, head_start, NULL);
}

static void show_player(LlkLineUp *self, LlkRace *race, int seat)
{
    const Player *player = &self->players[seat];
    const LlkHands hands = llk_sides_get_hands(llk_local_race_get_sides(self->races), seat);
    g_autofree char *spoken = describe_player(self->races, seat);

    llk_portrait_set_seat(player->portrait, &llk_race_get_setup(race)->seats[seat]);
    llk_label_update(player->name, llk_race_name_seat(race, seat));
    gtk_image_set_from_icon_name(GTK_IMAGE(player->icon), llk_hands_get_icon(hands));
    llk_label_update(player->hands, llk_hands_get_title(hands));
    llk_label_update(player->explanation, llk_hands_explain(hands));
    llk_widget_set_accessible_label(player->button, spoken);
}

static void update(LlkLineUp *self)
{
    LlkRace *race = llk_local_race_get_race(self->races);
    const LlkSides sides = llk_local_race_get_sides(self->races);

    if (race == NULL || llk_local_race_get_opponent(self->races) != LLK_AGAINST_NEIGHBOUR)
        return;

    g_autofree char *head_start = describe_head_start(race);

    for (int seat = 0; seat < LLK_N_HALVES; seat++)
        show_player(self, race, seat);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(sides.by_touch ? self->by_touch : self->by_keys),
                                 TRUE);
    llk_label_update(self->head_start, head_start);
    /* They keep their room, so that nothing moves under a finger. */
    gtk_widget_set_child_visible(self->less, !sides.by_touch);
    gtk_widget_set_child_visible(self->more, !sides.by_touch);
}

static void on_hands_toggled(LlkLineUp *self)
{
    LlkSides sides = llk_local_race_get_sides(self->races);

    if (sides.by_touch == gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->by_touch)))
        return;
    sides.by_touch = !sides.by_touch;
    llk_local_race_set_sides(self->races, sides);

    g_autofree char *spoken = llk_line_up_describe(self->races);

    llk_shell_say(self->shell, spoken);
}

static void on_step(LlkLineUp *self, GtkWidget *button)
{
    LlkSides sides = llk_local_race_get_sides(self->races);

    sides.head_start_percent =
        CLAMP(sides.head_start_percent + (button == self->more ? STEP_PERCENT : -STEP_PERCENT),
              -LLK_MAX_HEAD_START_PERCENT, LLK_MAX_HEAD_START_PERCENT);
    llk_local_race_set_sides(self->races, sides);
    llk_shell_say(self->shell, gtk_label_get_text(GTK_LABEL(self->head_start)));
}

static void seat_anew(LlkLocalRace *races)
{
    llk_local_race_set_sides(races, llk_local_race_get_sides(races));
}

static void on_player_clicked(LlkLineUp *self, GtkWidget *button)
{
    GtkWindow *dialog = llk_players_dialog_new(button == self->players[1].button);

    llk_connect(dialog, "chosen", seat_anew, self->races);
    llk_shell_present_dialog(self->shell, dialog);
}

static GtkWidget *player_new(LlkLineUp *self, int seat)
{
    Player *player = &self->players[seat];
    const gboolean is_small = llk_shell_is_short(self->shell) || llk_shell_is_compact(self->shell);
    GtkWidget *column = llk_box_new(GTK_ORIENTATION_VERTICAL, 2, NULL);

    player->portrait = llk_box_add(
        column, llk_portrait_new(NULL, is_small ? SMALL_PORTRAIT
                                                : llk_shell_magnify(self->shell, PORTRAIT)));
    player->name = llk_box_add(column, llk_label_new(NULL, "name"));

    GtkWidget *hands = llk_box_add(column, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 5, "hands"));

    gtk_widget_set_halign(hands, GTK_ALIGN_CENTER);
    player->icon = llk_box_add(hands, g_object_new(GTK_TYPE_IMAGE, "accessible-role",
                                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    player->hands = llk_box_add(hands, llk_label_new(NULL, NULL));
    player->explanation = llk_box_add(column, llk_paragraph_new(NULL, "explanation"));
    g_object_set(player->name, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    g_object_set(player->explanation, "max-width-chars", COLUMN_CHARACTERS, "yalign", 0.0F,
                 "visible", !llk_shell_is_short(self->shell), NULL);
    player->button = g_object_new(GTK_TYPE_BUTTON, "child", column, NULL);
    gtk_widget_add_css_class(player->button, seat == 0 ? "first" : "second");
    llk_widget_set_tooltip(player->button, _("Change the name or the picture"));
    llk_connect(player->button, "clicked", on_player_clicked, self);
    return player->button;
}

static GtkWidget *step_new(LlkLineUp *self, const char *sign, const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", sign, "valign", GTK_ALIGN_CENTER,
                                     "focus-on-click", FALSE, NULL);

    gtk_widget_add_css_class(button, "circular");
    llk_widget_set_tooltip(button, label);
    llk_widget_set_accessible_label(button, label);
    llk_click_filter_allow_double(button);
    llk_connect(button, "clicked", on_step, self);
    return button;
}

static GtkWidget *toggle_new(const char *label, GtkWidget *group)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", llk_paragraph_new(label, NULL), "group",
                     group, "focus-on-click", FALSE, NULL);

    llk_widget_set_accessible_label(button, label);
    return button;
}

static GtkWidget *add_row(LlkLineUp *self, int spacing, const char *style)
{
    return llk_box_add(GTK_WIDGET(self), llk_box_new(GTK_ORIENTATION_HORIZONTAL, spacing, style));
}

GtkWidget *llk_line_up_new(LlkShell *shell, LlkLocalRace *races)
{
    LlkLineUp *self = g_object_new(LLK_TYPE_LINE_UP, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "spacing", 6, "hexpand", FALSE, NULL);
    GtkWidget *players = add_row(self, 8, "players");
    GtkWidget *hands = add_row(self, 0, "linked");
    GtkWidget *head_start = add_row(self, 4, "head-start");

    self->shell = shell;
    self->races = races;
    gtk_box_set_homogeneous(GTK_BOX(players), TRUE);
    gtk_box_set_homogeneous(GTK_BOX(hands), TRUE);
    for (int seat = 0; seat < LLK_N_HALVES; seat++)
        llk_box_add(players, player_new(self, seat));
    self->by_keys = llk_box_add(hands, toggle_new(_("Keyboard and Mouse"), NULL));
    self->by_touch = llk_box_add(hands, toggle_new(_("Touch Screen"), self->by_keys));
    self->less = llk_box_add(head_start, step_new(self, "−", _("Start the Mouse Sooner")));
    self->head_start = llk_box_add(head_start, llk_paragraph_new(NULL, "numeric"));
    self->more = llk_box_add(head_start, step_new(self, "+", _("Start the Keyboard Sooner")));
    g_object_set(self->head_start, "hexpand", TRUE, "max-width-chars", 1, NULL);
    update(self);
    llk_connect(self->by_touch, "toggled", on_hands_toggled, self);
    llk_connect(races, "race-changed", update, self);
    return GTK_WIDGET(self);
}

static void llk_line_up_class_init(LlkLineUpClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "lineup");
}

static void llk_line_up_init(LlkLineUp *self)
{
}
