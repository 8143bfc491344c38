#include "ui/room/member-card.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/phrases.h"
#include "net/host-room.h"
#include "ui/kit/compat.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/room/name-dialog.h"
#include "ui/room/room-phrases.h"
#include "ui/widgets/seat-look.h"

#define LARGE_PORTRAIT 84
#define SMALL_PORTRAIT 36

struct _LlkMemberCard {
    GtkFlowBoxChild parent_instance;
    LlkShell *shell;
    LlkRoom *room;
    LlkMember *member;
    GtkWidget *face;
    GtkWidget *portrait;
    GtkWidget *name;
    GtkWidget *details;
    GtkWidget *tally;
    GtkImage *medal;
    GtkWidget *wins;
    GtkWidget *button;
    GtkWidget *menu;
    GSimpleAction *head_start;
    char *spoken;
};

G_DEFINE_FINAL_TYPE(LlkMemberCard, llk_member_card, GTK_TYPE_FLOW_BOX_CHILD)

static void speak(LlkMemberCard *self, const char *details)
{
    const int wins = llk_member_get_wins(self->member);
    g_autoptr(GString) line = g_string_new(llk_member_get_shown_name(self->member));

    if (*details != '\0')
        llk_phrase_append(line, g_strdup(details));
    if (wins > 0)
        llk_phrase_append(line, llk_phrase_wins(wins));
    if (g_strcmp0(self->spoken, line->str) == 0)
        return;
    g_free(self->spoken);
    self->spoken = g_strdup(line->str);
    llk_widget_set_accessible_label(self->button != NULL ? self->button : GTK_WIDGET(self),
                                    self->spoken);
    /* A long name is cut short on the card. */
    llk_widget_set_tooltip(self->face, self->spoken);
}

void llk_member_card_update(LlkMemberCard *self, gboolean small, int most_wins)
{
    const gboolean is_own = self->member == llk_room_get_own_member(self->room);
    const LlkSeat seat = llk_member_to_seat(self->member);
    const int wins = llk_member_get_wins(self->member);
    g_autofree char *details =
        llk_member_describe(self->member, self->room, llk_room_get_own_member(self->room));
    g_autofree char *tally = small ? g_strdup_printf("%d", wins) : llk_phrase_wins(wins);

    llk_portrait_set_seat(self->portrait, &seat);
    llk_portrait_set_size(self->portrait, small ? SMALL_PORTRAIT : LARGE_PORTRAIT);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->face),
                                   small ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    gtk_label_set_xalign(GTK_LABEL(self->name), small ? 0.0F : 0.5F);
    gtk_label_set_xalign(GTK_LABEL(self->details), small ? 0.0F : 0.5F);
    gtk_label_set_wrap(GTK_LABEL(self->details), !small);
    gtk_label_set_lines(GTK_LABEL(self->details), small ? -1 : 2);
    g_object_set(self->name, "wrap", !small, "lines", small ? -1 : 3, "single-line-mode", small,
                 NULL);
    llk_label_show_name(self->name, llk_member_get_shown_name(self->member));
    llk_label_update(self->details, details);
    gtk_widget_set_visible(self->details, !small || *details != '\0');
    llk_label_update(self->wins, tally);
    gtk_widget_set_visible(self->tally, wins > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->medal), wins == most_wins);
    llk_widget_set_style(GTK_WIDGET(self), "own", is_own);
    llk_widget_set_style(GTK_WIDGET(self), "away", !llk_member_is_connected(self->member));
    if (self->head_start != NULL)
        g_simple_action_set_state(self->head_start,
                                  g_variant_new_int32(llk_member_get_head_start(self->member)));
    speak(self, details);
}

static void on_head_start(GSimpleAction *action, GVariant *seconds, gpointer data)
{
    const LlkMemberCard *self = data;

    llk_host_room_set_head_start(LLK_HOST_ROOM(self->room), self->member,
                                 g_variant_get_int32(seconds));
}

static gboolean remove_member(gpointer data)
{
    const LlkMemberCard *self = data;

    if (self->room != NULL)
        llk_host_room_remove(LLK_HOST_ROOM(self->room), self->member);
    return G_SOURCE_REMOVE;
}

/* The card goes with its member, and must outlast its menu's click. */
static void on_remove(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, remove_member, g_object_ref(self), g_object_unref);
}

