#include "ui/editor/design-options.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/deal.h"
#include "game/phrases.h"
#include "ui/kit/connect.h"
#include "ui/kit/instant-switch.h"
#include "ui/widgets/rows/choice-row.h"
#include "ui/widgets/slide-diagram.h"

#define SUGGESTED_SECONDS 300

/* In the order of the list. */
typedef enum {
    TIMING_PREFERRED,
    TIMING_NONE,
    TIMING_OWN,
} Timing;

struct _LlkDesignOptions {
    GtkBox parent_instance;
    GtkEditable *title;
    GtkSpinButton *rows;
    GtkSpinButton *columns;
    AdwComboRow *slide;
    LlkSlideDiagram *diagram;
    GtkSwitch *automatic;
    GtkWidget *types_row;
    GtkSpinButton *types;
    AdwComboRow *timing;
    GtkWidget *seconds_row;
    GtkSpinButton *seconds;

    LlkEditor *editor;
    gboolean is_listening; /* to the widgets, which is not while they are being set */
};

G_DEFINE_FINAL_TYPE(LlkDesignOptions, llk_design_options, GTK_TYPE_BOX)

static Timing timing_of(int time_limit)
{
    if (time_limit == LLK_TIME_UNSET)
        return TIMING_PREFERRED;
    return time_limit == 0 ? TIMING_NONE : TIMING_OWN;
}

static void show_design(LlkDesignOptions *self)
{
    const LlkDesign *design = llk_editor_get_design(self->editor);
    const int pairs = llk_position_count_tiles(&design->layout) / 2;

    if (llk_editor_is_in_stroke(self->editor))
        return;
    self->is_listening = FALSE;
    gtk_spin_button_set_value(self->rows, design->layout.rows);
    gtk_spin_button_set_value(self->columns, design->layout.columns);
    adw_combo_row_set_selected(self->slide, design->layout.slide);
    llk_slide_diagram_set_slide(self->diagram, design->layout.slide);
    gtk_switch_set_active(self->automatic, design->types == LLK_TYPES_AUTOMATIC);
    gtk_widget_set_visible(self->types_row, design->types != LLK_TYPES_AUTOMATIC);
    gtk_spin_button_set_range(self->types, 1, pairs > 0 ? MIN(pairs, LLK_N_TYPES) : LLK_N_TYPES);
    gtk_spin_button_set_value(self->types, design->types);
    adw_combo_row_set_selected(self->timing, timing_of(design->time_limit));
    gtk_widget_set_visible(self->seconds_row, design->time_limit > 0);
    if (design->time_limit > 0)
        gtk_spin_button_set_value(self->seconds, design->time_limit);
    self->is_listening = TRUE;
}

static void on_title_changed(LlkDesignOptions *self)
{
    if (self->is_listening)
        llk_editor_set_title(self->editor, gtk_editable_get_text(self->title));
}

static void on_size_changed(LlkDesignOptions *self)
{
    if (self->is_listening)
        llk_editor_resize(self->editor, gtk_spin_button_get_value_as_int(self->rows),
                          gtk_spin_button_get_value_as_int(self->columns));
}

static void on_slide_changed(LlkDesignOptions *self)
{
    const guint slide = adw_combo_row_get_selected(self->slide);

    if (self->is_listening && slide < LLK_N_SLIDES)
        llk_editor_set_slide(self->editor, (LlkSlide)slide);
}

static void on_automatic_changed(LlkDesignOptions *self)
{
    if (self->is_listening)
        llk_editor_set_types(self->editor, gtk_switch_get_active(self->automatic)
                                               ? LLK_TYPES_AUTOMATIC
                                               : llk_deal_default_types(
                                                     &llk_editor_get_design(self->editor)->layout));
}

static void on_types_changed(LlkDesignOptions *self)
{
    if (self->is_listening)
        llk_editor_set_types(self->editor, gtk_spin_button_get_value_as_int(self->types));
}

static void on_time_changed(LlkDesignOptions *self)
{
    const int limits[] = {
        [TIMING_PREFERRED] = LLK_TIME_UNSET,
        [TIMING_NONE] = 0,
        [TIMING_OWN] = gtk_spin_button_get_value_as_int(self->seconds),
    };
    const guint timing = adw_combo_row_get_selected(self->timing);

    if (self->is_listening && timing < G_N_ELEMENTS(limits))
        llk_editor_set_time_limit(self->editor, limits[timing]);
}

void llk_design_options_commit(LlkDesignOptions *self)
{
    GtkSpinButton *const buttons[] = {self->rows, self->columns, self->types, self->seconds};

    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++)
        gtk_spin_button_update(buttons[i]);
}

void llk_design_options_set_editor(LlkDesignOptions *self, LlkEditor *editor)
{
    g_return_if_fail(self->editor == NULL);

    self->editor = g_object_ref(editor);
    if (llk_editor_get_title(editor) != NULL)
        gtk_editable_set_text(self->title, llk_editor_get_title(editor));
    llk_connect(editor, "changed", show_design, self);
    show_design(self);
}

static void llk_design_options_dispose(GObject *object)
{
    LlkDesignOptions *self = LLK_DESIGN_OPTIONS(object);

    self->is_listening = FALSE;
    if (self->editor != NULL)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(llk_design_options_parent_class)->dispose(object);
}

static void llk_design_options_class_init(LlkDesignOptionsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_design_options_dispose;
    g_type_ensure(LLK_TYPE_CHOICE_ROW);
    g_type_ensure(LLK_TYPE_SLIDE_DIAGRAM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/editor/design-options.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, title);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, rows);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, columns);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, slide);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, diagram);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, automatic);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, types_row);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, types);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, timing);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, seconds_row);
    gtk_widget_class_bind_template_child(widget_class, LlkDesignOptions, seconds);
    gtk_widget_class_bind_template_callback(widget_class, on_title_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_slide_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_automatic_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_types_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_time_changed);
}

static void llk_design_options_init(LlkDesignOptions *self)
{
    const char *const timings[] = {_("As in Preferences"), _("Untimed"), _("Custom limit")};

    gtk_widget_init_template(GTK_WIDGET(self));
    llk_switch_make_instant(self->automatic);
    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++)
        llk_choice_row_add(LLK_CHOICE_ROW(self->slide), llk_phrase_slide(slide));
    for (gsize i = 0; i < G_N_ELEMENTS(timings); i++)
        llk_choice_row_add(LLK_CHOICE_ROW(self->timing), timings[i]);
    gtk_spin_button_set_value(self->seconds, SUGGESTED_SECONDS);
}
