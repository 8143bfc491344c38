#include "core/matches.h"
#include "core/search.h"

#include <string.h>

/* When tiles slide, a move may close lines as well as open them, so their order matters. This is a
 * depth-first search that avoids visiting a lost position twice. */

#define DRAWS 8

typedef struct {
    LlkSearch *search;
    gboolean has_two_axes;
    int key_words;
    int left_of_type[G_MAXUINT8 + 1];
    /* Along one axis the tiles keep their order, so the set of those removed fixes the position.
     * Along two, the order of the moves matters as well, and the key is the cells themselves.
     * What is free depends on the order too, so the rest of the key is about the special tiles. */
    union {
        guint64 words[LLK_MAX_CELLS / 8 + LLK_MAX_CELLS / 4];
        LlkCell cells[LLK_MAX_CELLS];
    } key;
    int plain_words;
    int n_special;
    LlkTile special[LLK_MAX_CELLS]; /* held at the start, or keys */
} Sliding;

static void toggle_in_key(Sliding *sliding, LlkMatch match)
{
    if (sliding->has_two_axes)
        return;
    sliding->key.words[match.first / 64] ^= llk_bit(match.first % 64);
    sliding->key.words[match.second / 64] ^= llk_bit(match.second % 64);
}

/* Along one axis, a bit for each that is still held. Along two, where each held tile and key is. */
static void put_traits_in_key(Sliding *sliding)
{
    const LlkField *field = &sliding->search->field;
    guint64 *words = &sliding->key.words[sliding->plain_words];

    memset(words, 0, (gsize)(sliding->key_words - sliding->plain_words) * sizeof *words);
    for (int i = 0; i < sliding->n_special; i++) {
        const LlkTile tile = sliding->special[i];
        const LlkSpot spot = llk_field_spot(field, tile);

        if (field->trait[tile] == LLK_TRAIT_NONE || field->is_removed[tile])
            continue;
        if (sliding->has_two_axes)
            words[i / 4] |= (guint64)(spot.row << 8 | spot.column) << i % 4 * 16;
        else
            words[i / 64] |= llk_bit(i % 64);
    }
    sliding->search->meter->work += sliding->n_special / 8;
}

static const guint64 *get_key(Sliding *sliding)
{
    const LlkField *field = &sliding->search->field;
    const gsize columns = (gsize)field->lines[LLK_COLUMNS];

    if (sliding->has_two_axes) {
        for (gsize row = 0; row < (gsize)field->lines[LLK_ROWS]; row++)
            memcpy(&sliding->key.cells[row * columns], &field->type_at[row + 1][1], columns);
        sliding->search->meter->work += sliding->key_words;
    }
    if (sliding->n_special > 0)
        put_traits_in_key(sliding);
    return sliding->key.words;
}

static gboolean is_known_lost(Sliding *sliding)
{
    LlkSearch *search = sliding->search;

    search->meter->work += 4;
    return search->dead_ends != NULL && llk_dead_ends_contain(search->dead_ends, get_key(sliding));
}

/* Along one axis, a tile with none behind it never gets one. Taking the last two of a type from
 * such places moves no other tile, now or later, and so spoils no solution. But while tiles are
 * held, one may slide alongside and need this pair to free it. */
static const LlkMatch *find_safe_match(const Sliding *sliding, const LlkMatchPage *page)
{
    const LlkField *field = &sliding->search->field;

    for (int i = 0; i < page->count && !sliding->has_two_axes && field->n_held == 0; i++) {
        const LlkMatch *match = &page->matches[i];

        if (sliding->left_of_type[field->type[match->first]] == 2 &&
            !llk_field_holds_back(field, match->first) &&
            !llk_field_holds_back(field, match->second))
            return match;
    }
    return NULL;
}

/* Favours the last two of a type, which are seldom wrong even where they are not safe. */
static LlkMatch *pick_match(const Sliding *sliding, LlkMatch *matches, int count)
{
    const LlkField *field = &sliding->search->field;
    LlkMatch *pick = matches;

    for (int draw = 0; draw < DRAWS; draw++) {
        pick = &matches[llk_random_below(sliding->search->random, count)];
        if (count == 1 || sliding->left_of_type[field->type[pick->first]] == 2)
            break;
    }
    return pick;
}

static LlkVerdict explore(Sliding *sliding);

static LlkVerdict try_match(Sliding *sliding, LlkMatch match)
{
    const gboolean key_needs_the_move = sliding->has_two_axes || sliding->n_special > 0;
    LlkVerdict verdict = LLK_VERDICT_UNWINNABLE;

    toggle_in_key(sliding, match);
    if (key_needs_the_move || !is_known_lost(sliding)) {
        const LlkSearchMark mark = llk_search_mark(sliding->search);
        int *left = &sliding->left_of_type[sliding->search->field.type[match.first]];

        llk_search_play(sliding->search, match);
        *left -= 2;
        if (!key_needs_the_move || !is_known_lost(sliding))
            verdict = explore(sliding);
        *left += 2;
        if (verdict != LLK_VERDICT_WINNABLE)
            llk_search_rewind(sliding->search, mark);
    }
    toggle_in_key(sliding, match);
    return verdict;
}

static LlkVerdict try_matches(Sliding *sliding)
{
    LlkSearch *search = sliding->search;
    LlkMatchPage page;
    int number = 0;

    do {
        llk_matches_list(&search->field, number++, &page);
        if (!llk_meter_spend(search->meter, page.work))
            return LLK_VERDICT_UNKNOWN;

        const LlkMatch *safe = find_safe_match(sliding, &page);
        if (safe != NULL)
            return try_match(sliding, *safe);

        for (int untried = page.count; untried > 0; untried--) {
            LlkMatch *pick = pick_match(sliding, page.matches, untried);
            const LlkVerdict verdict = try_match(sliding, *pick);

            if (verdict != LLK_VERDICT_UNWINNABLE)
                return verdict;
            *pick = page.matches[untried - 1];
        }
    } while (page.count == LLK_MATCHES_PER_PAGE);
    return LLK_VERDICT_UNWINNABLE;
}

static LlkVerdict explore(Sliding *sliding)
{
    LlkSearch *search = sliding->search;

    if (search->field.n_left == 0)
        return LLK_VERDICT_WINNABLE;

    const LlkVerdict verdict = try_matches(sliding);
    if (verdict == LLK_VERDICT_UNWINNABLE) {
        if (search->dead_ends == NULL)
            search->dead_ends = llk_dead_ends_new(sliding->key_words);
        llk_dead_ends_add(search->dead_ends, get_key(sliding));
    }
    return verdict;
}

LlkVerdict llk_search_sliding(LlkSearch *search)
{
    const LlkField *field = &search->field;
    Sliding sliding = {.search = search, .key_words = (field->n_tiles + 63) / 64};

    if (field->slide == LLK_SLIDE_OUTWARD || field->slide == LLK_SLIDE_INWARD) {
        sliding.has_two_axes = TRUE;
        sliding.key_words = (field->lines[LLK_ROWS] * field->lines[LLK_COLUMNS] + 7) / 8;
    }
    for (LlkTile tile = 0; tile < field->n_tiles; tile++) {
        sliding.left_of_type[field->type[tile]]++;
        if (llk_field_is_held(field, tile) || field->trait[tile] == LLK_TRAIT_KEY)
            sliding.special[sliding.n_special++] = tile;
    }
    sliding.plain_words = sliding.key_words;
    sliding.key_words +=
        sliding.has_two_axes ? (sliding.n_special + 3) / 4 : (sliding.n_special + 63) / 64;
    return explore(&sliding);
}
