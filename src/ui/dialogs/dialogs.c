#include "ui/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "game/preferences.h"
#include "ui/dialogs/free-play-dialog.h"
#include "ui/dialogs/how-to-play-dialog.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/preferences-dialog.h"
#include "ui/dialogs/shortcuts-dialog.h"
#include "ui/phrases.h"
#include "ui/widgets/shorthand.h"

static GtkWindow *llk_dialog_new(const char *title, GtkWidget *content, int width, int height,
                                 AdwHeaderBar **header)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *bar = llk_box_add(box, adw_header_bar_new());
    GtkWidget *dialog = g_object_new(LLK_TYPE_SHEET, "title", title, "content", box,
                                     "default-width", width, "default-height", height, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_widget_set_vexpand(llk_box_add(box, content), TRUE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(dialog, keys);
    llk_widget_follow_theme(dialog);
    if (header != NULL)
        *header = ADW_HEADER_BAR(bar);
    return GTK_WINDOW(dialog);
}

static GtkWidget *llk_page_add_group(GtkWidget *page, const char *title, const char *description)
{
    g_autofree char *title_markup = g_markup_escape_text(title != NULL ? title : "", -1);
    g_autofree char *markup = g_markup_escape_text(description != NULL ? description : "", -1);
    GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title_markup,
                                    "description", markup, NULL);

    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), ADW_PREFERENCES_GROUP(group));
    return group;
}

static GtkWidget *add_row(GtkWidget *group, GType type, const char *title, const char *subtitle)
{
    GtkWidget *row = g_object_new(type, "use-markup", FALSE, NULL);

    g_object_set(row, "title", title, "subtitle", subtitle != NULL ? subtitle : "", NULL);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    return row;
}

static GtkWidget *llk_group_add_row(GtkWidget *group, const char *title, const char *subtitle,
                                    GtkWidget *suffix)
{
    GtkWidget *row = add_row(group, ADW_TYPE_ACTION_ROW, title, subtitle);

    if (suffix != NULL) {
        gtk_widget_set_valign(suffix, GTK_ALIGN_CENTER);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), suffix);
    }
    return row;
}

static void add_total(GtkWidget *group, const char *title, int count)
{
    g_autofree char *text = g_strdup_printf("%d", count);

    llk_group_add_row(group, title, NULL, llk_label_new(text, "heading numeric"));
}

static int get_rank(const LlkCategory *category)
{
    const LlkLevel *level = llk_levels_find(category->name);

    return category->mode == LLK_MODE_JOURNEY && level != NULL ? level->number : category->types;
}

static int compare_bests(gconstpointer a, gconstpointer b)
{
    const LlkCategory *first = &((const LlkBest *)a)->category;
    const LlkCategory *second = &((const LlkBest *)b)->category;

    if (first->mode != second->mode)
        return (int)first->mode - (int)second->mode;
    return get_rank(first) - get_rank(second);
}

static void describe_board(GString *line, const LlkCategory *category)
{
    llk_phrase_append(line, g_strdup_printf("%d×%d", category->rows, category->columns));
    for (LlkShape shape = LLK_SHAPE_RECTANGLE + 1; shape < LLK_N_SHAPES; shape++)
        if (g_str_equal(category->name, llk_shape_names[shape]))
            llk_phrase_append(line, g_strdup(llk_phrase_shape(shape)));
    if (category->slide != LLK_SLIDE_NONE)
        llk_phrase_append(line, g_strdup(llk_phrase_slide(category->slide)));
    llk_phrase_append(line, category->time_limit > 0 ? llk_phrase_duration(category->time_limit)
                                                     : g_strdup(_("Untimed")));
}

static void add_best(GtkWidget *group, const LlkBest *best)
{
    const LlkCategory *category = &best->category;
    const LlkLevel *level = llk_levels_find(category->name);
    g_autoptr(GString) details = g_string_new(NULL);
    g_autofree char *title = NULL;
    g_autofree char *time = llk_phrase_duration(best->seconds);
    g_autofree char *score_text = g_strdup_printf(_("Best score %d"), best->score);
    g_autofree char *time_text = g_strdup_printf(_("Best time %s"), time);
    GtkWidget *figures = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);

    if (category->mode != LLK_MODE_JOURNEY) {
        title = llk_phrase_pictures(category->types);
        describe_board(details, category);
    } else if (level != NULL) {
        title = llk_phrase_level(level->number);
        g_string_append(details, llk_level_translate(level->title));
    } else {
        title = g_strdup(category->name);
    }
    gtk_widget_set_halign(llk_box_add(figures, llk_label_new(score_text, "numeric")),
                          GTK_ALIGN_END);
    gtk_widget_set_halign(
        llk_box_add(figures, llk_label_new(time_text, "numeric caption dim-label")), GTK_ALIGN_END);
    llk_group_add_row(group, title, details->str, figures);
}

static void add_bests(GtkWidget *page, const LlkRecords *records)
{
    g_autoptr(GArray) bests = g_array_copy(records->bests);
    GtkWidget *group = NULL;

    g_array_sort(bests, compare_bests);
    for (guint i = 0; i < bests->len; i++) {
        const LlkBest *best = &g_array_index(bests, LlkBest, i);

        if (i == 0 || best->category.mode != best[-1].category.mode)
            group = llk_page_add_group(page, llk_phrase_mode(best->category.mode), NULL);
        add_best(group, best);
    }
    if (bests->len == 0)
        llk_page_add_group(page, _("No Records Yet"),
                           _("Clear a board without Auto-remove or Auto-play to set one."));
}

