#include "ui/report/report-rows.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "store/words/tile-text.h"
#include "ui/art/pictures.h"
#include "ui/art/word-text.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/seat-look.h"

#define MOST_MIX_UPS 3
#define FULL_LINE_BYTES 60
#define TILE_CHARACTERS 14
/* With no least width, a label is measured with a line for each character, which is slow. */
#define LEAST_TILE_CHARACTERS 4
#define LINE_CHARACTERS 12
#define LONG_BYTES 14 /* about as wide in Chinese as in letters */
#define PICTURE_SIZE 40
#define PORTRAIT_SIZE 40

char *llk_phrase_pupils(int count)
{
    return g_strdup_printf(ngettext("%d pupil", "%d pupils", (gulong)count), count);
}

char *llk_phrase_races(int count)
{
    return g_strdup_printf(ngettext("%d race", "%d races", (gulong)count), count);
}

static int count_all(const LlkGradeCounts *counts)
{
    int all = 0;

    for (LlkMark mark = 0; mark < LLK_N_MARKS; mark++)
        all += counts->marks[mark];
    return all;
}

static void append_count(GString *line, const char *title, int count)
{
    if (count > 0)
        /* Translators: such as "Not reached", and how many. */
        llk_phrase_append(line, g_strdup_printf(C_("count", "%s: %d"), title, count));
}

/* All but the number missed, which has a badge. */
static char *describe_counts(const LlkGradeCounts *counts)
{
    GString *line = g_string_new(NULL);

    append_count(line, llk_mark_get_title(LLK_MARK_RIGHT), counts->marks[LLK_MARK_RIGHT]);
    append_count(line, llk_mark_get_learned_title(), counts->learned);
    append_count(line, llk_mark_get_title(LLK_MARK_GIVEN), counts->marks[LLK_MARK_GIVEN]);
    append_count(line, llk_mark_get_title(LLK_MARK_NOT_REACHED),
                 counts->marks[LLK_MARK_NOT_REACHED]);
    return g_string_free(line, FALSE);
}

static GtkWidget *badge_new(const LlkGradeCounts *counts, gboolean counts_pupils)
{
    const int missed = counts->marks[LLK_MARK_MISSED];
    g_autofree char *number = g_strdup_printf("%d", missed);
    /* Translators: beneath the number of pupils who missed a word, or of words that one missed. */
    g_autofree char *all = g_strdup_printf(counts_pupils ? _("of %d missed it") : _("of %d missed"),
                                           count_all(counts));
    GtkWidget *badge = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "missed-badge");

    llk_box_add(badge, llk_label_new(number, "number"));
    llk_box_add(badge, llk_label_new(all, "all"));
    llk_widget_set_style(badge, "none", missed == 0);
    llk_widget_set_style(badge, "untried", missed == 0 && counts->marks[LLK_MARK_RIGHT] == 0);
    gtk_widget_set_valign(badge, GTK_ALIGN_CENTER);
    return badge;
}

/* All grids: a box of wrapping labels contradicts itself about its width in GTK 4.8, and a box
 * across a grid about its height in current GTK. */
static GtkWidget *row_new(void)
{
    GtkWidget *row = gtk_grid_new();

    gtk_widget_add_css_class(row, "report-row");
    return row;
}

static GtkWidget *row_add(GtkWidget *row, GtkWidget *child)
{
    gtk_grid_attach_next_to(GTK_GRID(row), child, NULL, GTK_POS_RIGHT, 1, 1);
    return child;
}

static GtkGrid *add_lines(GtkWidget *row)
{
    GtkWidget *lines = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "hexpand", TRUE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(row_add(row, lines), "lines");
    return GTK_GRID(lines);
}

static GtkWidget *add_line(GtkGrid *lines, const char *text, const char *style)
{
    GtkWidget *label = llk_paragraph_new(text, style);

    gtk_grid_attach_next_to(lines, label, NULL, GTK_POS_BOTTOM, LLK_N_SIDES, 1);
    g_object_set(label, "xalign", 0.0, "justify", GTK_JUSTIFY_LEFT, "width-chars", LINE_CHARACTERS,
                 "max-width-chars", 2 * TILE_CHARACTERS, "visible", *text != '\0', NULL);
    return label;
}

static char *shorten(const LlkWordSummary *word, LlkWordSide side)
{
    return llk_tile_text_shorten(llk_word_pair_get_text(word->pair, side));
}

/* Chinese may break anywhere, and half a meaning at a line's end reads as another. */
static void keep_together(const char *text, const char *sentence, PangoAttrList *attributes)
{
    const char *at = strstr(sentence, text);

    if (at == NULL || strlen(text) > LONG_BYTES || g_str_equal(text, sentence))
        return;

    PangoAttribute *unbroken = pango_attr_allow_breaks_new(FALSE);

    unbroken->start_index = (guint)(at - sentence);
    unbroken->end_index = unbroken->start_index + (guint)strlen(text);
    pango_attr_list_insert(attributes, unbroken);
}

