#include "ui/side/side-page.h"

#include <glib/gi18n.h>

#include "game/modes/race.h"
#include "game/phrases.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/race/flights.h"
#include "ui/race/item-look.h"
#include "ui/race/items.h"
#include "ui/race/podium.h"
#include "ui/race/race-dialog.h"
#include "ui/race/race-page.h"
#include "ui/race/race-phrases.h"
#include "ui/shell/card-view.h"
#include "ui/shell/tool.h"
#include "ui/side/half.h"
#include "ui/side/line-up.h"
#include "ui/side/side-keys.h"

/* The player who is still at it has a finger or a key on its way down. */
#define RESULT_SETTLES_MS 900

typedef enum {
    CARD_NONE,
    CARD_LINE_UP,
    CARD_PAUSE,
    CARD_RESULT,
} CardKind;

struct _LlkSidePage {
    LlkPage parent_instance;
    LlkShell *shell;
    LlkLocalRace *races;
    LlkRace *race; /* or NULL */
    GtkEventController *keys;
    GtkOverlay *stage;
    GtkWidget *details;
    GtkWidget *score;
    GtkWidget *time;
    GtkWidget *row;
    LlkHalf *halves[LLK_N_HALVES];
    LlkFlights *flights;
    LlkCardView *card; /* or NULL */
    guint64 card_seed; /* of the deal that it was made for */
    CardKind card_kind;
};

G_DEFINE_FINAL_TYPE(LlkSidePage, llk_side_page, LLK_TYPE_PAGE)

/* A touch screen is the first guess, and the players' own choice stays after that. */
static LlkLocalRace *get_races(LlkShell *shell)
{
    static const char guessed[] = "llk-sides-guessed";
    LlkLocalRace *races = llk_race_page_get_races(shell);
    GdkSeat *seat = gdk_display_get_default_seat(gdk_display_get_default());

    if (g_object_get_data(G_OBJECT(races), guessed) == NULL)
        llk_local_race_set_sides(
            races, (LlkSides){(gdk_seat_get_capabilities(seat) & GDK_SEAT_CAPABILITY_TOUCH) != 0,
                              LLK_USUAL_HEAD_START_PERCENT});
    g_object_set_data(G_OBJECT(races), guessed, races);
    return races;
}

void llk_side_page_start(LlkShell *shell)
{
    if (!llk_local_race_is_under_way(llk_shell_get_store(shell), LLK_AGAINST_NEIGHBOUR))
        llk_local_race_deal_side_by_side(get_races(shell), TRUE);
    llk_session_switch_mode(llk_shell_get_session(shell), &llk_side_by_side_mode);
    llk_shell_show_page(shell, LLK_PAGE_OF_THE_MODE);
}

static LlkRacer *get_keys_racer(LlkSidePage *self)
{
    return llk_race_get_racer(self->race, LLK_KEYS_SEAT);
}

static gboolean has_winner(LlkSidePage *self)
{
    return llk_racer_get_state(llk_race_get_racer_in_place(self->race, 1)) == LLK_RACER_FINISHED;
}

/* The store counts a win once both are done, but the players count it at once. */
static LlkSeriesScore get_score(LlkSidePage *self)
{
    LlkSeriesScore score = llk_race_series_get_score(llk_shell_get_store(self->shell), self->race);

    if (llk_race_is_on(self->race) && has_winner(self))
        ++*(llk_race_get_leader(self->race) == 0 ? &score.own : &score.rival);
    return score;
}

static void show_score(LlkSidePage *self)
{
    const LlkSeriesScore score = get_score(self);
    g_autofree char *text = g_strdup_printf("%d – %d", score.own, score.rival);
    g_autofree char *spoken = llk_race_describe_pair_series(self->race, score);

    llk_label_update(self->score, text);
    llk_widget_set_accessible_description(self->score, spoken != NULL ? spoken : "");
}

static CardKind find_card_kind(LlkSidePage *self)
{
    if (self->race == NULL)
        return CARD_NONE;
    if (!llk_race_is_on(self->race))
        return CARD_RESULT;
    if (!llk_race_is_paused(self->race))
        return CARD_NONE;
    return llk_race_get_time_ms(self->race) > 0 ? CARD_PAUSE : CARD_LINE_UP;
}

