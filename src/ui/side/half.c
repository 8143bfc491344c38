#include "ui/side/half.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "game/race/sides.h"
#include "ui/kit/shorthand.h"
#include "ui/race/items.h"
#include "ui/race/race-commentary.h"
#include "ui/race/race-phrases.h"
#include "ui/race/race-sign.h"
#include "ui/race/tray.h"
#include "ui/shell/celebration.h"
#include "ui/shell/window-audience.h"
#include "ui/side/hands-look.h"
#include "ui/widgets/figure.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/seat-look.h"

#define PORTRAIT 48
#define TIGHT_PORTRAIT 32
#define TROPHY 132
#define TIGHT_TROPHY 56
#define TIGHT_TRAY_PERCENT 80

static const LlkGridArea board_area = {0, 1, 2, 1};
static const LlkGridArea status_area = {0, 2, 2, 1};

struct _LlkHalf {
    GtkWidget parent_instance;
    LlkShell *shell;
    LlkRaceDriver *driver; /* this and the next two may be NULL */
    LlkRace *race;
    LlkRacer *racer;
    LlkWindowAudience *audience;
    LlkRaceCommentary *commentary;
    gint64 new_item_ms; /* when the player last earned an item, and which */
    LlkItem new_item;
    gboolean is_tight; /* so the status line lies over the board's top edge, and has only notes */

    GtkWidget *plate;
    GtkWidget *portrait;
    GtkWidget *name;
    GtkWidget *hands_icon;
    GtkWidget *hands;
    GtkWidget *pairs;
    GtkWidget *progress;
    LlkStatusLine *status;
    LlkArena *arena;
    LlkBoardView *board;
    LlkRaceSign *sign;
    GtkWidget *tools;
    LlkTray *tray;
    GtkWidget *victory;
    GtkWidget *trophy;
    GtkWidget *verdict;
    GtkWidget *time;
    LlkCelebration *celebration;
};

G_DEFINE_FINAL_TYPE(LlkHalf, llk_half, GTK_TYPE_WIDGET)

LlkBoardView *llk_half_get_board(LlkHalf *self)
{
    return self->board;
}

GtkWidget *llk_half_get_tray(LlkHalf *self)
{
    return GTK_WIDGET(self->tray);
}

static const char *get_name(LlkHalf *self)
{
    return llk_seat_get_shown_name(llk_racer_get_seat(self->racer));
}

static gboolean has_keys(LlkHalf *self)
{
    return self->race != NULL && llk_race_driver_get_hands(self->driver) == LLK_HANDS_KEYS &&
           !llk_racer_is_done(self->racer);
}

/* While the other plays on. After that the page has the result. */
static gboolean shows_victory(LlkHalf *self)
{
    return llk_racer_get_state(self->racer) == LLK_RACER_FINISHED && llk_race_is_on(self->race) &&
           !llk_race_is_paused(self->race);
}

static char *describe_guidance(LlkHalf *self)
{
    const gint64 now_ms = llk_race_get_time_ms(self->race);

    if (shows_victory(self))
        return g_strdup_printf(_("%s is still playing."),
                               llk_race_name_seat(self->race, !llk_racer_get_number(self->racer)));
    if (self->is_tight || llk_race_is_paused(self->race))
        return g_strdup("");
    if (now_ms < 0)
        return g_strdup(llk_hands_explain(llk_race_driver_get_hands(self->driver)));
    if (llk_racer_get_state(self->racer) == LLK_RACER_WAITING &&
        llk_racer_get_number(self->racer) != LLK_KEYS_SEAT)
        return g_strdup(_("The keyboard is slower, so it has a head start."));
    return llk_race_describe_guidance(
        self->driver, llk_board_view_get_shown_slide(self->board),
        now_ms < self->new_item_ms + LLK_ITEM_IS_NEW_MS ? self->new_item : LLK_ITEM_NONE);
}

