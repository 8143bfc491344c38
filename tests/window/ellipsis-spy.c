/* Preloaded into the game, it prints every text that is drawn cut short, which AT-SPI cannot see.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pango/pango.h>
#include <stdio.h>

void pango_renderer_draw_layout(PangoRenderer *renderer, PangoLayout *layout, int x, int y)
{
    void (*draw)(PangoRenderer *, PangoLayout *, int, int) =
        dlsym(RTLD_NEXT, "pango_renderer_draw_layout");

    if (pango_layout_is_ellipsized(layout))
        fprintf(stderr, "ellipsised: %s\n", pango_layout_get_text(layout));
    draw(renderer, layout, x, y);
}