static LlkCard describe_card(LlkSidePage *self)
{
    LlkCard card = self->card_kind == CARD_RESULT ? llk_race_describe_result(self->race, NULL)
                                                  : llk_race_describe_pause(self->race);

    if (self->card_kind != CARD_RESULT)
        g_clear_pointer(&card.remark, g_free);
    if (self->card_kind == CARD_PAUSE) {
        llk_card_add_button(&card, has_winner(self) ? _("Show Final Places") : _("End Race"),
                            "win.race-end");
        return card;
    }
    card.praise = llk_race_describe_pair_series(self->race, get_score(self));
    if (self->card_kind == CARD_LINE_UP) {
        card.picture = NULL;
        card.remark = llk_race_thing_describe(&llk_race_get_setup(self->race)->list);
        llk_card_add_link(&card, _("Board and Items…"), "win.race-options");
    } else {
        llk_card_add_button(&card, _("Rematch"), "win.advance");
        llk_card_add_link(&card, _("Change the Line-Up"), "win.new-game");
    }
    if (card.praise != NULL)
        llk_card_add_link(&card, _("New Series"), "side.new-series");
    return card;
}

static void take_focus(LlkSidePage *self)
{
    gtk_widget_grab_focus(self->card != NULL
                              ? GTK_WIDGET(self->card)
                              : GTK_WIDGET(llk_half_get_board(self->halves[LLK_KEYS_SEAT])));
}

/* The race tells of a pause's end before the board is playable again. */
static void keep_focus(LlkSidePage *self)
{
    if (gtk_window_get_focus(llk_shell_get_window(self->shell)) == NULL)
        take_focus(self);
}

/* Only once both are done, since either list would give the other player answers. */
static void fill_result(LlkSidePage *self)
{
    g_autoptr(LlkFaces) faces =
        llk_shell_new_faces(self->shell, llk_racer_get_game(get_keys_racer(self)));
    gboolean is_full = llk_shell_is_short(self->shell);

    for (int seat = 0; seat < LLK_N_HALVES; seat++) {
        g_autoptr(LlkWordReview) review =
            llk_race_describe_review(self->race, llk_race_get_racer(self->race, seat));

        if (review == NULL)
            continue;

        g_autofree char *title =
            g_strdup_printf(_("%s’s words to review"), llk_race_name_seat(self->race, seat));

        review->title = title;
        llk_card_view_add_review(self->card, review, seat == 0 ? GTK_PACK_START : GTK_PACK_END,
                                 self->shell);
        is_full |= llk_shell_is_narrow(self->shell);
    }
    llk_card_view_set_extra(self->card, llk_podium_new(self->race, !is_full));
    llk_faces_shape_labels(faces, GTK_WIDGET(self->card));
}

static void show_card(LlkSidePage *self)
{
    if (self->card != NULL) {
        llk_widget_drop_focus(GTK_WIDGET(self->card));
        gtk_overlay_remove_overlay(self->stage, GTK_WIDGET(g_steal_pointer(&self->card)));
    }
    self->card_kind = find_card_kind(self);
    /* A board that was not finished would take the card's keys. */
    gtk_widget_set_can_focus(self->row, self->card_kind == CARD_NONE);
    if (self->card_kind != CARD_NONE) {
        g_auto(LlkCard) card = describe_card(self);

        self->card = llk_card_view_new(&card, self->shell);
        self->card_seed = llk_race_get_setup(self->race)->seed;
        if (self->card_kind == CARD_LINE_UP)
            llk_card_view_set_extra(self->card, llk_line_up_new(self->shell, self->races));
        else if (self->card_kind == CARD_RESULT)
            fill_result(self);
        gtk_overlay_add_overlay(self->stage, GTK_WIDGET(self->card));
    }
    take_focus(self);
}

static void say_card(LlkSidePage *self)
{
    g_autofree char *more = self->card_kind == CARD_LINE_UP ? llk_line_up_describe(self->races)
                            : self->card_kind == CARD_RESULT
                                ? llk_race_describe_result_rows(self->race, NULL, LLK_N_HALVES)
                                : NULL;

    if (self->card != NULL)
        llk_shell_say(self->shell, llk_card_view_get_spoken(self->card));
    if (more != NULL)
        llk_shell_say(self->shell, more);
}