static void show_victory(LlkHalf *self)
{
    gtk_widget_set_visible(self->victory, shows_victory(self));
    if (!shows_victory(self))
        return;

    g_auto(LlkCard) result = llk_race_describe_result(self->race, NULL);
    g_autofree char *time = llk_phrase_tenths(llk_racer_get_finish_ms(self->racer));

    llk_label_update(self->verdict, result.heading);
    llk_label_update(self->time, time);
}

static void update(LlkHalf *self)
{
    llk_race_sign_show(self->sign, self->race, self->racer);
    if (self->race == NULL)
        return;

    const int pairs = llk_racer_get_pairs_left(self->racer);
    g_autofree char *standing = llk_race_describe_rival(self->racer);
    g_autofree char *guidance = describe_guidance(self);

    llk_figure_set_number(LLK_FIGURE(self->pairs), _("Pairs left"), pairs);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  1 - (double)pairs / llk_race_get_setup(self->race)->proof->len);
    llk_widget_set_accessible_label(self->progress, standing);
    llk_status_line_set_text(self->status, guidance, LLK_STATUS_GUIDANCE,
                             shows_victory(self) ? "win.race-end" : NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "half.use-item",
                                  !llk_racer_is_done(self->racer) &&
                                      !llk_race_is_paused(self->race));
    /* Its button must not lie beneath the board. */
    llk_grid_place(self->status, self->is_tight && !shows_victory(self) ? board_area : status_area);
    llk_board_view_keep_cursor(self->board, has_keys(self));
    show_victory(self);
}

static void show_player(LlkHalf *self)
{
    const LlkHands hands = llk_race_driver_get_hands(self->driver);
    g_autofree char *label = g_strdup_printf(_("%s’s board"), get_name(self));

    llk_portrait_set_seat(self->portrait, llk_racer_get_seat(self->racer));
    llk_label_update(self->name, get_name(self));
    gtk_image_set_from_icon_name(GTK_IMAGE(self->hands_icon), llk_hands_get_icon(hands));
    llk_label_update(self->hands, llk_hands_get_title(hands));
    llk_widget_set_accessible_label(GTK_WIDGET(self), label);
    llk_window_audience_set_name(self->audience, get_name(self));
    llk_widget_set_style(GTK_WIDGET(self), "keys", hands == LLK_HANDS_KEYS);
}

static void show_marks(LlkHalf *self)
{
    llk_items_show_marks(self->racer, self->board);
}

static void show_look(LlkHalf *self)
{
    if (self->race == NULL)
        return;

    g_autoptr(LlkFaces) faces = llk_shell_new_faces(self->shell, llk_racer_get_game(self->racer));

    llk_board_view_set_look(self->board, faces, llk_shell_get_scene(self->shell));
}

static void on_item_earned(LlkHalf *self, LlkRacer *racer, LlkItem item)
{
    if (racer != self->racer)
        return;
    self->new_item = item;
    self->new_item_ms = llk_race_get_time_ms(self->race);
}

static void on_placed(LlkHalf *self, LlkRacer *racer)
{
    if (racer == self->racer && llk_racer_get_state(racer) == LLK_RACER_FINISHED)
        llk_celebration_start(self->celebration,
                              llk_racer_get_place(racer) == 1 ? LLK_MOMENT_THIRD_STAR
                                                              : LLK_MOMENT_WIN,
                              llk_shell_get_speaker(self->shell));
}

