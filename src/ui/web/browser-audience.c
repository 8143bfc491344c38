#include "ui/web/browser-audience.h"

#include "ui/art/combo-look.h"
#include "ui/art/tile-sets.h"
#include "ui/board/turning.h"
#include "ui/kit/connect.h"
#include "ui/race/race-commentary.h"
#include "ui/shell/commentary.h"
#include "ui/web/json.h"

/* More than a full message of acts can cause. A page that is further behind loses the oldest. */
#define MAX_EVENTS 256

struct _LlkBrowserAudience {
    GObject parent_instance;
    LlkAudience audience;
    LlkBrowser *browser;
    LlkGame *game; /* NULL for a watcher */
    LlkFaces *faces;
    LlkCommentary *commentary;
    LlkRaceCommentary *race_commentary;
    JsonArray *events; /* or NULL */
    LlkTone tone;
};

G_DEFINE_FINAL_TYPE(LlkBrowserAudience, llk_browser_audience, G_TYPE_OBJECT)

static guint news_signal;

static const char *const tone_names[] = {
    [LLK_TONE_NONE] = "none",     [LLK_TONE_GOOD] = "good",     [LLK_TONE_LEAD] = "lead",
    [LLK_TONE_BEHIND] = "behind", [LLK_TONE_SHIELD] = "shield", [LLK_TONE_CLOSE] = "close",
    [LLK_TONE_DANGER] = "danger", [LLK_TONE_PRAISE] = "good",
};

static LlkBrowserAudience *owner_of(LlkAudience *audience)
{
    return G_STRUCT_MEMBER_P(audience, -G_STRUCT_OFFSET(LlkBrowserAudience, audience));
}

static JsonObject *add_event(LlkBrowserAudience *self, const char *type)
{
    JsonObject *event = llk_message_new(type);

    if (self->events == NULL) {
        self->events = json_array_new();
        g_signal_emit(self, news_signal, 0);
    }
    if (json_array_get_length(self->events) == MAX_EVENTS)
        json_array_remove_element(self->events, 0);
    json_array_add_object_element(self->events, event);
    return event;
}

static JsonObject *add_text(LlkAudience *audience, const char *type, const char *text)
{
    JsonObject *event = add_event(owner_of(audience), type);

    json_object_set_string_member(event, "text", text);
    return event;
}

static void play(LlkAudience *audience, LlkSound sound)
{
    llk_json_set_text(add_event(owner_of(audience), "sound"), "name", llk_sound_get_name(sound));
}

static void play_match(LlkAudience *audience, int combo)
{
    llk_json_take_text(add_event(owner_of(audience), "sound"), "name", llk_sound_name_match(combo));
}

static void say(LlkAudience *audience, const char *text)
{
    add_text(audience, "say", text);
}

static void write_note(LlkAudience *audience, const char *text)
{
    add_text(audience, "note", text);
}

static void note(LlkAudience *audience, const char *text)
{
    write_note(audience, text);
    say(audience, text);
}

static void show_banner(LlkAudience *audience, LlkTone tone, const char *picture, const char *text,
                        gboolean lasts)
{
    JsonObject *event = add_text(audience, "banner", text);

    llk_json_set_text(event, "picture", picture);
    llk_json_set_text(event, "tone", tone_names[tone]);
    llk_message_set_flag(event, "lasts", lasts);
}

static void show_praise(LlkAudience *audience, const char *text, int tier)
{
    json_object_set_int_member(add_text(audience, "praise", text), "tier", tier);
}

static void set_tone(LlkAudience *audience, LlkTone tone)
{
    LlkBrowserAudience *self = owner_of(audience);

    if (tone == self->tone)
        return;
    self->tone = tone;
    g_signal_emit(self, news_signal, 0);
}

static LlkFaces *get_faces(LlkAudience *audience)
{
    return owner_of(audience)->faces;
}

static LlkSpot get_shown_spot(LlkAudience *audience, LlkSpot spot)
{
    const LlkBrowserAudience *self = owner_of(audience);

    return llk_browser_is_turned(self->browser)
               ? llk_turn_spot(spot, llk_game_get_position(self->game)->rows)
               : spot;
}

static void add_match(LlkBrowserAudience *self, const LlkPath *path)
{
    LlkTileIds *ids = llk_browser_get_tile_ids(self->browser);
    const LlkColor color = llk_combo_get_color(llk_game_get_score(self->game)->combo);
    JsonObject *event = add_event(self, "match");

    json_object_set_array_member(
        event, "tiles",
        llk_json_new_pair(llk_tile_ids_get_removed(ids, 0), llk_tile_ids_get_removed(ids, 1)));
    json_object_set_array_member(event, "line", llk_json_new_line(path));
    llk_json_take_text(event, "color", g_strdup_printf("#%06x", color));
}

static void on_matched(LlkBrowserAudience *self, const LlkOutcome *outcome)
{
    add_match(self, &outcome->path);
}

