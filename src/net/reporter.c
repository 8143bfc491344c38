#include "net/reporter.h"

typedef struct {
    int id;          /* that of the member as whom they first raced */
    int member;      /* the id of the member that they are now, or were last */
    int seat_number; /* in the latest race, or LLK_NO_SEAT */
    gboolean is_removed;
    LlkSeat seat;
    char typed[LLK_PLAYER_NAME_SIZE]; /* which their device remembers, whatever the host calls them
                                       */
} Pupil;

struct LlkReporter {
    const LlkAttendees *attendees;
    LlkStore *store;
    GArray *pupils;
    LlkRace *race; /* a word race that is on, or NULL */
    GPtrArray *sheets;
    LlkMarksheet *blank;  /* of the latest race, if that is not worth keeping */
    LlkMarksheet *latest; /* one of the above, or NULL */
    char *id;
    int revision;
};

LlkReporter *llk_reporter_new(const LlkAttendees *attendees, LlkStore *store)
{
    LlkReporter *self = g_new0(LlkReporter, 1);

    self->attendees = attendees;
    g_set_object(&self->store, store);
    self->pupils = g_array_new(FALSE, FALSE, sizeof(Pupil));
    self->sheets = llk_marksheets_new();
    return self;
}

static void drop_race(LlkReporter *self)
{
    if (self->race != NULL)
        g_signal_handlers_disconnect_by_data(self->race, self);
    g_clear_object(&self->race);
}

void llk_reporter_free(LlkReporter *self)
{
    drop_race(self);
    g_clear_object(&self->store);
    g_array_unref(self->pupils);
    g_ptr_array_unref(self->sheets);
    g_clear_pointer(&self->blank, llk_marksheet_free);
    g_free(self->id);
    g_free(self);
}

static Pupil *pupil_at(const LlkReporter *self, guint index)
{
    return &g_array_index(self->pupils, Pupil, index);
}

static Pupil *find_pupil(const LlkReporter *self, int member)
{
    for (guint i = 0; i < self->pupils->len; i++)
        if (pupil_at(self, i)->member == member)
            return pupil_at(self, i);
    return NULL;
}

static gboolean has_gone(const LlkReporter *self, const Pupil *pupil)
{
    const LlkAttendee *attendee = llk_attendees_find(self->attendees, pupil->member);

    return !pupil->is_removed && (attendee == NULL || attendee->facts.left);
}

static LlkSeat seat_of(const LlkAttendee *member)
{
    LlkSeat seat = {.kind = LLK_SEAT_PERSON, .picture = member->facts.picture};

    llk_seat_set_name(&seat, member->name);
    return seat;
}

static gboolean has_name_of(const Pupil *pupil, const LlkAttendee *member)
{
    return llk_names_are_alike(pupil->seat.name, member->name) ||
           llk_names_are_alike(pupil->typed, member->typed);
}

/* The room forgets a member who leaves or stays away, and only the name tells that they are back.
 */
static Pupil *ensure_pupil(LlkReporter *self, const LlkAttendee *member)
{
    const int id = member->facts.id;
    const Pupil newcomer = {id, id, LLK_NO_SEAT, FALSE, seat_of(member), ""};
    Pupil *pupil = find_pupil(self, id);

    for (guint i = 0; pupil == NULL && i < self->pupils->len; i++)
        if (has_gone(self, pupil_at(self, i)) && has_name_of(pupil_at(self, i), member))
            pupil = pupil_at(self, i);
    if (pupil == NULL)
        pupil = pupil_at(self, g_array_append_val(self->pupils, newcomer)->len - 1);
    pupil->member = id;
    g_strlcpy(pupil->typed, member->typed, sizeof pupil->typed);
    return pupil;
}

static gboolean is_listed(const LlkReporter *self)
{
    g_autofree char *title = self->id != NULL ? llk_reports_dup_title(self->store, self->id) : NULL;

    return title != NULL;
}

static void keep(LlkReporter *self, LlkMarksheet *sheet, const char *list_title)
{
    /* A report that the host has removed stays removed, and another begins. */
    if (self->sheets->len == LLK_REPORT_MAX_RACES || (self->id != NULL && !is_listed(self)))
        g_ptr_array_set_size(self->sheets, 0);
    g_ptr_array_add(self->sheets, sheet);
    if (self->store == NULL)
        return;
    llk_store_begin(self->store);
    if (self->sheets->len == 1) {
        g_autoptr(GDateTime) now = g_date_time_new_now_local();

        g_free(self->id);
        self->id = llk_reports_add(self->store, list_title, now);
    }
    llk_reports_put_race(self->store, self->id, self->sheets->len - 1, sheet);
    llk_store_commit(self->store);
}

