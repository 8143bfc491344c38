#include "ui/shell/earnings-button.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "ui/art/pictures.h"
#include "ui/art/scenery.h"
#include "ui/kit/date-names.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/keepsake.h"

#define LINE_CHARACTERS 12
#define MOST_NAMES 2 /* more pictures leave no room for them */

static char *list_names(const LlkEarnings *earnings)
{
    GString *names = g_string_new(NULL);

    if (earnings->chapter > 0)
        llk_phrase_append(names,
                          g_strdup(llk_scene_title(llk_scene_for_stage(earnings->chapter - 1))));
    for (int i = 0; i < earnings->n_pictures; i++)
        llk_phrase_append(names,
                          g_strdup(llk_picture_name((LlkCell)(earnings->first_picture + i))));
    if (earnings->trophy != 0) {
        g_autoptr(GDate) date = g_date_new_julian(earnings->trophy);
        g_autofree char *month = llk_date_name_month(date);

        /* Translators: a month with its year. */
        llk_phrase_append(names, g_strdup_printf(_("Trophy for %s"), month));
    }
    return g_string_free(names, FALSE);
}

char *llk_earnings_describe(const LlkEarnings *earnings)
{
    GString *text = g_string_new(_("New in your album"));

    llk_phrase_append(text, list_names(earnings));
    return g_string_free(text, FALSE);
}

static void add_line(GtkWidget *lines, const char *text, const char *style)
{
    g_object_set(llk_box_add(lines, llk_paragraph_new(text, style)), "xalign", 0.0, "justify",
                 GTK_JUSTIFY_LEFT, "max-width-chars", LINE_CHARACTERS, NULL);
}

GtkWidget *llk_earnings_button_new(const LlkEarnings *earnings)
{
    g_autofree char *names = list_names(earnings);
    g_autofree char *spoken = llk_earnings_describe(earnings);
    GtkWidget *row = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 2, NULL);
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "lines");
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", row, "action-name", "win.records", NULL);

    if (earnings->chapter > 0)
        llk_box_add(row,
                    llk_scene_thumbnail_new(llk_scene_for_stage(earnings->chapter - 1), -1, -1));
    for (int i = 0; i < earnings->n_pictures; i++)
        llk_box_add(row, llk_keepsake_new_picture(earnings->first_picture + i, TRUE));
    if (earnings->trophy != 0)
        llk_box_add(row, llk_keepsake_new_trophy(earnings->trophy, TRUE));
    g_object_set(llk_box_add(row, lines), "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    add_line(lines, _("New in your album"), "news");
    if (earnings->n_pictures + (earnings->chapter > 0) <= MOST_NAMES)
        add_line(lines, names, "names");
    llk_box_add(row, llk_label_new("›", NULL));
    gtk_widget_set_hexpand(button, FALSE);
    gtk_widget_add_css_class(button, "earnings");
    llk_widget_set_accessible_label(button, spoken);
    return button;
}
