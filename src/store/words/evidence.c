#include "store/words/evidence.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/boards/lines.h"

#define LEAST_SPACED_PAIRS 3
#define LEAST_UNPAIRED_WORDS 3
#define TELLING_BYTES 1000
#define MAX_NUMERAL_CHARACTERS 3

/* The start of a line tells as much as all of it, and a line can be megabytes long. */
static char *fold_start(const char *line)
{
    g_autofree char *start = g_strndup(line, strnlen(line, TELLING_BYTES));
    g_autofree char *valid = g_utf8_make_valid(start, -1);

    return llk_fold(valid);
}

static gboolean is_board_row(const char *folded)
{
    g_auto(LlkFields) fields = {0};

    llk_fields_split(&fields, folded);
    return fields.filled->len > 0 && llk_line_is_row(&fields);
}

/* As JSON and a program's arrays do. */
static gboolean opens_brackets(const char *folded)
{
    const char *start = llk_skip_spaces(folded);

    return (*start == '{' || *start == '[') && strchr("[\"", *llk_skip_spaces(start + 1)) != NULL;
}

static gboolean has_board_key(const char *folded)
{
    return llk_line_has_key(folded, "slide") || llk_line_has_key(folded, "time") ||
           llk_line_has_key(folded, "types") || llk_line_has_key(folded, "move");
}

/* Two letters in a row or one from another alphabet; or a sum, whose sign follows a number. */
static gboolean is_wordy(const char *text)
{
    gunichar previous = ' ';
    gunichar last_seen = ' ';
    int numbers = 0;
    int signs = 0;

    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar c = g_unichar_tolower(g_utf8_get_char(text));
        const gunichar plain = llk_fold_character(c);

        if (plain >= 0x80 && !g_unichar_ispunct(c))
            return TRUE;
        if (g_unichar_isalpha(c) && g_unichar_isalpha(previous) && (c != 'x' || previous != 'x'))
            return TRUE;
        numbers += g_unichar_isdigit(c) && !g_unichar_isdigit(previous) && previous != '.';
        signs += g_unichar_isdigit(last_seen) &&
                 (plain >= 0x80 ? c == U'÷' : strchr("+-*/xX^%:", (int)plain) != NULL);
        previous = c;
        last_seen = c != ' ' ? c : last_seen;
    }
    return signs > 0 && numbers <= signs + 1;
}

void llk_evidence_add_pair(LlkEvidence *self, const char *line, const LlkWordPair *pair,
                           LlkDivider divider)
{
    g_autofree char *folded = fold_start(line);
    const char *word = pair->sides[LLK_SIDE_WORD];
    const char *meaning = pair->sides[LLK_SIDE_MEANING];

    self->lines_of_code += opens_brackets(folded);
    if (has_board_key(folded) && g_str_is_ascii(meaning))
        return;
    if (!is_wordy(word) && !is_wordy(meaning))
        self->board_rows++;
    else if (divider == LLK_DIVIDER_SPACES || divider == LLK_DIVIDER_FIRST_SPACE)
        self->spaced_pairs++;
    else
        self->pairs++;
}

void llk_evidence_add_other(LlkEvidence *self, const char *line, gboolean could_be_title)
{
    g_autofree char *folded = fold_start(line);

    self->lines_of_code += opens_brackets(folded);
    if (is_board_row(folded))
        self->board_rows++;
    else if (could_be_title)
        self->titles++;
    else if (!has_board_key(folded))
        self->others++;
}

gboolean llk_evidence_is_list(const LlkEvidence *self)
{
    const int pairs = self->pairs + self->spaced_pairs;

    const int lines = pairs + self->others;

    if (self->lines_of_code * 3 >= lines)
        return FALSE;
    if (self->pairs > 0 || pairs >= LEAST_SPACED_PAIRS)
        return pairs > self->board_rows && (pairs >= self->others || self->board_rows * 10 < lines);
    return lines + self->titles >= LEAST_UNPAIRED_WORDS && self->board_rows * 10 < lines;
}

gboolean llk_evidence_is_letter(const char *line)
{
    return g_unichar_isupper(g_utf8_get_char(line)) &&
           *llk_skip_gaps(g_utf8_next_char(line)) == '\0';
}

gboolean llk_evidence_is_heading(const char *line)
{
    static const char *const starts[] = {
        "unit",    "lesson",  "chapter", "week",  "module", "list",    "word list", "day",  "part",
        "section", "lektion", "kapitel", "leçon", "unité",  "lección", "unidad",    "Урок",
    };
    static const char *const ends[] = {"课", "課", "单元", "單元", "周", "週", "章"};

    line = llk_skip_spaces(line);
    if (llk_evidence_is_letter(line))
        return TRUE;
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++)
        if (g_ascii_strncasecmp(line, starts[i], strlen(starts[i])) == 0 &&
            g_ascii_isdigit(*llk_skip_spaces(line + strlen(starts[i]))))
            return TRUE;
    if (strncmp(line, "第", strlen("第")) != 0)
        return FALSE;
    for (int skipped = 0; *line != '\0' && skipped <= MAX_NUMERAL_CHARACTERS; skipped++) {
        line = g_utf8_next_char(line);
        for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
            if (strncmp(line, ends[i], strlen(ends[i])) == 0)
                return TRUE;
    }
    return FALSE;
}
