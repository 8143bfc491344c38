#include "ui/widgets/rows/board-form.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/sprinkle.h"
#include "game/phrases.h"
#include "game/preferences.h"
#include "ui/widgets/layout-preview.h"
#include "ui/widgets/rows/choice-row.h"
#include "ui/widgets/rows/number-row.h"
#include "ui/widgets/slide-diagram.h"

static const struct {
    int rows;
    int columns;
    int types;
    const char *name;
} presets[] = {
    /* All by the size of the tiles, since a "large" board has small ones. */
    {4, 4, 6, N_("Very big tiles")},          {4, 6, 8, N_("Big tiles")},
    {6, 10, 15, N_("Fairly big tiles")},      {7, 12, 20, N_("Medium tiles (Classic)")},
    {8, 18, 36, N_("Small tiles (KShisen)")}, {11, 19, 42, N_("Small tiles (QQ)")},
    {16, 26, 70, N_("Very small tiles")},     {24, 36, 105, N_("Tiny tiles")},
};

#define CUSTOM_SIZE G_N_ELEMENTS(presets)

struct _LlkBoardForm {
    AdwPreferencesGroup parent_instance;
    LlkLayoutPreview *preview;
    LlkSlideDiagram *diagram;
    GtkLabel *pairs;
    LlkChoiceRow *size;
    LlkNumberRow *rows;
    LlkNumberRow *columns;
    LlkChoiceRow *shape;
    LlkChoiceRow *slide;
    LlkNumberRow *types;
    GSettings *settings;
    const LlkBoardKeys *keys;
    int wished_types; /* kept while the board is too small for them */
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(LlkBoardForm, llk_board_form, ADW_TYPE_PREFERENCES_GROUP)

static LlkFreeChoice read_choice(const LlkBoardForm *self)
{
    return (LlkFreeChoice){
        .rows = g_settings_get_int(self->settings, self->keys->rows),
        .columns = g_settings_get_int(self->settings, self->keys->columns),
        .shape = (LlkShape)g_settings_get_enum(self->settings, self->keys->shape),
        .slide = (LlkSlide)g_settings_get_enum(self->settings, self->keys->slide),
        .types = g_settings_get_int(self->settings, self->keys->types),
    };
}

static guint find_preset(const LlkFreeChoice *choice)
{
    guint i = 0;

    while (i < CUSTOM_SIZE &&
           (presets[i].rows != choice->rows || presets[i].columns != choice->columns))
        i++;
    return i;
}

static void show_choice(LlkBoardForm *self)
{
    const LlkFreeChoice choice = read_choice(self);
    LlkPosition layout;
    const int most_types = llk_free_choice_draw(&choice, &layout);
    const int pairs = llk_position_count_tiles(&layout) / 2;
    g_autofree char *text = g_strdup_printf(ngettext("%d pair", "%d pairs", (gulong)pairs), pairs);
    GtkSpinButton *types = llk_number_row_get_button(self->types);

    if (g_settings_get_boolean(self->settings, self->keys->special_tiles))
        llk_sprinkle(&layout, NULL, FALSE, &(LlkRandom){0});
    llk_layout_preview_set_layout(self->preview, &layout);
    llk_slide_diagram_set_slide(self->diagram, choice.slide);
    gtk_label_set_text(self->pairs, text);
    self->updating = TRUE;
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->size), find_preset(&choice));
    gtk_spin_button_set_range(types, 1, most_types);
    gtk_spin_button_set_value(types, self->wished_types);
    self->updating = FALSE;
}

static void on_setting_changed(LlkBoardForm *self, const char *key)
{
    if (self->updating)
        return;
    if (g_str_equal(key, self->keys->types))
        self->wished_types = g_settings_get_int(self->settings, key);
    show_choice(self);
}

static void on_preset_chosen(LlkBoardForm *self)
{
    const guint preset = adw_combo_row_get_selected(ADW_COMBO_ROW(self->size));

    if (self->updating || preset >= CUSTOM_SIZE)
        return;
    self->updating = TRUE;
    g_settings_set_int(self->settings, self->keys->rows, presets[preset].rows);
    g_settings_set_int(self->settings, self->keys->columns, presets[preset].columns);
    self->wished_types = presets[preset].types;
    show_choice(self);
}

static void finalize(GObject *object)
{
    g_clear_object(&LLK_BOARD_FORM(object)->settings);
    G_OBJECT_CLASS(llk_board_form_parent_class)->finalize(object);
}

static void llk_board_form_class_init(LlkBoardFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LLK_TYPE_CHOICE_ROW);
    g_type_ensure(LLK_TYPE_LAYOUT_PREVIEW);
    g_type_ensure(LLK_TYPE_NUMBER_ROW);
    g_type_ensure(LLK_TYPE_SLIDE_DIAGRAM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/widgets/rows/board-form.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkBoardForm, preview);
    gtk_widget_class_bind_template_child(widget_class, LlkBoardForm, diagram);
    gtk_widget_class_bind_template_child(widget_class, LlkBoardForm, pairs);
    gtk_widget_class_bind_template_child(widget_class, LlkBoardForm, size);
    gtk_widget_class_bind_template_child(widget_class, LlkBoardForm, rows);
    gtk_widget_class_bind_template_child(widget_class, LlkBoardForm, columns);
    gtk_widget_class_bind_template_child(widget_class, LlkBoardForm, shape);
    gtk_widget_class_bind_template_child(widget_class, LlkBoardForm, slide);
    gtk_widget_class_bind_template_child(widget_class, LlkBoardForm, types);
}

static void llk_board_form_init(LlkBoardForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(presets); i++) {
        g_autofree char *label =
            g_strdup_printf("%d×%d %s", presets[i].rows, presets[i].columns, _(presets[i].name));

        llk_choice_row_add(self->size, label);
    }
    llk_choice_row_add(self->size, _("Custom"));
    for (LlkShape shape = 0; shape < LLK_N_SHAPES; shape++)
        llk_choice_row_add(self->shape, llk_phrase_shape(shape));
    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++)
        llk_choice_row_add(self->slide, llk_phrase_slide(slide));
}

void llk_board_form_bind(LlkBoardForm *self, GSettings *settings, const LlkBoardKeys *keys)
{
    g_return_if_fail(self->settings == NULL);

    self->settings = g_object_ref(settings);
    self->keys = keys;
    self->wished_types = g_settings_get_int(settings, keys->types);
    llk_number_row_bind(self->rows, settings, keys->rows);
    llk_number_row_bind(self->columns, settings, keys->columns);
    llk_choice_row_bind(self->shape, settings, keys->shape);
    llk_choice_row_bind(self->slide, settings, keys->slide);
    llk_number_row_bind(self->types, settings, keys->types);
    show_choice(self);
    g_signal_connect_object(settings, "changed", G_CALLBACK(on_setting_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->size, "notify::selected", G_CALLBACK(on_preset_chosen), self,
                            G_CONNECT_SWAPPED);
}
