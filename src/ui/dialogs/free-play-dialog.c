#include <glib/gi18n.h>

#include "game/preferences.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"
#include "ui/phrases.h"
#include "ui/widgets/drawings.h"
#include "ui/widgets/shorthand.h"

static const struct {
    int rows;
    int columns;
    int types;
    const char *name;
} presets[] = {
    {6, 10, 15, N_("Small")}, {7, 12, 20, N_("Classic")}, {8, 18, 36, "KShisen"},
    {11, 19, 42, "QQ"},       {16, 26, 70, N_("Large")},  {24, 36, 105, N_("Huge")},
};

#define CUSTOM_SIZE G_N_ELEMENTS(presets)

typedef struct {
    LlkSession *session;
    GSettings *draft; /* stored only when the game is started */
    GtkWidget *preview;
    GtkWidget *summary;
    GtkWidget *diagram;
    AdwComboRow *size;
    GtkSpinButton *types;
    int wished_types; /* kept while the board is too small for them */
    gboolean updating;
} Form;

static void form_free(gpointer data)
{
    g_object_unref(((Form *)data)->draft);
    g_free(data);
}

static Form *get_form(gpointer dialog)
{
    return g_object_get_data(dialog, "llk-form");
}

static guint find_preset(const LlkFreeChoice *choice)
{
    guint i = 0;

    while (i < CUSTOM_SIZE &&
           (presets[i].rows != choice->rows || presets[i].columns != choice->columns))
        i++;
    return i;
}

static void show_choice(GtkWindow *dialog)
{
    Form *form = get_form(dialog);
    const LlkFreeChoice choice = llk_preferences_get_free_choice(form->draft);
    LlkPosition layout;
    const int most_types = llk_free_choice_draw(&choice, &layout);
    const int pairs = llk_position_count_tiles(&layout) / 2;
    g_autofree char *summary =
        g_strdup_printf(ngettext("%d pair", "%d pairs", (gulong)pairs), pairs);

    if (form->updating)
        return;
    llk_preview_set(form->preview, &layout);
    llk_slide_diagram_set(form->diagram, choice.slide);
    gtk_label_set_text(GTK_LABEL(form->summary), summary);
    adw_combo_row_set_selected(form->size, find_preset(&choice));
    form->updating = TRUE;
    gtk_spin_button_set_range(form->types, 1, most_types);
    gtk_spin_button_set_value(form->types, form->wished_types);
    form->updating = FALSE;
}

static void on_draft_changed(GtkWindow *dialog, const char *key)
{
    Form *form = get_form(dialog);

    if (!form->updating && g_str_equal(key, "free-play-types"))
        form->wished_types = g_settings_get_int(form->draft, key);
    show_choice(dialog);
}

static void on_preset_chosen(GtkWindow *dialog)
{
    Form *form = get_form(dialog);
    const LlkFreeChoice choice = llk_preferences_get_free_choice(form->draft);
    const guint preset = adw_combo_row_get_selected(form->size);

    if (preset >= CUSTOM_SIZE || preset == find_preset(&choice))
        return;
    form->updating = TRUE;
    g_settings_set_int(form->draft, "free-play-rows", presets[preset].rows);
    g_settings_set_int(form->draft, "free-play-columns", presets[preset].columns);
    form->wished_types = presets[preset].types;
    form->updating = FALSE;
    show_choice(dialog);
}

static void on_play(GtkWindow *dialog)
{
    const Form *form = get_form(dialog);

    llk_dialog_commit_typing(dialog);

    const LlkFreeChoice choice = llk_preferences_get_free_choice(form->draft);

    g_settings_apply(form->draft);
    llk_session_play_free(form->session, &choice);
    gtk_window_close(dialog);
}

static AdwComboRow *add_size_row(GtkWidget *group)
{
    g_autoptr(GtkStringList) sizes = gtk_string_list_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(presets); i++)
        gtk_string_list_take(sizes, g_strdup_printf("%d×%d %s", presets[i].rows, presets[i].columns,
                                                    _(presets[i].name)));
    gtk_string_list_append(sizes, _("Custom"));

    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Size"), "model", sizes, NULL);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    return ADW_COMBO_ROW(row);
}

static GtkWidget *choices_new(Form *form)
{
    const char *shapes[LLK_N_SHAPES + 1] = {NULL};
    const char *slides[LLK_N_SLIDES + 1] = {NULL};
    GtkWidget *page = adw_preferences_page_new();
    GtkWidget *group = llk_page_add_group(page, NULL, NULL);

    for (LlkShape shape = 0; shape < LLK_N_SHAPES; shape++)
        shapes[shape] = llk_phrase_shape(shape);
    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++)
        slides[slide] = llk_phrase_slide(slide);

    form->size = add_size_row(group);
    llk_group_add_number(group, _("Rows"), form->draft, "free-play-rows");
    llk_group_add_number(group, _("Columns"), form->draft, "free-play-columns");
    llk_group_add_choice(group, _("Shape"), shapes, form->draft, "free-play-shape");
    llk_group_add_choice(group, _("Slide rule"), slides, form->draft, "free-play-slide");
    form->types =
        llk_group_add_number(group, _("Number of pictures"), form->draft, "free-play-types");
    llk_group_add_time_limit(group, form->draft, "free-play-time-limit");
    llk_group_add_switch(group, _("Show the clock when untimed"), NULL, form->draft,
                         "show-elapsed-time");
    gtk_widget_set_vexpand(page, TRUE);
    return page;
}

static GtkWidget *preview_new(Form *form)
{
    GtkWidget *row = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 14, "preview");
    GtkWidget *facts = llk_box_new(GTK_ORIENTATION_VERTICAL, 6, NULL);

    gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(facts, GTK_ALIGN_CENTER);
    form->preview = llk_box_add(row, llk_preview_new(240, 132));
    llk_box_add(row, facts);
    form->diagram = llk_box_add(facts, llk_slide_diagram_new(44));
    form->summary = llk_box_add(facts, llk_label_new(NULL, "numeric"));
    gtk_label_set_width_chars(GTK_LABEL(form->summary), 8);
    return row;
}

void llk_show_free_play(LlkWindow *window)
{
    Form *form = g_new0(Form, 1);
    GtkWidget *content = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *play = gtk_button_new_with_label(_("Play"));
    AdwHeaderBar *header = NULL;
    GtkWindow *dialog = llk_dialog_new(_("Free Play"), content, 500, 740, &header);

    form->session = llk_window_get_session(window);
    form->draft = llk_preferences_new();
    form->wished_types = llk_preferences_get_free_choice(form->draft).types;
    g_settings_delay(form->draft);
    g_object_set_data_full(G_OBJECT(dialog), "llk-form", form, form_free);
    llk_box_add(content, preview_new(form));
    llk_box_add(content, choices_new(form));
    gtk_widget_add_css_class(play, "suggested-action");
    adw_header_bar_pack_end(header, play);

    show_choice(dialog);
    g_signal_connect_object(form->draft, "changed", G_CALLBACK(on_draft_changed), dialog,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(form->size, "notify::selected", G_CALLBACK(on_preset_chosen), dialog);
    g_signal_connect_swapped(play, "clicked", G_CALLBACK(on_play), dialog);
    gtk_window_set_default_widget(dialog, play);
    gtk_window_set_focus(dialog, play);
    llk_window_present_dialog(window, dialog);
}
