#include "ui/kit/shorthand.h"
#include "ui/race/race-view-private.h"

#define RIVALS_EMS 14
#define WIDE_RIVALS_EMS 16

typedef struct {
    LlkGridArea scoreboard;
    LlkGridArea standings;
    LlkGridArea arena; /* the sign's too */
    LlkGridArea status;
    LlkGridArea tools;
} Plan;

static const Plan narrow_plan = {
    {0, 0, 1, 1}, {0, 1, 1, 1}, {0, 2, 1, 1}, {0, 3, 1, 1}, {0, 4, 1, 1}};
static const Plan usual_plan = {
    {0, 0, 2, 1}, {1, 1, 1, 3}, {0, 1, 1, 1}, {0, 2, 1, 1}, {0, 3, 1, 1}};
static const Plan wide_plan = {
    {0, 0, 1, 1}, {2, 0, 1, 3}, {1, 0, 1, 2}, {1, 2, 1, 1}, {0, 1, 1, 1}};

static void orient(GtkWidget *box, gboolean vertical)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(box), vertical ? GTK_ORIENTATION_VERTICAL
                                                                 : GTK_ORIENTATION_HORIZONTAL);
}

static void arrange_controls(LlkRaceView *self, gboolean at_side)
{
    GtkWidget *lines[] = {self->title, self->details};

    orient(self->scoreboard, at_side);
    orient(self->buttons, at_side);
    orient(self->figures, at_side);
    orient(self->tools, at_side);
    llk_tray_arrange(self->tray, at_side ? 2 : LLK_TRAY_SIZE,
                     llk_shell_get_magnification(self->shell));
    gtk_widget_set_hexpand(gtk_widget_get_parent(self->title), !at_side);
    gtk_widget_set_visible(self->details, *gtk_label_get_text(GTK_LABEL(self->details)) != '\0' &&
                                              !llk_shell_is_compact(self->shell));
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
        g_object_set(lines[i], "xalign", at_side ? 0.5F : 0.0F, "wrap", at_side, "lines",
                     at_side ? 2 : -1, "max-width-chars", at_side ? 1 : -1, NULL);
}

void llk_race_view_arrange(LlkRaceView *self)
{
    const gboolean narrow = llk_shell_is_narrow(self->shell);
    const Plan *plan = narrow ? &narrow_plan
                       : llk_shell_is_wide(self->shell) && !llk_shell_is_short(self->shell)
                           ? &wide_plan
                           : &usual_plan;
    const int rivals_width =
        (int)(llk_widget_get_font_pixels(GTK_WIDGET(llk_shell_get_window(self->shell))) *
              llk_shell_magnify(self->shell,
                                llk_shell_is_wide(self->shell) ? WIDE_RIVALS_EMS : RIVALS_EMS));

    llk_grid_place(self->scoreboard, plan->scoreboard);
    llk_grid_place(self->standings, plan->standings);
    llk_grid_place(self->arena, plan->arena);
    llk_grid_place(self->sign, plan->arena);
    llk_grid_place(self->status, plan->status);
    llk_grid_place(self->tools, plan->tools);
    llk_widget_set_style(GTK_WIDGET(self), "sided", plan == &wide_plan);
    gtk_widget_set_visible(self->figures, self->race != NULL);
    g_object_set(self->standings, "hexpand", FALSE, "vexpand", FALSE, "width-request",
                 narrow ? -1 : rivals_width, "vscrollbar-policy",
                 plan == &narrow_plan ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC, NULL);
    llk_rival_list_set_room(self->rivals, narrow, llk_shell_is_compact(self->shell),
                            llk_shell_is_short(self->shell));
    arrange_controls(self, plan == &wide_plan);
    /* A card lies on the board, unless it needs the whole width. */
    if (self->card != NULL)
        g_object_set(self->card, "halign", GTK_ALIGN_CENTER, "margin-end",
                     plan == &usual_plan && !llk_card_view_has_aside(self->card) ? rivals_width : 0,
                     NULL);
}
