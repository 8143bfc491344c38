/* The map's layout, for any width, font and length of chapter. */

#include <math.h>

#include "ui/map/route.h"

static GArray *route_new(int stops_per_chapter, LlkRouteSize size)
{
    GArray *route = g_array_new(FALSE, FALSE, sizeof(LlkStop));

    for (int i = 0; i < 3 * stops_per_chapter; i++) {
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

static void test_cards_fit_and_keys_agree(void)
{
    for (int width = 320; width <= 2600; width += 57) {
        for (int card = 100; card <= 260; card += 40) {
            for (int length = 9; length <= 13; length++) {
                const LlkRouteSize size = {width, MIN(card, llk_route_max_card_width(width)), card};
                g_autoptr(GArray) route = route_new(length, size);

                for (int i = 0; i < (int)route->len; i++)
                    check_stop(route, i, size);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/cards-fit-and-keys-agree", test_cards_fit_and_keys_agree);
    return g_test_run();
}
