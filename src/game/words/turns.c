#include "game/words/turns.h"

#include "game/words/rounds.h"
#include "game/words/text-parts.h"
#include "store/words/languages.h"

/* The first and the last number, with a space between. The whole list has none, and so can grow. */
#define RANGE_PART "race-range"

static const char *const marks_parts[] = {
    [LLK_TURNS_ON_THIS_MACHINE] = "raced", [LLK_TURNS_IN_ROOMS] = "raced-in-rooms"};

static char *dup_text(LlkStore *store, const char *id, const char *name)
{
    return store != NULL ? llk_text_part_dup(store, id, name) : NULL;
}

static LlkListPart fit_part(LlkListPart part, const LlkWords *list)
{
    return part.first <= llk_words_count(list)
               ? (LlkListPart){part.first, MIN(part.last, llk_words_count(list))}
               : llk_list_part_whole(list);
}

static LlkListPart load_part(LlkStore *store, const char *id, const LlkWords *list)
{
    g_autofree char *text = dup_text(store, id, RANGE_PART);
    g_auto(GStrv) fields = g_strsplit(text != NULL ? text : "", " ", 2);
    guint64 first = 0;
    guint64 last = 0;

    if (g_strv_length(fields) == 2 &&
        g_ascii_string_to_unsigned(fields[0], 10, 1, LLK_WORDS_MAX_PAIRS, &first, NULL) &&
        g_ascii_string_to_unsigned(fields[1], 10, first, LLK_WORDS_MAX_PAIRS, &last, NULL))
        return fit_part((LlkListPart){(int)first, (int)last}, list);
    return llk_list_part_whole(list);
}

static void save_part(LlkStore *store, const char *id, const LlkWords *list, LlkListPart part)
{
    g_autofree char *text = llk_list_part_equal(part, llk_list_part_whole(list))
                                ? NULL
                                : g_strdup_printf("%d %d", part.first, part.last);

    llk_text_part_set(store, id, RANGE_PART, text);
}

LlkTurns llk_turns_begin(const LlkWords *list, LlkListPart part)
{
    return (LlkTurns){list, part, g_strnfill((gsize)llk_words_count(list), LLK_WORD_NEW)};
}

void llk_turns_clear(LlkTurns *turns)
{
    g_clear_pointer(&turns->marks, g_free);
}

int llk_turns_find_next(const LlkTurns *turns)
{
    int number = turns->part.first;

    while (number <= turns->part.last && turns->marks[number - 1] != LLK_WORD_NEW)
        number++;
    return number;
}

static gboolean is_through(const LlkTurns *turns)
{
    return llk_turns_find_next(turns) > turns->part.last;
}

LlkTurns llk_turns_load(LlkStore *store, const char *id, const LlkWords *list, LlkTurnsKind kind)
{
    static const char known[] = {LLK_WORD_NEW, LLK_WORD_DONE, '\0'};
    const gsize count = (gsize)llk_words_count(list);
    g_autofree char *marks = dup_text(store, id, marks_parts[kind]);
    LlkTurns turns = {list, load_part(store, id, list), marks};

    if (marks == NULL || strlen(marks) != count || strspn(marks, known) != count ||
        is_through(&turns))
        return llk_turns_begin(list, turns.part);
    turns.marks = g_steal_pointer(&marks);
    return turns;
}

LlkWords *llk_turns_pick(const LlkTurns *turns)
{
    g_autoptr(LlkWords) queue = llk_words_new();

    for (int i = turns->part.first - 1; i < turns->part.last; i++)
        if (turns->marks[i] == LLK_WORD_NEW)
            llk_words_add(queue, llk_words_get(turns->list, i));
    for (int i = turns->part.last - 1; i >= turns->part.first - 1; i--)
        if (turns->marks[i] == LLK_WORD_DONE)
            llk_words_add(queue, llk_words_get(turns->list, i));

    /* Chance only chooses among pairs that are marked as done, and the queue has no marks. */
    LlkWords *board = llk_rounds_pick(queue, NULL, LLK_WORDS_USUAL_ON_BOARD, &(LlkRandom){0});

    /* A few words may not show their language. */
    llk_words_take_shapes_from(board, turns->list);
    return board;
}

void llk_turns_use(LlkStore *store, const char *id, LlkTurnsKind kind, const LlkWords *list,
                   const LlkWords *board)
{
    g_auto(LlkTurns) turns = llk_turns_load(store, id, list, kind);

    for (int i = turns.part.first - 1; i < turns.part.last; i++)
        if (llk_words_find(board, llk_words_get(list, i)) >= 0)
            turns.marks[i] = LLK_WORD_DONE;
    llk_text_part_set(store, id, marks_parts[kind], turns.marks);
}

void llk_turns_start_over(LlkStore *store, const char *id, LlkTurnsKind kind)
{
    llk_text_part_set(store, id, marks_parts[kind], NULL);
}

void llk_turns_choose_part(LlkStore *store, const char *id, const LlkWords *list, LlkListPart part)
{
    g_return_if_fail(part.first >= 1 && part.first <= part.last);

    if (llk_list_part_equal(part, load_part(store, id, list)))
        return;
    llk_store_begin(store);
    save_part(store, id, list, part);
    for (LlkTurnsKind kind = 0; kind < LLK_N_TURNS_KINDS; kind++)
        llk_turns_start_over(store, id, kind);
    llk_store_commit(store);
}

static LlkListPart follow_part(LlkListPart old, const int *origins, const LlkWords *after)
{
    const int count = llk_words_count(after);
    LlkListPart part = {0};

    for (int number = 1; number <= count; number++)
        if (origins[number - 1] >= old.first && origins[number - 1] <= old.last)
            part = (LlkListPart){part.first != 0 ? part.first : number, number};
    if (part.first == 0)
        return fit_part(old, after);
    /* A corrected pair at either end looks like a new one in the place of one that has gone. */
    for (int gone = origins[part.first - 1] - old.first;
         gone > 0 && part.first > 1 && origins[part.first - 2] == 0; gone--)
        part.first--;
    for (int gone = old.last - origins[part.last - 1];
         gone > 0 && part.last < count && origins[part.last] == 0; gone--)
        part.last++;
    return part;
}

void llk_turns_carry_over(LlkStore *store, const char *id, const LlkWords *before,
                          const LlkWords *after)
{
    const LlkListPart part = load_part(store, id, before);
    g_autofree int *origins = llk_rounds_trace_origins(before, after);

    for (LlkTurnsKind kind = 0; kind < LLK_N_TURNS_KINDS; kind++) {
        g_auto(LlkTurns) old = llk_turns_load(store, id, before, kind);
        g_autofree char *marks = g_strnfill((gsize)llk_words_count(after), LLK_WORD_NEW);

        for (int i = 0; i < llk_words_count(after); i++)
            if (origins[i] != 0)
                marks[i] = old.marks[origins[i] - 1];
        llk_text_part_set(store, id, marks_parts[kind],
                          strchr(marks, LLK_WORD_DONE) != NULL ? marks : NULL);
    }
    if (!llk_list_part_equal(part, llk_list_part_whole(before)))
        save_part(store, id, after, follow_part(part, origins, after));
}
