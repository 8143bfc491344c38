#include "ui/room/invitation.h"

#include <glib/gi18n.h>

#include "config.h"
#include "net/address.h"
#include "net/host-room.h"
#include "ui/kit/shorthand.h"
#include "ui/room/qr-code.h"
#include "ui/room/room-phrases.h"
#include "ui/widgets/illustration.h"

#define PROJECTED_CODE 330

struct _LlkInvitation {
    AdwBin parent_instance;
    LlkShell *shell;
    GtkWidget *figure;
    GtkWidget *flag;
    GtkWidget *code_button;
    LlkQrCode *code;
    GtkWidget *heading;
    GtkWidget *title;
    GtkWidget *how;
    GtkWidget *addresses;
    GtkWidget *address;
    GtkWidget *copy;
    GtkWidget *native_row;
    GtkWidget *native;
    GtkWidget *note;
    GtkWidget *back;
    gboolean is_enlarged;
    gboolean is_projected;
    gboolean is_introduced;
};

G_DEFINE_FINAL_TYPE(LlkInvitation, llk_invitation, ADW_TYPE_BIN)

static guint toggled_signal;

/* The result may be empty. */
static char *describe_note(LlkRoom *room, gboolean has_code)
{
    const char *const *addresses = llk_room_get_addresses(room);
    LlkAddress first;

    if (llk_room_is_locked(room))
        return g_strdup(_("The room is locked. Nobody new can join."));
    if (LLK_IS_HOST_ROOM(room) && llk_address_parse(addresses[0], &first, NULL) &&
        llk_ip_is_loopback(first.ip))
        return g_strdup(
            _("This computer is not on a network. Connect it so that friends can join."));

    const char *how = has_code ? "" : _("To join, choose Race, then Play with Friends.");
    g_autofree char *others = g_strjoinv(" · ", (GStrv)addresses + 1);

    return *others != '\0' ? g_strchug(g_strdup_printf(_("%s Other addresses: %s"), how, others))
                           : g_strdup(how);
}

static void show_texts(LlkInvitation *self, LlkRoom *room, gboolean has_code)
{
    const char *native = llk_room_get_addresses(room)[0];
    const char *address = has_code ? llk_room_get_web_address(room) : native;
    const gboolean is_cramped =
        llk_shell_is_compact(self->shell) && llk_shell_is_short(self->shell);
    g_autofree char *title = llk_room_describe_title(room);
    /* With the members out of view, their number tells when everyone is in. */
    g_autofree char *note =
        self->is_enlarged ? llk_room_describe_options(room) : describe_note(room, has_code);

    llk_label_update(self->title, title);
    llk_label_update(
        self->how,
        is_cramped
            ? _("Scan the code to join.")
            : _("On the same Wi-Fi, scan the code to join, or open this address in a browser."));
    llk_label_update(self->address, address);
    llk_label_update(self->native, native);
    llk_label_update(self->note, note);
    gtk_widget_set_visible(self->note, *note != '\0');
    gtk_widget_set_visible(self->how, has_code);
    gtk_widget_set_visible(self->native_row, has_code && !self->is_enlarged);
    gtk_widget_set_visible(self->copy,
                           !self->is_enlarged && !self->is_projected && !(has_code && is_cramped));
    gtk_widget_set_visible(self->back, self->is_enlarged);
    if (self->is_introduced)
        return;
    self->is_introduced = TRUE;
    llk_shell_say(self->shell, title);
    llk_shell_say(self->shell, address);
    llk_shell_say(self->shell, llk_room_describe_guidance(room));
}

static int choose_code_size(LlkShell *shell)
{
    if (!llk_shell_fits_tabs(shell))
        return llk_shell_is_short(shell) ? 100 : llk_shell_is_compact(shell) ? 135 : 200;
    return llk_shell_magnify(shell, llk_shell_is_wide(shell) ? 370 : 300);
}

static void show_code(LlkInvitation *self, const char *address)
{
    llk_qr_code_set_text(self->code, address);
    llk_qr_code_set_size(self->code,
                         self->is_projected ? PROJECTED_CODE : choose_code_size(self->shell));
    gtk_widget_set_tooltip_text(self->code_button,
                                self->is_enlarged ? NULL : _("Enlarge the code"));
}

