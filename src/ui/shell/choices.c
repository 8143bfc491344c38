#include "ui/shell/choices.h"

#include "ui/kit/shorthand.h"

#define COLUMNS 3

struct _LlkChoices {
    GtkGrid parent_instance;
    gboolean is_compact;
    int count;
    int focused;
};

G_DEFINE_FINAL_TYPE(LlkChoices, llk_choices, GTK_TYPE_GRID)

static void arrange_choice(LlkChoices *self, GtkWidget *choice, int index)
{
    /* Four make a square, where the last would otherwise stand alone. */
    const int columns = self->is_compact ? 1 : self->count == COLUMNS + 1 ? 2 : COLUMNS;
    GtkWidget *content = gtk_button_get_child(GTK_BUTTON(choice));
    GtkWidget *lines = gtk_widget_get_last_child(content);

    g_object_set(gtk_layout_manager_get_layout_child(
                     gtk_widget_get_layout_manager(GTK_WIDGET(self)), choice),
                 "column", index % columns, "row", index / columns, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(content), self->is_compact
                                                                ? GTK_ORIENTATION_HORIZONTAL
                                                                : GTK_ORIENTATION_VERTICAL);
    for (GtkWidget *line = gtk_widget_get_first_child(lines); line != NULL;
         line = gtk_widget_get_next_sibling(line))
        g_object_set(line, "xalign", self->is_compact ? 0.0 : 0.5, "justify",
                     self->is_compact ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER, NULL);
}

static void arrange(LlkChoices *self)
{
    int index = 0;

    for (GtkWidget *choice = gtk_widget_get_first_child(GTK_WIDGET(self)); choice != NULL;
         choice = gtk_widget_get_next_sibling(choice))
        arrange_choice(self, choice, index++);
}

static void follow_width(LlkChoices *self, GParamSpec *property, LlkShell *shell)
{
    self->is_compact = llk_shell_is_compact(shell);
    arrange(self);
}

/* A player's very long title is cut short. */
static GtkWidget *line_new(const char *text, const char *style)
{
    GtkWidget *line = llk_paragraph_new(text, style);

    g_object_set(line, "lines", 5, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return line;
}

GtkWidget *llk_choices_add(LlkChoices *self, GtkWidget *picture, const char *title,
                           const char *details)
{
    GtkWidget *content = llk_box_new(GTK_ORIENTATION_VERTICAL, 10, NULL);
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 2, NULL);
    GtkWidget *choice = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);

    gtk_widget_add_css_class(llk_box_add(content, picture), "choice-picture");
    g_object_set(llk_box_add(content, lines), "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    llk_box_add(lines, line_new(title, "choice-title"));
    llk_box_add(lines, line_new(details, "choice-details"));
    gtk_widget_add_css_class(choice, "plate");
    gtk_widget_add_css_class(choice, "choice");
    llk_widget_set_accessible_label(choice, title);
    llk_widget_set_accessible_description(choice, details);
    gtk_grid_attach(GTK_GRID(self), choice, 0, 0, 1, 1);
    self->count++;
    arrange(self);
    return choice;
}

void llk_choices_clear(LlkChoices *self)
{
    GtkWidget *choice = NULL;

    for (int i = 0; (choice = gtk_widget_get_first_child(GTK_WIDGET(self))) != NULL; i++) {
        if (gtk_widget_is_focus(choice)) {
            self->focused = i;
            /* GTK would otherwise move the focus by itself, later. */
            gtk_root_set_focus(gtk_widget_get_root(choice), NULL);
        }
        gtk_grid_remove(GTK_GRID(self), choice);
    }
    self->count = 0;
}

void llk_choices_focus(LlkChoices *self)
{
    GtkWidget *choice = gtk_widget_get_first_child(GTK_WIDGET(self));

    for (int i = 0; i < MIN(self->focused, self->count - 1); i++)
        choice = gtk_widget_get_next_sibling(choice);
    gtk_widget_grab_focus(choice);
}

LlkChoices *llk_choices_new(LlkShell *shell)
{
    LlkChoices *self = g_object_new(LLK_TYPE_CHOICES, "column-homogeneous", TRUE, NULL);

    llk_connect(shell, "notify::compact", follow_width, self);
    follow_width(self, NULL, shell);
    return self;
}

static void llk_choices_class_init(LlkChoicesClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "choices");
}

static void llk_choices_init(LlkChoices *self)
{
}