void llk_half_set_driver(LlkHalf *self, LlkRaceDriver *driver)
{
    g_return_if_fail(LLK_IS_HALF(self));

    if (self->race != NULL) {
        g_signal_handlers_disconnect_by_data(llk_racer_get_game(self->racer), self);
        g_signal_handlers_disconnect_by_data(self->racer, self);
        g_signal_handlers_disconnect_by_data(self->race, self);
    }
    g_clear_object(&self->commentary);
    llk_celebration_stop(self->celebration);
    llk_board_view_set_game(self->board, NULL);
    llk_window_audience_set_game(self->audience, NULL);
    llk_tray_set_driver(self->tray, driver);
    g_set_object(&self->driver, driver);
    self->race = driver != NULL ? llk_race_driver_get_race(driver) : NULL;
    self->racer = driver != NULL ? llk_race_driver_get_racer(driver) : NULL;
    self->new_item = LLK_ITEM_NONE;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "half.use-item", FALSE);
    if (driver != NULL) {
        LlkGame *game = llk_racer_get_game(self->racer);

        show_player(self);
        show_look(self);
        show_marks(self);
        llk_board_view_set_game(self->board, game);
        llk_window_audience_set_game(self->audience, game);
        llk_connect(self->race, "notify", update, self);
        llk_connect(self->race, "item-earned", on_item_earned, self);
        llk_connect(self->race, "placed", on_placed, self);
        llk_connect(self->racer, "notify", update, self);
        llk_connect(self->racer, "notify::tray", show_marks, self);
        llk_connect(game, "notify::penalty", update, self);
        self->commentary = llk_race_commentary_new(driver, llk_window_audience_get(self->audience));
    }
    update(self);
}

void llk_half_use_item(LlkHalf *self, int slot)
{
    g_return_if_fail(LLK_IS_HALF(self));

    llk_items_use(self->driver, slot, llk_window_audience_get(self->audience));
}

static void on_use_item(GtkWidget *half, const char *action, GVariant *number)
{
    llk_half_use_item(LLK_HALF(half), g_variant_get_int32(number) - 1);
}

void llk_half_arrange(LlkHalf *self, gboolean is_stacked)
{
    g_return_if_fail(LLK_IS_HALF(self));

    const gboolean is_short = llk_shell_is_short(self->shell);
    const gboolean has_tray_on_top = is_stacked || (is_short && !llk_shell_is_narrow(self->shell));

    self->is_tight = is_short || llk_shell_is_compact(self->shell);
    llk_widget_set_style(GTK_WIDGET(self), "tight", self->is_tight);
    llk_grid_place(self->plate, (LlkGridArea){0, 0, has_tray_on_top ? 1 : 2, 1});
    llk_grid_place(self->tools,
                   has_tray_on_top ? (LlkGridArea){1, 0, 1, 1} : (LlkGridArea){0, 3, 2, 1});
    llk_grid_place(self->arena, board_area);
    llk_grid_place(self->sign, board_area);
    llk_grid_place(self->victory, board_area);
    llk_grid_place(self->celebration, (LlkGridArea){0, 0, 2, 2});
    gtk_widget_set_valign(GTK_WIDGET(self->status), GTK_ALIGN_START);
    llk_portrait_set_size(
        self->portrait, self->is_tight ? TIGHT_PORTRAIT : llk_shell_magnify(self->shell, PORTRAIT));
    g_object_set(self->trophy, "size",
                 self->is_tight ? TIGHT_TROPHY : llk_shell_magnify(self->shell, TROPHY), NULL);
    llk_tray_arrange(self->tray, LLK_TRAY_SIZE,
                     self->is_tight ? TIGHT_TRAY_PERCENT
                                    : llk_shell_get_magnification(self->shell));
    update(self);
}

/* A hand that overshoots must not spoil the selection of the player at the keys. */
static gboolean keep_mouse_off(LlkHalf *self, GdkEvent *event)
{
    const GdkEventType type = gdk_event_get_event_type(event);

    if ((type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE && type != GDK_SCROLL) ||
        !has_keys(self))
        return GDK_EVENT_PROPAGATE;
    if (type == GDK_BUTTON_PRESS)
        llk_audience_write(llk_window_audience_get(self->audience),
                           _("This board is played with the keyboard."));
    return GDK_EVENT_STOP;
}

