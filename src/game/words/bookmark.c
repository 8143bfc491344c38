#include "game/words/bookmark.h"

#include "game/words/text-parts.h"

/* The round, a space and the marks. */
#define PLACE_PART "place"
/* These two are in the text form of LlkWords. */
#define MISSED_PART "missed"
#define REVIEW_PART "review"

#define MAX_ROUND 100000
#define MAX_MISSED 200

static const char all_marks[] = {LLK_WORD_NEW, LLK_WORD_DONE, LLK_WORD_TO_REVIEW, '\0'};

LlkBookmark llk_bookmark_load(LlkStore *store, const char *id)
{
    g_autofree char *text = llk_text_part_dup(store, id, PLACE_PART);
    g_auto(GStrv) fields = g_strsplit(text != NULL ? text : "", " ", 2);
    guint64 round = 0;

    if (g_strv_length(fields) == 2 && fields[1][strspn(fields[1], all_marks)] == '\0' &&
        g_ascii_string_to_unsigned(fields[0], 10, 1, MAX_ROUND, &round, NULL))
        return (LlkBookmark){(int)round, g_strdup(fields[1])};
    return (LlkBookmark){1, g_strdup("")};
}

void llk_bookmark_clear(LlkBookmark *place)
{
    g_clear_pointer(&place->marks, g_free);
}

static void save(LlkStore *store, const char *id, const LlkBookmark *place)
{
    g_autofree char *text = g_strdup_printf("%d %s", place->round, place->marks);

    llk_text_part_set(store, id, PLACE_PART, text);
}

int llk_bookmark_count(const LlkBookmark *place, LlkWordMark mark)
{
    int count = 0;

    for (const char *at = place->marks; *at != '\0'; at++)
        count += *at == (char)mark;
    return count;
}

static LlkBookmark make_start(const LlkWords *list)
{
    return (LlkBookmark){1, g_strnfill((gsize)llk_words_count(list), LLK_WORD_NEW)};
}

static LlkBookmark load_for(LlkStore *store, const char *id, const LlkWords *list)
{
    LlkBookmark place = llk_bookmark_load(store, id);

    if (strlen(place.marks) == (gsize)llk_words_count(list))
        return place;
    llk_bookmark_clear(&place);
    return make_start(list);
}

LlkBookmark llk_bookmark_prepare(LlkStore *store, const char *id, const LlkWords *list)
{
    LlkBookmark place = load_for(store, id, list);

    if (llk_bookmark_count(&place, LLK_WORD_DONE) == llk_words_count(list)) {
        llk_bookmark_clear(&place);
        place = make_start(list);
    }
    save(store, id, &place);
    return place;
}

static LlkWords *load_words(LlkStore *store, const char *id, const char *part)
{
    g_autofree char *text = llk_text_part_dup(store, id, part);

    return llk_words_parse(text, MAX_MISSED);
}

static void save_words(LlkStore *store, const char *id, const char *part, const LlkWords *words)
{
    g_autofree char *text = llk_words_count(words) > 0 ? llk_words_format(words) : NULL;

    llk_text_part_set(store, id, part, text);
}

void llk_bookmark_note_miss(LlkStore *store, const char *id, const LlkWordPair *pair)
{
    g_autoptr(LlkWords) missed = load_words(store, id, MISSED_PART);

    if (missed == NULL)
        missed = llk_words_new();
    if (llk_words_find(missed, pair) < 0 && llk_words_count(missed) < MAX_MISSED) {
        llk_words_add(missed, pair);
        save_words(store, id, MISSED_PART, missed);
    }
}

static void set_mark(LlkBookmark *place, const LlkWords *list, const LlkWordPair *pair,
                     LlkWordMark mark)
{
    const int index = llk_words_find(list, pair);

    /* The list may have been edited since the board was dealt. */
    if (index >= 0)
        place->marks[index] = (char)mark;
}

void llk_bookmark_win_round(LlkStore *store, const char *id, const LlkWords *list, int round,
                            const LlkWords *board)
{
    g_auto(LlkBookmark) place = load_for(store, id, list);
    g_autoptr(LlkWords) missed = load_words(store, id, MISSED_PART);
    g_autoptr(LlkWords) review = llk_words_new();

    for (int i = 0; i < llk_words_count(board); i++) {
        const LlkWordPair *pair = llk_words_get(board, i);

        set_mark(&place, list, pair, LLK_WORD_DONE);
        if (missed != NULL && llk_words_find(missed, pair) >= 0)
            llk_words_add(review, pair);
    }
    /* Also those of a board that was given up. */
    for (int i = 0; missed != NULL && i < llk_words_count(missed); i++)
        set_mark(&place, list, llk_words_get(missed, i), LLK_WORD_TO_REVIEW);
    if (round == place.round)
        place.round = MIN(round + 1, MAX_ROUND);

    llk_store_begin(store);
    save(store, id, &place);
    save_words(store, id, REVIEW_PART, review);
    llk_text_part_set(store, id, MISSED_PART, NULL);
    llk_store_commit(store);
}

LlkWords *llk_bookmark_load_review(LlkStore *store, const char *id)
{
    return load_words(store, id, REVIEW_PART);
}

void llk_bookmark_carry_over(LlkStore *store, const char *id, const LlkWords *before,
                             const LlkWords *after)
{
    g_auto(LlkBookmark) place = make_start(after);

    if (before != NULL) {
        g_auto(LlkBookmark) old = load_for(store, id, before);
        g_autofree int *origins = llk_rounds_trace_origins(before, after);

        for (int i = 0; i < llk_words_count(after); i++)
            if (origins[i] != 0)
                place.marks[i] = old.marks[origins[i] - 1];
        place.round = old.round;
    }
    save(store, id, &place);
}
