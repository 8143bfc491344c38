#include "game/report/marksheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "game/words/misses.h"

#define FIRST_LINE "marks 1\n"
#define ROWS_END "\n\n"

enum {
    FIELD_PUPIL,
    FIELD_PICTURE,
    FIELD_MARKS,
    FIELD_NAME,
    N_FIELDS
};

static const char letters[LLK_N_MARKS] = {
    [LLK_MARK_NOT_REACHED] = '-',
    [LLK_MARK_GIVEN] = 'g',
    [LLK_MARK_RIGHT] = 'r',
    [LLK_MARK_MISSED] = 'm',
};

G_STATIC_ASSERT(LLK_WORDS_MAX_ON_BOARD < 32);

const char *llk_mark_get_title(LlkMark mark)
{
    static const char *const titles[LLK_N_MARKS] = {
        [LLK_MARK_NOT_REACHED] = NC_("mark", "Not reached"),
        [LLK_MARK_GIVEN] = NC_("mark", "Given by an item"),
        [LLK_MARK_RIGHT] = NC_("mark", "Right first time"),
        [LLK_MARK_MISSED] = NC_("mark", "Missed"),
    };

    return g_dpgettext2(NULL, "mark", titles[mark]);
}

const char *llk_mark_get_learned_title(void)
{
    return C_("mark", "Missed, then learned");
}

LlkMarksheet *llk_marksheet_new(const char *words)
{
    LlkWords *pairs = llk_words_parse(words, LLK_WORDS_MAX_ON_BOARD);

    if (pairs == NULL)
        return NULL;
    return g_memdup2(&(LlkMarksheet){pairs, g_array_new(FALSE, FALSE, sizeof(LlkMarkRow))},
                     sizeof(LlkMarksheet));
}

void llk_marksheet_free(LlkMarksheet *sheet)
{
    llk_words_free(sheet->words);
    g_array_unref(sheet->rows);
    g_free(sheet);
}

static void free_sheet(gpointer sheet)
{
    llk_marksheet_free(sheet);
}

GPtrArray *llk_marksheets_new(void)
{
    return g_ptr_array_new_with_free_func(free_sheet);
}

static LlkMark judge(const LlkCommand *command)
{
    if (command->kind == LLK_COMMAND_MISTAKE)
        return LLK_MARK_MISSED;
    if (command->kind == LLK_COMMAND_MATCH)
        return LLK_MARK_RIGHT;
    return llk_misses_is_answer_by_item(command) ? LLK_MARK_GIVEN : LLK_MARK_NOT_REACHED;
}

/* `before` is the game up to the command. */
static void mark_command(LlkMarkRow *row, const LlkLog *before, const LlkCommand *command)
{
    const LlkMark mark = judge(command);

    if (mark == LLK_MARK_NOT_REACHED)
        return;

    const int word = llk_misses_find_pair_at(before, command->pair.first);

    if (mark == LLK_MARK_MISSED)
        row->taken_for[word] |= 1U << llk_misses_find_pair_at(before, command->pair.second);
    if (mark == LLK_MARK_MISSED || row->marks[word] == LLK_MARK_NOT_REACHED)
        row->marks[word] = mark;
}

void llk_marksheet_add(LlkMarksheet *sheet, int pupil, const LlkSeat *seat, const LlkLog *log)
{
    g_autoptr(LlkLog) played = llk_log_replay(log, 0);
    LlkMarkRow row = {.pupil = pupil, .seat = *seat};

    for (int i = 0; i < llk_log_length(log); i++) {
        mark_command(&row, played, llk_log_command(log, i));
        llk_log_append(played, llk_log_command(log, i), NULL);
    }
    g_array_append_val(sheet->rows, row);
}

static LlkMarkRow *row_at(const LlkMarksheet *sheet, guint index)
{
    return &g_array_index(sheet->rows, LlkMarkRow, index);
}

