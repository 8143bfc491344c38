#pragma once

#include <gtk/gtk.h>

/* A box in which Tab follows the order of the children. GTK goes by the height of their middles,
 * which differs by a fraction of a pixel between neighbours whose sizes are in ems. */

#define LLK_TYPE_ORDERED_BOX (llk_ordered_box_get_type())
G_DECLARE_DERIVABLE_TYPE(LlkOrderedBox, llk_ordered_box, LLK, ORDERED_BOX, GtkBox)

struct _LlkOrderedBoxClass {
    GtkBoxClass parent_class;
};
