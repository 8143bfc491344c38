#include "ui/race/part-form.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/words/word-lists.h"
#include "store/words/tile-text.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/rows/number-row.h"

typedef struct {
    AdwActionRow *row; /* NULL for a kind that is not shown */
    GtkWidget *start_over;
    LlkTurns stored;
    gboolean starts_over;
} Next;

struct _LlkPartForm {
    AdwPreferencesGroup parent_instance;
    LlkNumberRow *first;
    LlkNumberRow *last;
    GtkWidget *whole;
    Next next[LLK_N_TURNS_KINDS];

    LlkStore *store;
    char *id;
    LlkWords *list; /* or NULL */
    gboolean is_setting;
};

G_DEFINE_FINAL_TYPE(LlkPartForm, llk_part_form, ADW_TYPE_PREFERENCES_GROUP)

static LlkListPart get_part(const LlkPartForm *self)
{
    return (LlkListPart){gtk_spin_button_get_value_as_int(llk_number_row_get_button(self->first)),
                         gtk_spin_button_get_value_as_int(llk_number_row_get_button(self->last))};
}

static char *name_word(const LlkWords *words, int index)
{
    return llk_tile_text_shorten(llk_words_get(words, index)->sides[LLK_SIDE_WORD]);
}

static void show_end(const LlkPartForm *self, LlkNumberRow *row, int number)
{
    g_autofree char *word = name_word(self->list, number - 1);
    g_autofree char *meaning = llk_tile_text_shorten(
        llk_word_pair_get_text(llk_words_get(self->list, number - 1), LLK_SIDE_MEANING));
    g_autofree char *text = g_strconcat(word, " — ", meaning, NULL);
    g_autofree char *escaped = g_markup_escape_text(text, -1);

    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), escaped);
    llk_widget_set_accessible_description(GTK_WIDGET(llk_number_row_get_button(row)), text);
}

static char *list_words(const LlkWords *board)
{
    GString *line = g_string_new(NULL);

    for (int i = 0; i < llk_words_count(board); i++) {
        g_autofree char *word = name_word(board, i);

        g_string_append_printf(line, "%s%s", i > 0 ? ", " : "", word);
    }
    return g_string_free(line, FALSE);
}

static void show_next(const LlkPartForm *self, LlkTurnsKind kind, LlkListPart part)
{
    const Next *next = &self->next[kind];
    g_auto(LlkTurns) fresh = llk_turns_begin(self->list, part);
    const LlkTurns *turns =
        next->starts_over || !llk_list_part_equal(part, next->stored.part) ? &fresh : &next->stored;
    const int number = llk_turns_find_next(turns);
    g_autoptr(LlkWords) board = llk_turns_pick(turns);
    g_autofree char *words = list_words(board);
    g_autofree char *escaped = g_markup_escape_text(words, -1);
    g_autofree char *title =
        g_strdup_printf(kind == LLK_TURNS_IN_ROOMS ? _("Next in a room: from word %d")
                                                   : _("Next on this computer: from word %d"),
                        number);

    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(next->row), title);
    adw_action_row_set_subtitle(next->row, escaped);
    llk_widget_set_accessible_description(next->start_over, title);
    gtk_widget_set_visible(next->start_over, number != part.first);
}

static void show(LlkPartForm *self)
{
    const LlkListPart part = get_part(self);
    const int count = llk_words_count(self->list);
    const gboolean is_whole = llk_list_part_equal(part, llk_list_part_whole(self->list));
    g_autofree char *title =
        is_whole
            ? g_strdup_printf(
                  ngettext("The whole list: %d word", "The whole list: %d words", (gulong)count),
                  count)
            : g_strdup_printf(_("%d of the list’s %d words"), part.last - part.first + 1, count);

    adw_preferences_group_set_title(ADW_PREFERENCES_GROUP(self), title);
    gtk_widget_set_visible(self->whole, !is_whole);
    show_end(self, self->first, part.first);
    show_end(self, self->last, part.last);
    for (LlkTurnsKind kind = 0; kind < LLK_N_TURNS_KINDS; kind++)
        if (self->next[kind].row != NULL)
            show_next(self, kind, part);
}

