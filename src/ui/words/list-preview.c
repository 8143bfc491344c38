#include "ui/words/list-preview.h"

#include <glib/gi18n.h>

#include "config.h"
#include "store/encoding.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/rows/choice-row.h"
#include "ui/widgets/rows/switch-row.h"
#include "ui/words/pair-tiles.h"

/* A menu's labels are never cut short, and must fit a narrow window. */
#define NAME_WIDTH 12
#define SAMPLE_WIDTH 22

struct _LlkListPreview {
    AdwBin parent_instance;

    GtkWidget *doubt;
    LlkPairTiles *tiles;
    LlkChoiceRow *encoding;
    LlkChoiceRow *word;
    LlkChoiceRow *meaning;
    LlkChoiceRow *divider;
    LlkSwitchRow *header;

    LlkWordChoices choices;
    int shown_columns[LLK_N_SIDES];
    gboolean is_showing; /* the rows are being set, and not by the player */
};

G_DEFINE_FINAL_TYPE(LlkListPreview, llk_list_preview, ADW_TYPE_BIN)

static guint chosen_signal;

static guint get_selected(LlkChoiceRow *row)
{
    return adw_combo_row_get_selected(ADW_COMBO_ROW(row));
}

/* What was chosen for one table says nothing of another. */
static void forget_table(LlkListPreview *self)
{
    self->choices.header = LLK_HEADER_GUESS;
    memset(self->choices.columns, 0, sizeof self->choices.columns);
}

/* Taking the other side's column swaps the two. */
static void choose_column(LlkListPreview *self, LlkWordSide side, int column)
{
    int *columns = self->shown_columns;

    if (columns[!side] == column)
        columns[!side] = columns[side];
    columns[side] = column;
    memcpy(self->choices.columns, columns, sizeof self->choices.columns);
}

static void on_row_changed(LlkListPreview *self, GParamSpec *property, gpointer row)
{
    if (self->is_showing)
        return;
    if (row == self->encoding) {
        g_strlcpy(self->choices.encoding, llk_encoding_get_name((int)get_selected(row)),
                  sizeof self->choices.encoding);
    } else if (row == self->divider) {
        self->choices.divider = LLK_DIVIDER_NONE + 1 + get_selected(row);
        forget_table(self);
    } else if (row == self->word || row == self->meaning) {
        choose_column(self, row == self->word ? LLK_SIDE_WORD : LLK_SIDE_MEANING,
                      (int)get_selected(row) + 1);
    } else {
        self->choices.header = gtk_switch_get_active(row) ? LLK_HEADER_FIRST_ROW : LLK_HEADER_NONE;
    }
    g_signal_emit(self, chosen_signal, 0);
}

/* These widths are in narrow letters. */
static int measure_character(gunichar c)
{
    return g_unichar_iszerowidth(c) ? 0 : 1 + g_unichar_iswide(c);
}

static int measure(const char *text)
{
    int width = 0;

    for (; *text != '\0'; text = g_utf8_next_char(text))
        width += measure_character(g_utf8_get_char(text));
    return width;
}

static void append_cut(GString *label, const char *text, int width)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar c = g_utf8_get_char(text);

        width -= measure_character(c);
        if (width < 0) {
            g_string_append(label, "…");
            return;
        }
        g_string_append_unichar(label, c);
    }
}

/* By its name or number, and what it begins with. */
static char *describe_column(const LlkWordFile *file, int column)
{
    const gboolean is_named = file->header != NULL && column < (int)g_strv_length(file->header) &&
                              *file->header[column] != '\0';
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) cells = g_string_new(NULL);
    g_autoptr(GString) sample = g_string_new(NULL);

    if (is_named)
        append_cut(name, file->header[column], NAME_WIDTH);
    else
        g_string_printf(name, _("Column %d"), column + 1);
    for (guint i = 0; column < file->n_columns && i < file->rows->len; i++) {
        const char *cell = ((GStrv)file->rows->pdata[i])[column];

        if (*cell == '\0')
            continue;
        if (cells->len > 0 && measure(cells->str) + measure(" · ") + measure(cell) > SAMPLE_WIDTH)
            break;
        g_string_append_printf(cells, "%s%s", cells->len > 0 ? " · " : "", cell);
    }
    append_cut(sample, cells->len > 0 ? cells->str : _("empty"), SAMPLE_WIDTH);
    /* Translators: a column's name, and the first things in it. */
    return g_strdup_printf(C_("column", "%s: %s"), name->str, sample->str);
}

