/* The map's layout, for any width, font and length of chapter. */

#include <math.h>

#include "ui/map/route.h"
#include "ui/map/scene-faces.h"

static GArray *route_new(int stops_per_chapter, LlkRouteSize size)
{
    GArray *route = g_array_new(FALSE, FALSE, sizeof(LlkStop));

    for (int i = 0; i < (LLK_N_SCENES - 1) * stops_per_chapter; i++) {
        const LlkStop stop = {.chapter = i / stops_per_chapter, .open = i % stops_per_chapter > 0};

        g_array_append_val(route, stop);
    }
    llk_route_lay_out(route, size);
    return route;
}

static void check_stop(const GArray *route, int index, LlkRouteSize size)
{
    const LlkStop *stops = &g_array_index(route, LlkStop, 0);
    const LlkStop *stop = &stops[index];
    const int right = llk_route_find_neighbor(route, index, GTK_DIR_RIGHT);
    const int below = llk_route_find_neighbor(route, index, GTK_DIR_DOWN);

    g_assert_cmpfloat(fabs(stop->x - size.width / 2.0), <, (size.width - size.card_width) / 2.0);
    g_assert_cmpfloat(stop->y - size.card_height / 2.0, >, stop->chapter_top);
    g_assert_cmpfloat(stop->y + size.card_height / 2.0, <, stop->chapter_bottom);
    for (int i = 0; i < index; i++) {
        g_assert_true(fabs(stops[i].x - stop->x) > size.card_width ||
                      fabs(stops[i].y - stop->y) > size.card_height);
    }
    if (right >= 0 && stops[right].row == stop->row)
        g_assert_cmpfloat(stops[right].x, >, stop->x);
    if (below >= 0)
        g_assert_true(stops[below].open && stops[below].row == stop->row + 1);
}

static void check_clear_of_faces(const LlkStop *stop, int width, double x, double y,
                                 double reach_across, double reach_down)
{
    const LlkSceneFaces faces = llk_scene_find_faces(
        llk_scene_for_stage(stop->chapter), width, (int)(stop->chapter_bottom - stop->chapter_top));
    const graphene_rect_t box =
        GRAPHENE_RECT_INIT((float)(x - reach_across), (float)(y - reach_down - stop->chapter_top),
                           (float)(2 * reach_across), (float)(2 * reach_down));

    for (int i = 0; i < faces.count; i++)
        g_assert_false(graphene_rect_intersection(&box, &faces.boxes[i], NULL));
}

static void check_faces(const GArray *route, int index, LlkRouteSize size)
{
    const LlkStop *to = &g_array_index(route, LlkStop, index);
    const LlkStop *from = index > 0 ? to - 1 : to;
    const LlkWay way = llk_route_trace(from, to, size);
    const double reach = LLK_ROAD_WIDTH / 2.0;

    check_clear_of_faces(to, size.width, to->x, to->y, size.card_width / 2.0,
                         size.card_height / 2.0);
    for (int curve = 0; curve + 1 < way.count; curve += 3) {
        for (int step = 0; step <= 24; step++) {
            const double t = step / 24.0;
            const double u = 1 - t;
            const double weights[] = {u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t};
            double x = 0;
            double y = 0;

            for (int i = 0; i < 4; i++) {
                x += weights[i] * way.points[curve + i].x;
                y += weights[i] * way.points[curve + i].y;
            }
            check_clear_of_faces(y < to->chapter_top ? from : to, size.width, x, y, reach, reach);
        }
    }
}

static void check_every_layout(void (*check)(const GArray *route, int index, LlkRouteSize size))
{
    for (int width = 320; width <= 2600; width += 57) {
        for (int card = 100; card <= 260; card += 40) {
            for (int length = 9; length <= 13; length++) {
                const LlkRouteSize size = {width, MIN(card, llk_route_max_card_width(width)), card};
                g_autoptr(GArray) route = route_new(length, size);

                for (int i = 0; i < (int)route->len; i++)
                    check(route, i, size);
            }
        }
    }
}

static void test_cards_fit_and_keys_agree(void)
{
    check_every_layout(check_stop);
}

static void test_faces_stay_in_view(void)
{
    for (LlkScene scene = LLK_SCENE_BAMBOO_GROVE; scene < LLK_N_SCENES; scene++)
        g_assert_cmpint(llk_scene_find_faces(scene, 1600, 900).count, >, 0);
    check_every_layout(check_faces);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/cards-fit-and-keys-agree", test_cards_fit_and_keys_agree);
    g_test_add_func("/route/faces-stay-in-view", test_faces_stay_in_view);
    return g_test_run();
}
