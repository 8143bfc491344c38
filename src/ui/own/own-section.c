#include "ui/own/own-section.h"

#include <glib/gi18n.h>
#include <string.h>

#include "config.h"
#include "ui/kit/shorthand.h"

#define FIRST_ROWS 5
#define FURTHER_ROWS 20

struct _LlkOwnSection {
    GtkBox parent_instance;
    GtkLabel *heading;
    GtkListBox *list;
    GtkListBoxRow *add;
    GtkLabel *add_label;
    GtkLabel *explanation;
    GtkListBoxRow *more;
    GtkLabel *more_label;

    LlkShell *shell;
    const LlkOwnKind *kind;
    GPtrArray *things; /* the player's that are to be listed */
    guint shown;       /* of those */
    guint limit;
};

G_DEFINE_FINAL_TYPE(LlkOwnSection, llk_own_section, GTK_TYPE_BOX)

static char *fold(const char *text)
{
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);

    return g_utf8_casefold(normal != NULL ? normal : "", -1);
}

static void sift(GPtrArray *things, const char *search)
{
    g_autofree char *wanted = g_strstrip(fold(search));

    for (guint i = things->len; i-- > 0;) {
        const LlkThing *thing = things->pdata[i];
        g_autofree char *title = fold(thing->title);

        if (strstr(title, wanted) == NULL)
            g_ptr_array_remove_index(things, i);
    }
}

static void fill_to_limit(LlkOwnSection *self)
{
    for (; self->shown < MIN(self->limit, self->things->len); self->shown++)
        gtk_list_box_insert(
            self->list,
            llk_own_row_new(self->shell, self->kind, self->things->pdata[self->shown], FALSE),
            gtk_list_box_row_get_index(self->more));

    g_autofree char *label = g_strdup_printf(_("Show More (%u)"), self->things->len - self->shown);
    gtk_label_set_text(self->more_label, label);
    llk_widget_set_accessible_label(GTK_WIDGET(self->more), label);
    gtk_widget_set_visible(GTK_WIDGET(self->more), self->shown < self->things->len);
}

static void remove_rows(LlkOwnSection *self)
{
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row != NULL;) {
        GtkWidget *next = gtk_widget_get_next_sibling(row);

        if (LLK_IS_OWN_ROW(row))
            gtk_list_box_remove(self->list, row);
        row = next;
    }
    self->shown = 0;
}

static guint add_built_in(LlkOwnSection *self, const char *search)
{
    if (self->kind->list_built_in == NULL)
        return 0;

    g_autoptr(GPtrArray) things = self->kind->list_built_in();
    sift(things, search);
    for (guint i = 0; i < things->len; i++)
        gtk_list_box_append(self->list,
                            llk_own_row_new(self->shell, self->kind, things->pdata[i], TRUE));
    return things->len;
}

guint llk_own_section_refresh(LlkOwnSection *self, const char *search)
{
    const gboolean is_searching = *search != '\0';

    remove_rows(self);
    g_clear_pointer(&self->things, g_ptr_array_unref);
    self->things = llk_store_list_things(llk_shell_get_store(self->shell), self->kind->kind);

    const guint count = self->things->len;
    if (is_searching)
        self->limit = FIRST_ROWS;
    sift(self->things, search);
    fill_to_limit(self);

    const guint listed = self->shown + add_built_in(self, search);
    const gboolean offers_add = !is_searching && self->kind->add != NULL;
    gtk_widget_set_visible(GTK_WIDGET(self->add), offers_add);
    gtk_widget_set_visible(GTK_WIDGET(self->explanation), self->shown == 0);
    gtk_widget_set_visible(GTK_WIDGET(self), offers_add || listed > 0);
    return count;
}

LlkOwnRow *llk_own_section_find(LlkOwnSection *self, const char *id)
{
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        if (LLK_IS_OWN_ROW(row) && g_str_equal(llk_own_row_get_id(LLK_OWN_ROW(row)), id))
            return LLK_OWN_ROW(row);
    return NULL;
}

static void on_row_activated(LlkOwnSection *self, GtkListBoxRow *row)
{
    const int index = gtk_list_box_row_get_index(row);

    if (row == self->add) {
        gtk_widget_activate_action(GTK_WIDGET(self), "own.add", "s", self->kind->kind);
    } else if (row == self->more) {
        self->limit += FURTHER_ROWS;
        fill_to_limit(self);
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, index)));
    } else {
        gtk_widget_activate_action(GTK_WIDGET(self), "own.play", "s",
                                   llk_own_row_get_id(LLK_OWN_ROW(row)));
    }
}

static void llk_own_section_finalize(GObject *object)
{
    g_clear_pointer(&LLK_OWN_SECTION(object)->things, g_ptr_array_unref);
    G_OBJECT_CLASS(llk_own_section_parent_class)->finalize(object);
}

static void llk_own_section_class_init(LlkOwnSectionClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_own_section_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/own/own-section.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkOwnSection, heading);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnSection, list);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnSection, add);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnSection, add_label);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnSection, explanation);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnSection, more);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnSection, more_label);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void llk_own_section_init(LlkOwnSection *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->limit = FIRST_ROWS;
}

LlkOwnSection *llk_own_section_new(LlkShell *shell, const LlkOwnKind *kind)
{
    LlkOwnSection *self = g_object_new(LLK_TYPE_OWN_SECTION, NULL);

    self->shell = shell;
    self->kind = kind;
    gtk_label_set_text(self->heading, _(kind->title));
    if (kind->add == NULL)
        return self;
    gtk_label_set_text(self->add_label, _(kind->add_label));
    gtk_label_set_text(self->explanation, _(kind->explanation));
    llk_widget_set_accessible_label(GTK_WIDGET(self->add), _(kind->add_label));
    llk_widget_set_accessible_description(GTK_WIDGET(self->add), _(kind->explanation));
    return self;
}
