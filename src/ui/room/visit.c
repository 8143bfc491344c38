#include "ui/room/visit.h"

#include <glib/gi18n.h>

#include "game/race/race-results.h"
#include "ui/room/room-phrases.h"

/* In a larger race, news of every link would never let the status line rest. */
#define MOST_MEMBERS_FOR_NEWS 6

struct _LlkVisit {
    GObject parent_instance;
    LlkShell *shell;
    LlkRoom *room;
    const LlkMode *origin;
    GPtrArray *present; /* the members who were connected when last told; NULL until the first */
    LlkRoomState told_state;
    const char *warning;
    char told_name[LLK_PLAYER_NAME_SIZE]; /* that the player knows to be theirs */
    gboolean wants_race;
    guint change_source;
    gboolean is_awake;
    guint inhibitor; /* 0 if the desktop has none to give */
};

G_DEFINE_FINAL_TYPE(LlkVisit, llk_visit, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean is_playing(LlkRoom *room)
{
    return llk_room_has_race_on(room) && llk_room_get_own_seat(room) != LLK_NO_SEAT &&
           !llk_racer_is_done(llk_race_get_own_racer(llk_room_get_race(room)));
}

/* One whose phone is locked is away, and means to come back. */
static gboolean has_guests(LlkRoom *room)
{
    GListModel *members = llk_room_get_members(room);

    for (guint i = 1; i < g_list_model_get_n_items(members); i++) {
        g_autoptr(LlkMember) member = g_list_model_get_item(members, i);

        if (!llk_member_is_computer(member) && !llk_member_has_left(member))
            return TRUE;
    }
    return FALSE;
}

static const char *choose_warning(LlkRoom *room)
{
    if (llk_room_get_state(room) == LLK_ROOM_CLOSED)
        return NULL;
    if (LLK_IS_HOST_ROOM(room))
        return has_guests(room) ? N_("You are the host, so the room will close for everyone.")
                                : NULL;
    return is_playing(room) ? N_("The race will go on without you.") : NULL;
}

/* A warning that the player has answered is dropped, and the same one must not return while
 * the player is still choosing where to go. */
static void set_warning(LlkVisit *self, const char *warning)
{
    if (warning != self->warning)
        llk_shell_set_leaving_warning(self->shell, warning);
    self->warning = warning;
}

/* Nobody touches a computer that only shows the race, and its sleep would stop the room. */
static void keep_awake(LlkVisit *self)
{
    GtkWindow *window = llk_shell_get_window(self->shell);
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    const gboolean is_open =
        self->room != NULL && llk_room_get_state(self->room) != LLK_ROOM_CLOSED;

    if (is_open == self->is_awake)
        return;
    self->is_awake = is_open;
    if (is_open)
        self->inhibitor = gtk_application_inhibit(
            application, window, GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND,
            _("A room is open."));
    else if (self->inhibitor != 0)
        gtk_application_uninhibit(application, self->inhibitor);
}

static gboolean was_removed(LlkRoom *room, LlkMember *member)
{
    g_autoptr(GArray) list =
        LLK_IS_HOST_ROOM(room) ? llk_host_room_list_removed(LLK_HOST_ROOM(room)) : NULL;

    for (guint i = 0; list != NULL && i < list->len; i++)
        if (g_array_index(list, LlkRemovedGuest, i).id == llk_member_get_id(member))
            return TRUE;
    return FALSE;
}

static void tell_of_member(LlkVisit *self, LlkMember *member, gboolean has_come)
{
    const char *name = llk_member_get_shown_name(member);
    GListModel *members = llk_room_get_members(self->room);
    const gboolean may_return =
        !llk_member_has_left(member) && g_list_store_find(G_LIST_STORE(members), member, NULL);
    g_autofree char *text = g_strdup_printf(has_come     ? _("%s has joined.")
                                            : may_return ? _("%s has lost the connection.")
                                                         : _("%s has left."),
                                            name);

    /* Its name may be what it was removed for. */
    if (was_removed(self->room, member))
        llk_shell_show_note(self->shell, _("The player was removed, and cannot join again."));
    else if (!is_playing(self->room) || g_list_model_get_n_items(members) <= MOST_MEMBERS_FOR_NEWS)
        llk_shell_show_note(self->shell, text);
}

/* The host has the last word on a name, and knows which picture is free for one who has none. */
static void tell_of_own_name(LlkVisit *self, gboolean has_joined)
{
    LlkMember *own = llk_room_get_own_member(self->room);
    const char *name = llk_member_get_name(own);

    if (llk_member_is_host(own) ||
        (g_str_equal(name, self->told_name) && (!has_joined || *name != '\0')))
        return;

    g_autofree char *text = llk_member_describe_own_name(own);

    llk_name_clean(self->told_name, name);
    llk_shell_show_note(self->shell, text);
}

static void tell_of_members(LlkVisit *self)
{
    GListModel *members = llk_room_get_members(self->room);
    g_autoptr(GPtrArray) before = self->present;
    gboolean has_newcomer = FALSE;

    self->present = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < g_list_model_get_n_items(members); i++) {
        g_autoptr(LlkMember) member = g_list_model_get_item(members, i);

        if (!llk_member_is_connected(member))
            continue;
        g_ptr_array_add(self->present, g_object_ref(member));
        if (before != NULL && !g_ptr_array_remove(before, member)) {
            tell_of_member(self, member, TRUE);
            has_newcomer = TRUE;
        }
    }
    for (guint i = 0; before != NULL && i < before->len; i++)
        tell_of_member(self, before->pdata[i], FALSE);
    if (has_newcomer && !llk_room_has_race_on(self->room))
        llk_speaker_play(llk_shell_get_speaker(self->shell), LLK_SOUND_ITEM_EARNED);
    tell_of_own_name(self, before == NULL);
}

