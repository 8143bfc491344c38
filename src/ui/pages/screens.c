#include "ui/pages/screens.h"

#include <glib/gi18n.h>

#include "ui/phrases.h"
#include "ui/widgets/drawings.h"
#include "ui/widgets/shorthand.h"

typedef struct {
    LlkSession *session;
    LlkGame *game;
    const LlkSetup *setup;
    GtkWidget *box;
    GtkWidget *next_step;
    GString *spoken;
    gboolean illustrated;
} Card;

static void add_text(Card *card, const char *text, const char *style)
{
    GtkWidget *label = llk_box_add(card->box, llk_paragraph_new(text, style));

    gtk_label_set_max_width_chars(GTK_LABEL(label), 30);
    g_string_append_printf(card->spoken, "%s\n", text);
}

static void take_text(Card *card, char *text, const char *style)
{
    add_text(card, text, style);
    g_free(text);
}

static void add_heading(Card *card, const char *picture, const char *heading)
{
    if (card->illustrated)
        llk_box_add(card->box, llk_illustration_new(picture, 88));
    add_text(card, heading, "title-1");
}

/* The first is the obvious next step. */
static void add_button(Card *card, const char *label, const char *action)
{
    GtkWidget *button = llk_box_add(card->box, gtk_button_new_with_label(label));

    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_add_css_class(button, "pill");
    gtk_widget_add_css_class(button, card->next_step == NULL ? "suggested-action" : "flat");
    if (card->next_step == NULL)
        card->next_step = button;
}

static void add_figure(Card *card, GtkWidget *row, const char *caption, char *value,
                       gboolean is_record)
{
    GtkWidget *box = llk_box_add(row, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "figure"));

    llk_widget_set_style(box, "record", is_record);
    llk_box_add(box, llk_label_new(caption, "caption"));
    llk_box_add(box, llk_label_new(value, "value numeric"));
    g_string_append_printf(card->spoken, "%s %s\n", caption, value);
    g_free(value);
}

static void add_figures(Card *card)
{
    static const char *const record_texts[] = {
        [LLK_RECORD_SCORE] = N_("New best score!"),
        [LLK_RECORD_TIME] = N_("New best time!"),
        [LLK_RECORD_SCORE | LLK_RECORD_TIME] = N_("New record!"),
    };
    const LlkScore *score = llk_game_get_score(card->game);
    const LlkRecordFlags records = llk_session_get_result(card->session)->records;
    GtkWidget *row = llk_box_add(card->box, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 4, "figures"));

    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    add_figure(card, row, _("Time"), llk_phrase_duration(llk_game_get_seconds_played(card->game)),
               (records & LLK_RECORD_TIME) != 0);
    add_figure(card, row, _("Score"), g_strdup_printf("%d", llk_score_total(score)),
               (records & LLK_RECORD_SCORE) != 0);
    add_figure(card, row, _("Best combo"), g_strdup_printf("%d", score->best_combo), FALSE);

    if (records != LLK_RECORD_NONE)
        add_text(card, _(record_texts[records]), "record-text");
    else if (score->assisted)
        add_text(card, _("Assisted games set no record."), "dim-label");
}

static void fill_pause(Card *card)
{
    add_heading(card, "art/tea.svg", _("Paused"));
    add_text(card, _("The clock waits for you."), "dim-label");
    add_button(card, _("Resume"), "win.pause");
}

static void fill_loss(Card *card)
{
    const int pairs = llk_board_count_pairs_left(llk_game_get_board(card->game));

    add_heading(card, "art/hourglass.svg", _("Time’s Up"));
    take_text(
        card,
        g_strdup_printf(ngettext("%d pair was left.", "%d pairs were left.", (gulong)pairs), pairs),
        "dim-label");
    add_figures(card);
    /* A Journey level is dealt afresh at each attempt. */
    if (card->setup->mode == LLK_MODE_JOURNEY) {
        add_button(card, _("Try Again"), "win.new-game");
        add_button(card, _("Level Map"), "win.level-map");
        return;
    }
    add_button(card, _("Try Again"), "win.restart");
    if (card->setup->mode == LLK_MODE_CLASSIC || card->setup->mode == LLK_MODE_FREE_PLAY)
        add_button(card, _("New Game"), "win.new-game");
    else
        add_button(card, _("Back to Classic"), "win.mode::classic");
}