static void arrange(LlkInvitation *self, LlkInvitationPlace place, gboolean has_code)
{
    const gboolean is_alone = place == LLK_INVITATION_ALONE;
    const gboolean is_narrow = llk_shell_is_narrow(self->shell);
    const gboolean is_short = llk_shell_is_short(self->shell);
    const gboolean is_compact = llk_shell_is_compact(self->shell);
    const gboolean is_landscape = llk_shell_is_wide(self->shell) || (is_short && !is_narrow);
    const gboolean is_column = place == LLK_INVITATION_BESIDE || (is_alone && !is_landscape);
    /* An address needs the whole width of a compact window, unless height is scarcer still. */
    const gboolean is_split = !is_column && is_compact && !is_short;

    llk_grid_place(self->figure, (LlkGridArea){0, 0, 1, is_column || is_split ? 1 : 2});
    llk_grid_place(self->heading, (LlkGridArea){!is_column, is_column, 1, 1});
    llk_grid_place(self->addresses, is_column  ? (LlkGridArea){0, 2, 1, 1}
                                    : is_split ? (LlkGridArea){0, 1, 2, 1}
                                               : (LlkGridArea){1, 1, 1, 1});
    gtk_widget_set_valign(self->heading, is_split ? GTK_ALIGN_CENTER : GTK_ALIGN_END);
    gtk_widget_set_vexpand(self->heading, !is_column);
    gtk_widget_set_vexpand(self->addresses, !is_column && !is_split);
    gtk_widget_set_visible(self->figure, has_code || (!is_compact && !is_short));
    gtk_widget_set_visible(self->code_button, has_code);
    gtk_widget_set_visible(self->flag, !has_code);
    g_object_set(self->figure, "hexpand", is_alone, "vexpand", is_alone, NULL);
    g_object_set(self, "hexpand", is_alone, "vexpand", is_alone, "halign",
                 is_alone ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER, "valign",
                 is_alone ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER, NULL);
    llk_widget_set_style(GTK_WIDGET(self), "with-code", has_code);
    llk_widget_set_style(GTK_WIDGET(self), "column", is_column);
    llk_widget_set_style(GTK_WIDGET(self), "beside", place == LLK_INVITATION_BESIDE);
    llk_widget_set_style(GTK_WIDGET(self), "alone", is_alone);
}

LlkInvitationPlace llk_invitation_update(LlkInvitation *self, LlkRoom *room, gboolean is_projected)
{
    const char *web_address = llk_room_get_web_address(room);
    const gboolean has_code = web_address != NULL && !llk_room_is_locked(room);

    self->is_enlarged = self->is_enlarged && has_code;
    self->is_projected = is_projected && !self->is_enlarged;

    /* Locking leaves it beside the controls, so that the button stays near the pointer. */
    const LlkInvitationPlace place =
        self->is_enlarged ? LLK_INVITATION_ALONE
        : is_projected || (web_address != NULL && llk_shell_fits_tabs(self->shell))
            ? LLK_INVITATION_BESIDE
            : LLK_INVITATION_ABOVE;

    show_texts(self, room, has_code);
    if (has_code)
        show_code(self, web_address);
    arrange(self, place, has_code);
    return place;
}

static void on_code_clicked(LlkInvitation *self)
{
    self->is_enlarged = !self->is_enlarged;
    g_signal_emit(self, toggled_signal, 0);
    if (self->is_enlarged)
        gtk_widget_grab_focus(self->back);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
    if (!LLK_INVITATION(widget)->is_enlarged)
        return FALSE;
    on_code_clicked(LLK_INVITATION(widget));
    return TRUE;
}

static void on_copy(LlkInvitation *self)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)),
                           gtk_label_get_text(GTK_LABEL(self->address)));
    llk_shell_show_note(self->shell, _("Address copied."));
}

LlkInvitation *llk_invitation_new(LlkShell *shell)
{
    LlkInvitation *self = g_object_new(LLK_TYPE_INVITATION, NULL);

    self->shell = shell;
    return self;
}

static void llk_invitation_class_init(LlkInvitationClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    toggled_signal = g_signal_new("toggled", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(LLK_TYPE_ILLUSTRATION);
    g_type_ensure(LLK_TYPE_QR_CODE);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/room/invitation.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, figure);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, flag);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, code_button);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, code);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, heading);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, title);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, how);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, addresses);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, address);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, copy);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, native_row);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, native);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, note);
    gtk_widget_class_bind_template_child(widget_class, LlkInvitation, back);
    gtk_widget_class_bind_template_callback(widget_class, on_code_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
}

static void llk_invitation_init(LlkInvitation *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
