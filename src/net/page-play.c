#include "net/page-play.h"

#include "game/race/setup.h"

static const struct {
    const char *name;
    const char *member; /* that holds its value, or NULL */
    int min;
    int max;
} kinds[] = {
    [LLK_ACT_TAP] = {"tap", "tile", 1, G_MAXINT},
    [LLK_ACT_DESELECT] = {.name = "deselect"},
    [LLK_ACT_USE] = {"use", "slot", 0, LLK_TRAY_SIZE - 1},
    [LLK_ACT_AIM] = {"aim", "seat", LLK_NO_SEAT, LLK_MAX_SEATS - 1},
    [LLK_ACT_LAND] = {.name = "land"},
    [LLK_ACT_ASK] = {.name = "ask"},
};

static gboolean read_act(LlkReader reader, LlkAct *act)
{
    const char *name = llk_reader_text(&reader, "do");

    for (LlkActKind kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        if (!g_str_equal(name, kinds[kind].name))
            continue;
        *act = (LlkAct){kind, .time_ms = llk_reader_int(&reader, "time", G_MININT, G_MAXINT)};
        if (kinds[kind].member != NULL)
            act->value =
                llk_reader_int(&reader, kinds[kind].member, kinds[kind].min, kinds[kind].max);
        return reader.ok;
    }
    return FALSE;
}

gboolean llk_page_play_read(JsonObject *message, LlkPagePlay *play)
{
    LlkReader reader = llk_reader_of(message);
    JsonArray *acts = llk_reader_array(&reader, "acts", 0, LLK_MAX_ACTS);

    play->race_number = llk_reader_int(&reader, "race", 0, G_MAXINT);
    play->first = llk_reader_int(&reader, "first", 0, G_MAXINT);
    play->time_ms = llk_reader_int(&reader, "time", G_MININT, G_MAXINT);
    play->turned = llk_reader_flag(&reader, "turned");
    play->resting = llk_reader_flag(&reader, "resting");
    play->n_acts = acts != NULL ? (int)json_array_get_length(acts) : 0;
    for (int i = 0; i < play->n_acts; i++)
        reader.ok &= read_act(llk_reader_of_element(acts, (guint)i), &play->acts[i]);
    return reader.ok;
}
