#include "game/race/thing.h"

#include <glib/gi18n.h>

#include "game/editor/flaws.h"
#include "game/editor/own-boards.h"
#include "game/phrases.h"
#include "game/words/word-layout.h"
#include "game/words/word-lists.h"
#include "store/words/built-in.h"

void llk_race_thing_set_title(LlkRaceThing *thing, const char *title)
{
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    g_autoptr(GString) line = g_string_new(NULL);
    const gboolean is_long = g_utf8_strlen(valid, -1) > LLK_MAX_RACE_TITLE_CHARS;
    int room = is_long ? LLK_MAX_RACE_TITLE_CHARS - 1 : LLK_MAX_RACE_TITLE_CHARS;

    for (const char *at = valid; *at != '\0' && room-- > 0; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);

        g_string_append_unichar(line, llk_words_allow_character(character) ? character : ' ');
    }
    if (is_long)
        g_string_append(line, "…");
    g_strlcpy(thing->title, line->str, sizeof thing->title);
}

char *llk_race_thing_describe(const LlkRaceThing *thing)
{
    if (thing->kind == LLK_RACE_THING_NONE)
        return NULL;
    /* Translators: the title of a word list, or of a board that a player has drawn. */
    return g_strdup_printf(thing->kind == LLK_RACE_THING_WORDS ? _("Words: %s") : _("Board: %s"),
                           thing->title);
}

char *llk_race_thing_describe_turn(const LlkRaceThing *thing)
{
    g_autofree char *title = llk_race_thing_describe(thing);

    if (title == NULL)
        return NULL;

    GString *line = g_string_new(title);

    if (thing->part.first != 0)
        /* Translators: the numbers of two words in a list. */
        llk_phrase_append(line,
                          g_strdup_printf(_("Words %d–%d"), thing->part.first, thing->part.last));
    if (thing->next != 0)
        llk_phrase_append(line, g_strdup_printf(_("Going on from word %d"), thing->next));
    return g_string_free(line, FALSE);
}

static LlkWords *load_list(LlkStore *store, const char *id)
{
    return store != NULL ? llk_word_lists_load(store, id) : llk_built_in_words_load(id);
}

static gboolean load_board(LlkStore *store, const char *id, LlkDesign *design, GError **error)
{
    if (!llk_own_board_load(store, id, design, NULL, error))
        return FALSE;

    const LlkFlaw flaw = llk_flaw_find(&design->layout);
    g_autofree char *cause = llk_flaw_describe(&flaw);

    if (cause != NULL)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
    return cause == NULL;
}

static LlkRaceThing make_thing(const char *id, LlkRaceThingKind kind, const char *title)
{
    LlkRaceThing thing = {.kind = kind};

    g_strlcpy(thing.id, id, sizeof thing.id);
    llk_race_thing_set_title(&thing, title);
    return thing;
}

static LlkRaceThingKind kind_of(const LlkThing *stored)
{
    if (g_str_equal(stored->kind, LLK_WORD_LIST_KIND))
        return LLK_RACE_THING_WORDS;
    return g_str_equal(stored->kind, LLK_OWN_BOARD_KIND) ? LLK_RACE_THING_BOARD
                                                         : LLK_RACE_THING_NONE;
}

static LlkRaceThing find(LlkStore *store, const char *id)
{
    if (llk_built_in_words_get_title(id) != NULL)
        return make_thing(id, LLK_RACE_THING_WORDS, llk_built_in_words_get_title(id));

    g_autoptr(GPtrArray) things =
        store != NULL && *id != '\0' ? llk_store_list_things(store, NULL) : g_ptr_array_new();

    for (guint i = 0; i < things->len; i++) {
        const LlkThing *stored = g_ptr_array_index(things, i);

        if (g_str_equal(stored->id, id))
            return make_thing(id, kind_of(stored), stored->title);
    }
    return make_thing(id, LLK_RACE_THING_NONE, "");
}

