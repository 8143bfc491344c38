#include "ui/app/content.h"
#include "game/modes/words.h"

#include "config.h"
#include "ui/app/header.h"
#include "ui/app/page-actions.h"
#include "ui/app/page-table.h"
#include "ui/app/problem-bar.h"
#include "ui/art/scenery.h"
#include "ui/kit/shorthand.h"
#include "ui/room/rejoin-offer.h"

struct _LlkContent {
    GtkWidget parent_instance;
    LlkShell *shell;
    LlkPageActions *actions;
    LlkScenery *scenery;
    GtkWidget *column;
    LlkProblemBar *problems;
    GtkWidget *header;
    LlkPage *page;
    gboolean problems_are_early; /* about a game that is still being dealt */
};

G_DEFINE_FINAL_TYPE(LlkContent, llk_content, GTK_TYPE_WIDGET)

static gboolean drop_page(gpointer page)
{
    return G_SOURCE_REMOVE;
}

/* The page may be in the middle of the action that replaces it, so it is freed a moment later. */
static void remove_page(LlkContent *self)
{
    LlkPage *page = g_object_ref(g_steal_pointer(&self->page));

    gtk_window_set_focus(llk_shell_get_window(self->shell), NULL);
    llk_page_actions_set_target(self->actions, NULL);
    llk_page_close(page);
    gtk_box_remove(GTK_BOX(self->column), GTK_WIDGET(page));
    g_idle_add_full(G_PRIORITY_HIGH, drop_page, page, g_object_unref);
}

static void add_page(LlkContent *self, GType type)
{
    self->page = g_object_new(type, NULL);
    gtk_box_append(GTK_BOX(self->column), GTK_WIDGET(self->page));
    llk_page_actions_set_target(self->actions, llk_page_get_actions(self->page));
    llk_page_open(self->page, self->shell);
}

static void show_page(LlkContent *self, GType type)
{
    if (type == LLK_PAGE_OF_THE_MODE)
        type = llk_page_for_mode(llk_session_get_mode(llk_shell_get_session(self->shell)));
    if (self->page != NULL && G_OBJECT_TYPE(self->page) == type)
        return;
    if (self->page != NULL) {
        LlkPage *left = self->page;

        remove_page(self);
        llk_page_leave(left);
    }
    add_page(self, type);
}

static void on_mode_kept(LlkContent *self)
{
    if (llk_shell_get_place(self->shell) != NULL)
        show_page(self, LLK_PAGE_OF_THE_MODE);
}

static void on_mode_changed(LlkContent *self)
{
    LlkSession *session = llk_shell_get_session(self->shell);

    if (!self->problems_are_early)
        llk_problem_bar_forget_game(self->problems);
    self->problems_are_early = FALSE;
    if (llk_shell_get_place(self->shell) != NULL && llk_session_is_renewing(session))
        return;
    if (self->page == NULL ||
        LLK_PAGE_GET_CLASS(self->page)->stands_in_for != llk_session_get_mode(session))
        show_page(self, LLK_PAGE_OF_THE_MODE);
}

static void on_problem(LlkContent *self, const char *text, gboolean lasts)
{
    if (!lasts && !self->problems_are_early &&
        llk_session_is_dealing(llk_shell_get_session(self->shell))) {
        llk_problem_bar_forget_game(self->problems);
        self->problems_are_early = TRUE;
    }
    llk_problem_bar_add(self->problems, text,
                        lasts ? LLK_PROBLEM_LASTING : LLK_PROBLEM_OF_THE_GAME);
}

static void on_store_notice(LlkContent *self, const char *text)
{
    llk_shell_show_problem(self->shell, text, TRUE);
}

static void show_saving_problem(LlkContent *self)
{
    g_autofree char *text = llk_store_dup_problem(llk_shell_get_store(self->shell));

    llk_problem_bar_set(self->problems, text != NULL ? text : "", LLK_PROBLEM_OF_SAVING);
    if (text != NULL)
        llk_shell_say(self->shell, text);
}

static void follow_scene(LlkContent *self)
{
    const gboolean revealed = llk_shell_is_revealed(self->shell);

    llk_scenery_set_scene(self->scenery, llk_shell_get_scene(self->shell));
    llk_scenery_set_look(self->scenery, revealed ? LLK_SCENE_LOOK_WHOLE : LLK_SCENE_LOOK_QUIET);
    llk_widget_set_style(GTK_WIDGET(self), "revealed", revealed);
}

