#include "ui/room/track-plan.h"

#include <glib.h>

/* These are in pitches, the height of a lane with the least gap beneath it. */
#define LEAST_LENGTH 8
#define CROWN_ROOM 0.4
#define MARGIN 0.12
#define GAP 0.08
#define MOST_SPREAD 1.4
/* So many rows can be read from the back of a room, and need no further column. */
#define READABLE_ROWS 14
#define LEAST_GAIN 1.15

static int count_rows(int n_lanes, int columns)
{
    return MAX((n_lanes + columns - 1) / columns, 1);
}

/* A race is easier to follow in few columns, so each further one must leave longer lanes. */
static int find_widest_pitch(int width, int columns)
{
    return width / columns / (LEAST_LENGTH + columns);
}

static int count_most_columns(int width)
{
    int columns = 1;

    while (find_widest_pitch(width, columns + 1) >= LLK_TRACK_LEAST_PITCH)
        columns++;
    return columns;
}

int llk_track_plan_least_height(int n_lanes, int width)
{
    const int rows = count_rows(n_lanes, count_most_columns(width));

    return (int)(LLK_TRACK_LEAST_PITCH * (rows + CROWN_ROOM)) + 1;
}

LlkTrackPlan llk_track_plan_make(int n_lanes, int width, int height)
{
    int best = 1;
    int pitch = 1;

    for (int columns = 1; columns <= count_most_columns(width); columns++) {
        const int fitting = MIN(find_widest_pitch(width, columns),
                                (int)(height / (count_rows(n_lanes, columns) + CROWN_ROOM)));

        if (fitting > pitch * LEAST_GAIN || (fitting > pitch && pitch < LLK_TRACK_LEAST_PITCH)) {
            best = columns;
            pitch = fitting;
        }
        if (count_rows(n_lanes, columns) <= READABLE_ROWS && pitch >= LLK_TRACK_LEAST_PITCH)
            break;
    }

    const int rows = count_rows(n_lanes, best);
    const int margin = (int)(pitch * MARGIN) + 1;
    const int across = (width - margin) / best;
    const int crown = (int)(pitch * CROWN_ROOM);
    const int down = MAX(MIN((height - crown) / rows, (int)(pitch * MOST_SPREAD)), pitch);

    return (LlkTrackPlan){
        .rows = rows,
        .left = margin,
        .top = crown + MAX(height - crown - (rows - 1) * down - pitch, 0) / 2,
        .across = across,
        .down = down,
        .width = MAX(across - margin, 1),
        .height = pitch - (int)(pitch * GAP),
    };
}

graphene_point_t llk_track_plan_locate(const LlkTrackPlan *plan, int lane)
{
    const int x = plan->left + lane / plan->rows * plan->across;
    const int y = plan->top + lane % plan->rows * plan->down;

    return GRAPHENE_POINT_INIT((float)x, (float)y);
}
