#include "ui/kit/catalogue.h"

#include <glib/gi18n.h>

#include "ui/kit/click-filter.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"

const LlkActionInfo llk_catalogue[] = {
    {LLK_GROUP_GAME, FALSE, "win.new-game", N_("New Game"), {"<Control>n", "F2"}},
    {LLK_GROUP_GAME, FALSE, "win.restart", N_("Restart"), {"<Control>r", "F5"}},
    {LLK_GROUP_GAME, FALSE, "win.take-back", N_("Back to Previous Game"), {"<Control><Shift>n"}},
    {LLK_GROUP_GAME, FALSE, "win.pause", N_("Pause"), {"p", "<Control>p", "Pause"}},
    {LLK_GROUP_GAME, FALSE, "win.relax", N_("Turn Off the Countdown"), {NULL}},
    {LLK_GROUP_GAME, FALSE, "win.speak-status", N_("Say the Time, Score and Tip"), {"i"}},

    {LLK_GROUP_MOVES, FALSE, "win.hint", N_("Hint"), {"h", "<Control>h"}},
    {LLK_GROUP_MOVES, FALSE, "win.shuffle", N_("Shuffle"), {"s"}},
    {LLK_GROUP_MOVES, TRUE, "win.auto-remove", N_("Auto-remove"), {"a"}},
    {LLK_GROUP_MOVES, FALSE, "win.auto-play", N_("Auto-play"), {"<Control>a"}},
    {LLK_GROUP_MOVES, TRUE, "win.undo", N_("Undo"), {"<Control>z"}},
    {LLK_GROUP_MOVES, TRUE, "win.redo", N_("Redo"), {"<Control><Shift>z", "<Control>y"}},
    {LLK_GROUP_MOVES,
     FALSE,
     "win.rewind",
     N_("Back to the Last Winnable Position"),
     {"<Control>b"}},
    {LLK_GROUP_MOVES, FALSE, "win.use-item(1)", N_("Use the First Item"), {"1", "KP_1"}},
    {LLK_GROUP_MOVES, FALSE, "win.use-item(2)", N_("Use the Second Item"), {"2", "KP_2"}},
    {LLK_GROUP_MOVES, FALSE, "win.use-item(3)", N_("Use the Third Item"), {"3", "KP_3"}},
    {LLK_GROUP_MOVES, FALSE, "win.use-item(4)", N_("Use the Fourth Item"), {"4", "KP_4"}},
    {LLK_GROUP_MOVES, FALSE, "win.race-aim", N_("Aim at the Next Rival"), {"t"}},
    {LLK_GROUP_MOVES, FALSE, "win.race-end", N_("End Race"), {"<Control>period"}},

    {LLK_GROUP_MODES, FALSE, "win.mode::classic", N_("Classic"), {"<Control>1"}},
    {LLK_GROUP_MODES, FALSE, "win.mode::journey", N_("Journey"), {"<Control>2"}},
    {LLK_GROUP_MODES, FALSE, "win.mode::free-play", N_("Free Play"), {"<Control>3"}},
    {LLK_GROUP_MODES, FALSE, "win.mode::daily", N_("Daily Challenge"), {"<Control>4"}},
    {LLK_GROUP_MODES, FALSE, "win.mode::race", N_("Race"), {"<Control>6"}},
    {LLK_GROUP_MODES, FALSE, "win.mode::words", N_("Word Games"), {"<Control>9"}},
    {LLK_GROUP_MODES, FALSE, "win.race-friends", N_("Play with Friends…"), {"<Control>8"}},
    {LLK_GROUP_MODES, FALSE, "win.race-side-by-side", N_("Side by Side"), {"<Control><Shift>b"}},
    {LLK_GROUP_MODES, FALSE, "win.level-map", N_("Level Map"), {"<Control>l"}},
    {LLK_GROUP_MODES, FALSE, "win.calendar", N_("Calendar"), {"<Control>k"}},
    {LLK_GROUP_MODES, FALSE, "win.free-play-boards", N_("Free Play Boards"), {"<Control><Shift>e"}},
    {LLK_GROUP_MODES, FALSE, "win.word-games", N_("Word Lists"), {"<Control><Shift>l"}},
    {LLK_GROUP_MODES, FALSE, "win.free-play", N_("Free Play Options…"), {"<Control>e"}},

    {LLK_GROUP_BOARD, FALSE, "win.your-own", N_("Make Your Own…"), {"<Control>7"}},
    {LLK_GROUP_BOARD, FALSE, "win.edit-board", N_("Edit Board"), {"e"}},
    {LLK_GROUP_BOARD, FALSE, "win.open", N_("Open Board…"), {"<Control>o"}},
    {LLK_GROUP_BOARD, FALSE, "win.save-as", N_("Save Board As…"), {"<Control>s"}},
    {LLK_GROUP_BOARD, FALSE, "win.copy", N_("Copy Board"), {"<Control>c"}},
    {LLK_GROUP_BOARD, FALSE, "win.paste", N_("Paste Board"), {"<Control>v"}},
    {LLK_GROUP_BOARD, FALSE, "win.mode::file", N_("Return to Opened Board"), {"<Control>5"}},
    {LLK_GROUP_BOARD, FALSE, "win.deal-as-shape", N_("Play This Shape"), {"<Control>d"}},

    {LLK_GROUP_VIEW, FALSE, "win.fullscreen", N_("Full Screen"), {"F11"}},
    {LLK_GROUP_VIEW,
     TRUE,
     "win.zoom-in",
     N_("Zoom In"),
     {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {LLK_GROUP_VIEW,
     TRUE,
     "win.zoom-out",
     N_("Zoom Out"),
     {"<Control>minus", "<Control>KP_Subtract"}},
    {LLK_GROUP_VIEW, FALSE, "win.zoom-reset", N_("Usual Size"), {"<Control>0"}},

    {LLK_GROUP_GENERAL, FALSE, "win.records", N_("Album and Records"), {"<Control>t"}},
    {LLK_GROUP_GENERAL, FALSE, "win.sound", N_("Sound"), {"m", "<Control>m"}},
    {LLK_GROUP_GENERAL, FALSE, "app.preferences", N_("Preferences"), {"<Control>comma"}},
    {LLK_GROUP_GENERAL, FALSE, "win.how-to-play", N_("How to Play"), {"F1"}},
    {LLK_GROUP_GENERAL, FALSE, "win.shortcuts", N_("Keyboard Shortcuts"), {"<Control>question"}},
    {LLK_GROUP_GENERAL, FALSE, "app.about", N_("About Lianliankan"), {NULL}},
    {LLK_GROUP_GENERAL, FALSE, "app.quit", N_("Quit"), {"<Control>q", "<Control>w"}},
    {0},
};

const LlkActionInfo *llk_catalogue_find(const char *action)
{
    for (const LlkActionInfo *info = llk_catalogue; info->action != NULL; info++)
        if (g_str_equal(info->action, action))
            return info;
    g_assert_not_reached();
}

const char *llk_catalogue_group_title(LlkActionGroup group)
{
    static const char *const titles[LLK_N_GROUPS] = {
        N_("Game"), N_("Moves"), N_("Modes"), N_("Board Files"), N_("View"), N_("General"),
    };

    return _(titles[group]);
}

const LlkActionInfo *llk_catalogue_find_key(guint keyval, GdkModifierType modifiers)
{
    for (const LlkActionInfo *info = llk_catalogue; info->action != NULL; info++) {
        for (int i = 0; info->shortcuts[i] != NULL; i++) {
            GdkModifierType wanted = 0;
            guint key = 0;

            gtk_accelerator_parse(info->shortcuts[i], &key, &wanted);
            if (key == gdk_keyval_to_lower(keyval) && wanted == modifiers)
                return info;
        }
    }
    return NULL;
}

void llk_catalogue_activate(GtkWidget *widget, const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    if (g_action_parse_detailed_name(action, &name, &target, NULL))
        gtk_widget_activate_action_variant(widget, name, target);
}

void llk_catalogue_set_shortcuts(GtkApplication *application)
{
    for (const LlkActionInfo *info = llk_catalogue; info->action != NULL; info++)
        gtk_application_set_accels_for_action(application, info->action, info->shortcuts);
}

/* The menu owns the section. */
static GMenu *begin_section(GMenu *menu, const char *heading)
{
    g_autoptr(GMenu) section = g_menu_new();

    g_menu_append_section(menu, heading, G_MENU_MODEL(section));
    return section;
}

GMenu *llk_catalogue_new_modes_menu(const char *noted_action, const char *note)
{
    GMenu *menu = g_menu_new();
    GMenu *section = menu;

    for (const LlkActionInfo *info = llk_catalogue; info->action != NULL; info++) {
        if (info->group != LLK_GROUP_MODES || !g_str_has_prefix(info->action, "win.mode::"))
            continue;
        if (note != NULL && g_str_equal(info->action, noted_action)) {
            g_menu_append(begin_section(menu, note), _(info->title), info->action);
            section = begin_section(menu, NULL);
        } else {
            g_menu_append(section, _(info->title), info->action);
        }
    }
    return menu;
}

/* `actions` ends with NULL. */
static GMenu *add_section(GMenu *menu, const char *const *actions)
{
    GMenu *section = begin_section(menu, NULL);

    for (const char *const *action = actions; *action != NULL; action++)
        g_menu_append(section, _(llk_catalogue_find(*action)->title), *action);
    return section;
}

#define ACTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Only what has no button of its own, and no Quit. What few players need is one step further. */
GMenu *llk_catalogue_new_main_menu(void)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) more = g_menu_new();

    add_section(more, ACTIONS("win.open", "win.save-as", "win.copy"));
    add_section(more, ACTIONS("win.fullscreen", "win.shortcuts", "app.about"));
    add_section(menu, ACTIONS("win.restart", "win.take-back"));
    add_section(menu, ACTIONS("win.records", "win.your-own"));
    g_menu_append_submenu(add_section(menu, ACTIONS("app.preferences", "win.how-to-play")),
                          C_("menu", "More"), G_MENU_MODEL(more));
    return menu;
}