static void read_turn(LlkRaceThing *thing, LlkStore *store, const LlkWords *list)
{
    g_auto(LlkTurns) turns = llk_turns_load(store, thing->id, list, thing->turns);

    if (!llk_list_part_equal(turns.part, llk_list_part_whole(list)))
        thing->part = turns.part;
    if (llk_turns_find_next(&turns) != turns.part.first)
        thing->next = llk_turns_find_next(&turns);
}

static gboolean examine(LlkRaceThing *thing, LlkStore *store, GError **error)
{
    LlkDesign design;

    if (thing->kind == LLK_RACE_THING_BOARD)
        return load_board(store, thing->id, &design, error);

    g_autoptr(LlkWords) list =
        thing->kind == LLK_RACE_THING_WORDS ? load_list(store, thing->id) : NULL;

    if (list == NULL)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                            _("That word list or board has been removed, or is damaged."));
    else
        read_turn(thing, store, list);
    return list != NULL;
}

gboolean llk_race_thing_look_up(LlkRaceThing *thing, LlkStore *store, GError **error)
{
    LlkRaceThing found = find(store, thing->id);

    found.turns = thing->turns;

    const gboolean is_sound = examine(&found, store, error);

    *thing = is_sound ? found : make_thing(found.id, LLK_RACE_THING_NONE, "");
    thing->turns = found.turns;
    return is_sound;
}

static void list_stored(GArray *list, LlkStore *store, const char *kind)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, kind);

    for (guint i = 0; i < things->len; i++) {
        const LlkThing *stored = g_ptr_array_index(things, i);
        LlkRaceThing thing = make_thing(stored->id, kind_of(stored), stored->title);

        /* Lists are long, and are never stored unfinished. */
        if (thing.kind == LLK_RACE_THING_WORDS || examine(&thing, store, NULL))
            g_array_append_val(list, thing);
    }
}

GArray *llk_race_things_list(LlkStore *store)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(LlkRaceThing));

    list_stored(list, store, LLK_WORD_LIST_KIND);
    list_stored(list, store, LLK_OWN_BOARD_KIND);
    for (int i = 0; llk_built_in_words_get_id(i) != NULL; i++) {
        const LlkRaceThing thing = find(NULL, llk_built_in_words_get_id(i));

        g_array_append_val(list, thing);
    }
    return list;
}

void llk_race_plan_free(LlkRacePlan *plan)
{
    g_free(plan->words);
    g_free(plan->list_title);
    g_free(plan);
}

LlkRacePlan *llk_race_plan_new_for_words(const LlkWords *board, const char *title)
{
    LlkRacePlan *plan = g_new(LlkRacePlan, 1);

    llk_word_layout_make(board, &plan->layout);
    plan->types = llk_words_count(board);
    plan->words = llk_words_format(board);
    plan->list_title = g_strdup(title);
    return plan;
}

static LlkRacePlan *plan_words(LlkStore *store, const char *id, LlkTurnsKind kind)
{
    g_autoptr(LlkWords) list = load_list(store, id);

    if (list == NULL)
        return NULL;

    g_auto(LlkTurns) turns = llk_turns_load(store, id, list, kind);
    g_autoptr(LlkWords) board = llk_turns_pick(&turns);

    return llk_race_plan_new_for_words(board, find(store, id).title);
}

static LlkRacePlan *plan_board(LlkStore *store, const char *id)
{
    LlkDesign design;

    if (!load_board(store, id, &design, NULL))
        return NULL;

    g_autoptr(LlkBoardFile) file = llk_design_to_file(&design, NULL);
    LlkRacePlan *plan = g_new(LlkRacePlan, 1);

    *plan = (LlkRacePlan){file->position, file->types, NULL, NULL};
    return plan;
}

LlkRacePlan *llk_race_thing_plan_next(const LlkRaceThing *thing, LlkStore *store)
{
    switch (find(store, thing->id).kind) {
    case LLK_RACE_THING_WORDS:
        return plan_words(store, thing->id, thing->turns);
    case LLK_RACE_THING_BOARD:
        return plan_board(store, thing->id);
    default:
        return NULL;
    }
}
