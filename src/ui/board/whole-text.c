#include "ui/board/whole-text.h"

#include <glib/gi18n.h>

#include "ui/kit/shorthand.h"

#define LINE_CHARACTERS 100

struct _LlkWholeText {
    GtkWidget parent_instance;
    LlkFaces *faces;
    GtkWidget *tip;
    GtkWidget *text;
    GtkWidget *longest; /* only measured */
};

G_DEFINE_FINAL_TYPE(LlkWholeText, llk_whole_text, GTK_TYPE_WIDGET)

static void set_text(LlkWholeText *self, GtkWidget *label, LlkCell face)
{
    llk_label_update(label, face != LLK_CELL_EMPTY ? llk_faces_get_name(self->faces, face) : "");
    llk_widget_set_style(label, "meaning", llk_face_is_meaning(face));
    llk_faces_shape_labels(self->faces, label);
}

void llk_whole_text_set_faces(LlkWholeText *self, LlkFaces *faces)
{
    LlkCell longest = LLK_CELL_EMPTY;
    gsize most = 0;

    g_set_object(&self->faces, faces);
    for (LlkCell face = 1; face <= llk_face_of_meaning(LLK_N_TYPES); face++) {
        if (llk_faces_is_shortened(faces, face) && strlen(llk_faces_get_name(faces, face)) > most) {
            most = strlen(llk_faces_get_name(faces, face));
            longest = face;
        }
    }
    set_text(self, self->longest, longest);
    llk_whole_text_show(self, LLK_CELL_EMPTY, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self), longest != LLK_CELL_EMPTY);
}

void llk_whole_text_show(LlkWholeText *self, LlkCell face, gboolean has_any)
{
    set_text(self, self->text, face);
    gtk_widget_set_visible(self->text, face != LLK_CELL_EMPTY);
    gtk_widget_set_visible(self->tip, face == LLK_CELL_EMPTY && has_any);
}

static int measure_height(GtkWidget *label, int width)
{
    int least_width = 0;
    int height = 0;

    gtk_widget_measure(label, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    gtk_widget_measure(label, GTK_ORIENTATION_VERTICAL, MAX(width, least_width), NULL, &height,
                       NULL, NULL);
    return height;
}

static int choose_width(GtkWidget *label, int room)
{
    int least = 0;
    int natural = 0;

    gtk_widget_measure(label, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    return MAX(MIN(natural, room), least);
}

static GtkSizeRequestMode llk_whole_text_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void llk_whole_text_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    GtkWidget *longest = LLK_WHOLE_TEXT(widget)->longest;

    *minimum = 0;
    *natural = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0
                   ? measure_height(longest, choose_width(longest, for_size))
                   : 0;
}

/* Without enough height it grows upwards, over the board. */
static void llk_whole_text_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const LlkWholeText *self = LLK_WHOLE_TEXT(widget);
    GtkWidget *label = gtk_widget_get_visible(self->text) ? self->text : self->tip;
    GtkAllocation box = {.width = choose_width(label, width)};

    box.height = measure_height(label, box.width);
    box.x = (width - box.width) / 2;
    box.y = MIN(height - box.height, 0);
    gtk_widget_size_allocate(label, &box, -1);
}

static void llk_whole_text_dispose(GObject *object)
{
    llk_widget_unparent_children(GTK_WIDGET(object));
    g_clear_object(&LLK_WHOLE_TEXT(object)->faces);
    G_OBJECT_CLASS(llk_whole_text_parent_class)->dispose(object);
}

static void llk_whole_text_class_init(LlkWholeTextClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_whole_text_dispose;
    widget_class->get_request_mode = llk_whole_text_get_request_mode;
    widget_class->measure = llk_whole_text_measure;
    widget_class->size_allocate = llk_whole_text_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "wholetext");
}

static GtkWidget *add_label(LlkWholeText *self, const char *style, GtkAccessibleRole role)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "accessible-role", role, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "max-width-chars", LINE_CHARACTERS, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_widget_set_parent(label, GTK_WIDGET(self));
    return label;
}

static void llk_whole_text_init(LlkWholeText *self)
{
    self->tip = add_label(self, "plate", GTK_ACCESSIBLE_ROLE_LABEL);
    self->text = add_label(self, "side", GTK_ACCESSIBLE_ROLE_LABEL);
    self->longest = add_label(self, "side", GTK_ACCESSIBLE_ROLE_NONE);
    llk_label_update(self->tip, _("Point at a tile with “…”, or select it, to read all of it."));
    gtk_widget_set_child_visible(self->longest, FALSE);
    g_object_set(self, "visible", FALSE, "can-target", FALSE, NULL);
}