static void on_clear_answered(LlkWindow *window, const char *response)
{
    if (g_str_equal(response, "clear"))
        llk_ledger_clear_records(llk_session_get_ledger(llk_window_get_session(window)));
    llk_show_records(window);
}

static void ask_to_clear(LlkWindow *window)
{
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        NULL, _("Clear All Records?"),
        _("Best scores, best times and totals will be lost for good. Your stars, unlocked levels "
          "and daily streak are kept.")));

    adw_message_dialog_add_responses(question, "cancel", _("_Cancel"), "clear", _("C_lear"), NULL);
    adw_message_dialog_set_response_appearance(question, "clear", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(question, "cancel");
    g_signal_connect_swapped(question, "response", G_CALLBACK(on_clear_answered), window);
    llk_window_present_dialog(window, GTK_WINDOW(question));
}

void llk_show_records(LlkWindow *window)
{
    const LlkLedger *ledger = llk_session_get_ledger(llk_window_get_session(window));
    const LlkRecords *records = llk_ledger_get_records(ledger);
    GtkWidget *page = adw_preferences_page_new();
    GtkWidget *totals = llk_page_add_group(page, _("Totals"), NULL);
    GtkWidget *clear = gtk_button_new_with_label(_("Clear…"));
    AdwHeaderBar *header = NULL;
    GtkWindow *dialog = llk_dialog_new(_("Records"), page, 500, 640, &header);

    add_total(totals, _("Games played"), records->games);
    add_total(totals, _("Games won"), records->wins);
    add_total(totals, _("Best combo"), records->best_combo);
    add_total(totals, _("Furthest Classic round cleared"), records->furthest_round);
    add_total(totals, _("Daily Challenge streak"), llk_ledger_get_streak(ledger));
    add_bests(page, records);

    gtk_widget_set_sensitive(clear, records->games > 0 || records->wins > 0);
    g_signal_connect_swapped(clear, "clicked", G_CALLBACK(ask_to_clear), window);
    adw_header_bar_pack_start(header, clear);
    llk_window_present_dialog(window, dialog);
}

static const char *say_when_changes_apply(LlkGame *game)
{
    if (llk_game_get_setup(game)->mode != LLK_MODE_CLASSIC)
        return _("Changes apply from the next Classic game.");
    if (llk_game_is_started(game))
        return _("This game has begun, so changes apply from the next new game.");
    if (llk_game_get_setup(game)->round > 1)
        return _("The board is untouched, so changes apply at once. Changing the number of "
                 "pictures starts again from round 1.");
    return _("The board is untouched, so changes apply at once.");
}

void llk_show_preferences(LlkWindow *window)
{
    LlkSession *session = llk_window_get_session(window);

    llk_window_present_dialog(
        window, llk_preferences_dialog_new(llk_session_get_settings(session),
                                           say_when_changes_apply(llk_session_get_game(session))));
}

static void play_free(LlkSession *session)
{
    const LlkFreeChoice choice = llk_preferences_get_free_choice(llk_session_get_settings(session));

    llk_session_play_free(session, &choice);
}

void llk_show_free_play(LlkWindow *window)
{
    GtkWindow *dialog = llk_free_play_dialog_new();

    g_signal_connect_swapped(dialog, "chosen", G_CALLBACK(play_free),
                             llk_window_get_session(window));
    llk_window_present_dialog(window, dialog);
}

void llk_show_how_to_play(LlkWindow *window)
{
    llk_window_present_dialog(window, llk_how_to_play_dialog_new());
}

void llk_show_shortcuts(LlkWindow *window)
{
    llk_window_present_dialog(window, llk_shortcuts_dialog_new());
}

void llk_show_about(LlkWindow *window)
{
    llk_window_present_dialog(window, llk_about_dialog_new());
}

void llk_show_error(LlkWindow *window, const char *heading, const char *cause)
{
    llk_window_present_dialog(window, llk_error_dialog_new(heading, cause));
}

static void on_new_game_answered(LlkWindow *window, const char *response)
{
    if (g_str_equal(response, "accept"))
        llk_session_new_game(llk_window_get_session(window));
}

void llk_ask_for_new_game(LlkWindow *window)
{
    LlkSession *session = llk_window_get_session(window);
    LlkGame *game = llk_session_get_game(session);
    const int round = llk_game_get_setup(game)->round;

    if (round <= 1 ||
        (llk_game_is_finished(game) && llk_session_get_result(session)->completes_mode)) {
        llk_session_new_game(session);
        return;
    }

    g_autofree char *body =
        g_strdup_printf(_("You have reached round %d. A new game gives that up."), round);
    GtkWindow *question =
        llk_question_dialog_new(_("Start Again from Round 1?"), body, _("_Start Again"), TRUE);

    g_signal_connect_swapped(question, "response", G_CALLBACK(on_new_game_answered), window);
    llk_window_present_dialog(window, question);
}