static JsonObject *refuse(LlkBrowserAudience *self, LlkPair pair, const char *look)
{
    LlkTileIds *ids = llk_browser_get_tile_ids(self->browser);
    JsonObject *event = add_event(self, "refusal");

    json_object_set_array_member(
        event, "tiles",
        llk_json_new_pair(llk_tile_ids_get(ids, pair.first), llk_tile_ids_get(ids, pair.second)));
    llk_json_set_text(event, "look", look);
    return event;
}

static void refuse_with_line(LlkBrowserAudience *self, LlkPair pair, const char *look)
{
    LlkPath path;

    llk_path_find_least_blocked(llk_game_get_position(self->game), pair, &path);
    json_object_set_array_member(refuse(self, pair, look), "line", llk_json_new_line(&path));
}

static void on_refused(LlkBrowserAudience *self, const LlkPair *pair, LlkMoveResult reason)
{
    if (reason == LLK_MOVE_NO_PATH)
        refuse_with_line(self, *pair, "blocked");
    else
        refuse(self, *pair, "different");
}

static void on_mistaken(LlkBrowserAudience *self, const LlkPair *pair)
{
    refuse(self, *pair, "wrong");
}

static void on_blocked(LlkBrowserAudience *self, const LlkPair *pair)
{
    refuse_with_line(self, *pair, "right");
}

static void on_held(LlkBrowserAudience *self, const LlkSpot *spot)
{
    refuse(self, (LlkPair){*spot, *spot}, "held");
}

static void on_rearranged(LlkBrowserAudience *self)
{
    /* A Bomb draws no line. */
    if (llk_tile_ids_get_removed(llk_browser_get_tile_ids(self->browser), 0) != 0)
        add_match(self, &(LlkPath){0});
    else
        add_event(self, "rearranged");
}

/* Always the built-in pictures, whatever the host's own tiles show. */
static void follow_game(LlkBrowserAudience *self, LlkGame *game)
{
    const char *words = llk_game_get_setup(game)->words;
    LlkBoard *board = llk_game_get_board(game);

    self->game = g_object_ref(game);
    self->faces = words != NULL
                      ? llk_faces_new_for_words(words, llk_game_get_deal(game))
                      : llk_faces_new(llk_tile_sets_get_pictures(), llk_game_get_deal(game));
    llk_connect(board, "matched", on_matched, self);
    llk_connect(board, "refused", on_refused, self);
    llk_connect(board, "mistaken", on_mistaken, self);
    llk_connect(board, "blocked", on_blocked, self);
    llk_connect(board, "too-soon", on_held, self);
    llk_connect(board, "held", on_held, self);
    llk_connect(board, "rearranged", on_rearranged, self);
    self->commentary = llk_commentary_new(&self->audience);
    llk_commentary_set_game(self->commentary, game);
}

LlkBrowserAudience *llk_browser_audience_new(LlkBrowser *browser)
{
    /* The page itself answers a tap, without waiting for the host. */
    static const LlkAudienceOps ops = {play,
                                       play_match,
                                       say,
                                       write_note,
                                       note,
                                       show_banner,
                                       show_praise,
                                       set_tone,
                                       get_faces,
                                       get_shown_spot,
                                       .tell_selected = NULL};
    LlkBrowserAudience *self = g_object_new(LLK_TYPE_BROWSER_AUDIENCE, NULL);
    LlkRaceDriver *driver = llk_browser_get_driver(browser);

    self->audience = (LlkAudience){&ops, llk_browser_get_language(browser)};
    self->browser = browser;
    if (llk_race_driver_get_racer(driver) != NULL)
        follow_game(self, llk_racer_get_game(llk_race_driver_get_racer(driver)));
    self->race_commentary = llk_race_commentary_new(driver, &self->audience);
    return self;
}

LlkAudience *llk_browser_audience_get(LlkBrowserAudience *self)
{
    return &self->audience;
}

JsonArray *llk_browser_audience_take_events(LlkBrowserAudience *self)
{
    return g_steal_pointer(&self->events);
}

const char *llk_browser_audience_get_tone(LlkBrowserAudience *self)
{
    return tone_names[self->tone];
}

static void llk_browser_audience_dispose(GObject *object)
{
    LlkBrowserAudience *self = LLK_BROWSER_AUDIENCE(object);

    g_clear_object(&self->race_commentary);
    g_clear_object(&self->commentary);
    g_clear_pointer(&self->events, json_array_unref);
    g_clear_object(&self->faces);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(llk_browser_audience_parent_class)->dispose(object);
}

static void llk_browser_audience_class_init(LlkBrowserAudienceClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_browser_audience_dispose;
    news_signal = g_signal_new("news", LLK_TYPE_BROWSER_AUDIENCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void llk_browser_audience_init(LlkBrowserAudience *self)
{
}
