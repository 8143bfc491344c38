#include "core/search.h"

/* When nothing slides, removing tiles never closes a line, and which tiles are held depends only on
 * which are gone. So a legal pair stays legal, and only the pairing within each type is a choice.
 * The search branches on two twins: either they are promised to each other, and leave as soon as
 * they can, or their pairing is banned. */

typedef struct {
    LlkSearch *search;
    guint64 *banned; /* a bit for each two tiles */
    GArray *bans;    /* of LlkMatch, oldest first */
    LlkPlan promised;
    guint8 is_promised[LLK_MAX_CELLS];
    LlkTile group[LLK_MAX_CELLS]; /* the selected type's tiles that are neither gone nor promised */
    int group_size;
    LlkField hoped;
} Still;

static int ban_index(const Still *still, LlkTile a, LlkTile b)
{
    return MIN(a, b) * still->search->field.n_tiles + MAX(a, b);
}

static gboolean is_banned(const Still *still, LlkTile a, LlkTile b)
{
    const int index = ban_index(still, a, b);

    return (still->banned[index / 64] & llk_bit(index % 64)) != 0;
}

static void toggle_ban(Still *still, LlkMatch match)
{
    const int index = ban_index(still, match.first, match.second);

    still->banned[index / 64] ^= llk_bit(index % 64);
}

static void lift_bans(Still *still, guint kept)
{
    for (guint i = kept; i < still->bans->len; i++)
        toggle_ban(still, g_array_index(still->bans, LlkMatch, i));
    g_array_set_size(still->bans, kept);
}

static void select_group(Still *still, int group)
{
    LlkSearch *search = still->search;
    int count = 0;

    for (int i = search->starts[group]; i < search->starts[group + 1]; i++) {
        const LlkTile tile = search->tiles[i];

        still->group[count] = tile;
        count += !(search->field.is_removed[tile] | still->is_promised[tile]);
    }
    still->group_size = count;
    search->meter->work += 1 + (search->starts[group + 1] - search->starts[group]) / 4;
}

/* The other two of a group of four, for i < j. */
static LlkMatch complement(const Still *still, int i, int j)
{
    const int k = i > 0 ? 0 : j > 1 ? 1 : 2;

    return (LlkMatch){still->group[k], still->group[6 - i - j - k]};
}

static gboolean may_pair(const Still *still, int i, int j)
{
    if (is_banned(still, still->group[i], still->group[j]))
        return FALSE;
    if (still->group_size != 4)
        return TRUE;

    const LlkMatch rest = complement(still, i, j);
    return !is_banned(still, rest.first, rest.second);
}

static int count_pairings(const Still *still)
{
    return may_pair(still, 0, 1) + may_pair(still, 0, 2) + may_pair(still, 0, 3);
}

static gboolean is_playable(const Still *still, int i, int j)
{
    return llk_field_connects(&still->search->field, still->group[i], still->group[j]) &&
           may_pair(still, i, j);
}

/* A pair of a group of four is safe when the other two can follow, or no other pairing is left.
 * Two that this very pair would free are missed, which only costs a branch. */
static gboolean is_safe(Still *still, int i, int j)
{
    LlkField *field = &still->search->field;
    const LlkMatch match = {still->group[i], still->group[j]};

    if (still->group_size == 2 || count_pairings(still) == 1)
        return TRUE;

    const LlkMatch rest = complement(still, i, j);

    llk_field_lift(field, match.first);
    llk_field_lift(field, match.second);
    const gboolean rest_follows = llk_field_connects(field, rest.first, rest.second);
    llk_field_put(field, match.first, field->place[match.first]);
    llk_field_put(field, match.second, field->place[match.second]);
    return rest_follows;
}

static void play_safe_pair(Still *still)
{
    for (int i = 0; i < still->group_size; i++) {
        for (int j = i + 1; j < still->group_size; j++) {
            still->search->meter->work++;
            if (is_playable(still, i, j) && is_safe(still, i, j)) {
                llk_search_play(still->search, (LlkMatch){still->group[i], still->group[j]});
                return;
            }
        }
    }
}

static gboolean is_due(const LlkField *field, LlkMatch match)
{
    return !field->is_removed[match.first] && llk_field_connects(field, match.first, match.second);
}

static void play_safe_pairs(Still *still)
{
    LlkSearch *search = still->search;

    for (int before = -1; before != search->plan.count && llk_meter_spend(search->meter, 1);) {
        before = search->plan.count;
        search->meter->work += still->promised.count;
        for (int i = 0; i < still->promised.count; i++)
            if (is_due(&search->field, still->promised.matches[i]))
                llk_search_play(search, still->promised.matches[i]);
        for (int group = 0; group < search->n_groups; group++) {
            select_group(still, group);
            if (still->group_size <= 4)
                play_safe_pair(still);
        }
    }
}

static void lift_hoped(Still *still, LlkTile tile)
{
    llk_field_lift(&still->hoped, tile);
    if (still->hoped.n_held > 0)
        llk_field_free_after(&still->hoped, tile, NULL);
}

static void lift_hopefully(Still *still)
{
    LlkField *hoped = &still->hoped;

    for (int i = 0; i < still->group_size; i++) {
        const LlkTile tile = still->group[i];

        if (hoped->is_removed[tile] || !llk_meter_spend(still->search->meter, still->group_size))
            continue;
        for (int j = 0; j < still->group_size && !hoped->is_removed[tile]; j++)
            if (j != i && llk_field_connects(hoped, tile, still->group[j]) &&
                may_pair(still, MIN(i, j), MAX(i, j)))
                lift_hoped(still, tile);
    }
}

