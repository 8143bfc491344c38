#include "ui/widgets/review-list.h"

#include <glib/gi18n.h>

#include "ui/kit/shorthand.h"

#define LINE_CHARACTERS 30

static GtkLabel *add_text(GtkWidget *box, const char *text, const char *style, GString *spoken)
{
    GtkWidget *label = llk_box_add(box, llk_paragraph_new(text, style));

    g_object_set(label, "xalign", 0.0F, "justify", GTK_JUSTIFY_LEFT, "max-width-chars",
                 LINE_CHARACTERS, NULL);
    g_string_append_printf(spoken, "\n%s", text);
    return GTK_LABEL(label);
}

static void add_line(GtkWidget *list, const LlkReviewLine *line, GString *spoken)
{
    g_autofree char *text = llk_review_line_describe(line);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);

    if (line->heading != NULL)
        add_text(list, line->heading, "group", spoken);

    GtkWidget *entry = llk_box_add(list, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "entry"));

    bold->end_index = (guint)strlen(line->word);
    pango_attr_list_insert(attributes, bold);
    gtk_label_set_attributes(add_text(entry, text, NULL, spoken), attributes);
    if (line->note != NULL)
        add_text(entry, line->note, "note", spoken);
}

GtkWidget *llk_review_list_new(const LlkWordReview *review, GString *spoken)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 4, "word-review");
    GtkWidget *list = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *scroller = llk_scroller_new(list);

    if (review->title != NULL)
        g_object_set(add_text(box, review->title, "title-4", spoken), "xalign", 0.5F, NULL);
    for (guint i = 0; i < review->lines->len; i++)
        add_line(list, &g_array_index(review->lines, LlkReviewLine, i), spoken);
    /* Its bar shows that there is more, and the keys scroll it once it has the focus. */
    g_object_set(scroller, "propagate-natural-width", TRUE, "propagate-natural-height", TRUE,
                 "overlay-scrolling", FALSE, "focusable", TRUE, NULL);
    llk_widget_set_accessible_label(scroller,
                                    review->title != NULL ? review->title : _("Words to review"));
    llk_widget_set_style(box, "long", review->lines->len > 2);
    llk_box_add(box, scroller);
    return box;
}
