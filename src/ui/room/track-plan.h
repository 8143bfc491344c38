#pragma once

#include <graphene.h>

/* Where the lanes of a race track lie, in pixels. They fill one column after another. */
typedef struct {
    int rows;
    int left; /* of the first lane */
    int top;
    int across; /* from one lane to the next */
    int down;
    int width; /* of each lane */
    int height;
} LlkTrackPlan;

#define LLK_TRACK_LEAST_PITCH 26

/* The tallest lanes that still leave a stretch to run. They all lie within the size, if the height
 * is at least llk_track_plan_least_height(). */
LlkTrackPlan llk_track_plan_make(int n_lanes, int width, int height);
int llk_track_plan_least_height(int n_lanes, int width);
graphene_point_t llk_track_plan_locate(const LlkTrackPlan *plan, int lane);