/* Plays an easier game, where a tile leaves as soon as a line joins it to the cell of any twin it
 * may pair with, even of one that has left. What cannot be cleared so cannot be cleared at all. */
static gboolean is_hopeless(Still *still)
{
    LlkSearch *search = still->search;

    still->hoped = search->field;
    for (int before = -1; before != still->hoped.n_left && still->hoped.n_left > 0;) {
        before = still->hoped.n_left;
        search->meter->work += still->promised.count;
        for (int i = 0; i < still->promised.count; i++) {
            if (is_due(&still->hoped, still->promised.matches[i])) {
                lift_hoped(still, still->promised.matches[i].first);
                lift_hoped(still, still->promised.matches[i].second);
            }
        }
        for (int group = 0; group < search->n_groups; group++) {
            select_group(still, group);
            lift_hopefully(still);
        }
    }
    return still->hoped.n_left > 0;
}

static gboolean pick_match(Still *still, LlkMatch *match)
{
    LlkSearch *search = still->search;
    const int first_group = llk_random_below(search->random, search->n_groups);

    for (int group = 0; group < search->n_groups; group++) {
        int count = 0;

        select_group(still, (first_group + group) % search->n_groups);
        for (int i = 0; i < still->group_size && (count == 0 || still->group_size <= 8); i++) {
            if (!llk_meter_spend(search->meter, still->group_size - i))
                return FALSE;
            for (int j = i + 1; j < still->group_size; j++)
                if (is_playable(still, i, j) && llk_random_below(search->random, ++count) == 0)
                    *match = (LlkMatch){still->group[i], still->group[j]};
        }
        if (count > 0)
            return TRUE;
    }
    return FALSE;
}

/* The twins whose pairing has lost most of late, whether or not a line joins them yet. Deciding
 * those first saves proving the same loss again under every choice that has no bearing on it. */
static gboolean pick_suspect(Still *still, LlkMatch *match)
{
    LlkSearch *search = still->search;
    guint64 most = 0;

    for (int group = 0; group < search->n_groups; group++) {
        select_group(still, group);
        if (still->group_size <= 2 || (still->group_size == 4 && count_pairings(still) <= 1))
            continue;

        int i = 0;
        for (int k = 1; k < still->group_size; k++)
            if (search->blame[still->group[k]] > search->blame[still->group[i]])
                i = k;
        for (int j = 0; j < still->group_size && search->blame[still->group[i]] > 0; j++) {
            const guint64 blame = search->blame[still->group[i]] + search->blame[still->group[j]];

            if (j != i && blame > most && may_pair(still, MIN(i, j), MAX(i, j))) {
                most = blame;
                *match = (LlkMatch){still->group[i], still->group[j]};
            }
        }
    }
    return most > search->blame_step / 64;
}

/* The step grows, so that old blame fades. */
static void blame(LlkSearch *search, LlkMatch match)
{
    search->blame_step += search->blame_step / 16;
    search->blame[match.first] += search->blame_step;
    search->blame[match.second] += search->blame_step;
    if (search->blame_step > G_MAXUINT32) {
        search->blame_step >>= 16;
        for (int tile = 0; tile < search->field.n_tiles; tile++)
            search->blame[tile] >>= 16;
    }
}

static LlkVerdict explore(Still *still, gboolean checks_first);

static LlkVerdict explore_promising(Still *still, LlkMatch match, gboolean checks_first)
{
    llk_plan_add(&still->promised, match);
    still->is_promised[match.first] = still->is_promised[match.second] = TRUE;

    const LlkVerdict verdict = explore(still, checks_first);

    still->is_promised[match.first] = still->is_promised[match.second] = FALSE;
    still->promised.count--;
    return verdict;
}

/* The test for hope is dear, so a plain descent leaves it until a branch has lost. */
static LlkVerdict explore(Still *still, gboolean checks_first)
{
    LlkSearch *search = still->search;
    const LlkSearchMark start = llk_search_mark(search);
    const guint older_bans = still->bans->len;
    LlkMatch match = {0};

    for (gboolean checks = checks_first;; checks = TRUE) {
        play_safe_pairs(still);
        if (search->field.n_left == 0)
            return LLK_VERDICT_WINNABLE;
        if (checks && is_hopeless(still))
            break;

        const gboolean is_suspect = pick_suspect(still, &match);
        if (!is_suspect && !pick_match(still, &match))
            break;

        const LlkVerdict verdict = explore_promising(still, match, is_suspect);
        if (verdict == LLK_VERDICT_WINNABLE)
            return verdict;
        if (verdict == LLK_VERDICT_UNKNOWN || (!checks && is_hopeless(still)))
            break;
        blame(search, match);
        toggle_ban(still, match);
        g_array_append_val(still->bans, match);
    }
    lift_bans(still, older_bans);
    llk_search_rewind(search, start);

    /* The steps above give up when the meter stops them, and then prove nothing. */
    return llk_meter_spend(search->meter, 0) ? LLK_VERDICT_UNWINNABLE : LLK_VERDICT_UNKNOWN;
}

LlkVerdict llk_search_still(LlkSearch *search)
{
    const gsize n_tiles = (gsize)search->field.n_tiles;
    Still still = {.search = search,
                   .banned = g_new0(guint64, n_tiles * n_tiles / 64 + 1),
                   .bans = g_array_new(FALSE, FALSE, sizeof(LlkMatch))};
    const LlkVerdict verdict = explore(&still, TRUE);

    g_free(still.banned);
    g_array_unref(still.bans);
    return verdict;
}
