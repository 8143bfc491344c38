#include "ui/room/found-row.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/phrases.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/room/room-phrases.h"
#include "ui/widgets/seat-look.h"

#define PORTRAIT_SIZE 44

struct _LlkFoundRow {
    GtkListBoxRow parent_instance;
    LlkFoundRoom *room;
    GtkWidget *box;
    GtkWidget *portrait;
    GtkWidget *title;
    GtkWidget *details;
    GtkWidget *join;
};

G_DEFINE_FINAL_TYPE(LlkFoundRow, llk_found_row, GTK_TYPE_LIST_BOX_ROW)

static char *describe(LlkFoundRoom *room)
{
    if (llk_found_room_get_reason(room) != NULL)
        return g_strdup(llk_found_room_get_reason(room));

    GString *line = g_string_new(NULL);

    llk_phrase_append(line, llk_phrase_players(llk_found_room_get_players(room)));
    if (llk_found_room_is_racing(room))
        llk_phrase_append(line, g_strdup(_("Racing now")));
    llk_phrase_append(line, g_strdup(llk_found_room_get_address(room)));
    return g_string_free(line, FALSE);
}

static void update(LlkFoundRow *self)
{
    const LlkObstacle obstacle = llk_found_room_get_obstacle(self->room);
    LlkSeat host = {.picture = llk_found_room_get_picture(self->room)};

    llk_seat_set_name(&host, llk_found_room_get_name(self->room));

    g_autofree char *title = host.picture > 0 || *host.name != '\0'
                                 ? llk_phrase_room(llk_seat_get_shown_name(&host))
                                 : g_strdup(llk_found_room_get_address(self->room));
    g_autofree char *details = describe(self->room);
    g_autofree char *spoken = g_strdup_printf("%s · %s", title, details);

    llk_portrait_set_seat(self->portrait, host.picture > 0 ? &host : NULL);
    llk_label_update(self->title, title);
    llk_label_update(self->details, details);
    llk_widget_set_accessible_label(GTK_WIDGET(self), spoken);
    gtk_widget_set_visible(self->join, obstacle == LLK_OBSTACLE_NONE);
    /* A full or locked room still lets its own members back in. */
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self), obstacle != LLK_OBSTACLE_OLDER &&
                                                                 obstacle != LLK_OBSTACLE_NEWER);
}

GtkWidget *llk_found_row_new(LlkFoundRoom *room)
{
    LlkFoundRow *self = g_object_new(LLK_TYPE_FOUND_ROW, NULL);

    self->room = g_object_ref(room);
    llk_connect(room, "changed", update, self);
    update(self);
    return GTK_WIDGET(self);
}

const char *llk_found_row_get_address(LlkFoundRow *self)
{
    return llk_found_room_get_address(self->room);
}

static void llk_found_row_finalize(GObject *object)
{
    g_object_unref(LLK_FOUND_ROW(object)->room);
    G_OBJECT_CLASS(llk_found_row_parent_class)->finalize(object);
}

static void llk_found_row_class_init(LlkFoundRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_found_row_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/room/found-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkFoundRow, box);
    gtk_widget_class_bind_template_child(widget_class, LlkFoundRow, title);
    gtk_widget_class_bind_template_child(widget_class, LlkFoundRow, details);
    gtk_widget_class_bind_template_child(widget_class, LlkFoundRow, join);
}

static void llk_found_row_init(LlkFoundRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->portrait = llk_portrait_new(NULL, PORTRAIT_SIZE);
    gtk_box_prepend(GTK_BOX(self->box), self->portrait);
}
