#include "ui/shell/trait-commentary.h"

#include <glib/gi18n.h>

#include "game/trait-phrases.h"
#include "ui/board/tracking.h"

#define MAX_TILES_SPOKEN 8

void llk_tell_held(LlkAudience *audience, LlkGame *game, LlkSpot spot)
{
    const LlkTrait trait = llk_position_get_trait(llk_game_get_position(game), spot);
    g_autoptr(GArray) freers = llk_find_freers(llk_game_get_position(game), spot);
    g_autofree char *reason = llk_phrase_held(trait, (int)freers->len);

    llk_audience_play(audience, LLK_SOUND_HELD);
    llk_audience_note(audience, reason);
    /* Neighbours are an arrow key away, but a key may be anywhere. */
    for (guint i = 0; trait == LLK_TRAIT_PADLOCK && i < MIN(freers->len, MAX_TILES_SPOKEN); i++) {
        g_autofree char *key =
            llk_audience_describe_tile(audience, game, g_array_index(freers, LlkSpot, i));

        llk_audience_say(audience, key);
    }
}

static void tell_melted(LlkAudience *audience, LlkGame *game, const LlkOutcome *outcome)
{
    if (llk_count_freed(outcome, LLK_TRAIT_ICE) > 0)
        llk_audience_play(audience, LLK_SOUND_ICE);
    if (llk_count_freed(outcome, LLK_TRAIT_CLOUD) > 0)
        llk_audience_play(audience, LLK_SOUND_CLOUD);
    for (int i = 0; i < outcome->freed.count; i++) {
        const struct LlkFreedTile freed = outcome->freed.items[i];

        if (!llk_trait_melts(freed.trait))
            continue;

        g_autofree char *tile = llk_audience_describe_tile(
            audience, game, llk_follow_tile(&outcome->shifts, freed.spot));
        /* Translators: a tile with its place, whose ice or cloud has just gone. */
        g_autofree char *text = g_strdup_printf(_("Freed: %s."), tile);

        llk_audience_say(audience, text);
    }
}

/* Returns whether it has used the status line. */
static gboolean tell_keys(LlkAudience *audience, LlkGame *game, const LlkOutcome *outcome)
{
    if (outcome->traits[0] != LLK_TRAIT_KEY && outcome->traits[1] != LLK_TRAIT_KEY)
        return FALSE;

    const int opened = llk_count_freed(outcome, LLK_TRAIT_PADLOCK);
    const int keys = llk_position_count_trait(llk_game_get_position(game), LLK_TRAIT_KEY);
    g_autofree char *text =
        opened > 0
            ? g_strdup(ngettext("The padlock is open.", "The padlocks are open.", (gulong)opened))
            : g_strdup_printf(ngettext("%d more key to go.", "%d more keys to go.", (gulong)keys),
                              keys);

    llk_audience_play(audience, opened > 0 ? LLK_SOUND_PADLOCK : LLK_SOUND_KEY);
    if (opened == 0 &&
        llk_position_count_trait(llk_game_get_position(game), LLK_TRAIT_PADLOCK) == 0)
        return FALSE;
    llk_audience_note(audience, text);
    return TRUE;
}

static void tell_bang(LlkAudience *audience, LlkGame *game, int firecrackers)
{
    const int points = firecrackers * LLK_POINTS_PER_FIRECRACKER;
    g_autofree char *text =
        llk_game_get_time_limit(game) > 0
            ? g_strdup_printf(_("Bang! You earn %d points and %d seconds."), points,
                              firecrackers * LLK_SECONDS_PER_FIRECRACKER)
            : g_strdup_printf(_("Bang! You earn %d points."), points);

    llk_audience_play(audience, LLK_SOUND_FIRECRACKER);
    llk_audience_note(audience, text);
}

/* A key or a bang of the same match keeps the status line. */
static void tell_fuse(LlkAudience *audience, LlkGame *game, gboolean has_note)
{
    const int left = llk_log_fuse_left(llk_game_get_log(game));

    if (left > LLK_SHORT_FUSE ||
        llk_position_count_trait(llk_game_get_position(game), LLK_TRAIT_FIRECRACKER) == 0)
        return;

    g_autofree char *text = llk_phrase_fuse(left);

    if (left == 0)
        llk_audience_play(audience, LLK_SOUND_FIZZLE);
    if (has_note)
        llk_audience_say(audience, text);
    else
        llk_audience_note(audience, text);
}

void llk_tell_breaks(LlkAudience *audience, LlkGame *game, const LlkOutcome *outcome,
                     int firecrackers, gboolean burnt)
{
    tell_melted(audience, game, outcome);

    const gboolean told_of_keys = tell_keys(audience, game, outcome);

    if (firecrackers > 0)
        tell_bang(audience, game, firecrackers);
    if (burnt)
        tell_fuse(audience, game, told_of_keys || firecrackers > 0);
}
