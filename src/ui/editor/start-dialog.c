#include "ui/editor/start-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/descriptions.h"
#include "game/modes/file.h"
#include "store/levels/levels.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/layout-preview.h"

#define WIDTH 600
#define HEIGHT 520
#define PREVIEW_WIDTH 112
#define PREVIEW_HEIGHT 80

struct _LlkStartDialog {
    LlkSheet parent_instance;
    GtkFlowBox *cards;
    LlkEditor *editor;
    GArray *designs; /* one for each card */
};

G_DEFINE_FINAL_TYPE(LlkStartDialog, llk_start_dialog, LLK_TYPE_SHEET)

static void add_card(LlkStartDialog *self, LlkDesign design, const char *title)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 4, NULL);
    GtkWidget *preview = llk_box_add(box, llk_layout_preview_new(PREVIEW_WIDTH, PREVIEW_HEIGHT));
    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

    llk_layout_preview_set_layout(LLK_LAYOUT_PREVIEW(preview), &design.layout);
    llk_box_add(box, g_object_new(GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2,
                                  "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 10, NULL));
    llk_widget_set_accessible_label(card, title);
    gtk_flow_box_append(self->cards, card);
    g_array_append_val(self->designs, design);
}

static void on_card_activated(LlkStartDialog *self, GtkFlowBoxChild *card)
{
    llk_editor_replace(
        self->editor, &g_array_index(self->designs, LlkDesign, gtk_flow_box_child_get_index(card)));
    gtk_window_close(GTK_WINDOW(self));
}

static void llk_start_dialog_finalize(GObject *object)
{
    LlkStartDialog *self = LLK_START_DIALOG(object);

    g_array_unref(self->designs);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(llk_start_dialog_parent_class)->finalize(object);
}

static void llk_start_dialog_class_init(LlkStartDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_start_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/editor/start-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkStartDialog, cards);
    gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
}

static void llk_start_dialog_init(LlkStartDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->designs = g_array_new(FALSE, FALSE, sizeof(LlkDesign));
}

void llk_show_starts(GtkWindow *parent, LlkEditor *editor, LlkSession *session)
{
    LlkStartDialog *self = g_object_new(LLK_TYPE_START_DIALOG, "transient-for", parent, NULL);
    LlkGame *game = llk_session_get_game(session);
    g_autofree char *heading = llk_describe_heading(game);

    self->editor = g_object_ref(editor);
    gtk_window_set_default_size(GTK_WINDOW(self),
                                MIN(WIDTH, gtk_widget_get_width(GTK_WIDGET(parent))),
                                MIN(HEIGHT, gtk_widget_get_height(GTK_WIDGET(parent))));
    add_card(self, llk_design_blank(), _("Blank"));
    add_card(self, llk_design_from_game(game), heading);
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        g_autofree char *title =
            g_strdup_printf("%d · %s", number, llk_level_translate(level->title));

        add_card(self, llk_design_from(&level->layout, level->types, level->time_limit), title);
    }
    /* Only this way in gives the arrow keys a place to start from. */
    gtk_widget_child_focus(GTK_WIDGET(self->cards), GTK_DIR_TAB_FORWARD);
    gtk_window_present(GTK_WINDOW(self));
}
