#include "ui/race/race-sign.h"

#include "ui/kit/shorthand.h"
#include "ui/race/item-look.h"
#include "ui/widgets/illustration.h"

#define PICTURE 84

struct _LlkRaceSign {
    GtkBox parent_instance;
    GtkWidget *number;
    GtkWidget *picture;
};

G_DEFINE_FINAL_TYPE(LlkRaceSign, llk_race_sign, GTK_TYPE_BOX)

void llk_race_sign_show(LlkRaceSign *self, LlkRace *race, LlkRacer *player)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const gboolean is_running = race != NULL && llk_race_is_running(race);
    LlkRacer *own = is_running ? player : NULL;
    const gboolean is_blind = own != NULL && llk_racer_is_blindfolded(own);
    const int penalty = own != NULL && !is_blind && !llk_racer_is_done(own)
                            ? llk_game_get_penalty(llk_racer_get_game(own))
                            : 0;
    const int count = own != NULL  ? MAX(llk_racer_get_countdown(own), penalty)
                      : is_running ? llk_race_get_countdown(race)
                                   : 0;
    g_autofree char *text = g_strdup_printf("%d", count);

    llk_label_update(self->number, text);
    /* A change of style starts the beat again. */
    llk_widget_set_style(widget, "odd", count % 2 == 1);
    llk_widget_set_style(widget, "even", count % 2 == 0 && count > 0);
    llk_widget_set_style(widget, "last", count == 1);
    llk_widget_set_style(widget, "long", count >= 100);
    llk_widget_set_style(widget, "penalty", penalty > 0);
    gtk_widget_set_visible(self->number, count > 0);
    gtk_widget_set_visible(self->picture, is_blind);
    gtk_widget_set_visible(widget, count > 0 || is_blind);
}

static void llk_race_sign_class_init(LlkRaceSignClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "racesign");
}

static void llk_race_sign_init(LlkRaceSign *self)
{
    g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "homogeneous", TRUE,
                 "can-target", FALSE, "visible", FALSE, NULL);
    self->number = llk_box_add(GTK_WIDGET(self), llk_label_new(NULL, "numeric"));
    self->picture = llk_box_add(
        GTK_WIDGET(self), llk_illustration_new(llk_item_get_picture(LLK_ITEM_BLINDFOLD), PICTURE));
}
