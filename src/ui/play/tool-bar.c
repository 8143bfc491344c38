#include "ui/play/tool-bar.h"

#include <glib/gi18n.h>

#include "game/descriptions.h"
#include "store/player/progress.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/click-filter.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/shell/tool.h"

/* A button that wears its price. */
typedef struct {
    GtkWidget *button;
    GtkWidget *points;
    GtkWidget *star;
    const char *action;
    LlkCost cost;
    const char *caveat; /* a further sentence, or NULL */
} PaidTool;

struct _LlkToolBar {
    LlkOrderedBox parent_instance;
    LlkShell *shell;
    LlkGame *game;
    GSignalGroup *game_signals;
    PaidTool hint;
    PaidTool shuffle;
};

G_DEFINE_FINAL_TYPE(LlkToolBar, llk_tool_bar, LLK_TYPE_ORDERED_BOX)

static void add_help(GtkWidget *box, GtkWidget *popover, const char *action, const char *meaning)
{
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *button = llk_box_add(box, g_object_new(GTK_TYPE_BUTTON, "child", lines, NULL));

    llk_box_add(lines, llk_label_new(_(llk_catalogue_find(action)->title), "heading"));
    llk_box_add(lines, llk_label_new(meaning, "caption"));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_popover_popdown), popover);
    llk_catalogue_attach(action, button);
    llk_widget_set_accessible_description(button, meaning);
}

/* Made at each opening, because what it costs depends on the mode. */
static void create_auto_popover(GtkMenuButton *button, gpointer data)
{
    LlkToolBar *self = data;
    LlkGame *game = llk_session_get_game(llk_shell_get_session(self->shell));
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 6, "auto-help");
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
    g_autofree char *text =
        g_strdup_printf("%s\n%s", _("The computer plays for you."), llk_describe_assistance(game));

    gtk_label_set_max_width_chars(GTK_LABEL(llk_box_add(box, llk_paragraph_new(text, NULL))), 30);
    add_help(box, popover, "win.auto-remove", _("Removes one pair"));
    add_help(box, popover, "win.auto-play", _("Plays until you stop it"));
    llk_click_filter_attach(popover);
    gtk_menu_button_set_popover(button, popover);
    llk_shell_say(self->shell, text);
}

/* One place for both: Auto while it is off, and Stop while Auto-play runs. */
static void add_auto(LlkToolBar *self)
{
    GtkWidget *box = GTK_WIDGET(self);
    LlkAutoPlay *auto_play = llk_session_get_auto_play(llk_shell_get_session(self->shell));
    GtkWidget *menu = llk_box_add(box, gtk_menu_button_new());
    GtkWidget *stop = llk_box_add(box, gtk_toggle_button_new());

    g_object_set(menu, "child",
                 llk_tool_content_new("llk-auto-symbolic", _("Auto"), self->shell, "compact"),
                 "direction", GTK_ARROW_UP, "focus-on-click", FALSE, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), create_auto_popover, self, NULL);
    llk_widget_set_tooltip(menu, _("Let the computer play"));
    llk_widget_set_accessible_description(menu, _("Let the computer play"));
    llk_widget_set_accessible_label(menu, _("Auto"));
    llk_widget_set_accessible_label(gtk_widget_get_first_child(menu), _("Auto"));
    gtk_button_set_child(GTK_BUTTON(stop), llk_tool_content_new("llk-auto-symbolic", _("Stop"),
                                                                self->shell, "compact"));
    llk_catalogue_attach("win.auto-play", stop);
    g_object_bind_property(auto_play, "active", stop, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(auto_play, "active", menu, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    g_object_bind_property(
        g_action_map_lookup_action(G_ACTION_MAP(llk_shell_get_window(self->shell)), "auto-remove"),
        "enabled", menu, "sensitive", G_BINDING_SYNC_CREATE);
}

static GtkWidget *add_tool(LlkToolBar *self, GtkWidget *button, const char *action,
                           const char *hidden_by)
{
    return llk_box_add(GTK_WIDGET(self), llk_tool_set_up(button, action, self->shell, hidden_by));
}

static void show_price(const PaidTool *tool, gboolean costs_star)
{
    g_autofree char *cost = g_strdup_printf(
        costs_star ? _("Costs %d points and the third star.") : _("Costs %d points."), tool->cost);
    g_autofree char *description = g_strjoin("\n", cost, tool->caveat, NULL);

    gtk_widget_set_visible(tool->star, costs_star);
    llk_catalogue_set_note(tool->action, tool->button, description);
}

/* Over the button's corner, so that it takes no room from the board. */
static GtkWidget *add_tag(GtkWidget *overlay, const char *text, const char *style, GtkAlign valign)
{
    GtkWidget *tag = llk_label_new(text, style);

    g_object_set(tag, "halign", GTK_ALIGN_END, "valign", valign, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), tag);
    return tag;
}