static void update_actions(LlkSidePage *self)
{
    LlkPage *page = LLK_PAGE(self);
    const gboolean is_on = llk_race_is_on(self->race);
    const gboolean has_items = is_on && !llk_race_is_paused(self->race) &&
                               !llk_racer_is_done(get_keys_racer(self)) &&
                               llk_race_setup_has_items(llk_race_get_setup(self->race));

    llk_page_enable_action(page, "use-item", has_items);
    llk_page_enable_action(
        page, "hint", has_items && llk_items_find(get_keys_racer(self), LLK_ITEM_COMPASS) >= 0);
    llk_page_enable_action(
        page, "shuffle", has_items && llk_items_find(get_keys_racer(self), LLK_ITEM_SHUFFLE) >= 0);
    llk_page_enable_action(page, "race-end", is_on);
    llk_page_enable_action(page, "pause", is_on);
    llk_page_enable_action(page, "speak-status", self->race != NULL);
    g_simple_action_set_state(llk_page_find_action(page, "pause"),
                              g_variant_new_boolean(is_on && llk_race_is_paused(self->race)));
}

static void show_stage(LlkSidePage *self)
{
    llk_shell_set_stage(self->shell, llk_race_get_stage(self->race),
                        !llk_race_is_on(self->race) && has_winner(self),
                        !llk_race_is_paused(self->race));
}

static void show_time(LlkSidePage *self)
{
    g_autofree char *time = llk_phrase_duration(llk_race_get_seconds(self->race));

    llk_label_update(self->time, time);
}

static void follow_race(LlkSidePage *self)
{
    update_actions(self);
    show_time(self);
    if (find_card_kind(self) == self->card_kind)
        return;
    llk_flights_clear(self->flights);
    show_stage(self);
    show_card(self);
    say_card(self);
    if (self->card_kind == CARD_RESULT)
        llk_card_view_guard(self->card, RESULT_SETTLES_MS, TRUE);
    else if (self->card_kind == CARD_NONE && llk_race_get_time_ms(self->race) > 0)
        llk_shell_say(self->shell, _("Resumed."));
}

static void on_placed(LlkSidePage *self)
{
    show_score(self);
    update_actions(self);
    if (llk_race_is_on(self->race) && has_winner(self)) {
        g_auto(LlkCard) result = llk_race_describe_result(self->race, NULL);

        llk_shell_say(self->shell, result.heading);
    }
}

static void show_attack(LlkSidePage *self, const LlkAttack *attack)
{
    llk_flights_launch(self->flights, llk_item_get_picture(attack->item),
                       llk_half_get_tray(self->halves[attack->from]),
                       GTK_WIDGET(llk_half_get_board(self->halves[attack->to])), LLK_WARNING_MS);
}

static gboolean is_in_view(LlkLocalRace *races)
{
    return llk_local_race_get_opponent(races) == LLK_AGAINST_NEIGHBOUR;
}

static void set_race(LlkSidePage *self, LlkRace *race)
{
    if (self->race != NULL) {
        g_signal_handlers_disconnect_by_data(llk_racer_get_game(get_keys_racer(self)), self);
        g_signal_handlers_disconnect_by_data(get_keys_racer(self), self);
        g_signal_handlers_disconnect_by_data(self->race, self);
    }
    g_set_object(&self->race, race);
    llk_widget_drop_focus(self->row);
    llk_flights_clear(self->flights);
    if (race != NULL)
        show_stage(self);
    for (int seat = 0; seat < LLK_N_HALVES; seat++)
        llk_half_set_driver(self->halves[seat],
                            race != NULL ? llk_local_race_get_driver_of(self->races, seat) : NULL);
    update_actions(self);
}

static void show_details(LlkSidePage *self)
{
    g_autofree char *list =
        self->race != NULL ? llk_race_thing_describe(&llk_race_get_setup(self->race)->list) : NULL;

    llk_label_update(self->details, llk_local_race_is_dealing(self->races) ? _("Dealing…")
                                    : list != NULL                         ? list
                                                                           : _("Side by Side"));
}