static void on_rename(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const LlkMemberCard *self = data;

    llk_shell_present_dialog(self->shell,
                             llk_name_dialog_new(LLK_HOST_ROOM(self->room), self->member));
}

static GMenu *menu_new(LlkMember *member)
{
    static const int head_starts[] = {0, 5, 10, 20, 30, LLK_MAX_HEAD_START};
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) section = g_menu_new();
    g_autoptr(GMenu) last = g_menu_new();

    for (gsize i = 0; i < G_N_ELEMENTS(head_starts); i++) {
        g_autofree char *action = g_strdup_printf("member.head-start(%d)", head_starts[i]);
        g_autofree char *label = g_strdup_printf(_("%d s head start"), head_starts[i]);

        g_menu_append(section, head_starts[i] > 0 ? label : _("No head start"), action);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    g_menu_append(last, _("Rename…"), "member.rename");
    if (!llk_member_is_host(member))
        g_menu_append(last, _("Remove from Room"), "member.remove");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(last));
    return menu;
}

static void on_clicked(LlkMemberCard *self)
{
    if (self->menu == NULL) {
        g_autoptr(GMenu) model = menu_new(self->member);

        self->menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(model));
        gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
        llk_connect(self->menu, "closed", gtk_widget_grab_focus, self->button);
    }
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void become_button(LlkMemberCard *self)
{
    static const GActionEntry entries[] = {
        {.name = "head-start", .parameter_type = "i", .state = "0", .change_state = on_head_start},
        {.name = "rename", .activate = on_rename},
        {.name = "remove", .activate = on_remove},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GtkWidget) face = g_object_ref(self->face);

    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    self->head_start =
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(actions), "head-start"));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "member", G_ACTION_GROUP(actions));
    self->button = gtk_button_new();
    gtk_flow_box_child_set_child(GTK_FLOW_BOX_CHILD(self), self->button);
    gtk_button_set_child(GTK_BUTTON(self->button), face);
    gtk_widget_set_focusable(GTK_WIDGET(self), FALSE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_HAS_POPUP,
                                   TRUE, -1);
    llk_connect(self->button, "clicked", on_clicked, self);
}

GtkWidget *llk_member_card_new(LlkShell *shell, LlkRoom *room, LlkMember *member)
{
    LlkMemberCard *self = g_object_new(LLK_TYPE_MEMBER_CARD, NULL);

    self->shell = shell;
    self->room = g_object_ref(room);
    self->member = g_object_ref(member);
    if (LLK_IS_HOST_ROOM(room))
        become_button(self);
    return GTK_WIDGET(self);
}

/* A flow box's child offers the focus only to what it holds, and would take it from its menu. */
static gboolean llk_member_card_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *menu = LLK_MEMBER_CARD(widget)->menu;

    if (menu != NULL && gtk_widget_get_visible(menu))
        return gtk_widget_child_focus(menu, direction);
    return GTK_WIDGET_CLASS(llk_member_card_parent_class)->focus(widget, direction);
}

static void llk_member_card_dispose(GObject *object)
{
    LlkMemberCard *self = LLK_MEMBER_CARD(object);

    g_clear_pointer(&self->menu, gtk_widget_unparent);
    g_clear_object(&self->room);
    g_clear_object(&self->member);
    g_clear_pointer(&self->spoken, g_free);
    G_OBJECT_CLASS(llk_member_card_parent_class)->dispose(object);
}

static void llk_member_card_class_init(LlkMemberCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_member_card_dispose;
    widget_class->focus = llk_member_card_focus;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/room/member-card.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkMemberCard, face);
    gtk_widget_class_bind_template_child(widget_class, LlkMemberCard, name);
    gtk_widget_class_bind_template_child(widget_class, LlkMemberCard, details);
    gtk_widget_class_bind_template_child(widget_class, LlkMemberCard, tally);
    gtk_widget_class_bind_template_child(widget_class, LlkMemberCard, medal);
    gtk_widget_class_bind_template_child(widget_class, LlkMemberCard, wins);
}

static void llk_member_card_init(LlkMemberCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->portrait = llk_portrait_new(NULL, SMALL_PORTRAIT);
    gtk_box_prepend(GTK_BOX(self->face), self->portrait);
}