static void set_part(LlkPartForm *self, LlkListPart part)
{
    GtkSpinButton *first = llk_number_row_get_button(self->first);
    GtkSpinButton *last = llk_number_row_get_button(self->last);

    self->is_setting = TRUE;
    gtk_spin_button_set_range(first, 1, llk_words_count(self->list));
    gtk_spin_button_set_range(last, 1, llk_words_count(self->list));
    gtk_spin_button_set_value(first, part.first);
    gtk_spin_button_set_value(last, part.last);
    self->is_setting = FALSE;
    show(self);
}

/* An end that passes the other takes it along, so that either can be typed first. */
static void on_end_changed(LlkPartForm *self, const GtkSpinButton *button)
{
    LlkListPart part = get_part(self);

    if (self->is_setting)
        return;
    if (button == llk_number_row_get_button(self->first))
        part.last = MAX(part.first, part.last);
    else
        part.first = MIN(part.first, part.last);
    set_part(self, part);
}

/* From a button that is about to hide. */
static void take_focus(const LlkPartForm *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(llk_number_row_get_button(self->first)));
}

static void on_whole(LlkPartForm *self)
{
    take_focus(self);
    set_part(self, llk_list_part_whole(self->list));
}

static void on_start_over(LlkPartForm *self, const GtkWidget *button)
{
    take_focus(self);
    for (LlkTurnsKind kind = 0; kind < LLK_N_TURNS_KINDS; kind++)
        self->next[kind].starts_over |= self->next[kind].start_over == button;
    show(self);
}

void llk_part_form_show_turns(LlkPartForm *self, LlkTurnsKind kind)
{
    Next *next = &self->next[kind];

    next->row = g_object_new(ADW_TYPE_ACTION_ROW, "subtitle-lines", 3, "focusable", FALSE, NULL);
    next->start_over =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Start Over"), "valign", GTK_ALIGN_CENTER, NULL);
    adw_action_row_add_suffix(next->row, next->start_over);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(next->row));
    llk_connect(next->start_over, "clicked", on_start_over, self);
}

static void forget_list(LlkPartForm *self)
{
    for (LlkTurnsKind kind = 0; kind < LLK_N_TURNS_KINDS; kind++) {
        llk_turns_clear(&self->next[kind].stored);
        self->next[kind].starts_over = FALSE;
    }
    g_clear_pointer(&self->list, llk_words_free);
    g_clear_pointer(&self->id, g_free);
    g_clear_object(&self->store);
}

void llk_part_form_set_list(LlkPartForm *self, LlkStore *store, const char *id)
{
    forget_list(self);
    self->list = id != NULL ? llk_word_lists_load(store, id) : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), self->list != NULL);
    if (self->list == NULL)
        return;
    self->store = g_object_ref(store);
    self->id = g_strdup(id);
    for (LlkTurnsKind kind = 0; kind < LLK_N_TURNS_KINDS; kind++)
        self->next[kind].stored = llk_turns_load(store, id, self->list, kind);
    set_part(self, self->next[0].stored.part);
}

void llk_part_form_save(LlkPartForm *self)
{
    if (self->list == NULL)
        return;
    llk_turns_choose_part(self->store, self->id, self->list, get_part(self));
    for (LlkTurnsKind kind = 0; kind < LLK_N_TURNS_KINDS; kind++)
        if (self->next[kind].starts_over)
            llk_turns_start_over(self->store, self->id, kind);
}

static void llk_part_form_finalize(GObject *object)
{
    forget_list(LLK_PART_FORM(object));
    G_OBJECT_CLASS(llk_part_form_parent_class)->finalize(object);
}

static void llk_part_form_class_init(LlkPartFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = llk_part_form_finalize;
    g_type_ensure(LLK_TYPE_NUMBER_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/race/part-form.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkPartForm, first);
    gtk_widget_class_bind_template_child(widget_class, LlkPartForm, last);
    gtk_widget_class_bind_template_child(widget_class, LlkPartForm, whole);
}

static void llk_part_form_init(LlkPartForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    GtkSpinButton *const ends[] = {llk_number_row_get_button(self->first),
                                   llk_number_row_get_button(self->last)};

    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
        gtk_editable_set_width_chars(GTK_EDITABLE(ends[i]), 4);
        llk_connect(ends[i], "value-changed", on_end_changed, self);
    }
    llk_connect(self->whole, "clicked", on_whole, self);
}