static void show_race(LlkSidePage *self)
{
    set_race(self, is_in_view(self->races) ? llk_local_race_get_race(self->races) : NULL);
    show_details(self);
    /* The line-up stays while it seats the same deal anew, and so does the focus in it. */
    if (self->card_kind != CARD_LINE_UP || find_card_kind(self) != CARD_LINE_UP ||
        self->card_seed != llk_race_get_setup(self->race)->seed) {
        show_card(self);
        say_card(self);
    }
    if (self->race == NULL)
        return;
    show_score(self);
    show_time(self);
    llk_connect(self->race, "notify", follow_race, self);
    llk_connect(self->race, "placed", on_placed, self);
    llk_connect(self->race, "attack-warned", show_attack, self);
    llk_connect(get_keys_racer(self), "notify::tray", update_actions, self);
    g_signal_connect_object(llk_racer_get_game(get_keys_racer(self)), "notify::phase",
                            G_CALLBACK(keep_focus), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void arrange(LlkSidePage *self)
{
    gboolean is_tall = FALSE;

    g_object_get(self->shell, "tall", &is_tall, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->row),
                                   is_tall ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    for (int seat = 0; seat < LLK_N_HALVES; seat++)
        llk_half_arrange(self->halves[seat], is_tall);
    if (self->card != NULL)
        show_card(self);
}

static void on_new_game(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_local_race_deal_side_by_side(LLK_SIDE_PAGE(page)->races, TRUE);
}

static void on_rematch(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_local_race_rematch(LLK_SIDE_PAGE(page)->races);
}

static void on_new_series(GtkWidget *page, const char *action, GVariant *parameter)
{
    llk_local_race_begin_series(LLK_SIDE_PAGE(page)->races);
}

static void deal_for_line_up(LlkLocalRace *races)
{
    llk_local_race_deal_side_by_side(races, TRUE);
}

static void on_options(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    LlkSidePage *self = page;
    GtkWindow *dialog = llk_race_dialog_new_for_two(llk_shell_get_store(self->shell));

    llk_connect(dialog, "chosen", deal_for_line_up, self->races);
    llk_shell_present_dialog(self->shell, dialog);
}

static void on_use_item(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    const int number = g_variant_get_int32(parameter);

    if (number >= 1 && number <= LLK_TRAY_SIZE)
        llk_half_use_item(LLK_SIDE_PAGE(page)->halves[LLK_KEYS_SEAT], number - 1);
}

static void use(LlkSidePage *self, LlkItem item)
{
    llk_half_use_item(self->halves[LLK_KEYS_SEAT], llk_items_find(get_keys_racer(self), item));
}

static void on_hint(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    use(page, LLK_ITEM_COMPASS);
}

static void on_shuffle(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    use(page, LLK_ITEM_SHUFFLE);
}

static void on_end(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_local_race_end(LLK_SIDE_PAGE(page)->races);
}

static void on_pause(GSimpleAction *action, GVariant *state, gpointer page)
{
    if (g_action_get_enabled(G_ACTION(action)))
        llk_local_race_set_paused(LLK_SIDE_PAGE(page)->races, g_variant_get_boolean(state));
}

static void on_speak_status(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    LlkSidePage *self = page;
    g_autofree char *standing = llk_race_describe_standing(self->race, NULL);

    llk_shell_show_note(self->shell, standing);
}

static gboolean gives_up_race(LlkSidePage *self, const char *action)
{
    gboolean has_stake = FALSE;

    for (int seat = 0; self->race != NULL && seat < LLK_N_HALVES; seat++)
        has_stake |= llk_racer_has_stake(llk_race_get_racer(self->race, seat));
    return has_stake && (g_str_equal(action, "win.new-game") || g_str_equal(action, "win.restart"));
}

static GtkWidget *bar_new(LlkSidePage *self)
{
    GtkWidget *tools = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 8, "buttons");

    self->details = llk_label_new(NULL, "details");
    self->score = llk_label_new(NULL, "numeric score");
    self->time = llk_box_add(tools, llk_label_new(NULL, "numeric time"));
    llk_box_add(tools, llk_tool_set_up(
                           g_object_new(GTK_TYPE_TOGGLE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL),
                           "win.pause", self->shell, "narrow"));
    gtk_label_set_ellipsize(GTK_LABEL(self->details), PANGO_ELLIPSIZE_END);

    GtkWidget *bar = gtk_center_box_new();

    gtk_center_box_set_start_widget(GTK_CENTER_BOX(bar), self->details);
    gtk_center_box_set_center_widget(GTK_CENTER_BOX(bar), self->score);
    gtk_center_box_set_end_widget(GTK_CENTER_BOX(bar), tools);
    gtk_widget_add_css_class(bar, "race-scoreboard");
    gtk_widget_add_css_class(bar, "plate");
    return bar;
}

static void build(LlkSidePage *self)
{
    GtkWidget *column = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "side-by-side");

    llk_box_add(column, bar_new(self));
    self->row =
        llk_box_add(column, g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "vexpand", TRUE, NULL));
    /* The keys are on the left in every language. */
    gtk_widget_set_direction(self->row, GTK_TEXT_DIR_LTR);
    for (int seat = 0; seat < LLK_N_HALVES; seat++)
        self->halves[seat] =
            LLK_HALF(llk_box_add(self->row, GTK_WIDGET(llk_half_new(self->shell, seat))));
    self->stage = g_object_new(GTK_TYPE_OVERLAY, "child", column, NULL);
    self->flights = g_object_new(LLK_TYPE_FLIGHTS, NULL);
    gtk_overlay_add_overlay(self->stage, GTK_WIDGET(self->flights));
    gtk_widget_add_css_class(GTK_WIDGET(self->stage), "race");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stage));
}