/* New styles apply in the middle of a layout, where GTK would mix them with remembered sizes. */
static void forget_sizes(GtkWidget *widget)
{
    gtk_widget_queue_resize(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        forget_sizes(child);
}

static void follow_size(LlkContent *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    for (const int *percent = llk_magnifications; *percent != 0; percent++) {
        g_autofree char *style = g_strdup_printf("magnified-%d", *percent);

        llk_widget_set_style(widget, style, *percent == llk_shell_get_magnification(self->shell));
    }
    llk_widget_set_style(widget, "narrow", llk_shell_is_narrow(self->shell));
    llk_widget_set_style(widget, "compact", llk_shell_is_compact(self->shell));
    llk_widget_set_style(widget, "short", llk_shell_is_short(self->shell));
    llk_widget_set_style(widget, "wide", llk_shell_is_wide(self->shell));
    forget_sizes(widget);
}

static void on_shell_changed(LlkContent *self, const GParamSpec *property)
{
    if (g_str_equal(property->name, "scene") || g_str_equal(property->name, "revealed"))
        follow_scene(self);
    else
        follow_size(self);
}

static void add_header(LlkContent *self)
{
    self->header = llk_header_new(self->shell);
    gtk_box_prepend(GTK_BOX(self->column), self->header);
}

void llk_content_retranslate(LlkContent *self)
{
    g_return_if_fail(LLK_IS_CONTENT(self));

    const GType type = G_OBJECT_TYPE(self->page);

    remove_page(self);
    gtk_box_remove(GTK_BOX(self->column), self->header);
    add_header(self);
    add_page(self, type);
    llk_problem_bar_retranslate(self->problems);
    show_saving_problem(self);
}

gboolean llk_content_shows_words(LlkContent *self)
{
    g_return_val_if_fail(LLK_IS_CONTENT(self), FALSE);

    const LlkPlaceName *place = llk_shell_get_place(self->shell);
    LlkBoardView *board = llk_page_get_board(self->page);

    if (place != NULL)
        return place->mode == &llk_words_mode;
    return board != NULL && llk_faces_has_words(llk_board_view_get_faces(board));
}

int llk_content_get_tile_width(LlkContent *self)
{
    g_return_val_if_fail(LLK_IS_CONTENT(self), 0);

    LlkBoardView *board = llk_page_get_board(self->page);

    if (board == NULL || gtk_widget_get_width(GTK_WIDGET(board)) == 0 ||
        llk_faces_has_words(llk_board_view_get_faces(board)))
        return 0;
    return llk_board_canvas_get_geometry(LLK_BOARD_CANVAS(llk_board_view_get_canvas(board)))
        ->cell_width;
}

/* So that the scene is painted while the page is built, and is there for the first frame. */
static void expect_scene(LlkContent *self)
{
    GtkWindow *window = llk_shell_get_window(self->shell);
    LlkGame *game = llk_session_get_game(llk_shell_get_session(self->shell));
    int width = 0;
    int height = 0;

    if (gtk_window_is_maximized(window))
        return;
    gtk_window_get_default_size(window, &width, &height);
    llk_scenery_set_scene(self->scenery, llk_scene_choose(llk_shell_get_settings(self->shell),
                                                          llk_mode_get_stage(game)));
    llk_scenery_expect_size(self->scenery, width, height);
}

void llk_content_open(LlkContent *self, LlkShell *shell)
{
    g_return_if_fail(LLK_IS_CONTENT(self));

    LlkStore *store = llk_shell_get_store(shell);

    self->shell = g_object_ref(shell);
    expect_scene(self);
    self->actions = llk_page_actions_new(G_ACTION_MAP(llk_shell_get_window(shell)));
    llk_connect(shell, "notify", on_shell_changed, self);
    llk_connect(shell, "problem", on_problem, self);
    llk_connect(shell, "page-requested", show_page, self);
    llk_connect(llk_shell_get_session(shell), "mode-changed", on_mode_changed, self);
    llk_connect(llk_shell_get_session(shell), "mode-kept", on_mode_kept, self);
    llk_connect(store, "notice", on_store_notice, self);
    llk_connect(store, "notify::problem", show_saving_problem, self);
    add_header(self);
    if (llk_rejoin_offer_is_due(shell))
        show_page(self, LLK_TYPE_REJOIN_OFFER);
    else
        on_mode_changed(self);
    follow_scene(self);
    follow_size(self);
    show_saving_problem(self);
}

/* A wider arrangement claims no least width, so that the window can get narrow in one step. */
static void llk_content_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline)
{
    LlkContent *self = LLK_CONTENT(widget);

    gtk_widget_measure(self->column, orientation, -1, minimum, natural, NULL, NULL);
    if (orientation == GTK_ORIENTATION_HORIZONTAL && !llk_shell_is_compact(self->shell))
        *minimum = 0;
}

static void llk_content_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkContent *self = LLK_CONTENT(widget);
    int least_width = 0;
    int least_height = 0;

    gtk_widget_measure(GTK_WIDGET(self->scenery), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                       NULL);
    gtk_widget_allocate(GTK_WIDGET(self->scenery), width, height, -1, NULL);
    gtk_widget_measure(self->column, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL,
                       NULL);
    width = MAX(width, least_width);
    gtk_widget_measure(self->column, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL,
                       NULL);
    gtk_widget_allocate(self->column, width, MAX(height, least_height), -1, NULL);
}

static void llk_content_dispose(GObject *object)
{
    LlkContent *self = LLK_CONTENT(object);

    if (self->page != NULL)
        llk_page_close(g_steal_pointer(&self->page));
    g_clear_object(&self->actions);
    llk_widget_unparent_children(GTK_WIDGET(self));
    g_clear_object(&self->shell);
    G_OBJECT_CLASS(llk_content_parent_class)->dispose(object);
}

static void llk_content_class_init(LlkContentClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_content_dispose;
    widget_class->measure = llk_content_measure;
    widget_class->size_allocate = llk_content_size_allocate;
    g_type_ensure(LLK_TYPE_SCENERY);
    g_type_ensure(LLK_TYPE_PROBLEM_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/app/content.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkContent, scenery);
    gtk_widget_class_bind_template_child(widget_class, LlkContent, column);
    gtk_widget_class_bind_template_child(widget_class, LlkContent, problems);
}

static void llk_content_init(LlkContent *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