static void revise(const LlkReporter *self, LlkMarksheet *sheet)
{
    for (guint i = 0; i < self->pupils->len; i++) {
        const Pupil *pupil = pupil_at(self, i);
        LlkMarkRow *row = llk_marksheet_find(sheet, pupil->id);

        if (row != NULL) {
            row->seat = pupil->seat;
            row->is_left_out = pupil->is_removed;
        }
    }
}

static void enter_if_over(LlkReporter *self)
{
    if (llk_race_is_on(self->race))
        return;

    const LlkRaceSetup *setup = llk_race_get_setup(self->race);

    self->latest = llk_marksheet_new(setup->words);
    for (guint i = 0; i < self->pupils->len; i++) {
        const Pupil *pupil = pupil_at(self, i);

        if (pupil->seat_number != LLK_NO_SEAT)
            llk_marksheet_add(self->latest, pupil->id, &pupil->seat,
                              llk_race_get_lane(self->race, pupil->seat_number)->log);
    }
    revise(self, self->latest);
    if (llk_marksheet_is_blank(self->latest))
        self->blank = self->latest;
    else
        keep(self, self->latest, setup->list.title);
    self->revision++;
    drop_race(self);
}

void llk_reporter_follow_race(LlkReporter *self, LlkRace *race)
{
    drop_race(self);
    g_clear_pointer(&self->blank, llk_marksheet_free);
    self->latest = NULL;
    self->revision++;
    if (llk_race_get_setup(race)->words == NULL)
        return;
    for (guint i = 0; i < self->pupils->len; i++)
        pupil_at(self, i)->seat_number = LLK_NO_SEAT;
    for (int i = 0; i < self->attendees->count; i++) {
        const LlkAttendee *member = self->attendees->at[i];

        if (!member->facts.computer && member->facts.seat != LLK_NO_SEAT)
            ensure_pupil(self, member)->seat_number = member->facts.seat;
    }
    self->race = g_object_ref(race);
    /* The last entry comes before anything that makes a view show the result. */
    g_signal_connect_swapped(race, "entry", G_CALLBACK(enter_if_over), self);
    g_signal_connect_swapped(race, "notify::phase", G_CALLBACK(enter_if_over), self);
}

/* Returns whether that is news. */
static gboolean follow(const LlkReporter *self, const LlkAttendee *member, gboolean is_removed)
{
    Pupil *pupil = find_pupil(self, member->facts.id);

    if (pupil == NULL)
        return FALSE;

    const Pupil before = *pupil;

    pupil->seat = seat_of(member);
    pupil->is_removed = is_removed;
    return before.is_removed != is_removed || !g_str_equal(before.seat.name, pupil->seat.name);
}

static int count_removed(const LlkReporter *self)
{
    int count = 0;

    for (guint i = 0; i < self->pupils->len; i++)
        count += pupil_at(self, i)->is_removed;
    return count;
}

void llk_reporter_follow_members(LlkReporter *self)
{
    const int removed_before = count_removed(self);
    gboolean has_news = FALSE;

    for (int i = 0; i < self->attendees->count; i++)
        has_news |= follow(self, self->attendees->at[i], FALSE);
    for (guint i = 0; i < self->attendees->removed->len; i++)
        has_news |= follow(self, self->attendees->removed->pdata[i], TRUE);
    if (!has_news)
        return;
    self->revision += count_removed(self) != removed_before;
    for (guint i = 0; i < self->sheets->len; i++)
        revise(self, self->sheets->pdata[i]);
    if (!is_listed(self))
        return;
    llk_store_begin(self->store);
    for (guint i = 0; i < self->sheets->len; i++)
        llk_reports_put_race(self->store, self->id, i, self->sheets->pdata[i]);
    llk_store_commit(self->store);
}

LlkSummary *llk_reporter_sum_up_race(const LlkReporter *self)
{
    return self->latest != NULL ? llk_summary_new(&self->latest, 1, LLK_EVERY_PUPIL) : NULL;
}

LlkSummary *llk_reporter_sum_up_room(const LlkReporter *self)
{
    return llk_summary_new((LlkMarksheet **)self->sheets->pdata, self->sheets->len,
                           LLK_EVERY_PUPIL);
}

const char *llk_reporter_get_id(const LlkReporter *self)
{
    return self->id;
}

int llk_reporter_get_revision(const LlkReporter *self)
{
    return self->revision;
}
