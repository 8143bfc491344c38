#include "store/words/cards.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/words/scripts.h"
#include "store/words/words.h"

#define MAX_PIECES (8 * LLK_WORDS_MAX_PAIRS)
#define MAX_TITLE_BYTES 300
#define MAX_MARK_BYTES 16
#define MAX_MARKS_TRIED 8
#define TELLING_BYTES 2000
#define TELLING_LINES 60
/* With fewer, it is a table whose cells have commas in them. */
#define LEAST_CARDS_A_LINE 4
#define LEAST_TWO_LINE_CARDS 3
#define MARK_SIGNS ";|/\\@#~^*$%&+"

static gboolean is_plain_divider(LlkDivider divider)
{
    return divider != LLK_DIVIDER_NONE && divider != LLK_DIVIDER_SPACES;
}

static const char *skip_comments(const char *text)
{
    while ((*text == '#' || *text == '\n') && strchr(text, '\n') != NULL)
        text = strchr(text, '\n') + 1;
    return text;
}

/* Past the comments and the title, if any. */
static const char *skip_head(const char *text)
{
    for (const char *end = NULL;
         (end = memchr(text, '\n', strnlen(text, MAX_TITLE_BYTES))) != NULL && end[1] != '\0';
         text = end + 1) {
        g_autofree char *line = g_strndup(text, (gsize)(end - text));

        if (*llk_skip_gaps(line) != '\0' && *line != '#' &&
            g_ascii_strncasecmp(line, "title:", 6) != 0)
            return is_plain_divider(llk_divider_guess(line)) ? text : end + 1;
    }
    return text;
}

static guint count_lines(const char *text)
{
    guint count = 1;

    for (; (text = strchr(text, '\n')) != NULL; text++)
        count += strchr("\n", text[1 + strspn(text + 1, " \t")]) == NULL;
    return count;
}

static guint count_marks(const char *text, const char *mark)
{
    guint count = 0;

    for (; (text = strchr(text, *mark)) != NULL; text++)
        count += (guint)g_str_has_prefix(text, mark);
    return count;
}

/* Quizlet puts no space after the mark, so a piece that starts with one goes on with the card,
 * unless every piece does. */
static char *part_at(const char *text, const char *mark, guint lines)
{
    const guint least = lines == 1 ? 2 : lines * LEAST_CARDS_A_LINE;

    if (count_marks(text, mark) + 1 < least)
        return NULL;

    g_auto(GStrv) pieces = g_strsplit(text, mark, MAX_PIECES);
    const LlkDivider divider = llk_divider_guess(g_strdelimit(pieces[0], "\n", ' '));
    g_autoptr(GString) cards = g_string_new(pieces[0]);
    gboolean is_tight = FALSE;
    guint count = 1;
    guint others = 0;

    if (!is_plain_divider(divider))
        return NULL;
    for (char **piece = pieces + 1; *piece != NULL && !is_tight; piece++)
        is_tight = **piece != ' ' && **piece != '\n' && **piece != '\0';
    for (char **piece = pieces + 1; *piece != NULL; piece++) {
        const gboolean may_start = !is_tight || **piece != ' ';

        if (*llk_skip_spaces(g_strdelimit(*piece, "\n", ' ')) == '\0')
            continue;

        const gboolean starts = may_start && llk_divider_is_in(divider, *piece);

        g_string_append(cards, starts ? "\n" : mark);
        g_string_append(cards, starts ? llk_skip_spaces(*piece) : *piece);
        count += (guint)starts;
        others += may_start && !starts;
    }
    if (count < least || others >= count)
        return NULL;
    return g_string_free(g_string_append_c(g_steal_pointer(&cards), '\n'), FALSE);
}

static char *part_one_line(const char *text, LlkDivider chosen)
{
    const guint lines = count_lines(text);
    const char *at = text;

    for (int tried = 0; tried < MAX_MARKS_TRIED; tried++) {
        at += strcspn(at, MARK_SIGNS);

        const gsize length = strspn(at, MARK_SIGNS);
        g_autofree char *mark = g_strndup(at, MIN(length, MAX_MARK_BYTES));

        if (length == 0 || at - text > TELLING_BYTES)
            break;
        at += length;

        char *cards = length > 1 && lines == 1 ? part_at(text, mark, lines) : NULL;

        if (cards != NULL)
            return cards;
    }

    char *cards = chosen != LLK_DIVIDER_SEMICOLON ? part_at(text, ";", lines) : NULL;

    return cards != NULL || lines > 1 || chosen == LLK_DIVIDER_BAR ? cards
                                                                   : part_at(text, "|", lines);
}

/* The lines of a card are parted from the next by a blank one, or else known by their scripts. */
static gboolean has_two_line_cards(char **lines, guint count)
{
    guint cards = 0;
    guint framed = 0;
    guint changing = 0;
    guint divided = 0;
    GUnicodeScript first = LLK_NO_SCRIPT;

    for (guint i = 0; i + 1 < count; i++) {
        if (*lines[i] == '\0')
            continue;

        const GUnicodeScript word = llk_script_of(lines[i]);
        const GUnicodeScript meaning = llk_script_of(lines[i + 1]);

        if (word == LLK_NO_SCRIPT || meaning == LLK_NO_SCRIPT || strchr(lines[i], '\t') != NULL)
            return FALSE;
        first = cards++ == 0 ? word : first;
        framed += i + 2 == count || *lines[i + 2] == '\0';
        changing += word == first && meaning != first;
        divided += (guint)is_plain_divider(llk_divider_guess(lines[i++]));
    }
    return cards >= LEAST_TWO_LINE_CARDS && divided * 2 < cards &&
           (framed == cards || changing == cards);
}

static char *join_two_lines(const char *text)
{
    g_auto(GStrv) first_lines = g_strsplit(text, "\n", TELLING_LINES + 1);

    if (!has_two_line_cards(first_lines, MIN(g_strv_length(first_lines), TELLING_LINES)))
        return NULL;

    GString *cards = g_string_new(text);
    gboolean is_word = TRUE;

    for (char *at = cards->str; (at = strchr(at, '\n')) != NULL; at++) {
        if (at == cards->str || at[-1] == '\n')
            continue;
        is_word = !is_word || at[1] == '\n' || at[1] == '\0';
        *at = is_word ? '\n' : '\t';
    }
    return g_string_free(cards, FALSE);
}

char *llk_cards_lay_out(const char *text, LlkDivider chosen)
{
    const char *body = skip_comments(text);
    g_autofree char *cards = join_two_lines(body);

    if (cards == NULL) {
        body = skip_head(text);
        cards = join_two_lines(body);
    }
    if (cards == NULL)
        cards = part_one_line(body, chosen);
    return cards != NULL ? g_strdup_printf("%.*s%s", (int)(body - text), text, cards) : NULL;
}