/* Or NULL. */
static char *name_shortcut(const LlkActionInfo *info)
{
    GdkModifierType modifiers = 0;
    guint key = 0;

    if (info->shortcuts[0] == NULL)
        return NULL;
    gtk_accelerator_parse(info->shortcuts[0], &key, &modifiers);
    return gtk_accelerator_get_label(key, modifiers);
}

static void set_tooltip(const LlkActionInfo *info, GtkWidget *button, const char *note)
{
    g_autofree char *shortcut = name_shortcut(info);
    g_autofree char *command = shortcut == NULL
                                   ? g_strdup(_(info->title))
                                   /* Translators: a command and its keyboard shortcut. */
                                   : g_strdup_printf(_("%s (%s)"), _(info->title), shortcut);
    g_autofree char *tooltip = g_strjoin("\n", command, note, NULL);

    llk_widget_set_tooltip(button, tooltip);
}

void llk_catalogue_set_note(const char *action, GtkWidget *button, const char *note)
{
    set_tooltip(llk_catalogue_find(action), button, note);
    llk_widget_set_accessible_description(button, note != NULL ? note : "");
}

void llk_catalogue_attach(const char *action, GtkWidget *button)
{
    const LlkActionInfo *info = llk_catalogue_find(action);
    g_autofree char *shortcut = name_shortcut(info);
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    /* The target first, or GTK warns of a known action that lacks its parameter. */
    g_action_parse_detailed_name(action, &name, &target, NULL);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), name);
    set_tooltip(info, button, NULL);
    llk_widget_set_accessible_label(button, _(info->title));
    llk_widget_set_accessible_key(button, shortcut != NULL ? shortcut : "");
    if (info->repeats)
        llk_click_filter_allow_double(button);
    /* The keyboard stays on the board. */
    gtk_widget_set_focus_on_click(button, FALSE);
}
