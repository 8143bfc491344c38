#include "game/words/origins.h"

#include "game/words/text-parts.h"

#define BYTES_PART "original"
#define CHOICES_PART "choices"

/* The lines of CHOICES_PART. An empty one is left to be guessed. */
enum {
    ENCODING,
    DIVIDER,
    HEADER,
    WORD_COLUMN,
    MEANING_COLUMN,
    N_LINES
};

static const char *const header_nicks[] = {
    [LLK_HEADER_GUESS] = "",
    [LLK_HEADER_NONE] = "none",
    [LLK_HEADER_FIRST_ROW] = "first-row",
};

void llk_word_origin_clear(LlkWordOrigin *origin)
{
    g_clear_pointer(&origin->bytes, g_bytes_unref);
}

static char *format(const LlkWordChoices *choices)
{
    return g_strdup_printf(
        "%s\n%s\n%s\n%d\n%d", choices->encoding,
        choices->divider != LLK_DIVIDER_NONE ? llk_divider_get_nick(choices->divider) : "",
        header_nicks[choices->header], choices->columns[LLK_SIDE_WORD],
        choices->columns[LLK_SIDE_MEANING]);
}

static LlkWordChoices parse(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", N_LINES);
    LlkWordChoices choices = {0};

    if (g_strv_length(lines) != N_LINES)
        return choices;
    g_strlcpy(choices.encoding, lines[ENCODING], sizeof choices.encoding);
    for (LlkDivider divider = LLK_DIVIDER_NONE + 1; divider < LLK_N_DIVIDERS; divider++)
        if (g_str_equal(lines[DIVIDER], llk_divider_get_nick(divider)))
            choices.divider = divider;
    for (LlkHeader header = 0; header < G_N_ELEMENTS(header_nicks); header++)
        if (g_str_equal(lines[HEADER], header_nicks[header]))
            choices.header = header;
    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++) {
        guint64 column = 0;

        g_ascii_string_to_unsigned(lines[WORD_COLUMN + side], 10, 1, LLK_MAX_COLUMNS, &column,
                                   NULL);
        choices.columns[side] = (int)column;
    }
    return choices;
}

LlkWordOrigin llk_word_origin_load(LlkStore *store, const char *id)
{
    g_autofree char *text = llk_text_part_dup(store, id, CHOICES_PART);

    return (LlkWordOrigin){llk_store_dup_part(store, id, BYTES_PART),
                           parse(text != NULL ? text : "")};
}

void llk_word_origin_save(LlkStore *store, const char *id, const LlkWordOrigin *origin)
{
    const gboolean is_guessed = llk_word_choices_equal(&origin->choices, &(LlkWordChoices){0});
    g_autofree char *text = is_guessed ? NULL : format(&origin->choices);

    llk_store_set_part(store, id, BYTES_PART, origin->bytes);
    llk_text_part_set(store, id, CHOICES_PART, text);
}

gboolean llk_word_choices_equal(const LlkWordChoices *a, const LlkWordChoices *b)
{
    g_autofree char *first = format(a);
    g_autofree char *second = format(b);

    return g_str_equal(first, second);
}
