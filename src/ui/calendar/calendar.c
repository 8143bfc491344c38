#include "ui/calendar/calendar.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/modes/daily.h"
#include "game/phrases.h"
#include "store/player/days.h"
#include "ui/calendar/day-button.h"
#include "ui/kit/click-filter.h"
#include "ui/kit/date-names.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/goal.h"

#define WEEK 7
#define FIRST_DAY 730120 /* 2000-01-01 */

struct _LlkCalendar {
    LlkPlace parent_instance;
    GtkWidget *content;
    GtkWidget *streak;
    GtkWidget *month;
    GtkWidget *earlier;
    GtkWidget *later;
    GtkWidget *weekdays;
    GtkWidget *days;
    AdwBin *trophy;
    LlkStore *store;
    guint32 today;
    guint32 cursor;      /* the one day that Tab stops at */
    guint32 month_start; /* of the month in view */
};

G_DEFINE_FINAL_TYPE(LlkCalendar, llk_calendar, LLK_TYPE_PLACE)

static gboolean is_playing_day(LlkSession *session, guint32 day)
{
    LlkGame *game = llk_session_get_game(session);

    return llk_session_get_mode(session) == &llk_daily_mode && !llk_game_is_finished(game) &&
           llk_day_parse(llk_game_get_setup(game)->name) == day;
}

/* A game that is under way goes on, since a second try would set no record. */
static void play_day(LlkShell *shell, LlkDayButton *button)
{
    LlkSession *session = llk_shell_get_session(shell);
    const guint32 day = llk_day_button_get_day(button);
    const guint32 today = llk_clock_get_today(llk_session_get_context(session)->clock);

    if (day == today && llk_session_get_mode(session) != &llk_daily_mode)
        llk_session_switch_mode(session, &llk_daily_mode);
    if (is_playing_day(session, day))
        llk_shell_show_page(shell, LLK_PAGE_OF_THE_MODE);
    else
        llk_session_play(session, llk_daily_request(day, today));
}

static void show_month(LlkCalendar *self, guint32 start)
{
    g_autoptr(GDate) date = g_date_new_julian(start);
    g_autofree char *name = llk_date_name_month(date);
    const guint32 end =
        start + g_date_get_days_in_month(g_date_get_month(date), g_date_get_year(date));
    const LlkMonth month = llk_months_get(self->store, start);
    int cell = (int)g_date_get_weekday(date) - G_DATE_MONDAY;

    self->month_start = start;
    llk_widget_drop_focus(self->days);
    for (GtkWidget *old; (old = gtk_widget_get_first_child(self->days)) != NULL;)
        gtk_grid_remove(GTK_GRID(self->days), old);
    for (guint32 day = start; day < end; day++, cell++) {
        GtkWidget *button =
            llk_day_button_new(day, self->today, llk_month_get_outcome(&month, day));

        llk_connect(button, "clicked", play_day, llk_page_get_shell(LLK_PAGE(self)));
        gtk_grid_attach(GTK_GRID(self->days), button, cell % WEEK, cell / WEEK, 1, 1);
    }
    llk_label_update(self->month, name);
    adw_bin_set_child(self->trophy, llk_goal_new_trophy(&month, NULL));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "calendar.earlier", start > FIRST_DAY);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "calendar.later", end <= self->today);
}

static void move_cursor(LlkCalendar *self, gint64 day, gboolean takes_focus)
{
    self->cursor = (guint32)MIN(MAX(day, FIRST_DAY), self->today);

    const guint32 start = llk_day_get_month_start(self->cursor);

    if (start != self->month_start)
        show_month(self, start);
    for (GtkWidget *child = gtk_widget_get_first_child(self->days); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        const gboolean is_cursor = llk_day_button_get_day(LLK_DAY_BUTTON(child)) == self->cursor;

        gtk_widget_set_focusable(child, is_cursor);
        if (is_cursor && takes_focus)
            gtk_widget_grab_focus(child);
    }
}

static void turn_month(LlkCalendar *self, gboolean is_later, gboolean takes_focus)
{
    g_autoptr(GDate) date = g_date_new_julian(self->cursor);

    if (is_later)
        g_date_add_months(date, 1);
    else
        g_date_subtract_months(date, 1);
    move_cursor(self, g_date_get_julian(date), takes_focus);
}

