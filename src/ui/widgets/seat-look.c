#include "ui/widgets/seat-look.h"

#include <glib/gi18n.h>

#include "ui/art/pictures.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/illustration.h"

#define PICTURE_PERCENT 78
#define MARK_PERCENT 30
#define LEAST_MARK 9
#define SHORT_NAME_LETTERS 8

const char *llk_seat_get_shown_name(const LlkSeat *seat)
{
    return seat->name[0] != '\0' ? seat->name : llk_picture_name((LlkCell)seat->picture);
}

void llk_label_show_name(GtkWidget *label, const char *name)
{
    int letters = 0;

    for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at))
        letters += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
    llk_label_update(label, name);
    llk_widget_set_style(label, "long", letters > SHORT_NAME_LETTERS);
    llk_widget_set_style(label, "longest", letters > 2 * SHORT_NAME_LETTERS);
}

char *llk_phrase_place(int place)
{
    const int last_digit = place % 100 / 10 == 1 ? 0 : place % 10;

    /* Translators: a place in a race. English needs four endings, for 1 and 21, 2 and 22, 3 and 23,
     * and the rest. */
    return g_strdup_printf(last_digit == 1   ? _("%dst")
                           : last_digit == 2 ? _("%dnd")
                           : last_digit == 3 ? _("%drd")
                                             : _("%dth"),
                           place);
}

char *llk_phrase_pairs_left(int pairs)
{
    return g_strdup_printf(ngettext("%d pair left", "%d pairs left", (gulong)pairs), pairs);
}

void llk_portrait_set_seat(GtkWidget *portrait, const LlkSeat *seat)
{
    GtkWidget *picture = gtk_widget_get_first_child(portrait);
    g_autofree char *path = seat != NULL ? llk_picture_path((LlkCell)seat->picture) : NULL;
    g_autofree char *shown = NULL;

    g_object_get(picture, "path", &shown, NULL);
    if (g_strcmp0(path, shown) != 0)
        g_object_set(picture, "path", path, NULL);
    gtk_widget_set_visible(gtk_widget_get_last_child(portrait),
                           seat != NULL && seat->kind == LLK_SEAT_COMPUTER);
    llk_widget_set_style(portrait, "ghost", seat != NULL && seat->kind == LLK_SEAT_GHOST);
    llk_widget_set_style(portrait, "vacant", seat == NULL);
}

void llk_portrait_set_size(GtkWidget *portrait, int size)
{
    gtk_widget_set_size_request(portrait, size, size);
    g_object_set(gtk_widget_get_first_child(portrait), "size", size * PICTURE_PERCENT / 100, NULL);
    gtk_image_set_pixel_size(GTK_IMAGE(gtk_widget_get_last_child(portrait)),
                             MAX(size * MARK_PERCENT / 100, LEAST_MARK));
}

GtkWidget *llk_portrait_new(const LlkSeat *seat, int size)
{
    GtkWidget *portrait =
        g_object_new(GTK_TYPE_OVERLAY, "child", llk_illustration_new(NULL, 0), "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_overlay_add_overlay(GTK_OVERLAY(portrait),
                            g_object_new(GTK_TYPE_IMAGE, "icon-name", "llk-computer-symbolic",
                                         "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                         NULL));
    gtk_widget_add_css_class(portrait, "portrait");
    llk_portrait_set_size(portrait, size);
    llk_portrait_set_seat(portrait, seat);
    return portrait;
}