LlkMarkRow *llk_marksheet_find(const LlkMarksheet *sheet, int pupil)
{
    for (guint i = 0; i < sheet->rows->len; i++)
        if (row_at(sheet, i)->pupil == pupil)
            return row_at(sheet, i);
    return NULL;
}

gboolean llk_marksheet_is_blank(const LlkMarksheet *sheet)
{
    for (guint i = 0; i < sheet->rows->len; i++)
        for (int word = 0; word < llk_words_count(sheet->words); word++)
            if (row_at(sheet, i)->marks[word] != LLK_MARK_NOT_REACHED)
                return FALSE;
    return TRUE;
}

char *llk_marksheet_format(const LlkMarksheet *sheet)
{
    GString *text = g_string_new(FIRST_LINE);
    g_autofree char *words = llk_words_format(sheet->words);

    for (guint i = 0; i < sheet->rows->len; i++) {
        const LlkMarkRow *row = row_at(sheet, i);

        if (row->is_left_out)
            continue;
        g_string_append_printf(text, "%d\t%d\t", row->pupil, row->seat.picture);
        for (int word = 0; word < llk_words_count(sheet->words); word++) {
            g_string_append_c(text, letters[row->marks[word]]);
            if (row->marks[word] == LLK_MARK_MISSED)
                g_string_append_printf(text, "%x", row->taken_for[word]);
        }
        g_string_append_printf(text, "\t%s\n", row->seat.name);
    }
    g_string_append_c(text, '\n');
    return g_string_free(g_string_append(text, words), FALSE);
}

static gboolean parse_marks(LlkMarkRow *row, const char *text, int n_words)
{
    for (int word = 0; word < n_words; word++) {
        const char *letter = memchr(letters, *text++, sizeof letters);

        if (letter == NULL)
            return FALSE;
        row->marks[word] = (LlkMark)(letter - letters);
        if (row->marks[word] != LLK_MARK_MISSED)
            continue;

        guint32 *others = &row->taken_for[word];

        while (g_ascii_isxdigit(*text) && *others >> n_words == 0)
            *others = *others << 4 | (guint32)g_ascii_xdigit_value(*text++);
        if (*others == 0 || *others >> n_words != 0 || (*others >> word & 1) != 0)
            return FALSE;
    }
    return *text == '\0';
}

static gboolean parse_row(LlkMarksheet *sheet, const char *line)
{
    g_auto(GStrv) fields = g_strsplit(line, "\t", N_FIELDS);
    guint64 pupil = 0;
    guint64 picture = 0;
    LlkMarkRow row = {0};

    if (g_strv_length(fields) != N_FIELDS || sheet->rows->len == LLK_MAX_SEATS ||
        !g_ascii_string_to_unsigned(fields[FIELD_PUPIL], 10, 1, G_MAXINT, &pupil, NULL) ||
        !g_ascii_string_to_unsigned(fields[FIELD_PICTURE], 10, 1, LLK_N_TYPES, &picture, NULL) ||
        !parse_marks(&row, fields[FIELD_MARKS], llk_words_count(sheet->words)) ||
        llk_marksheet_find(sheet, (int)pupil) != NULL)
        return FALSE;
    row.pupil = (int)pupil;
    row.seat.picture = (int)picture;
    llk_seat_set_name(&row.seat, fields[FIELD_NAME]);
    g_array_append_val(sheet->rows, row);
    return TRUE;
}

LlkMarksheet *llk_marksheet_parse(const char *text)
{
    const char *end =
        text != NULL && g_str_has_prefix(text, FIRST_LINE) ? strstr(text, ROWS_END) : NULL;
    g_autoptr(LlkMarksheet) sheet = end != NULL ? llk_marksheet_new(end + strlen(ROWS_END)) : NULL;

    if (sheet == NULL)
        return NULL;
    for (const char *at = text + strlen(FIRST_LINE); at <= end; at = strchr(at, '\n') + 1) {
        g_autofree char *line = g_strndup(at, strcspn(at, "\n"));

        if (!parse_row(sheet, line))
            return NULL;
    }
    return g_steal_pointer(&sheet);
}
