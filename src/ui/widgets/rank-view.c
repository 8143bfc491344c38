#include "ui/widgets/rank-view.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/rank-badge.h"

struct _LlkRankView {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(LlkRankView, llk_rank_view, GTK_TYPE_BOX)

static gboolean has_risen(LlkRaceRank rank, int gain)
{
    return rank.points - gain < rank.first;
}

static char *describe_level(LlkRaceRank rank, int gain)
{
    if (has_risen(rank, gain))
        return g_strdup(_("You have a new title!"));
    if (gain > 0)
        return g_strdup_printf(ngettext("You won %d point.", "You won %d points.", (gulong)gain),
                               gain);
    return g_strdup_printf(_("Racing rank %d of %d"), rank.level + 1, LLK_N_RANKS);
}

static char *describe_way(LlkRaceRank rank)
{
    const int missing = rank.next - rank.points;

    if (rank.points == 0)
        return g_strdup(_("Win a race to earn your next title."));
    if (rank.next == 0)
        return g_strdup_printf(ngettext("The highest title, with %d point",
                                        "The highest title, with %d points", (gulong)rank.points),
                               rank.points);
    /* Translators: the second is a title, such as "Moon Rabbit". */
    return g_strdup_printf(ngettext("%d point to %s", "%d points to %s", (gulong)missing), missing,
                           llk_race_rank_title(rank.level + 1));
}

char *llk_rank_view_describe(LlkRaceRank rank, int gain)
{
    g_autofree char *level = describe_level(rank, gain);
    g_autofree char *way = describe_way(rank);

    return g_strjoin("\n", level, llk_race_rank_title(rank.level), way, NULL);
}

/* Asks for little width, so that it never widens a card. */
static void add_line(GtkWidget *lines, const char *text, const char *style)
{
    g_object_set(llk_box_add(lines, llk_paragraph_new(text, style)), "xalign", 0.0F, "justify",
                 GTK_JUSTIFY_LEFT, "max-width-chars", 1, NULL);
}

static char *explain_points(void)
{
    return g_strdup_printf(
        _("Points for a win: %d against beginners, %d against matched or ordinary rivals or a "
          "friend’s ghost, and %d against quick rivals or friends."),
        llk_race_rank_points_for(LLK_STRENGTH_RELAXED),
        llk_race_rank_points_for(LLK_STRENGTH_ORDINARY),
        llk_race_rank_points_for(LLK_STRENGTH_QUICK));
}

GtkWidget *llk_rank_view_new(LlkRaceRank rank, int gain, int badge_size)
{
    GtkWidget *self = g_object_new(LLK_TYPE_RANK_VIEW, "spacing", 8, "hexpand", FALSE, NULL);
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    g_autofree char *level = describe_level(rank, gain);
    g_autofree char *way = describe_way(rank);
    g_autofree char *explanation = explain_points();
    const double share =
        rank.next > 0 ? (double)(rank.points - rank.first) / (rank.next - rank.first) : 1;

    llk_box_add(self, llk_rank_badge_new(rank.level, badge_size));
    g_object_set(llk_box_add(self, lines), "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    add_line(lines, level, gain > 0 ? "rank-level record-text" : "rank-level");
    add_line(lines, llk_race_rank_title(rank.level), "rank-title");
    llk_box_add(lines, g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", share, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    add_line(lines, way, "rank-next");
    llk_widget_set_style(self, "risen", has_risen(rank, gain));
    llk_widget_set_tooltip(self, explanation);
    return self;
}

static void llk_rank_view_class_init(LlkRankViewClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "rank");
}

static void llk_rank_view_init(LlkRankView *self)
{
}
