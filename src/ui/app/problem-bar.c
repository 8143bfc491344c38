#include "ui/app/problem-bar.h"

#include <glib/gi18n.h>

#include "ui/kit/shorthand.h"

/* Any more is in the tooltip. */
#define MAX_LINES 6

struct _LlkProblemBar {
    GtkBox parent_instance;
    GtkWidget *labels[LLK_PROBLEM_OF_THE_GAME + 1];
};

G_DEFINE_FINAL_TYPE(LlkProblemBar, llk_problem_bar, GTK_TYPE_BOX)

void llk_problem_bar_set(LlkProblemBar *self, const char *text, LlkProblemScope scope)
{
    gboolean any = FALSE;

    gtk_label_set_text(GTK_LABEL(self->labels[scope]), text);
    gtk_widget_set_tooltip_text(self->labels[scope], text);
    gtk_widget_set_visible(self->labels[scope], *text != '\0');
    for (gsize i = 0; i < G_N_ELEMENTS(self->labels); i++)
        any |= gtk_widget_get_visible(self->labels[i]);
    gtk_widget_set_visible(GTK_WIDGET(self), any);
}

void llk_problem_bar_add(LlkProblemBar *self, const char *text, LlkProblemScope scope)
{
    g_return_if_fail(LLK_IS_PROBLEM_BAR(self));

    const char *earlier = gtk_label_get_text(GTK_LABEL(self->labels[scope]));
    g_autofree char *all = g_strconcat(earlier, *earlier != '\0' ? " " : "", text, NULL);

    llk_problem_bar_set(self, all, scope);
}

void llk_problem_bar_forget_game(LlkProblemBar *self)
{
    g_return_if_fail(LLK_IS_PROBLEM_BAR(self));

    llk_problem_bar_set(self, "", LLK_PROBLEM_OF_THE_GAME);
}

void llk_problem_bar_retranslate(LlkProblemBar *self)
{
    gtk_button_set_label(GTK_BUTTON(gtk_widget_get_last_child(GTK_WIDGET(self))), _("Dismiss"));
}

static void dismiss(LlkProblemBar *self)
{
    for (LlkProblemScope scope = 0; scope < G_N_ELEMENTS(self->labels); scope++)
        llk_problem_bar_set(self, "", scope);
}

static void llk_problem_bar_class_init(LlkProblemBarClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "problems");
}

static void llk_problem_bar_init(LlkProblemBar *self)
{
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *button = gtk_button_new_with_label(_("Dismiss"));

    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_widget_set_valign(lines, GTK_ALIGN_CENTER);
    for (gsize i = 0; i < G_N_ELEMENTS(self->labels); i++) {
        self->labels[i] = llk_box_add(lines, llk_paragraph_new(NULL, NULL));
        g_object_set(self->labels[i], "justify", GTK_JUSTIFY_LEFT, "xalign", 0.0, NULL);
        /* What a repair could not recover is told once, so it is told whole. */
        if (i != LLK_PROBLEM_LASTING)
            g_object_set(self->labels[i], "lines", MAX_LINES, "ellipsize", PANGO_ELLIPSIZE_END,
                         NULL);
    }
    gtk_widget_set_hexpand(llk_box_add(GTK_WIDGET(self), lines), TRUE);
    g_object_set(llk_box_add(GTK_WIDGET(self), button), "valign", GTK_ALIGN_CENTER,
                 "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(dismiss), self);
    dismiss(self);
}
