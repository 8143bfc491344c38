#include "store/boards/board-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/deal.h"
#include "core/slide.h"
#include "store/boards/characters.h"
#include "store/boards/foreign.h"
#include "store/boards/grid.h"
#include "store/boards/lines.h"
#include "store/boards/messages.h"
#include "store/boards/move-lines.h"
#include "store/boards/title.h"
#include "store/boards/word-lines.h"
#include "store/container.h"
#include "store/encoding.h"

typedef struct {
    int value;
    int line; /* LLK_NO_LINE while the file has not given it */
} Setting;

typedef struct {
    LlkBoardFile *file;
    int line;
    LlkGrid grid;
    Setting slide;
    Setting time;
    Setting types;
    int title_line;
    char *plain_title;
    int plain_title_line;
    char *doubtful_row; /* the only row so far, if it is one special tile */
    LlkWordLines words;
    LlkMoveLines moves;
    gboolean has_grid_ended;
} Reader;

static void reader_clear(Reader *reader)
{
    g_free(reader->plain_title);
    g_free(reader->doubtful_row);
    llk_word_lines_clear(&reader->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static gboolean is_key(const char *text, const char *key)
{
    return g_ascii_strcasecmp(text, key) == 0;
}

static gboolean refuse_repeat(const Reader *reader, const char *key, int first_line, GError **error)
{
    return llk_refuse(error, reader->line,
                      _("“%s” already has another value on line %d. Keep only one of them."), key,
                      first_line);
}

static gboolean set(Reader *reader, Setting *setting, const char *key, int value, GError **error)
{
    if (setting->line != LLK_NO_LINE && setting->value != value)
        return refuse_repeat(reader, key, setting->line, error);
    *setting = (Setting){value, reader->line};
    return TRUE;
}

static gboolean read_title(Reader *reader, const char *typed, GError **error)
{
    g_autofree char *title = llk_title_from_key_line(typed);

    if (title == NULL)
        return TRUE;
    if (reader->file->title != NULL)
        return g_str_equal(reader->file->title, title) ||
               refuse_repeat(reader, "title", reader->title_line, error);
    reader->file->title = g_steal_pointer(&title);
    reader->title_line = reader->line;
    return TRUE;
}

static gboolean read_slide(Reader *reader, const char *value, GError **error)
{
    LlkSlide slide = LLK_SLIDE_NONE;

    if (llk_slide_parse(value, &slide))
        return set(reader, &reader->slide, "slide", (int)slide, error);

    g_autofree char *names = llk_board_file_list_slides();

    return llk_refuse(error, reader->line, _("“%s” is not a slide rule. Choose one of: %s."),
                      llk_excerpt(value).text, names);
}

static gboolean read_time(Reader *reader, const char *value, GError **error)
{
    const int seconds = llk_parse_number(value, LLK_BOARD_FILE_MAX_SECONDS);

    if (seconds >= 0)
        return set(reader, &reader->time, "time", seconds, error);
    return llk_refuse(error, reader->line,
                      _("“%s” is not a time. Write a whole number of seconds up to %d, or 0 for "
                        "no limit."),
                      llk_excerpt(value).text, LLK_BOARD_FILE_MAX_SECONDS);
}

static gboolean read_types(Reader *reader, const char *value, GError **error)
{
    const int types = llk_parse_number(value, LLK_N_TYPES);

    if (types >= 1)
        return set(reader, &reader->types, "types", types, error);
    return llk_refuse(error, reader->line,
                      _("“%s” is not a number of types. Write a whole number from 1 to %d."),
                      llk_excerpt(value).text, LLK_N_TYPES);
}

/* A value without its comment, and without the quotes and padding around it. */
static char *trim_value(const char *text)
{
    text += strspn(text, " \t,;\"");

    gsize length = strcspn(text, "#");

    while (length > 0 && strchr(" \t,;\"", text[length - 1]) != NULL)
        length--;
    return g_strndup(text, length);
}

static gboolean read_key(Reader *reader, const char *key, const char *rest, const char *typed,
                         GError **error)
{
    g_autofree char *value = trim_value(rest);

    if (is_key(key, "title"))
        return read_title(reader, typed, error);
    if (is_key(key, "slide"))
        return read_slide(reader, value, error);
    if (is_key(key, "time"))
        return read_time(reader, value, error);
    if (is_key(key, "types"))
        return read_types(reader, value, error);
    if (is_key(key, "move")) {
        reader->has_grid_ended = reader->grid.n_rows > 0;
        return llk_move_lines_add(&reader->moves, value, reader->line, error);
    }
    if (is_key(key, "word"))
        llk_word_lines_add_pair(&reader->words, typed, reader->line, reader->file->warnings);
    else if (is_key(key, "lang"))
        llk_word_lines_add_shapes(&reader->words, value, reader->line, reader->file->warnings);
    else
        llk_warn(reader->file->warnings, reader->line,
                 _("The key “%s” is unknown, so this line is ignored. The keys are title, slide, "
                   "time, types, move, word and lang."),
                 llk_excerpt(key).text);
    return TRUE;
}

/* "slide down" and "time=120" would pass for titles, and the setting would be lost unseen. */
static const char *find_key_without_colon(const char *line)
{
    static const char *const keys[] = {"slide", "time", "types", "move"};
    const char *start = line + strspn(line, " \t,;\"");

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (g_ascii_strncasecmp(start, keys[i], strlen(keys[i])) != 0)
            continue;

        const char *rest = start + strlen(keys[i]);
        g_autofree char *value = trim_value(rest + strspn(rest, " \t,;\"="));
        LlkSlide slide = LLK_SLIDE_NONE;

        if (is_key(keys[i], "slide") ? llk_slide_parse(value, &slide) : g_ascii_isdigit(*value))
            return keys[i];
    }
    return NULL;
}

static void warn_of_spare_title(Reader *reader, int line, const char *text)
{
    llk_warn(reader->file->warnings, line,
             _("“%s” is ignored, because the board has another title."), llk_excerpt(text).text);
}

static void read_plain_title(Reader *reader, const char *typed)
{
    g_autofree char *title = llk_title_from_plain_line(typed);

    if (title != NULL && reader->plain_title != NULL) {
        warn_of_spare_title(reader, reader->line, title);
    } else if (title != NULL) {
        reader->plain_title = g_steal_pointer(&title);
        reader->plain_title_line = reader->line;
    }
}

/* "4K" is a tile with a key, but above a wider row it was the title. */
static void judge_doubtful_row(Reader *reader, const LlkFields *fields, const char *typed)
{
    g_autofree char *doubtful = g_steal_pointer(&reader->doubtful_row);
    const gboolean is_single = fields->filled->len == 1;

    if (doubtful != NULL && !is_single) {
        reader->grid.n_rows = reader->grid.n_waiting = 0;
        read_plain_title(reader, doubtful);
    } else if (reader->grid.n_rows == 0 && fields->count == 1 &&
               llk_cell_text_get_trait(llk_fields_get(fields, 0)->text) != LLK_TRAIT_NONE) {
        reader->doubtful_row = g_strdup(typed);
    }
}

static gboolean read_line(Reader *reader, const char *typed, GError **error)
{
    g_autofree char *line = llk_fold(typed);
    const char *value = NULL;
    g_autofree char *key = llk_line_split_key(line, &value);

    llk_grid_measure_line(&reader->grid, line);
    if (key != NULL)
        return read_key(reader, key, value, typed, error);
    if (llk_line_is_wrapping(line))
        return TRUE;

    const char *bare_key = find_key_without_colon(line);

    if (bare_key != NULL)
        return llk_refuse(error, reader->line,
                          _("Write a colon after “%s”. If this line is the title, start it with "
                            "“title:”."),
                          bare_key);

    g_auto(LlkFields) fields = {0};

    llk_fields_split(&fields, line);
    if (fields.filled->len > 0)
        judge_doubtful_row(reader, &fields, typed);
    if (fields.filled->len > 0 && reader->grid.n_rows == 0 && !llk_line_is_row(&fields)) {
        read_plain_title(reader, typed);
        return TRUE;
    }
    if (!llk_grid_add_row(&reader->grid, &fields, reader->line, error))
        return FALSE;
    if (fields.filled->len > 0 && reader->has_grid_ended)
        return llk_refuse(error, reader->line,
                          _("This row comes after a move. A file holds one board, with all its "
                            "rows together."));
    return TRUE;
}

static gboolean finish_board(Reader *reader, GError **error)
{
    /* An ignored line or a blank column may be why a move fails, and a refusal has no warnings. */
    const GPtrArray *warnings = reader->file->warnings;
    const char *likely_cause = warnings->len > 0 ? g_ptr_array_index(warnings, 0) : NULL;

    if (reader->types.line != LLK_NO_LINE)
        llk_warn(reader->file->warnings, reader->types.line,
                 _("“types” is ignored, because the tiles already have their numbers."));
    return llk_move_lines_play(&reader->moves, &reader->file->position, likely_cause, error);
}

static gboolean finish_layout(Reader *reader, GError **error)
{
    LlkBoardFile *file = reader->file;
    const int pairs = llk_position_count_tiles(&file->position) / 2;

    if (reader->moves.count > 0)
        return llk_refuse(error, reader->moves.items[0].line,
                          _("Illegal move: a layout has no moves, because its tiles are not dealt "
                            "yet."));
    if (reader->types.value > pairs)
        return llk_refuse(error, reader->types.line,
                          _("There are more types (%d) than pairs of tiles (%d)."),
                          reader->types.value, pairs);
    file->types = reader->types.line != LLK_NO_LINE ? reader->types.value
                                                    : llk_deal_default_types(&file->position);
    return TRUE;
}

static void finish_title(Reader *reader)
{
    LlkBoardFile *file = reader->file;

    if (file->title == NULL) {
        file->title = g_steal_pointer(&reader->plain_title);
        reader->title_line = reader->plain_title_line;
    } else if (reader->plain_title != NULL && !g_str_equal(reader->plain_title, file->title)) {
        warn_of_spare_title(reader, reader->plain_title_line, reader->plain_title);
    }
    if (file->title == NULL)
        return;

    if (g_utf8_strlen(file->title, -1) > LLK_MAX_TITLE_CHARACTERS) {
        g_autofree char *whole = file->title;
        const char *start = llk_skip_spaces(whole);
        const glong length = g_utf8_strlen(start, -1);

        file->title = g_utf8_substring(start, 0, MIN(length, LLK_MAX_TITLE_CHARACTERS));
        llk_warn(file->warnings, reader->title_line,
                 _("The title is cut to its first %d characters."), LLK_MAX_TITLE_CHARACTERS);
    }
}

static gboolean finish(Reader *reader, GError **error)
{
    LlkBoardFile *file = reader->file;

    if (reader->grid.n_rows == 0)
        return llk_refuse(error, LLK_NO_LINE,
                          _("The file has no tiles. Write each row of the board on its own line, "
                            "with spaces or commas between the cells, as in “1 2 2 1”."));
    if (!llk_grid_finish(&reader->grid, (LlkSlide)reader->slide.value, &file->drawn, file->warnings,
                         error))
        return FALSE;

    file->time_limit = reader->time.value;
    file->position = file->drawn;
    llk_slide_settle(&file->position, NULL);
    return llk_position_is_layout(&file->position) ? finish_layout(reader, error)
                                                   : finish_board(reader, error);
}

typedef gboolean (*ReadLines)(Reader *reader, const char *text, GError **error);

static gboolean read_own_lines(Reader *reader, const char *text, GError **error)
{
    g_autofree char *copy = g_strdup(text);
    LlkLines lines = {.rest = copy};

    for (const char *line; (line = llk_lines_next(&lines)) != NULL;) {
        reader->line = lines.number;
        if (*line != '\0' && !read_line(reader, line, error))
            return FALSE;
    }
    return TRUE;
}

/* FALSE without an error when the text is in no other program's form. */
static gboolean read_foreign_lines(Reader *reader, const char *text, GError **error)
{
    g_autoptr(GArray) lines = llk_foreign_rewrite(text, reader->file->warnings, error);

    for (guint i = 0; lines != NULL && i < lines->len; i++) {
        const LlkRewrittenLine *line = &g_array_index(lines, LlkRewrittenLine, i);

        reader->line = line->number;
        if (!read_line(reader, line->text, error))
            return FALSE;
    }
    return lines != NULL;
}

static LlkBoardFile *read_file(ReadLines read_lines, const char *text, GError **error)
{
    LlkBoardFile *file = g_new0(LlkBoardFile, 1);
    g_auto(Reader) reader = {
        .file = file,
        .slide.value = LLK_SLIDE_NONE,
        .time.value = LLK_TIME_UNSET,
    };

    file->warnings = g_ptr_array_new_with_free_func(g_free);
    if (!read_lines(&reader, text, error) || !finish(&reader, error)) {
        llk_board_file_free(file);
        return NULL;
    }
    finish_title(&reader);
    llk_word_lines_finish(&reader.words, file);
    return file;
}

LlkBoardFile *llk_board_file_parse(const char *bytes, gsize length, GError **error)
{
    g_return_val_if_fail(bytes != NULL || length == 0, NULL);

    if (!llk_container_check_is_text(bytes, length, error))
        return NULL;
    if (length > LLK_BOARD_FILE_MAX_BYTES) {
        g_set_error_literal(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_TOO_LARGE,
                            _("The file is larger than 1 MiB, which is too large for a board."));
        return NULL;
    }

    LlkDecoding decoding;
    g_autofree char *text =
        llk_encoding_decode(length > 0 ? bytes : "", length, "", &decoding, error);

    if (text == NULL)
        return NULL;

    /* Only a refused file is rewritten, so no other form can change what ours means. */
    g_autoptr(GError) own_error = NULL;
    g_autoptr(GError) foreign_error = NULL;
    LlkBoardFile *file = read_file(read_own_lines, text, &own_error);

    if (file == NULL)
        file = read_file(read_foreign_lines, text, &foreign_error);
    if (file == NULL)
        g_propagate_error(error, g_error_copy(foreign_error != NULL ? foreign_error : own_error));
    else if (decoding.is_guess || decoding.has_gaps)
        llk_warn(file->warnings, LLK_NO_LINE,
                 _("The file was read as %s. If its title looks wrong, save it again as UTF-8."),
                 decoding.encoding);
    return file;
}