/* A button that has reached its end cannot keep the focus. */
static void on_turn(GtkWidget *widget, const char *action, GVariant *unused)
{
    LlkCalendar *self = LLK_CALENDAR(widget);
    const gboolean is_later = g_str_equal(action, "calendar.later");
    GtkWidget *button = is_later ? self->later : self->earlier;
    const gboolean button_has_focus = gtk_widget_is_focus(button);

    turn_month(self, is_later, !button_has_focus);
    if (!gtk_widget_is_sensitive(button))
        move_cursor(self, self->cursor, TRUE);
}

static gboolean on_key(LlkCalendar *self, guint key)
{
    static const struct {
        guint key;
        guint keypad_key;
        int days;
    } steps[] = {
        {GDK_KEY_Left, GDK_KEY_KP_Left, -1},       {GDK_KEY_Right, GDK_KEY_KP_Right, 1},
        {GDK_KEY_Up, GDK_KEY_KP_Up, -WEEK},        {GDK_KEY_Down, GDK_KEY_KP_Down, WEEK},
        {GDK_KEY_Home, GDK_KEY_KP_Home, G_MAXINT}, /* stops at today */
    };

    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (key == steps[i].key || key == steps[i].keypad_key) {
            move_cursor(self, (gint64)self->cursor + steps[i].days, TRUE);
            return GDK_EVENT_STOP;
        }
    }
    if (key != GDK_KEY_Page_Up && key != GDK_KEY_Page_Down)
        return GDK_EVENT_PROPAGATE;
    turn_month(self, key == GDK_KEY_Page_Down, TRUE);
    return GDK_EVENT_STOP;
}

static void fill(LlkPlace *place, LlkShell *shell)
{
    LlkCalendar *self = LLK_CALENDAR(place);
    const LlkModeContext *context = llk_session_get_context(llk_shell_get_session(shell));
    const int days = llk_daily_get_streak(context);
    g_autofree char *streak =
        days > 0 ? llk_phrase_streak(days) : g_strdup(_("Clear today’s board to start a streak."));

    self->store = g_object_ref(context->store);
    self->today = llk_clock_get_today(context->clock);
    llk_label_update(self->streak, streak);
    llk_widget_set_accessible_label(self->days, streak);
    llk_place_set_scene(place, LLK_SCENE_LANTERN_NIGHT);
    llk_place_set_body(place, self->content, LLK_BODY_CENTRED);
    move_cursor(self, self->today, TRUE);
}

static void finalize(GObject *object)
{
    LlkCalendar *self = LLK_CALENDAR(object);

    g_clear_object(&self->store);
    G_OBJECT_CLASS(llk_calendar_parent_class)->finalize(object);
}

static void llk_calendar_class_init(LlkCalendarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    LLK_PLACE_CLASS(class)->name = (LlkPlaceName){N_("Calendar"), &llk_daily_mode};
    LLK_PLACE_CLASS(class)->is_slim = TRUE;
    LLK_PLACE_CLASS(class)->fill = fill;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/calendar/calendar.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkCalendar, content);
    gtk_widget_class_bind_template_child(widget_class, LlkCalendar, streak);
    gtk_widget_class_bind_template_child(widget_class, LlkCalendar, month);
    gtk_widget_class_bind_template_child(widget_class, LlkCalendar, earlier);
    gtk_widget_class_bind_template_child(widget_class, LlkCalendar, later);
    gtk_widget_class_bind_template_child(widget_class, LlkCalendar, weekdays);
    gtk_widget_class_bind_template_child(widget_class, LlkCalendar, days);
    gtk_widget_class_bind_template_child(widget_class, LlkCalendar, trophy);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_install_action(widget_class, "calendar.earlier", NULL, on_turn);
    gtk_widget_class_install_action(widget_class, "calendar.later", NULL, on_turn);
}

static void llk_calendar_init(LlkCalendar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    llk_click_filter_allow_double(self->earlier);
    llk_click_filter_allow_double(self->later);
    for (GDateWeekday weekday = G_DATE_MONDAY; weekday <= G_DATE_SUNDAY; weekday++)
        llk_box_add(self->weekdays, llk_label_new(llk_date_name_column(weekday), "weekday"));
}