static void fill_classic_win(Card *card, gboolean completed)
{
    g_autofree char *heading = g_strdup_printf(_("Round %d Cleared!"), card->setup->round);
    const int next_types = llk_classic_types(card->setup->first_types, card->setup->round + 1);

    if (completed) {
        add_heading(card, "art/trophy.svg", _("Game Complete!"));
        add_text(card, _("All 105 pictures on one board, and you cleared them. Well played!"),
                 NULL);
    } else {
        add_heading(card, "art/medal.svg", heading);
        take_text(card,
                  g_strdup_printf(ngettext("The next round has %d picture.",
                                           "The next round has %d pictures.", (gulong)next_types),
                                  next_types),
                  "dim-label");
    }
    add_figures(card);
    add_button(card, completed ? _("Play Again") : _("Next Round"), "win.advance");
    if (completed)
        add_button(card, _("Records"), "win.records");
}

static void fill_journey_win(Card *card, const LlkLevel *level, const LlkResult *result)
{
    g_autofree char *heading = g_strdup_printf(_("Level %d Cleared!"), level->number);
    g_autofree char *stars = llk_phrase_stars(result->stars);
    g_autofree char *target = llk_phrase_duration(level->three_star_seconds);

    if (result->completes_mode)
        add_heading(card, "art/trophy.svg", _("Journey Complete!"));
    llk_box_add(card->box, llk_stars_new(result->stars,
                                         result->completes_mode || !card->illustrated ? 28 : 56));
    if (!result->completes_mode)
        add_text(card, heading, "title-1");
    g_string_append_printf(card->spoken, "%s\n", stars);
    if (result->stars < LLK_MAX_STARS)
        take_text(card, g_strdup_printf(_("Three stars: within %s, unassisted."), target),
                  "dim-label");
    add_figures(card);
    if (!result->completes_mode)
        add_button(card, _("Next Level"), "win.advance");
    add_button(card, _("Level Map"), "win.level-map");
}

static void fill_win(Card *card)
{
    const LlkResult *result = llk_session_get_result(card->session);
    const LlkLevel *level = llk_setup_find_level(card->setup);

    if (card->setup->mode == LLK_MODE_CLASSIC) {
        fill_classic_win(card, result->completes_mode);
    } else if (level != NULL) {
        fill_journey_win(card, level, result);
    } else if (card->setup->mode == LLK_MODE_DAILY) {
        add_heading(card, "art/medal.svg", _("Challenge Cleared!"));
        take_text(card,
                  llk_phrase_streak(llk_ledger_get_streak(llk_session_get_ledger(card->session))),
                  "title-4");
        add_text(card, _("A new board comes every day."), "dim-label");
        add_figures(card);
        add_button(card, _("Back to Classic"), "win.mode::classic");
        add_button(card, _("Play Again"), "win.restart");
    } else {
        const gboolean is_free = card->setup->mode == LLK_MODE_FREE_PLAY;

        add_heading(card, "art/medal.svg", _("Board Cleared!"));
        add_figures(card);
        add_button(card, _("Play Again"), is_free ? "win.advance" : "win.restart");
        add_button(card, is_free ? _("Change Board…") : _("Back to Classic"),
                   is_free ? "win.free-play" : "win.mode::classic");
    }
}

LlkScreen llk_screen_new(LlkSession *session, gboolean illustrated)
{
    LlkGame *game = llk_session_get_game(session);
    const LlkPhase phase = llk_game_get_phase(game);
    Card card = {session,
                 game,
                 llk_game_get_setup(game),
                 llk_box_new(GTK_ORIENTATION_VERTICAL, 6, "screen"),
                 NULL,
                 g_string_new(NULL),
                 illustrated};
    GtkWidget *scroller = gtk_scrolled_window_new();

    if (phase == LLK_PHASE_WON)
        fill_win(&card);
    else if (phase == LLK_PHASE_LOST)
        fill_loss(&card);
    else
        fill_pause(&card);

    llk_widget_set_style(card.box, "won", phase == LLK_PHASE_WON);
    g_object_set(card.box, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    g_object_set(scroller, "child", card.box, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    return (LlkScreen){scroller, card.next_step, g_strchomp(g_string_free(card.spoken, FALSE))};
}
