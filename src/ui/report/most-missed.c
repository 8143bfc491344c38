#include "ui/report/most-missed.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "ui/kit/shorthand.h"
#include "ui/report/report-rows.h"
#include "ui/widgets/illustration.h"

#define MOST_SPOKEN 3
#define PICTURE_SIZE 96
#define REMARK_CHARACTERS 24

static int count_unreached(const LlkSummary *summary)
{
    int count = 0;

    for (guint i = 0; i < summary->words->len; i++) {
        const LlkWordSummary *word = summary->words->pdata[i];

        count += word->counts.marks[LLK_MARK_NOT_REACHED] == (int)summary->pupils->len;
    }
    return count;
}

static void add_remark(GtkWidget *box, GString *spoken, const char *text, const char *style)
{
    gtk_label_set_max_width_chars(GTK_LABEL(llk_box_add(box, llk_paragraph_new(text, style))),
                                  REMARK_CHARACTERS);
    g_string_append_printf(spoken, "\n%s", text);
}

static GtkWidget *words_new(LlkShell *shell, const LlkSummary *summary, GString *spoken)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "words");
    const int unreached = count_unreached(summary);

    if (unreached == (int)summary->words->len) {
        add_remark(box, spoken, _("The race ended before anyone tried a word."), "remark");
        return box;
    }
    if (summary->n_missed == 0) {
        llk_box_add(box,
                    llk_illustration_new("art/medal.svg", llk_shell_magnify(shell, PICTURE_SIZE)));
        add_remark(box, spoken, _("Nobody missed a word. Well done, everyone!"), "remark");
    }
    for (int i = 0; i < summary->n_missed; i++) {
        GtkWidget *row =
            llk_box_add(box, llk_word_row_new(summary->words->pdata[i], LLK_WORD_ROW_BRIEF));

        if (i < MOST_SPOKEN)
            g_string_append_printf(spoken, "\n%s", llk_widget_get_accessible_description(row));
    }
    if (unreached > 0) {
        g_autofree char *text = g_strdup_printf(
            ngettext("The race ended before anyone reached %d other word.",
                     "The race ended before anyone reached %d other words.", (gulong)unreached),
            unreached);

        add_remark(box, spoken, text, "counts");
    }
    return box;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *frame)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scroller alone asks for the height that its lines would have at their narrowest. */
static void measure(GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    GtkWidget *scroller = adw_bin_get_child(ADW_BIN(frame));

    gtk_widget_measure(scroller, orientation, -1, minimum, NULL, NULL, NULL);
    gtk_widget_measure(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller)), orientation,
                       orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, NULL, natural, NULL,
                       NULL);
    *natural = MAX(*minimum, *natural);
}

static void allocate(GtkWidget *frame, int width, int height, int baseline)
{
    gtk_widget_allocate(adw_bin_get_child(ADW_BIN(frame)), width, height, baseline, NULL);
}

static GtkWidget *scroller_new(GtkWidget *words)
{
    GtkWidget *scroller = llk_scroller_new(words);
    GtkWidget *frame = adw_bin_new();

    /* Otherwise nothing shows that there are more. */
    gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(scroller), FALSE);
    llk_widget_set_accessible_label(scroller, _("Missed words"));
    adw_bin_set_child(ADW_BIN(frame), scroller);
    gtk_widget_set_layout_manager(frame,
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
    return frame;
}

static GtkWidget *add_button(GtkWidget *box, const char *label, const char *action)
{
    GtkWidget *button = llk_box_add(box, gtk_button_new_with_label(label));

    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_add_css_class(button, "pill");
    return button;
}

GtkWidget *llk_most_missed_new(LlkShell *shell, const LlkSummary *summary)
{
    const gboolean is_narrow = llk_shell_is_narrow(shell);
    GtkWidget *panel = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "most-missed plate");
    g_autoptr(GString) spoken = g_string_new(_("Most missed"));
    GtkWidget *words = words_new(shell, summary, spoken);

    llk_box_add(panel, llk_label_new(_("Most missed"), "title-1"));
    /* A narrow window scrolls it together with what is above it. */
    llk_box_add(panel, is_narrow ? words : scroller_new(words));

    GtkWidget *buttons = llk_box_add(
        panel, llk_box_new(is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 0,
                           "buttons"));

    gtk_widget_set_halign(buttons, is_narrow ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
    if (summary->n_missed > 0)
        gtk_widget_add_css_class(
            add_button(buttons, _("Race Missed Words"), "win.race-missed::race"),
            "suggested-action");
    add_button(buttons, _("Class Report…"), "win.race-report");
    g_object_set(panel, "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
    llk_widget_set_accessible_description(panel, spoken->str);
    return panel;
}