static GtkWidget *line_new(const char *style)
{
    GtkWidget *label = llk_label_new(NULL, style);

    g_object_set(label, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return label;
}

static GtkWidget *plate_new(LlkHalf *self)
{
    GtkWidget *plate = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "plate name-plate");
    GtkWidget *row = llk_box_add(plate, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL));

    self->portrait = llk_box_add(row, llk_portrait_new(NULL, PORTRAIT));

    GtkWidget *lines = llk_box_add(row, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL));

    g_object_set(lines, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    self->name = llk_box_add(lines, line_new("name"));

    GtkWidget *hands = llk_box_add(lines, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 4, "hands"));

    self->hands_icon = llk_box_add(hands, g_object_new(GTK_TYPE_IMAGE, "accessible-role",
                                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    self->hands = llk_box_add(hands, line_new(NULL));
    self->pairs = llk_box_add(row, g_object_new(LLK_TYPE_FIGURE, "valign", GTK_ALIGN_CENTER, NULL));
    self->progress = llk_box_add(plate, gtk_progress_bar_new());
    return plate;
}

static GtkWidget *victory_new(LlkHalf *self)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 2, "plate victory");

    g_object_set(box, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "visible", FALSE,
                 NULL);
    self->trophy = llk_box_add(box, llk_illustration_new("art/trophy.svg", TROPHY));
    self->verdict = llk_box_add(box, llk_paragraph_new(NULL, "verdict"));
    self->time = llk_box_add(box, llk_label_new(NULL, "numeric"));
    return box;
}

static gpointer add(GtkWidget *grid, gpointer child)
{
    gtk_grid_attach(GTK_GRID(grid), child, 0, 0, 1, 1);
    return child;
}

LlkHalf *llk_half_new(LlkShell *shell, int seat)
{
    LlkHalf *self = g_object_new(LLK_TYPE_HALF, "can-focus", seat == LLK_KEYS_SEAT, NULL);
    LlkBoardInput *input = llk_board_input_attach(self->board);

    self->shell = shell;
    self->audience = llk_window_audience_new(shell, self->arena, input, self->status);
    llk_board_input_share_screen(input);
    gtk_widget_add_css_class(GTK_WIDGET(self), seat == 0 ? "first" : "second");
    llk_connect(shell, "notify::scene", show_look, self);
    llk_connect(shell, "faces-changed", show_look, self);
    return self;
}

void llk_half_close(LlkHalf *self)
{
    g_return_if_fail(LLK_IS_HALF(self));

    g_signal_handlers_disconnect_by_data(self->shell, self);
    llk_half_set_driver(self, NULL);
    g_clear_object(&self->audience);
}

static void llk_half_dispose(GObject *object)
{
    llk_widget_unparent_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(llk_half_parent_class)->dispose(object);
}

static void llk_half_class_init(LlkHalfClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_half_dispose;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "half");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_install_action(widget_class, "half.use-item", "i", on_use_item);
}

static void llk_half_init(LlkHalf *self)
{
    GtkWidget *grid = gtk_grid_new();
    GtkEventController *filter = gtk_event_controller_legacy_new();

    gtk_widget_set_parent(grid, GTK_WIDGET(self));
    self->plate = add(grid, plate_new(self));
    self->status = add(grid, g_object_new(LLK_TYPE_STATUS_LINE, NULL));
    self->arena = add(grid, g_object_new(LLK_TYPE_ARENA, "hexpand", TRUE, "vexpand", TRUE, NULL));
    self->board = llk_arena_get_board(self->arena);
    self->sign = add(grid, g_object_new(LLK_TYPE_RACE_SIGN, NULL));
    self->celebration = add(grid, g_object_new(LLK_TYPE_CELEBRATION, NULL));
    self->victory = add(grid, victory_new(self));
    self->tools = add(grid, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "tools"));
    self->tray = LLK_TRAY(llk_box_add(self->tools, g_object_new(LLK_TYPE_TRAY, NULL)));
    g_object_set(self->tools, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    llk_tray_set_action(self->tray, "half.use-item");
    gtk_event_controller_set_propagation_phase(filter, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(filter, "event", G_CALLBACK(keep_mouse_off), self);
    gtk_widget_add_controller(GTK_WIDGET(self), filter);
}
