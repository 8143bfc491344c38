#include "ui/records/shelf.h"

#include "game/phrases.h"
#include "ui/kit/shorthand.h"

struct _LlkShelf {
    AdwBin parent_instance;
    GtkWidget *slots;
    GtkWidget *first_new;
};

G_DEFINE_FINAL_TYPE(LlkShelf, llk_shelf, ADW_TYPE_BIN)

/* Scrolling follows the focus only to a widget that has been laid out, as by the second frame. */
static gboolean focus_what_is_new(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    if (gtk_widget_get_width(widget) == 0)
        return G_SOURCE_CONTINUE;
    /* Grabbing it would not tell the flow box where its arrow keys start from. */
    gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
    return G_SOURCE_REMOVE;
}

void llk_shelf_add(LlkShelf *self, LlkSlot slot)
{
    static const char *const styles[] = {
        [LLK_SLOT_EARNED] = "earned",
        [LLK_SLOT_NEW] = "new",
        [LLK_SLOT_NEXT] = "next",
        [LLK_SLOT_LATER] = "later",
    };
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *child = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    g_autoptr(GString) lines = g_string_new(slot.title);

    llk_box_add(box, slot.picture);
    gtk_widget_set_vexpand(llk_box_add(box, llk_label_new(slot.title, "name")), TRUE);
    if (slot.details != NULL) {
        llk_box_add(box, llk_label_new(slot.details, "details"));
        llk_phrase_append(lines, g_strdup(slot.details));
    }
    gtk_widget_set_vexpand(child, FALSE);
    gtk_widget_add_css_class(child, styles[slot.state]);
    llk_widget_set_accessible_label(child, slot.spoken != NULL ? slot.spoken : lines->str);
    gtk_flow_box_append(GTK_FLOW_BOX(self->slots), child);
    if (slot.state == LLK_SLOT_NEW && self->first_new == NULL) {
        self->first_new = child;
        gtk_widget_add_tick_callback(child, focus_what_is_new, NULL, NULL);
    }
}

static gboolean llk_shelf_focus(GtkWidget *widget, GtkDirectionType direction)
{
    if (gtk_widget_get_focus_child(widget) != NULL &&
        (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
        return FALSE;
    return GTK_WIDGET_CLASS(llk_shelf_parent_class)->focus(widget, direction);
}

static void llk_shelf_class_init(LlkShelfClass *klass)
{
    GTK_WIDGET_CLASS(klass)->focus = llk_shelf_focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "shelf");
}

static void llk_shelf_init(LlkShelf *self)
{
    self->slots = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                               GTK_SELECTION_NONE, "valign", GTK_ALIGN_START, NULL);
    adw_bin_set_child(ADW_BIN(self), self->slots);
}

LlkShelf *llk_shelf_new(const char *title, const char *style, int max_columns)
{
    LlkShelf *self = g_object_new(LLK_TYPE_SHELF, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(self), style);
    gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->slots), (guint)max_columns);
    llk_widget_set_accessible_label(self->slots, title);
    return self;
}
