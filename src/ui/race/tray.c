#include "ui/race/tray.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/race/item-look.h"
#include "ui/widgets/illustration.h"

#define PICTURE 38
#define SPACING 6

typedef struct {
    GtkWidget *button;
    GtkWidget *picture;
    LlkItem item;
} Slot;

struct _LlkTray {
    GtkGrid parent_instance;
    LlkRaceDriver *driver;
    GSignalGroup *race_signals;
    GSignalGroup *racer_signals;
    Slot slots[LLK_TRAY_SIZE];
};

G_DEFINE_FINAL_TYPE(LlkTray, llk_tray, GTK_TYPE_GRID)

static void show_item(Slot *slot, int number, LlkItem item)
{
    const gboolean is_empty = item == LLK_ITEM_NONE;
    const char *meaning =
        is_empty ? _("Match a marked pair to earn an item.") : llk_item_get_meaning(item);
    g_autofree char *name =
        is_empty ? g_strdup_printf(_("Item %d: empty"), number)
                 : g_strdup_printf(_("Item %d: %s"), number, llk_item_get_title(item));
    g_autofree char *tooltip = g_strconcat(name, "\n", meaning, NULL);

    slot->item = item;
    llk_item_show(item, slot->picture);
    llk_widget_set_style(slot->button, "filled", !is_empty);
    llk_widget_set_style(slot->button, "attack", llk_item_is_attack(item));
    llk_widget_set_tooltip(slot->button, tooltip);
    llk_widget_set_accessible_label(slot->button, name);
    llk_widget_set_accessible_description(slot->button, meaning);
}

static void update(LlkTray *self)
{
    LlkRacer *own = llk_race_driver_get_racer(self->driver);

    for (int i = 0; i < LLK_TRAY_SIZE; i++) {
        if (llk_racer_get_item(own, i) != self->slots[i].item)
            show_item(&self->slots[i], i + 1, llk_racer_get_item(own, i));
        llk_widget_set_style(self->slots[i].button, "waiting",
                             !llk_race_driver_can_use(self->driver, i));
    }
}

void llk_tray_set_driver(LlkTray *self, LlkRaceDriver *driver)
{
    LlkRace *race = driver != NULL ? llk_race_driver_get_race(driver) : NULL;
    LlkRacer *own = driver != NULL ? llk_race_driver_get_racer(driver) : NULL;
    const gboolean has_items = own != NULL && llk_race_setup_has_items(llk_race_get_setup(race));

    g_signal_group_set_target(self->race_signals, has_items ? race : NULL);
    g_signal_group_set_target(self->racer_signals, has_items ? own : NULL);
    g_set_object(&self->driver, driver);
    gtk_widget_set_visible(GTK_WIDGET(self), has_items);
    if (has_items)
        update(self);
}

void llk_tray_set_action(LlkTray *self, const char *action)
{
    for (int i = 0; i < LLK_TRAY_SIZE; i++)
        gtk_actionable_set_action_name(GTK_ACTIONABLE(self->slots[i].button), action);
}

void llk_tray_arrange(LlkTray *self, int columns, int magnification)
{
    for (int i = 0; i < LLK_TRAY_SIZE; i++) {
        g_object_set(self->slots[i].picture, "size", PICTURE * magnification / 100, NULL);
        llk_grid_place(self->slots[i].button, (LlkGridArea){i % columns, i / columns, 1, 1});
    }
}

static void add_slot(LlkTray *self, int index)
{
    Slot *slot = &self->slots[index];
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    GtkWidget *key = llk_label_new(number, "key");
    GtkWidget *content = gtk_overlay_new();

    slot->picture = llk_illustration_new(NULL, PICTURE);
    slot->button = g_object_new(GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE, NULL);
    g_object_set(key, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
    gtk_overlay_set_child(GTK_OVERLAY(content), slot->picture);
    gtk_overlay_add_overlay(GTK_OVERLAY(content), key);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(slot->button), "i", index + 1);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(slot->button), "win.use-item");
    gtk_grid_attach(GTK_GRID(self), slot->button, index, 0, 1, 1);
    show_item(slot, index + 1, LLK_ITEM_NONE);
}

static void llk_tray_dispose(GObject *object)
{
    LlkTray *self = LLK_TRAY(object);

    g_clear_object(&self->race_signals);
    g_clear_object(&self->racer_signals);
    g_clear_object(&self->driver);
    G_OBJECT_CLASS(llk_tray_parent_class)->dispose(object);
}

static void llk_tray_class_init(LlkTrayClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_tray_dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "tray");
}

static void llk_tray_init(LlkTray *self)
{
    g_object_set(self, "row-spacing", SPACING, "column-spacing", SPACING, "halign",
                 GTK_ALIGN_CENTER, "visible", FALSE, NULL);
    for (int i = 0; i < LLK_TRAY_SIZE; i++)
        add_slot(self, i);
    self->race_signals = llk_signal_group_new(LLK_TYPE_RACE);
    llk_connect_group(self->race_signals, "notify", update, self);
    self->racer_signals = llk_signal_group_new(LLK_TYPE_RACER);
    llk_connect_group(self->racer_signals, "notify", update, self);
}
