#include "ui/dialogs/how-to-play-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/score.h"
#include "game/trait-phrases.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/example-board.h"
#include "ui/widgets/rows/topic-row.h"
#include "ui/widgets/trait-sample.h"

#define EXAMPLE_ROWS 2
#define EXAMPLE_COLUMNS 3

typedef struct {
    const char *caption;
    LlkCell cells[EXAMPLE_ROWS][EXAMPLE_COLUMNS];
    LlkPair pair;
    const char *words;
} Example;

static const Example examples[] = {
    {N_("Straight"), {{1, 0, 1}, {31, 86, 40}}, {{1, 1}, {1, 3}}, NULL},
    {N_("One turn"), {{86, 0, 0}, {49, 32, 86}}, {{1, 1}, {2, 3}}, NULL},
    {N_("Two turns"), {{15, 36, 15}, {63, 4, 69}}, {{1, 1}, {1, 3}}, NULL},
};

static const Example word_example = {
    NULL, {{1, 2, 1}, {3, 3, 2}}, {{1, 1}, {1, 3}}, "cat\t猫\nmoon\t月亮\n6 × 7\t42\n"};

/* The template's parts that hold for one kind of game alone. */
static const char *const word_parts[] = {"word_rule_group", "word_tips", NULL};
static const char *const picture_parts[] = {"rule_group", "tips",    "special_tiles", "rounds",
                                            "stars",      "records", "daily",         "assistance",
                                            "obstacle",   NULL};

static const LlkTrait traits[] = {LLK_TRAIT_ICE, LLK_TRAIT_CLOUD, LLK_TRAIT_PADLOCK, LLK_TRAIT_KEY,
                                  LLK_TRAIT_FIRECRACKER};

struct _LlkHowToPlayDialog {
    LlkSheet parent_instance;
    GtkFlowBox *examples;
    AdwBin *word_example;
    GtkWidget *word_rule;
    AdwActionRow *pairs;
    AdwActionRow *combos;
    AdwActionRow *costs;
};

G_DEFINE_FINAL_TYPE(LlkHowToPlayDialog, llk_how_to_play_dialog, LLK_TYPE_SHEET)

static GtkWidget *example_new(const Example *example)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 4, NULL);
    GtkWidget *board = llk_box_add(box, g_object_new(LLK_TYPE_EXAMPLE_BOARD, NULL));
    LlkPosition position;

    llk_position_init(&position, EXAMPLE_ROWS, EXAMPLE_COLUMNS, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    for (int row = 0; row < EXAMPLE_ROWS; row++)
        for (int column = 0; column < EXAMPLE_COLUMNS; column++)
            position.cells[row + 1][column + 1] = example->cells[row][column];
    llk_example_board_set_pair(LLK_EXAMPLE_BOARD(board), &position, example->pair, example->words);
    if (example->caption != NULL)
        llk_box_add(box, llk_label_new(_(example->caption), "heading"));
    return box;
}

static char *explain_trait(LlkTrait trait)
{
    if (trait != LLK_TRAIT_FIRECRACKER)
        return g_strdup(llk_phrase_explain_trait(trait));
    return g_strdup_printf(
        _("Match it before its fuse burns down to earn %d points and %d seconds. "
          "The number on the fuse counts the matches that are left."),
        LLK_POINTS_PER_FIRECRACKER, LLK_SECONDS_PER_FIRECRACKER);
}

static GtkWidget *trait_row_new(LlkTrait trait)
{
    g_autofree char *rule = explain_trait(trait);
    GtkWidget *row =
        g_object_new(LLK_TYPE_TOPIC_ROW, "title", llk_phrase_trait(trait), "subtitle", rule, NULL);
    GtkWidget *sample = llk_trait_sample_new(trait);

    gtk_widget_set_margin_top(sample, 8);
    gtk_widget_set_margin_bottom(sample, 8);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), sample);
    return row;
}

static void explain_score(LlkHowToPlayDialog *self)
{
    g_autofree char *pairs =
        g_strdup_printf(_("Each pair earns %d points, but nothing if you match it again after an "
                          "undo. When you clear the board, each second left earns %d."),
                        LLK_POINTS_PER_PAIR, LLK_POINTS_PER_SECOND_LEFT);
    g_autofree char *combos =
        g_strdup_printf(_("Match your next pair within %d seconds to build a combo. Each pair in a "
                          "combo earns %d points more than the last, up to %d extra."),
                        LLK_COMBO_WINDOW_MS / 1000, LLK_POINTS_PER_COMBO_STEP,
                        LLK_POINTS_PER_COMBO_STEP * LLK_MAX_COMBO_STEPS);
    g_autofree char *costs = g_strdup_printf(
        _("A hint costs %d points, a shuffle %d and an undo %d. Each ends your combo."),
        LLK_COST_HINT, LLK_COST_SHUFFLE, LLK_COST_UNDO);

    adw_action_row_set_subtitle(self->pairs, pairs);
    adw_action_row_set_subtitle(self->combos, combos);
    adw_action_row_set_subtitle(self->costs, costs);
}

static void bind_parts(GtkWidgetClass *class, const char *const *names)
{
    for (; *names != NULL; names++)
        gtk_widget_class_bind_template_child_full(class, *names, FALSE, 0);
}

static void llk_how_to_play_dialog_class_init(LlkHowToPlayDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(LLK_TYPE_TOPIC_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, LLK_RESOURCE_PATH
                                                "/ui/dialogs/how-to-play-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkHowToPlayDialog, examples);
    gtk_widget_class_bind_template_child(widget_class, LlkHowToPlayDialog, word_example);
    gtk_widget_class_bind_template_child(widget_class, LlkHowToPlayDialog, word_rule);
    gtk_widget_class_bind_template_child(widget_class, LlkHowToPlayDialog, pairs);
    gtk_widget_class_bind_template_child(widget_class, LlkHowToPlayDialog, combos);
    gtk_widget_class_bind_template_child(widget_class, LlkHowToPlayDialog, costs);
    bind_parts(widget_class, word_parts);
    bind_parts(widget_class, picture_parts);
}

static gpointer get_part(LlkHowToPlayDialog *self, const char *name)
{
    return gtk_widget_get_template_child(GTK_WIDGET(self), LLK_TYPE_HOW_TO_PLAY_DIALOG, name);
}

static void llk_how_to_play_dialog_init(LlkHowToPlayDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++)
        gtk_flow_box_append(self->examples, example_new(&examples[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(traits); i++)
        adw_preferences_group_add(get_part(self, "special_tiles"), trait_row_new(traits[i]));
    explain_score(self);
}

GtkWindow *llk_how_to_play_dialog_new(gboolean is_for_words)
{
    LlkHowToPlayDialog *self = g_object_new(LLK_TYPE_HOW_TO_PLAY_DIALOG, NULL);

    for (const char *const *name = is_for_words ? picture_parts : word_parts; *name != NULL; name++)
        gtk_widget_set_visible(get_part(self, *name), FALSE);
    if (is_for_words) {
        adw_bin_set_child(self->word_example, example_new(&word_example));
        gtk_window_set_focus(GTK_WINDOW(self), self->word_rule);
    }
    return GTK_WINDOW(self);
}
