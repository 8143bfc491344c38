#include "game/ghost/ghost-race.h"

#include <glib/gi18n.h>

#include "game/race/options.h"
#include "game/race/referee.h"
#include "store/player/journals.h"

#define JOURNAL "ghost"
/* In place of a game's id, in the marks on a deal. */
#define MARKER "ghost"

/* The first two stay after the race, for a rematch. */
enum {
    LINE_CHALLENGE,
    LINE_ORIGIN,
    LINE_MARKS, /* that the deal had when its faces were shown */
    LINE_ENTRIES,
};

static const char *const origins[] = {[LLK_GHOST_OWN] = "own", [LLK_GHOST_FRIEND] = "friend"};

struct _LlkGhostRace {
    GObject parent_instance;
    GSettings *settings;
    LlkStore *store;
    const LlkClock *clock;
    LlkChallenge *challenge;
    LlkGhostOrigin origin;
    LlkRace *race;
    LlkRaceDriver *driver;
    gboolean has_begun; /* the faces have been shown */
    gboolean is_journalled;
    LlkDealMarks marks;
    gboolean held;
    guint timer;
};

G_DEFINE_FINAL_TYPE(LlkGhostRace, llk_ghost_race, G_TYPE_OBJECT)

static guint race_changed_signal;
static guint failed_signal;

static void schedule(LlkGhostRace *self);

LlkRace *llk_ghost_race_get_race(LlkGhostRace *self)
{
    return self->race;
}

LlkRaceDriver *llk_ghost_race_get_driver(LlkGhostRace *self)
{
    return self->driver;
}

const LlkChallenge *llk_ghost_race_get_challenge(LlkGhostRace *self)
{
    return self->challenge;
}

LlkGhostOrigin llk_ghost_race_get_origin(LlkGhostRace *self)
{
    return self->origin;
}

LlkHelp llk_ghost_race_get_own_help(LlkGhostRace *self)
{
    return (self->marks & LLK_DEAL_ASSISTED ? LLK_HELP_AUTO : 0) |
           (self->marks & LLK_DEAL_PLAYED ? LLK_HELP_KNOWN_DEAL : 0);
}

static void reset_journal(LlkGhostRace *self)
{
    g_autofree char *code = llk_challenge_format(self->challenge);

    llk_store_replace_journal(self->store, JOURNAL,
                              (const char *const[]){code, origins[self->origin]}, LINE_MARKS);
}

static void begin(LlkGhostRace *self)
{
    const LlkPosition *deal = &llk_race_get_setup(self->race)->deal;

    self->has_begun = TRUE;
    self->marks = llk_store_get_deal_marks(self->store, deal, "");

    g_autofree char *line = g_strdup_printf("%u", self->marks);

    llk_store_begin(self->store);
    llk_store_mark_deal(self->store, deal, MARKER, LLK_DEAL_PLAYED);
    llk_store_append_to_journal(self->store, JOURNAL, line);
    llk_store_commit(self->store);
}

static void on_changed(LlkGhostRace *self)
{
    if (!self->has_begun && self->is_journalled && llk_race_get_time_ms(self->race) >= 0)
        begin(self);
    schedule(self);
}

static void on_entry(LlkGhostRace *self, const LlkEntry *entry)
{
    on_changed(self);
    if (!self->is_journalled)
        return;
    if (llk_racer_is_done(llk_race_get_own_racer(self->race))) {
        self->is_journalled = FALSE;
        reset_journal(self);
    } else if (self->has_begun) {
        g_autofree char *line = llk_entry_format(entry);

        llk_store_append_to_journal(self->store, JOURNAL, line);
    }
}

static gboolean on_timer(gpointer data)
{
    g_autoptr(LlkGhostRace) self = g_object_ref(data);

    self->timer = 0;
    llk_ghost_run(self->challenge, self->race);
    schedule(self);
    return G_SOURCE_REMOVE;
}

/* Ahead of the driver's timer, so that a close finish goes by the times and not by who is heard
 * first. */
static void schedule(LlkGhostRace *self)
{
    const gint64 due_ms = llk_ghost_get_due_ms(self->challenge, self->race);
    const gint64 now_ms = llk_race_get_time_ms(self->race);

    g_clear_handle_id(&self->timer, g_source_remove);
    if (due_ms != LLK_NEVER)
        self->timer = g_timeout_add_full(
            G_PRIORITY_HIGH, (guint)CLAMP(due_ms - now_ms, 0, G_MAXINT), on_timer, self, NULL);
}

static LlkRace *new_race(LlkGhostRace *self)
{
    const LlkSeat player = llk_race_options_read_player(self->settings);
    const char *name = self->challenge->name;

    if (self->origin == LLK_GHOST_OWN)
        name = _("Your Ghost");
    else if (name[0] == '\0')
        name = _("A Friend");
    return llk_ghost_new_race(self->challenge, &player, name, self->clock);
}