static void llk_side_page_open(LlkPage *page)
{
    static const GActionEntry actions[] = {
        {.name = "new-game", .activate = on_new_game},
        {.name = "restart", .activate = on_rematch},
        {.name = "advance", .activate = on_rematch},
        {.name = "race-options", .activate = on_options},
        {.name = "use-item", .activate = on_use_item, .parameter_type = "i"},
        {.name = "hint", .activate = on_hint},
        {.name = "shuffle", .activate = on_shuffle},
        {.name = "race-end", .activate = on_end},
        {.name = "pause", .state = "false", .change_state = on_pause},
        {.name = "speak-status", .activate = on_speak_status},
    };
    static const char *const sizes[] = {"notify::tall", "notify::narrow", "notify::compact",
                                        "notify::short", "notify::magnification"};
    LlkSidePage *self = LLK_SIDE_PAGE(page);

    self->shell = llk_page_get_shell(page);
    self->races = g_object_ref(get_races(self->shell));
    llk_page_add_actions(page, actions, G_N_ELEMENTS(actions));
    build(self);

    LlkBoardView *keys_board = llk_half_get_board(self->halves[LLK_KEYS_SEAT]);

    llk_page_add_board_actions(page, keys_board);
    self->keys = llk_side_keys_new(GTK_WIDGET(keys_board));
    gtk_widget_add_controller(GTK_WIDGET(llk_shell_get_window(self->shell)), self->keys);
    if (!llk_local_race_resume(self->races, LLK_AGAINST_NEIGHBOUR))
        deal_for_line_up(self->races);
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        llk_connect(self->shell, sizes[i], arrange, self);
    llk_connect(self->shell, "gives-up-race", gives_up_race, self);
    llk_connect(self->races, "race-changed", show_race, self);
    llk_connect(self->races, "notify::dealing", show_details, self);
    arrange(self);
    show_race(self);
}

static void llk_side_page_close(LlkPage *page)
{
    LlkSidePage *self = LLK_SIDE_PAGE(page);

    g_signal_handlers_disconnect_by_data(self->races, self);
    g_signal_handlers_disconnect_by_data(self->shell, self);
    gtk_widget_remove_controller(gtk_event_controller_get_widget(self->keys), self->keys);
    set_race(self, NULL);
    for (int seat = 0; seat < LLK_N_HALVES; seat++)
        llk_half_close(self->halves[seat]);
    g_clear_object(&self->races);
}

/* Unless it makes way for another kind of race, which has begun by now. */
static void llk_side_page_leave(LlkPage *page)
{
    LlkLocalRace *races = llk_race_page_get_races(llk_page_get_shell(page));

    if (is_in_view(races))
        llk_local_race_set_paused(races, TRUE);
}

static void llk_side_page_class_init(LlkSidePageClass *klass)
{
    LLK_PAGE_CLASS(klass)->open = llk_side_page_open;
    LLK_PAGE_CLASS(klass)->close = llk_side_page_close;
    LLK_PAGE_CLASS(klass)->leave = llk_side_page_leave;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "side.new-series", NULL,
                                    on_new_series);
}

static void llk_side_page_init(LlkSidePage *self)
{
}
