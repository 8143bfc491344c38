#include "ui/art/scenery.h"

#include <adwaita.h>
#include <math.h>
#include <stdlib.h>

#include "ui/art/image-node.h"
#include "ui/art/palette.h"
#include "ui/kit/compat.h"

#define RESIZE_SETTLES_MS 120
#define REVEAL_MS 700
#define CHANGE_MS 200
#define MAX_OVERHANG 16 /* a picture so much too large is cropped, not painted again */
#define MAX_PIXELS (3840.0 * 2160)

struct _LlkScenery {
    GtkWidget parent_instance;
    LlkScene scene;
    LlkSceneLook look;
    LlkSceneView shown;
    LlkSceneView last_begun;
    GskRenderNode *picture;
    GskRenderNode *previous; /* under the picture, while that fades in */
    AdwAnimation *fade;
    GCancellable *painting; /* while a worker paints */
    guint paint_source;
};

G_DEFINE_FINAL_TYPE(LlkScenery, llk_scenery, GTK_TYPE_WIDGET)

static GRWLock painters; /* each worker holds it for reading */

static void update(LlkScenery *self);

static double choose_scale(LlkScenery *self, double width, double height)
{
    return MIN(gtk_widget_get_scale_factor(GTK_WIDGET(self)),
               sqrt(MAX_PIXELS / MAX(width * height, 1)));
}

static LlkSceneView get_view(LlkScenery *self, double width, double height)
{
    const double scale = choose_scale(self, width, height);

    return (LlkSceneView){self->scene, adw_style_manager_get_dark(adw_style_manager_get_default()),
                          self->look, (int)(width * scale), (int)(height * scale)};
}

static LlkSceneView get_wanted(LlkScenery *self)
{
    return get_view(self, gtk_widget_get_width(GTK_WIDGET(self)),
                    gtk_widget_get_height(GTK_WIDGET(self)));
}

static gboolean fits(LlkScenery *self, int width, int height)
{
    const LlkSceneView wanted = get_wanted(self);
    const int overhang = MAX_OVERHANG * gtk_widget_get_scale_factor(GTK_WIDGET(self));

    return width == CLAMP(width, wanted.width, wanted.width + overhang) &&
           height == CLAMP(height, wanted.height, wanted.height + overhang);
}

static gboolean differ_only_in_size(const LlkSceneView *a, const LlkSceneView *b)
{
    return a->scene == b->scene && a->dark == b->dark && a->look == b->look;
}

static void on_fade_step(double value, gpointer widget)
{
    gtk_widget_queue_draw(widget);
}

static void on_fade_done(LlkScenery *self)
{
    g_clear_pointer(&self->previous, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void drop_picture(LlkScenery *self)
{
    if (self->previous != NULL)
        adw_animation_skip(self->fade);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    self->shown = (LlkSceneView){0};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void show(LlkScenery *self, const LlkSceneView *view, cairo_surface_t *image)
{
    const gboolean fades = self->picture != NULL && !differ_only_in_size(view, &self->shown) &&
                           llk_animations_enabled(GTK_WIDGET(self));
    GskRenderNode *previous = fades ? g_steal_pointer(&self->picture) : NULL;

    drop_picture(self);
    self->shown = *view;
    self->picture = llk_backdrop_node_new(GTK_WIDGET(self), image);
    self->previous = previous;
    if (fades) {
        adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->fade),
                                         view->look == LLK_SCENE_LOOK_WHOLE ? REVEAL_MS
                                                                            : CHANGE_MS);
        adw_animation_play(self->fade);
    }
}

/* The drawing libraries free their tables at exit, which must not happen under a worker. */
static void stop_painters(void)
{
    g_rw_lock_writer_lock(&painters);
}

static void paint_in_thread(GTask *task, gpointer source, gpointer view, GCancellable *cancellable)
{
    GError *error = NULL;

    if (g_task_return_error_if_cancelled(task))
        return;
    g_rw_lock_reader_lock(&painters);

    cairo_surface_t *image = llk_paint_scene(view, &error);

    g_rw_lock_reader_unlock(&painters);
    if (image != NULL)
        g_task_return_pointer(task, image, (GDestroyNotify)cairo_surface_destroy);
    else
        g_task_return_error(task, error);
}

static void on_painted(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    cairo_surface_t *image = g_task_propagate_pointer(G_TASK(result), &error);

    /* The widget may be gone. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    LlkScenery *self = data;
    const LlkSceneView *view = g_task_get_task_data(G_TASK(result));
    const LlkSceneView wanted = get_wanted(self);

    g_clear_object(&self->painting);
    if (image == NULL) {
        /* It only decorates, so the game goes on without it. */
        g_message("Cannot draw the scene %s: %s", llk_scene_nick(view->scene), error->message);
        drop_picture(self);
        self->shown = *view;
    } else if (differ_only_in_size(view, &wanted) && gtk_widget_get_realized(GTK_WIDGET(self))) {
        show(self, view, image);
    }
    g_clear_pointer(&image, cairo_surface_destroy);
    update(self);
}

static void start_painting(LlkScenery *self, LlkSceneView view)
{
    self->last_begun = view;
    self->painting = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(NULL, self->painting, on_painted, self);

    g_task_set_task_data(task, g_memdup2(&view, sizeof view), g_free);
    g_task_run_in_thread(task, paint_in_thread);
}

static gboolean paint_wanted(gpointer data)
{
    LlkScenery *self = data;
    LlkSceneView view = get_wanted(self);

    /* Cropped as the last one was, or the scene would shift as its animals come out. */
    if (fits(self, self->last_begun.width, self->last_begun.height)) {
        view.width = self->last_begun.width;
        view.height = self->last_begun.height;
    }
    self->paint_source = 0;
    start_painting(self, view);
    return G_SOURCE_REMOVE;
}

