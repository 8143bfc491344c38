#include "ui/widgets/flat-bin.h"

#include "ui/art/image-node.h"

struct _LlkFlatBin {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(LlkFlatBin, llk_flat_bin, ADW_TYPE_BIN)

static void llk_flat_bin_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GtkSnapshot *own = gtk_snapshot_new();

    GTK_WIDGET_CLASS(llk_flat_bin_parent_class)->snapshot(widget, own);

    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(own);

    if (node == NULL)
        return;
    node = llk_flatten(widget, node);
    gtk_snapshot_append_node(snapshot, node);
}

static void llk_flat_bin_class_init(LlkFlatBinClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = llk_flat_bin_snapshot;
}

static void llk_flat_bin_init(LlkFlatBin *self)
{
}

GtkWidget *llk_flat_bin_new(GtkWidget *child)
{
    return g_object_new(llk_flat_bin_get_type(), "child", child, NULL);
}