static void show_columns(LlkListPreview *self, const LlkWordFile *file)
{
    const int *columns = file->choices.columns;
    const int count = MAX(MAX(file->n_columns, LLK_N_SIDES), MAX(columns[0], columns[1]));
    g_auto(GStrv) labels = g_new0(char *, (gsize)count + 1);

    for (int i = 0; i < count; i++)
        labels[i] = describe_column(file, i);
    for (int side = 0; side < LLK_N_SIDES; side++) {
        self->shown_columns[side] = columns[side] > 0 ? columns[side] : side + 1;
        llk_choice_row_set(side == LLK_SIDE_WORD ? self->word : self->meaning,
                           (const char *const *)labels, (guint)self->shown_columns[side] - 1);
    }
}

static void show_encoding(LlkListPreview *self, const char *name)
{
    const int index = llk_encoding_find(name);

    gtk_widget_set_visible(GTK_WIDGET(self->encoding), index >= 0);
    if (index >= 0)
        adw_combo_row_set_selected(ADW_COMBO_ROW(self->encoding), (guint)index);
}

static void show_doubt(LlkListPreview *self, const char *doubt)
{
    llk_label_update(self->doubt, doubt != NULL
                                      ? doubt
                                      : _("These are the first pairs. If they look wrong, change "
                                          "how the list is read."));
}

void llk_list_preview_show(LlkListPreview *self, const LlkWordFile *file)
{
    self->is_showing = TRUE;
    show_doubt(self, file->doubt);
    llk_pair_tiles_show(self->tiles, file->words);
    show_encoding(self, file->choices.encoding);
    show_columns(self, file);
    if (file->choices.divider != LLK_DIVIDER_NONE)
        adw_combo_row_set_selected(ADW_COMBO_ROW(self->divider), file->choices.divider - 1);
    gtk_switch_set_active(llk_switch_row_get_switch(self->header),
                          file->choices.header == LLK_HEADER_FIRST_ROW);
    self->is_showing = FALSE;
}

void llk_list_preview_focus(LlkListPreview *self)
{
    const gboolean has_encoding = gtk_widget_get_visible(GTK_WIDGET(self->encoding));

    gtk_widget_grab_focus(GTK_WIDGET(has_encoding ? self->encoding : self->word));
}

const LlkWordChoices *llk_list_preview_get_choices(LlkListPreview *self)
{
    return &self->choices;
}

void llk_list_preview_set_choices(LlkListPreview *self, const LlkWordChoices *choices)
{
    self->choices = *choices;
}

static void llk_list_preview_class_init(LlkListPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(LLK_TYPE_PAIR_TILES);
    g_type_ensure(LLK_TYPE_CHOICE_ROW);
    g_type_ensure(LLK_TYPE_SWITCH_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/words/list-preview.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkListPreview, doubt);
    gtk_widget_class_bind_template_child(widget_class, LlkListPreview, tiles);
    gtk_widget_class_bind_template_child(widget_class, LlkListPreview, encoding);
    gtk_widget_class_bind_template_child(widget_class, LlkListPreview, word);
    gtk_widget_class_bind_template_child(widget_class, LlkListPreview, meaning);
    gtk_widget_class_bind_template_child(widget_class, LlkListPreview, divider);
    gtk_widget_class_bind_template_child(widget_class, LlkListPreview, header);
    chosen_signal = g_signal_new("chosen", LLK_TYPE_LIST_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void llk_list_preview_init(LlkListPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    show_doubt(self, NULL);

    LlkChoiceRow *const rows[] = {self->encoding, self->word, self->meaning, self->divider};

    for (int i = 0; i < llk_encoding_count(); i++)
        llk_choice_row_add(self->encoding, llk_encoding_get_label(i));
    for (LlkDivider divider = LLK_DIVIDER_NONE + 1; divider < LLK_N_DIVIDERS; divider++)
        llk_choice_row_add(self->divider, llk_divider_get_name(divider));
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        llk_connect(rows[i], "notify::selected", on_row_changed, self);
    llk_connect(llk_switch_row_get_switch(self->header), "notify::active", on_row_changed, self);
}