void llk_scenery_expect_size(LlkScenery *self, int width, int height)
{
    g_return_if_fail(LLK_IS_SCENERY(self));
    g_return_if_fail(!gtk_widget_get_realized(GTK_WIDGET(self)) && self->painting == NULL);

    if (self->scene != LLK_SCENE_PLAIN)
        start_painting(self, get_view(self, width, height));
}

static void update(LlkScenery *self)
{
    const LlkSceneView wanted = get_wanted(self);
    const gboolean only_resized = differ_only_in_size(&wanted, &self->shown);

    g_clear_handle_id(&self->paint_source, g_source_remove);
    if (self->picture != NULL && wanted.scene == LLK_SCENE_PLAIN)
        drop_picture(self);
    if (wanted.scene == LLK_SCENE_PLAIN || wanted.width == 0 || wanted.height == 0 ||
        self->painting != NULL || !gtk_widget_get_realized(GTK_WIDGET(self)))
        return;

    /* Not at once, so that the frame being laid out has the processor to itself. */
    if (!only_resized)
        self->paint_source = g_timeout_add(0, paint_wanted, self);
    else if (!fits(self, self->shown.width, self->shown.height))
        self->paint_source = g_timeout_add(RESIZE_SETTLES_MS, paint_wanted, self);
}

void llk_scenery_set_scene(LlkScenery *self, LlkScene scene)
{
    g_return_if_fail(LLK_IS_SCENERY(self));

    if (self->scene == scene)
        return;
    self->scene = scene;
    update(self);
}

void llk_scenery_set_look(LlkScenery *self, LlkSceneLook look)
{
    g_return_if_fail(LLK_IS_SCENERY(self));

    if (self->look == look)
        return;
    self->look = look;
    update(self);
}

static void append_picture(LlkScenery *self, GtkSnapshot *snapshot, GskRenderNode *picture)
{
    const LlkSceneView wanted = get_wanted(self);
    graphene_rect_t bounds;

    gsk_render_node_get_bounds(picture, &bounds);

    const graphene_size_t seen = fits(self, (int)bounds.size.width, (int)bounds.size.height)
                                     ? GRAPHENE_SIZE_INIT((float)wanted.width, (float)wanted.height)
                                     : bounds.size;

    gtk_snapshot_save(snapshot);
    gtk_snapshot_scale(snapshot, (float)gtk_widget_get_width(GTK_WIDGET(self)) / seen.width,
                       (float)gtk_widget_get_height(GTK_WIDGET(self)) / seen.height);
    gtk_snapshot_append_node(snapshot, picture);
    gtk_snapshot_restore(snapshot);
}

static void llk_scenery_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkScenery *self = LLK_SCENERY(widget);

    if (self->previous != NULL) {
        append_picture(self, snapshot, self->previous);
        gtk_snapshot_push_opacity(snapshot, adw_animation_get_value(self->fade));
        append_picture(self, snapshot, self->picture);
        gtk_snapshot_pop(snapshot);
    } else if (self->picture != NULL) {
        append_picture(self, snapshot, self->picture);
    }
}

static void llk_scenery_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    update(LLK_SCENERY(widget));
}

static void llk_scenery_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(llk_scenery_parent_class)->realize(widget);
    update(LLK_SCENERY(widget));
}

static void stop_painting(LlkScenery *self)
{
    g_cancellable_cancel(self->painting);
    g_clear_object(&self->painting);
    g_clear_handle_id(&self->paint_source, g_source_remove);
}

static void llk_scenery_unrealize(GtkWidget *widget)
{
    LlkScenery *self = LLK_SCENERY(widget);

    stop_painting(self);
    drop_picture(self);
    GTK_WIDGET_CLASS(llk_scenery_parent_class)->unrealize(widget);
}

static void llk_scenery_dispose(GObject *object)
{
    LlkScenery *self = LLK_SCENERY(object);

    stop_painting(self);
    g_clear_object(&self->fade);
    G_OBJECT_CLASS(llk_scenery_parent_class)->dispose(object);
}

static void llk_scenery_class_init(LlkSceneryClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_scenery_dispose;
    widget_class->snapshot = llk_scenery_snapshot;
    widget_class->size_allocate = llk_scenery_size_allocate;
    widget_class->realize = llk_scenery_realize;
    widget_class->unrealize = llk_scenery_unrealize;
    (void)atexit(stop_painters);
    gtk_widget_class_set_css_name(widget_class, "scenery");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_scenery_init(LlkScenery *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_set_can_target(widget, FALSE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    self->fade = adw_timed_animation_new(
        widget, 0, 1, REVEAL_MS, adw_callback_animation_target_new(on_fade_step, self, NULL));
    g_signal_connect_swapped(self->fade, "done", G_CALLBACK(on_fade_done), self);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(update), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(update),
                            self, G_CONNECT_SWAPPED);
}

GtkWidget *llk_scene_thumbnail_new(LlkScene scene, int width, int height)
{
    LlkScenery *thumbnail =
        g_object_new(LLK_TYPE_SCENERY, "width-request", width, "height-request", height, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(thumbnail), "thumbnail");
    if (scene == LLK_SCENE_PLAIN)
        gtk_widget_add_css_class(GTK_WIDGET(thumbnail), "plain");
    llk_scenery_set_scene(thumbnail, scene);
    llk_scenery_set_look(thumbnail, LLK_SCENE_LOOK_WHOLE);
    return GTK_WIDGET(thumbnail);
}
