#include "ui/room/rejoin-offer.h"

#include <glib/gi18n.h>

#include "net/ticket.h"
#include "ui/room/visit.h"
#include "ui/shell/card-view.h"

struct _LlkRejoinOffer {
    LlkPlace parent_instance;
};

G_DEFINE_FINAL_TYPE(LlkRejoinOffer, llk_rejoin_offer, LLK_TYPE_PLACE)

static LlkTicket *load_ticket(LlkShell *shell)
{
    return llk_ticket_load(llk_shell_get_store(shell), llk_system_network.clock);
}

gboolean llk_rejoin_offer_is_due(LlkShell *shell)
{
    g_autoptr(LlkTicket) ticket = load_ticket(shell);

    return ticket != NULL && !ticket->is_declined;
}

static void on_decline(GtkWidget *page, const char *action, GVariant *parameter)
{
    llk_shell_show_page(llk_page_get_shell(LLK_PAGE(page)), LLK_PAGE_OF_THE_MODE);
}

static void fill(LlkPlace *place, LlkShell *shell)
{
    g_autoptr(LlkTicket) ticket = load_ticket(shell);
    g_autofree char *action =
        ticket != NULL ? g_strconcat("win.race-join::", ticket->address, NULL) : NULL;
    g_auto(LlkCard) card = {
        .picture = "art/podium.svg",
        .heading = g_strdup(_("Go Back to the Room?")),
        .highlight = ticket != NULL ? g_strdup(ticket->address) : NULL,
        .remark = g_strdup(_("The game closed while you were in a room. Your seat and your board "
                             "are kept for a few minutes.")),
    };

    /* A change of language fills it again, perhaps too late for the ticket. */
    llk_card_add_button(&card, _("Rejoin"), action != NULL ? action : "win.race-friends");
    llk_card_add_button(&card, _("Not Now"), "rejoin.decline");

    LlkCardView *view = llk_card_view_new(&card, shell);

    llk_place_set_scene(place, LLK_SCENE_WATER_TOWN);
    llk_place_set_body(place, GTK_WIDGET(view), LLK_BODY_WHOLE);
    gtk_widget_grab_focus(GTK_WIDGET(view));
    llk_shell_say(shell, llk_card_view_get_spoken(view));
}

static void leave(LlkPage *page)
{
    LlkShell *shell = llk_page_get_shell(page);

    if (llk_visit_get_room(llk_visit_get(shell)) == NULL)
        llk_ticket_decline(llk_shell_get_store(shell));
}

static void llk_rejoin_offer_class_init(LlkRejoinOfferClass *klass)
{
    LLK_PLACE_CLASS(klass)->name = (LlkPlaceName){N_("Play with Friends"), NULL};
    LLK_PLACE_CLASS(klass)->is_slim = TRUE;
    LLK_PLACE_CLASS(klass)->fill = fill;
    LLK_PAGE_CLASS(klass)->leave = leave;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "rejoin.decline", NULL, on_decline);
}

static void llk_rejoin_offer_init(LlkRejoinOffer *self)
{
}
