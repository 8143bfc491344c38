#include "ui/replay/transport.h"

#include <glib/gi18n.h>

#include "ui/kit/click-filter.h"
#include "ui/kit/compat.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"

struct _LlkTransport {
    GtkBox parent_instance;
    LlkPlayback *playback;
    GtkWidget *back;
    GtkWidget *play;
    GtkWidget *speed;
    GtkWidget *speed_label;
};

G_DEFINE_FINAL_TYPE(LlkTransport, llk_transport, GTK_TYPE_BOX)

static guint stepped_signal;

static void name_button(GtkWidget *button, const char *name)
{
    llk_widget_set_tooltip(button, name);
    llk_widget_set_accessible_label(button, name);
}

static void show_state(LlkTransport *self)
{
    const gboolean playing = llk_playback_is_playing(self->playback);
    g_autofree char *factor =
        g_strdup_printf("%g×", llk_playback_get_speed(self->playback) / 100.0);
    g_autofree char *speed = g_strdup_printf(C_("replay", "Speed %s"), factor);

    gtk_button_set_icon_name(GTK_BUTTON(self->play),
                             playing ? "llk-pause-symbolic" : "llk-play-symbolic");
    name_button(self->play, playing ? _("Pause") : C_("replay", "Play"));
    llk_label_update(self->speed_label, factor);
    name_button(self->speed, speed);
}

void llk_transport_set_playback(LlkTransport *self, LlkPlayback *playback)
{
    g_return_if_fail(LLK_IS_TRANSPORT(self));

    if (self->playback != NULL)
        g_signal_handlers_disconnect_by_data(self->playback, self);
    g_set_object(&self->playback, playback);
    if (playback == NULL)
        return;
    llk_connect(playback, "notify", show_state, self);
    show_state(self);
}

static void on_clicked(LlkTransport *self, GtkWidget *button)
{
    if (self->playback == NULL)
        return;
    if (button == self->play) {
        llk_playback_set_playing(self->playback, !llk_playback_is_playing(self->playback));
    } else if (button == self->speed) {
        llk_playback_next_speed(self->playback);
    } else {
        llk_playback_step(self->playback, button == self->back ? -1 : 1);
        g_signal_emit(self, stepped_signal, 0);
    }
}

static GtkWidget *add_button(LlkTransport *self, GtkWidget *button, const char *style)
{
    gtk_widget_add_css_class(button, style);
    if (button != self->play)
        llk_click_filter_allow_double(button);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    llk_connect(button, "clicked", on_clicked, self);
    return llk_box_add(GTK_WIDGET(self), button);
}

static void llk_transport_dispose(GObject *object)
{
    llk_transport_set_playback(LLK_TRANSPORT(object), NULL);
    G_OBJECT_CLASS(llk_transport_parent_class)->dispose(object);
}

static void llk_transport_class_init(LlkTransportClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_transport_dispose;
    stepped_signal = g_signal_new("stepped", LLK_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void llk_transport_init(LlkTransport *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "transport");
    gtk_widget_add_css_class(GTK_WIDGET(self), "plate");
    gtk_box_set_spacing(GTK_BOX(self), 4);
    self->back = add_button(self, gtk_button_new_from_icon_name("llk-step-back-symbolic"), "flat");
    name_button(self->back, _("Step Back"));
    self->play = gtk_button_new();
    add_button(self, self->play, "suggested-action");
    name_button(
        add_button(self, gtk_button_new_from_icon_name("llk-step-forward-symbolic"), "flat"),
        _("Step Forward"));
    self->speed = add_button(self, gtk_button_new(), "flat");
    self->speed_label = gtk_label_new(NULL);
    gtk_label_set_width_chars(GTK_LABEL(self->speed_label), 4);
    gtk_button_set_child(GTK_BUTTON(self->speed), self->speed_label);
}