static void shape(GtkWidget *label, const LlkWordSummary *word, LlkWordSide side)
{
    g_autofree char *text = shorten(word, side);
    g_autoptr(PangoAttrList) attributes =
        pango_attr_list_copy(gtk_label_get_attributes(GTK_LABEL(label)));

    if (attributes == NULL)
        attributes = pango_attr_list_new();
    llk_word_text_mark((LlkWordText){text, side, llk_words_get_shapes(word->board, side)},
                       gtk_label_get_text(GTK_LABEL(label)), attributes);
    keep_together(text, gtk_label_get_text(GTK_LABEL(label)), attributes);
    gtk_label_set_attributes(GTK_LABEL(label), attributes);
}

static GtkWidget *tile_new(const LlkWordSummary *word, LlkWordSide side)
{
    const char *whole = llk_word_pair_get_text(word->pair, side);
    g_autofree char *text = shorten(word, side);
    GtkWidget *tile =
        llk_box_new(GTK_ORIENTATION_HORIZONTAL, 4, side == LLK_SIDE_WORD ? "side" : "side meaning");

    if (side == LLK_SIDE_MEANING && word->pair->picture != 0) {
        g_autofree char *path = llk_picture_path((LlkCell)word->pair->picture);

        llk_box_add(tile, llk_illustration_new(path, PICTURE_SIZE));
    }

    GtkWidget *label = llk_box_add(tile, llk_paragraph_new(text, NULL));

    g_object_set(label, "hexpand", TRUE, "width-chars", LEAST_TILE_CHARACTERS, "max-width-chars",
                 TILE_CHARACTERS, NULL);
    shape(label, word, side);
    llk_widget_set_style(label, "long", strlen(text) > LONG_BYTES);
    if (!g_str_equal(text, whole))
        gtk_widget_set_tooltip_text(tile, whole);
    return tile;
}

static const LlkMixUp *mix_up_at(const LlkWordSummary *word, guint index)
{
    return &g_array_index(word->mix_ups, LlkMixUp, index);
}

static char *describe_mix_ups(const LlkWordSummary *word, gboolean counts)
{
    g_autoptr(GString) line = g_string_new(NULL);
    guint i = 0;

    for (; i < MIN(word->mix_ups->len, MOST_MIX_UPS) && line->len < FULL_LINE_BYTES; i++) {
        g_autofree char *meaning = shorten(mix_up_at(word, i)->other, LLK_SIDE_MEANING);

        llk_phrase_append(
            line, counts ? g_strdup_printf("%s\u00A0(%d)", meaning, mix_up_at(word, i)->n_pupils)
                         : g_strdup(meaning));
    }
    if (i < word->mix_ups->len)
        llk_phrase_append(line, g_strdup("…"));
    /* Translators: the wrong meanings that were chosen for a word. */
    return line->len > 0 ? g_strdup_printf(_("Taken for: %s"), line->str) : g_strdup("");
}

static void set_description(GtkWidget *row, const char *subject, const LlkGradeCounts *counts,
                            const char *const *lines)
{
    g_autoptr(GString) text = g_string_new(subject);

    if (counts != NULL)
        llk_phrase_append(text, g_strdup_printf(_("%d of %d missed"),
                                                counts->marks[LLK_MARK_MISSED], count_all(counts)));
    for (; *lines != NULL; lines++)
        if (**lines != '\0')
            llk_phrase_append(text, g_strdup(*lines));
    llk_widget_set_accessible_description(row, text->str);
}

GtkWidget *llk_word_row_new(const LlkWordSummary *word, LlkWordRowKind kind)
{
    const gboolean is_of_class = kind != LLK_WORD_ROW_OF_A_PUPIL;
    GtkWidget *row = row_new();
    GtkGrid *lines = add_lines(row);
    g_autofree char *pair =
        g_strdup_printf("%s, %s", llk_word_pair_get_text(word->pair, LLK_SIDE_WORD),
                        llk_word_pair_get_text(word->pair, LLK_SIDE_MEANING));
    g_autofree char *mix_ups = describe_mix_ups(word, is_of_class);
    g_autofree char *details =
        kind == LLK_WORD_ROW_FULL
            ? describe_counts(&word->counts)
            : g_strdup(word->counts.learned > 0 ? llk_mark_get_learned_title() : "");

    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
        gtk_grid_attach(lines, tile_new(word, side), (int)side, 0, 1, 1);

    GtkWidget *taken_for = add_line(lines, mix_ups, "taken-for");

    for (guint i = 0; i < MIN(word->mix_ups->len, MOST_MIX_UPS); i++)
        shape(taken_for, mix_up_at(word, i)->other, LLK_SIDE_MEANING);
    add_line(lines, details, "counts");
    if (is_of_class)
        row_add(row, badge_new(&word->counts, TRUE));
    set_description(row, pair, is_of_class ? &word->counts : NULL,
                    (const char *const[]){mix_ups, details, NULL});
    return row;
}

GtkWidget *llk_pupil_row_new(const LlkPupilSummary *pupil)
{
    const char *name = llk_seat_get_shown_name(&pupil->seat);
    g_autofree char *details = describe_counts(&pupil->counts);
    GtkWidget *row = row_new();

    gtk_widget_set_valign(row_add(row, llk_portrait_new(&pupil->seat, PORTRAIT_SIZE)),
                          GTK_ALIGN_CENTER);

    GtkGrid *lines = add_lines(row);

    add_line(lines, name, "name");
    add_line(lines, details, "counts");
    row_add(row, badge_new(&pupil->counts, FALSE));
    set_description(row, name, &pupil->counts, (const char *const[]){details, NULL});
    return row;
}