/* Takes over the race. */
static void adopt(LlkGhostRace *self, LlkRace *race)
{
    g_autoptr(LlkRace) old_race = self->race;
    g_autoptr(LlkRaceDriver) old_driver = self->driver;

    if (old_race != NULL)
        g_signal_handlers_disconnect_by_data(old_race, self);
    self->race = race;
    self->is_journalled = TRUE;
    llk_race_set_held(race, self->held);
    g_signal_connect_object(race, "entry", G_CALLBACK(on_entry), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(race, "notify", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    self->driver = llk_race_driver_new(race, LLK_DRIVE_REFEREE);
    schedule(self);
    g_signal_emit(self, race_changed_signal, 0);
}

/* Returns how many of the journal's lines were believed. */
static guint replay(LlkGhostRace *self, LlkRace *race, char **lines)
{
    guint64 marks = 0;
    gint64 time_ms = 0;
    guint count = LINE_ENTRIES;

    if (lines[LINE_MARKS] == NULL ||
        !g_ascii_string_to_unsigned(lines[LINE_MARKS], 10, 0, LLK_DEAL_PLAYED | LLK_DEAL_ASSISTED,
                                    &marks, NULL))
        return LINE_MARKS;
    self->has_begun = TRUE;
    self->marks = (LlkDealMarks)marks;
    for (; lines[count] != NULL; count++) {
        g_auto(LlkEntry) entry = {0};

        if (!llk_entry_parse(lines[count], &entry) ||
            !llk_ghost_allows(self->challenge, race, &entry) || !llk_race_append(race, &entry))
            break;
        time_ms = MAX(time_ms, entry.command.time_ms);
    }
    llk_race_set_time_ms(race, time_ms);
    return count;
}

gboolean llk_ghost_race_resume(LlkGhostRace *self)
{
    g_return_val_if_fail(LLK_IS_GHOST_RACE(self), FALSE);

    if (self->race != NULL)
        return TRUE;

    g_auto(GStrv) lines = llk_store_read_journal(self->store, JOURNAL);
    const guint count = g_strv_length(lines);
    LlkRace *race = NULL;
    guint believed = 0;

    if (count > LINE_ORIGIN)
        self->challenge =
            llk_challenge_parse(lines[LINE_CHALLENGE], strlen(lines[LINE_CHALLENGE]), NULL);
    if (self->challenge != NULL) {
        self->origin = g_str_equal(lines[LINE_ORIGIN], origins[LLK_GHOST_OWN]) ? LLK_GHOST_OWN
                                                                               : LLK_GHOST_FRIEND;
        race = new_race(self);
        llk_race_set_paused(race, TRUE);
        believed = replay(self, race, lines);
    }
    if (believed < count) {
        llk_store_cut_journal(self->store, JOURNAL, believed);
        g_signal_emit(self, failed_signal, 0,
                      race != NULL
                          ? _("The saved race is damaged, and goes on from an earlier moment")
                          : _("The saved race is damaged, and cannot be continued"));
    }
    if (race != NULL)
        adopt(self, race);
    return race != NULL;
}

void llk_ghost_race_rematch(LlkGhostRace *self)
{
    g_return_if_fail(LLK_IS_GHOST_RACE(self) && self->challenge != NULL);

    self->has_begun = FALSE;
    reset_journal(self);
    adopt(self, new_race(self));
}

static gboolean is_racing(LlkGhostRace *self, const LlkChallenge *challenge)
{
    if (!llk_ghost_race_resume(self) || !self->has_begun ||
        llk_racer_is_done(llk_race_get_own_racer(self->race)))
        return FALSE;

    g_autofree char *present = llk_challenge_format(self->challenge);
    g_autofree char *wanted = llk_challenge_format(challenge);

    return g_str_equal(present, wanted);
}

void llk_ghost_race_start(LlkGhostRace *self, LlkChallenge *challenge, LlkGhostOrigin origin)
{
    g_return_if_fail(LLK_IS_GHOST_RACE(self));

    if (is_racing(self, challenge)) {
        llk_challenge_free(challenge);
        return;
    }
    g_clear_pointer(&self->challenge, llk_challenge_free);
    self->challenge = challenge;
    self->origin = origin;
    llk_ghost_race_rematch(self);
}

void llk_ghost_race_end(LlkGhostRace *self)
{
    g_return_if_fail(LLK_IS_GHOST_RACE(self));

    if (self->race != NULL)
        llk_referee_end(self->race);
}

void llk_ghost_race_set_paused(LlkGhostRace *self, gboolean paused)
{
    g_return_if_fail(LLK_IS_GHOST_RACE(self));

    if (self->race != NULL)
        llk_race_set_paused(self->race, paused);
}

void llk_ghost_race_set_held(LlkGhostRace *self, gboolean held)
{
    g_return_if_fail(LLK_IS_GHOST_RACE(self));

    self->held = held;
    if (self->race != NULL)
        llk_race_set_held(self->race, held);
}

LlkGhostRace *llk_ghost_race_new(GSettings *settings, LlkStore *store, const LlkClock *clock)
{
    LlkGhostRace *self = g_object_new(LLK_TYPE_GHOST_RACE, NULL);

    self->settings = g_object_ref(settings);
    self->store = g_object_ref(store);
    self->clock = clock;
    return self;
}

static void llk_ghost_race_finalize(GObject *object)
{
    LlkGhostRace *self = LLK_GHOST_RACE(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->driver);
    g_clear_object(&self->race);
    g_clear_pointer(&self->challenge, llk_challenge_free);
    g_object_unref(self->store);
    g_object_unref(self->settings);
    G_OBJECT_CLASS(llk_ghost_race_parent_class)->finalize(object);
}

static void llk_ghost_race_class_init(LlkGhostRaceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_ghost_race_finalize;
    race_changed_signal = g_signal_new("race-changed", LLK_TYPE_GHOST_RACE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
    failed_signal = g_signal_new("failed", LLK_TYPE_GHOST_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_ghost_race_init(LlkGhostRace *self)
{
}