static void tell_of_state(LlkVisit *self)
{
    const LlkRoomState before = self->told_state;
    const LlkRoomState state = self->told_state = llk_room_get_state(self->room);

    if (state == before)
        return;
    if (state == LLK_ROOM_CLOSED && is_playing(self->room))
        self->wants_race = TRUE;
    /* A notice speaks for itself. */
    if (state == LLK_ROOM_CLOSED && llk_visit_shows_race(self))
        llk_shell_say(self->shell, llk_room_get_reason(self->room));
    else if (state == LLK_ROOM_RECONNECTING)
        llk_shell_say(self->shell, llk_room_describe_guidance(self->room));
    else if (before == LLK_ROOM_RECONNECTING && state != LLK_ROOM_CLOSED)
        llk_shell_show_note(self->shell, _("Connected again."));
}

static gboolean announce_change(gpointer data)
{
    LlkVisit *self = data;

    self->change_source = 0;
    set_warning(self, choose_warning(self->room));
    keep_awake(self);
    tell_of_state(self);
    g_signal_emit(self, changed_signal, 0);
    if (llk_room_get_own_member(self->room) != NULL)
        tell_of_members(self);
    return G_SOURCE_REMOVE;
}

static void on_change(LlkVisit *self)
{
    if (self->room != NULL && self->change_source == 0)
        self->change_source = g_idle_add_full(G_PRIORITY_HIGH, announce_change, self, NULL);
}

static void on_members_changed(LlkVisit *self, guint first, guint removed, guint added,
                               GListModel *members)
{
    for (guint i = first; i < first + added; i++) {
        g_autoptr(LlkMember) member = g_list_model_get_item(members, i);

        llk_connect(member, "changed", on_change, self);
    }
    on_change(self);
}

static void on_new_race(LlkVisit *self)
{
    LlkRace *race = llk_room_get_race(self->room);

    self->wants_race = TRUE;
    self->warning = NULL;
    llk_shell_set_leaving_warning(self->shell, NULL);
    if (race != NULL) {
        llk_race_results_follow_room(llk_shell_get_store(self->shell), race);
        llk_connect(race, "placed", on_change, self);
        llk_connect(race, "seats-changed", on_change, self);
        llk_connect(race, "notify::phase", on_change, self);
        llk_connect(race, "notify::paused", on_change, self);
        llk_connect(race, "notify::provisional", on_change, self);
    }
}

static void on_failed(LlkVisit *self, const char *message)
{
    llk_shell_show_error(self->shell, _("Could Not Start the Race"), message);
}

static void follow_options(LlkVisit *self)
{
    if (LLK_IS_HOST_ROOM(self->room)) {
        const LlkRaceOptions options = llk_race_options_read(llk_shell_get_settings(self->shell));

        llk_host_room_set_options(LLK_HOST_ROOM(self->room), &options);
        llk_host_room_set_picture_names(
            LLK_HOST_ROOM(self->room),
            g_settings_get_boolean(llk_shell_get_settings(self->shell), "race-picture-names"));
    }
}