static PaidTool add_paid_tool(LlkToolBar *self, const char *action, LlkCost cost,
                              const char *caveat)
{
    GtkWidget *button = add_tool(self, gtk_button_new(), action, "compact");
    g_autoptr(GtkWidget) content = g_object_ref(gtk_button_get_child(GTK_BUTTON(button)));
    g_autofree char *points = g_strdup_printf("−%d", (int)cost);
    GtkWidget *overlay = gtk_overlay_new();
    PaidTool tool = {.button = button, .action = action, .cost = cost, .caveat = caveat};

    gtk_button_set_child(GTK_BUTTON(button), overlay);
    gtk_overlay_set_child(GTK_OVERLAY(overlay), content);
    tool.points = add_tag(overlay, points, "price", GTK_ALIGN_START);
    tool.star = add_tag(overlay, "−★", "price star", GTK_ALIGN_END);
    show_price(&tool, FALSE);
    return tool;
}

static void show_prices(LlkToolBar *self)
{
    const gboolean costs_star = llk_mode_count_stars(self->game) == LLK_MAX_STARS;
    /* Two tags would bury a button that is all icon, so it wears only the dearer. */
    const gboolean shows_points = !costs_star || !llk_shell_is_compact(self->shell);

    if (costs_star != gtk_widget_get_visible(self->hint.star)) {
        show_price(&self->hint, costs_star);
        show_price(&self->shuffle, costs_star);
    }
    gtk_widget_set_visible(self->shuffle.points, shows_points);
    /* The hint that is shown can be asked for again for nothing. */
    gtk_widget_set_visible(self->hint.points,
                           shows_points && llk_game_get_hint(self->game) == NULL);
}

void llk_tool_bar_set_game(LlkToolBar *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_TOOL_BAR(self));

    g_set_object(&self->game, game);
    g_signal_group_set_target(self->game_signals, game);
    if (game != NULL)
        show_prices(self);
}

static void arrange(LlkToolBar *self)
{
    const gboolean wide = llk_shell_is_wide(self->shell);

    g_object_set(self, "orientation", wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                 "spacing", llk_shell_is_compact(self->shell) ? 4 : 6, NULL);
    if (self->game != NULL)
        show_prices(self);
}

void llk_tool_bar_open(LlkToolBar *self, LlkShell *shell, LlkBoardView *view)
{
    static const char *const zooms[] = {"win.zoom-out", "win.zoom-in"};

    self->shell = shell;
    add_tool(self, gtk_button_new(), "win.undo", NULL);
    add_tool(self, gtk_button_new(), "win.redo", NULL);
    self->hint = add_paid_tool(self, "win.hint", LLK_COST_HINT,
                               _("A game with a hint cannot set a best time."));
    self->shuffle = add_paid_tool(self, "win.shuffle", LLK_COST_SHUFFLE, NULL);
    add_auto(self);
    add_tool(self, gtk_toggle_button_new(), "win.pause", "compact");
    for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++)
        g_object_bind_property(view, "offers-zoom",
                               add_tool(self, gtk_button_new(), zooms[i], NULL), "visible",
                               G_BINDING_SYNC_CREATE);
    llk_connect(shell, "notify::wide", arrange, self);
    llk_connect(shell, "notify::compact", arrange, self);
    arrange(self);
}

static void llk_tool_bar_dispose(GObject *object)
{
    LlkToolBar *self = LLK_TOOL_BAR(object);

    g_clear_object(&self->game_signals);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(llk_tool_bar_parent_class)->dispose(object);
}

static void llk_tool_bar_class_init(LlkToolBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_tool_bar_dispose;
}

static void llk_tool_bar_init(LlkToolBar *self)
{
    g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "tools");
    self->game_signals = llk_signal_group_new(LLK_TYPE_GAME);
    llk_connect_group(self->game_signals, "command", show_prices, self);
    llk_connect_group(self->game_signals, "notify", show_prices, self);
}
