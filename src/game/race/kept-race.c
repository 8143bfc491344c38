#include "game/race/kept-race.h"

#include <string.h>

#define LIST_PREFIX "\nwords "

G_STATIC_ASSERT(LLK_NAMED_RIVALS *(sizeof "105 " + sizeof((LlkSeat){0}.name)) + sizeof LIST_PREFIX +
                    sizeof((LlkRaceThing){0}.title) <
                LLK_RACE_RIVALS_SIZE);

/* "PICTURE NAME" on a line for each, and then "words TITLE" for a word list. */
static void name_rivals(LlkRace *race, LlkRaceResult *result)
{
    const LlkRaceThing *list = &llk_race_get_setup(race)->list;
    g_autoptr(GString) text = g_string_new(NULL);
    int count = 0;

    for (int place = 1; place <= llk_race_count_places(race) && count < LLK_NAMED_RIVALS; place++) {
        LlkRacer *racer = llk_race_get_racer_in_place(race, place);
        const LlkSeat *seat = llk_racer_get_seat(racer);

        if (racer != llk_race_get_own_racer(race))
            g_string_append_printf(text, "%s%d %s", count++ > 0 ? "\n" : "", seat->picture,
                                   seat->name);
    }
    if (list->kind != LLK_RACE_THING_NONE)
        g_string_append_printf(text, LIST_PREFIX "%s", list->title);
    g_strlcpy(result->rivals, text->str, sizeof result->rivals);
}

int llk_kept_race_get_rivals(const LlkRaceResult *result, LlkSeat rivals[LLK_NAMED_RIVALS])
{
    g_auto(GStrv) lines = g_strsplit(result->rivals, "\n", -1);
    int count = 0;

    for (; count < LLK_NAMED_RIVALS && lines[count] != NULL && g_ascii_isdigit(*lines[count]);
         count++) {
        char *name = NULL;
        const gint64 picture = g_ascii_strtoll(lines[count], &name, 10);

        rivals[count] = (LlkSeat){.picture = (int)CLAMP(picture, 1, LLK_N_TYPES)};
        llk_seat_set_name(&rivals[count], name);
    }
    return count;
}

LlkRaceThing llk_kept_race_get_list(const LlkRaceResult *result)
{
    const char *line = strstr(result->rivals, LIST_PREFIX);
    LlkRaceThing list = {.kind = line != NULL ? LLK_RACE_THING_WORDS : LLK_RACE_THING_NONE};

    if (line != NULL)
        llk_race_thing_set_title(&list, line + strlen(LIST_PREFIX));
    return list;
}

static char *format_lines(LlkRace *race)
{
    g_autofree char *setup = llk_race_setup_format(llk_race_get_setup(race));
    GString *text = g_string_new(setup);

    for (int i = 0; i < llk_race_count_entries(race); i++) {
        g_autofree char *line = llk_entry_format(llk_race_get_entry(race, i));

        g_string_append(g_string_append_c(text, '\n'), line);
    }
    return g_string_free(text, FALSE);
}

void llk_kept_race_add(LlkStore *store, LlkRace *race, LlkRaceKind kind, const char *id)
{
    const LlkClock *clock = llk_race_get_clock(race);
    g_autoptr(GDateTime) now = clock->new_local_time(clock->data);
    LlkRacer *own = llk_race_get_own_racer(race);
    const LlkLog *log = llk_game_get_log(llk_racer_get_game(own));
    g_autofree char *lines = format_lines(race);
    LlkRaceResult result = {
        .finished_ms = g_date_time_to_unix(now) * 1000 + g_date_time_get_microsecond(now) / 1000,
        .kind = kind,
        .seat = llk_racer_get_number(own),
        .seats = llk_race_count_places(race) + llk_racer_is_removed(own),
        .place = llk_race_knows_places(race) ? llk_racer_get_place(own) : 0,
        .pairs_left = llk_log_pairs_left(log),
        .time_ms =
            MAX(llk_log_elapsed_ms(log), llk_log_is_won(log) ? 0 : llk_race_get_time_ms(race)),
    };

    g_strlcpy(result.id, id, sizeof result.id);
    name_rivals(race, &result);
    llk_store_add_race(store, &result, lines);
}

LlkRaceLog *llk_kept_race_load(LlkStore *store, const LlkRaceResult *result, LlkCourse **course)
{
    g_autofree char *text = llk_store_dup_race_lines(store, result->id);
    g_auto(GStrv) lines = g_strsplit(text != NULL ? text : "", "\n", -1);
    g_autoptr(LlkRaceSetup) setup = lines[0] != NULL ? llk_race_setup_parse(lines[0]) : NULL;

    if (setup == NULL || result->seat >= setup->n_seats ||
        setup->seats[result->seat].kind != LLK_SEAT_PERSON)
        return NULL;

    g_autoptr(LlkRaceLog) log = llk_race_log_new(setup);
    g_autoptr(LlkCourse) noted = llk_course_new(setup, result->seat);
    LlkRaceEffect effect;

    llk_race_log_keep_steps_of(log, result->seat);
    for (int i = 1; lines[i] != NULL; i++) {
        g_auto(LlkEntry) entry = {0};

        if (!llk_entry_parse(lines[i], &entry) || !llk_race_log_append(log, &entry, &effect, NULL))
            return NULL;
        llk_course_note(noted, llk_race_log_lane(log, entry.seat));
    }
    *course = g_steal_pointer(&noted);
    return g_steal_pointer(&log);
}