static void on_removals_changed(LlkVisit *self, gboolean turned_away)
{
    if (turned_away)
        llk_shell_show_note(self->shell,
                            _("Someone at a removed player’s address was turned away."));
    on_change(self);
}

static void on_setting_changed(LlkVisit *self, const char *key)
{
    if (g_str_has_prefix(key, "race-"))
        follow_options(self);
}

static void drop_room(LlkVisit *self, gboolean says_goodbye)
{
    g_autoptr(LlkRoom) room = g_steal_pointer(&self->room);

    g_clear_handle_id(&self->change_source, g_source_remove);
    g_clear_pointer(&self->present, g_ptr_array_unref);
    if (room == NULL)
        return;
    g_signal_handlers_disconnect_by_data(room, self);
    g_signal_handlers_disconnect_by_data(llk_room_get_members(room), self);
    set_warning(self, NULL);
    if (says_goodbye)
        llk_room_leave(room);
}

void llk_visit_end(LlkVisit *self)
{
    drop_room(self, TRUE);
    keep_awake(self);
    /* The mode that is stored during a visit is its origin. */
    llk_store_set_last_mode(llk_shell_get_store(self->shell),
                            llk_session_get_mode(llk_shell_get_session(self->shell))->name);
}

void llk_visit_begin(LlkVisit *self, LlkRoom *room)
{
    GListModel *members = llk_room_get_members(room);
    g_autoptr(LlkRoom) before = self->room != NULL ? g_object_ref(self->room) : NULL;

    if (before == NULL)
        self->origin = llk_session_get_mode(llk_shell_get_session(self->shell));
    drop_room(self, FALSE);
    self->room = g_object_ref(room);
    self->told_state = llk_room_get_state(room);
    llk_name_clean(self->told_name,
                   llk_race_options_read_player(llk_shell_get_settings(self->shell)).name);
    llk_connect(room, "notify::race", on_new_race, self);
    llk_connect(room, "notify", on_change, self);
    llk_connect(members, "items-changed", on_members_changed, self);
    if (LLK_IS_HOST_ROOM(room)) {
        llk_connect(room, "failed", on_failed, self);
        llk_connect(room, "removals-changed", on_removals_changed, self);
    }
    on_members_changed(self, 0, 0, g_list_model_get_n_items(members), members);
    g_signal_emit(self, changed_signal, 0);
    /* Once the page has let go of its race, whose end would otherwise be shown and heard. */
    if (before != NULL)
        llk_room_leave(before);
}

LlkRoom *llk_visit_get_room(LlkVisit *self)
{
    return self->room;
}

const LlkMode *llk_visit_get_origin(LlkVisit *self)
{
    return self->origin;
}

gboolean llk_visit_shows_race(LlkVisit *self)
{
    return self->wants_race && llk_room_get_race(self->room) != NULL &&
           llk_room_get_closure(self->room) != LLK_CLOSURE_REMOVED &&
           (llk_room_get_state(self->room) != LLK_ROOM_CLOSED ||
            llk_room_get_own_seat(self->room) != LLK_NO_SEAT);
}

void llk_visit_set_shows_race(LlkVisit *self, gboolean shows_race)
{
    self->wants_race = shows_race;
    on_change(self);
}

static gpointer make(LlkShell *shell)
{
    LlkVisit *self = g_object_new(LLK_TYPE_VISIT, NULL);

    self->shell = shell;
    llk_connect(llk_shell_get_settings(shell), "changed", on_setting_changed, self);
    /* A list and its part are in the store, which tells of no change. */
    llk_connect(shell, "dialog-closed", follow_options, self);
    return self;
}

LlkVisit *llk_visit_get(LlkShell *shell)
{
    return llk_shell_ensure(shell, LLK_TYPE_VISIT, make);
}

/* A guest whose game ends in the middle of a race keeps the seat, to come back to. */
static void llk_visit_dispose(GObject *object)
{
    LlkVisit *self = LLK_VISIT(object);

    if (self->room != NULL)
        drop_room(self, LLK_IS_HOST_ROOM(self->room) || !is_playing(self->room));
    G_OBJECT_CLASS(llk_visit_parent_class)->dispose(object);
}

static void llk_visit_class_init(LlkVisitClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_visit_dispose;
    changed_signal = g_signal_new("changed", LLK_TYPE_VISIT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void llk_visit_init(LlkVisit *self)
{
}
