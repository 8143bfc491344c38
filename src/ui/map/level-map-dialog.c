#include <glib/gi18n.h>

#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"
#include "ui/phrases.h"
#include "ui/widgets/drawings.h"
#include "ui/widgets/shorthand.h"

#define LEVEL_KEY "llk-level"
#define BUTTONS_KEY "llk-buttons"
#define CARD_WIDTH 120

static void on_level_chosen(GtkWidget *button, LlkSession *session)
{
    llk_session_play_level(session, g_object_get_data(G_OBJECT(button), LEVEL_KEY));
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(button)));
}

static GtkWidget *level_button_new(LlkSession *session, const LlkLevel *level)
{
    const LlkLedger *ledger = llk_session_get_ledger(session);
    const gboolean unlocked = llk_ledger_is_unlocked(ledger, level);
    const int stars = llk_ledger_get_stars(ledger, level);
    const char *title = llk_level_translate(level->title);
    g_autofree char *caption = g_strdup_printf("%d  %s", level->number, title);
    g_autoptr(GString) name = g_string_new(NULL);
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 4, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "sensitive", unlocked, NULL);

    llk_preview_set(llk_box_add(box, llk_preview_new(CARD_WIDTH, 84)), &level->layout);
    g_object_set(llk_box_add(box, llk_paragraph_new(caption, "caption-heading")), "max-width-chars",
                 1, "vexpand", TRUE, NULL);
    llk_box_add(box, unlocked ? llk_stars_new(stars, 16)
                              : gtk_image_new_from_icon_name("llk-lock-symbolic"));

    llk_phrase_append(name, llk_phrase_level(level->number));
    llk_phrase_append(name, g_strdup(title));
    llk_phrase_append(name, unlocked ? llk_phrase_stars(stars) : g_strdup(_("Locked")));
    llk_widget_set_accessible_label(button, name->str);
    gtk_widget_add_css_class(button, "level");
    g_object_set_data(G_OBJECT(button), LEVEL_KEY, (gpointer)level);
    g_signal_connect(button, "clicked", G_CALLBACK(on_level_chosen), session);
    return button;
}

static GtkWidget *add_chapter(GtkWidget *map, const LlkLevel *first)
{
    GtkWidget *heading =
        llk_box_add(map, llk_label_new(llk_level_translate(first->chapter_title), "title-3"));

    gtk_widget_set_halign(heading, GTK_ALIGN_START);
    return llk_box_add(map, g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                         "homogeneous", TRUE, "max-children-per-line", 12, NULL));
}

static float get_left(GtkWidget *button, GtkWidget *map)
{
    graphene_rect_t bounds;

    return gtk_widget_compute_bounds(button, map, &bounds) ? bounds.origin.x : 0;
}

/* The flow box's own arrow keys would stop at a chapter's end. */
static gboolean on_key(GtkWidget *map, guint keyval)
{
    const GPtrArray *buttons = g_object_get_data(G_OBJECT(map), BUTTONS_KEY);
    const gboolean vertical = keyval == GDK_KEY_Up || keyval == GDK_KEY_Down;
    const int step = keyval == GDK_KEY_Up || keyval == GDK_KEY_Left ? -1 : 1;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(map));
    const LlkLevel *level = focus != NULL ? g_object_get_data(G_OBJECT(focus), LEVEL_KEY) : NULL;

    if (level == NULL || (!vertical && keyval != GDK_KEY_Left && keyval != GDK_KEY_Right))
        return GDK_EVENT_PROPAGATE;
    for (int i = level->number - 1 + step; i >= 0 && i < (int)buttons->len; i += step) {
        const float sideways = get_left(buttons->pdata[i], map) - get_left(focus, map);

        if (!vertical || ABS(sideways) < CARD_WIDTH / 2.0) {
            gtk_widget_grab_focus(buttons->pdata[i]);
            break;
        }
    }
    return GDK_EVENT_STOP;
}

/* The viewport can scroll to the focus only once it has a size. */
static gboolean focus_when_laid_out(GtkWidget *button, GdkFrameClock *clock, gpointer data)
{
    if (gtk_widget_get_width(button) == 0)
        return G_SOURCE_CONTINUE;
    gtk_root_set_focus(gtk_widget_get_root(button), NULL);
    gtk_widget_grab_focus(button);
    return G_SOURCE_REMOVE;
}

static void show_star_count(AdwHeaderBar *header, const LlkLedger *ledger)
{
    int stars = 0;

    for (int number = 1; number <= llk_levels_count(); number++)
        stars += llk_ledger_get_stars(ledger, llk_levels_get(number));

    g_autofree char *count =
        g_strdup_printf(_("%d of %d stars"), stars, LLK_MAX_STARS * llk_levels_count());
    adw_header_bar_set_title_widget(header, adw_window_title_new(_("Journey"), count));
}

void llk_show_level_map(LlkWindow *window)
{
    LlkSession *session = llk_window_get_session(window);
    const LlkLedger *ledger = llk_session_get_ledger(session);
    GtkWidget *map = llk_box_new(GTK_ORIENTATION_VERTICAL, 6, "level-map");
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", map, "scroll-to-focus", TRUE, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    GPtrArray *buttons = g_ptr_array_new();
    AdwHeaderBar *header = NULL;
    GtkWindow *dialog = llk_dialog_new(_("Journey"), scroller, 880, 660, &header);
    GtkWidget *chapter = NULL;

    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        GtkWidget *button = level_button_new(session, level);

        if (number == 1 ||
            !g_str_equal(level->chapter_title, llk_levels_get(number - 1)->chapter_title))
            chapter = add_chapter(map, level);
        gtk_flow_box_append(GTK_FLOW_BOX(chapter), button);
        gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
        g_ptr_array_add(buttons, button);
    }
    g_object_set_data_full(G_OBJECT(map), BUTTONS_KEY, buttons, (GDestroyNotify)g_ptr_array_unref);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), map);
    gtk_widget_add_controller(map, keys);
    show_star_count(header, ledger);

    GtkWidget *next = buttons->pdata[llk_ledger_get_next_level(ledger)->number - 1];

    gtk_widget_add_css_class(next, "next");
    gtk_window_set_focus(dialog, next);
    gtk_widget_add_tick_callback(next, focus_when_laid_out, NULL, NULL);
    llk_window_present_dialog(window, dialog);
}
