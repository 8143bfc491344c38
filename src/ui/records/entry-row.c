#include "ui/records/entry-row.h"

#include <adwaita.h>

#define GAP 12
#define LEAST_SUBJECT_WIDTH 100
#define NOTE_SCALE 0.85
#define NOTE_ALPHA (G_MAXUINT16 / 4 * 3)

struct _LlkEntryRow {
    GtkWidget parent_instance;
    PangoLayout *subject;
    PangoLayout *figures;
    PangoLayout *arrow; /* shown on a row that leads somewhere */
};

G_DEFINE_FINAL_TYPE(LlkEntryRow, llk_entry_row, GTK_TYPE_WIDGET)

static int get_width(PangoLayout *layout)
{
    int width = 0;

    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

static int get_height(PangoLayout *layout)
{
    int height = 0;

    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

static int get_arrow_room(LlkEntryRow *self)
{
    return get_width(self->arrow) > 0 ? get_width(self->arrow) + GAP : 0;
}

static int get_end_width(LlkEntryRow *self)
{
    return get_width(self->figures) + get_arrow_room(self);
}

static void wrap_subject(LlkEntryRow *self, int row_width)
{
    const int width = MAX(row_width - GAP - get_end_width(self), LEAST_SUBJECT_WIDTH);

    pango_layout_set_width(self->subject, width * PANGO_SCALE);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    LlkEntryRow *self = LLK_ENTRY_ROW(widget);

    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = LEAST_SUBJECT_WIDTH + GAP + get_end_width(self);
    } else if (for_size < 0) {
        *minimum = get_height(self->figures);
    } else {
        wrap_subject(self, for_size);
        *minimum = MAX(get_height(self->subject), get_height(self->figures));
    }
    *natural = *minimum;
}

static void append_layout(GtkWidget *widget, GtkSnapshot *snapshot, PangoLayout *layout, int x)
{
    const int y = (gtk_widget_get_height(widget) - get_height(layout)) / 2;

    gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), x, y, layout);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkEntryRow *self = LLK_ENTRY_ROW(widget);
    const int width = gtk_widget_get_width(widget);

    wrap_subject(self, width);
    append_layout(widget, snapshot, self->subject, 0);
    append_layout(widget, snapshot, self->figures, width - get_end_width(self));
    append_layout(widget, snapshot, self->arrow, width - get_width(self->arrow));
}

static void finalize(GObject *object)
{
    LlkEntryRow *self = LLK_ENTRY_ROW(object);

    g_object_unref(self->subject);
    g_object_unref(self->figures);
    g_object_unref(self->arrow);
    G_OBJECT_CLASS(llk_entry_row_parent_class)->finalize(object);
}

static void llk_entry_row_class_init(LlkEntryRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_entry_row_init(LlkEntryRow *self)
{
    self->subject = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    self->figures = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    self->arrow = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    pango_layout_set_wrap(self->subject, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(self->figures, PANGO_ALIGN_RIGHT);
}

static void add_from(PangoAttrList *list, gsize start, PangoAttribute *attribute)
{
    attribute->start_index = (guint)start;
    pango_attr_list_insert(list, attribute);
}

/* The note, if there is one, is a smaller second line. */
static void set_lines(PangoLayout *layout, const char *line, const char *note)
{
    g_autofree char *text = g_strjoin("\n", line, note, NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    add_from(attributes, strlen(line), pango_attr_scale_new(NOTE_SCALE));
    if (!adw_style_manager_get_high_contrast(adw_style_manager_get_default()))
        add_from(attributes, strlen(line), pango_attr_foreground_alpha_new(NOTE_ALPHA));
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_attributes(layout, attributes);
}

void llk_entry_row_set_text(LlkEntryRow *self, const LlkRecordText *text)
{
    set_lines(self->subject, text->title, text->details);
    set_lines(self->figures, text->figure != NULL ? text->figure : "", text->second_figure);
    pango_layout_set_text(self->arrow, text->link.target != LLK_LEADS_NOWHERE ? "›" : "", -1);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}
