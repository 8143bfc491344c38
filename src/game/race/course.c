#include "game/race/course.h"

typedef struct {
    gint64 time_ms;
    int pairs_left;
} Progress;

struct LlkCourse {
    LlkRaceSetup *setup;
    int own_seat;
    gboolean removed[LLK_MAX_SEATS];
    GArray *progress[LLK_MAX_SEATS]; /* of Progress: the start, and each change since */
};

LlkCourse *llk_course_new(const LlkRaceSetup *setup, int own_seat)
{
    LlkCourse *course = g_new0(LlkCourse, 1);
    const Progress start = {0, (int)setup->proof->len};

    course->setup = llk_race_setup_copy(setup);
    course->own_seat = own_seat;
    for (int seat = 0; seat < setup->n_seats; seat++) {
        course->progress[seat] = g_array_new(FALSE, FALSE, sizeof(Progress));
        g_array_append_val(course->progress[seat], start);
    }
    return course;
}

void llk_course_free(LlkCourse *course)
{
    for (int seat = 0; seat < course->setup->n_seats; seat++)
        g_array_unref(course->progress[seat]);
    llk_race_setup_free(course->setup);
    g_free(course);
}

static Progress find_progress(const LlkCourse *course, int seat, gint64 time_ms)
{
    const GArray *progress = course->progress[seat];
    guint index = progress->len - 1;

    while (index > 0 && g_array_index(progress, Progress, index).time_ms > time_ms)
        index--;
    return g_array_index(progress, Progress, index);
}

void llk_course_note(LlkCourse *course, const LlkLane *lane)
{
    const Progress now = {llk_log_elapsed_ms(lane->log), lane->pairs_left};

    course->removed[lane->seat] = lane->removed && lane->seat != course->own_seat;
    if (now.pairs_left != find_progress(course, lane->seat, LLK_NEVER).pairs_left)
        g_array_append_val(course->progress[lane->seat], now);
}

const LlkRaceSetup *llk_course_get_setup(const LlkCourse *course)
{
    return course->setup;
}

int llk_course_get_own_seat(const LlkCourse *course)
{
    return course->own_seat;
}

int llk_course_count_places(const LlkCourse *course)
{
    int count = 0;

    for (int seat = 0; seat < course->setup->n_seats; seat++)
        count += !course->removed[seat];
    return count;
}

int llk_course_get_pairs_left(const LlkCourse *course, int seat, gint64 time_ms)
{
    return find_progress(course, seat, time_ms).pairs_left;
}

int llk_course_get_place(const LlkCourse *course, int seat, gint64 time_ms)
{
    const Progress own = find_progress(course, seat, time_ms);
    int place = 1;

    for (int rival = 0; rival < course->setup->n_seats; rival++) {
        const Progress other = find_progress(course, rival, time_ms);

        if (course->removed[seat] != course->removed[rival])
            place += course->removed[seat];
        else
            place += other.pairs_left != own.pairs_left ? other.pairs_left < own.pairs_left
                     : other.time_ms != own.time_ms     ? other.time_ms < own.time_ms
                                                        : rival < seat;
    }
    return place;
}
