#include "reading.h"

#include <string.h>

#include "core/slide.h"
#include "store/boards/messages.h"

static void check_message(const char *message)
{
    g_assert_true(g_utf8_validate(message, -1, NULL));
    g_assert_cmpint(g_utf8_strlen(message, -1), >, 0);
    g_assert_cmpint(g_utf8_strlen(message, -1), <, 300);
    for (; *message != '\0'; message = g_utf8_next_char(message))
        g_assert_true(g_unichar_isprint(g_utf8_get_char(message)));
}

static void check_rules(const LlkBoardFile *file)
{
    const LlkPosition *position = &file->position;
    const int tiles = llk_position_count_tiles(position);
    LlkPosition settled = *position;

    llk_slide_settle(&settled, NULL);
    g_assert_true(llk_position_equal(&settled, position));
    g_assert_cmpint(file->time_limit, >=, LLK_TIME_UNSET);
    g_assert_cmpint(file->time_limit, <=, LLK_BOARD_FILE_MAX_SECONDS);
    g_assert_cmpint(tiles % 2, ==, 0);
    if (llk_position_is_layout(position)) {
        g_assert_cmpint(llk_position_count(position, LLK_CELL_UNDEALT), ==, tiles);
        g_assert_cmpint(file->types, >=, 1);
        g_assert_cmpint(file->types, <=, MIN(tiles / 2, LLK_N_TYPES));
        return;
    }

    int paired = 0;

    for (int type = 1; type <= LLK_N_TYPES; type++)
        paired += llk_position_count(position, (LlkCell)type) / 2 * 2;
    g_assert_cmpint(paired, ==, tiles);
    g_assert_cmpint(file->types, ==, 0);
}

static void check_round_trip(const LlkBoardFile *file)
{
    g_autofree char *text = llk_board_file_to_text(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkBoardFile) again = llk_board_file_parse(text, strlen(text), &error);

    g_assert_no_error(error);
    g_assert_cmpuint(again->warnings->len, ==, 0);
    g_assert_cmpstr(again->title, ==, file->title);
    g_assert_cmpstr(again->words, ==, file->words);
    g_assert_cmpint(again->time_limit, ==, file->time_limit);
    g_assert_cmpint(again->types, ==, file->types);
    g_assert_true(llk_position_equal(&again->position, &file->position));
}

LlkBoardFile *read_checked(const char *bytes, gsize length, GError **error)
{
    g_autofree char *copy = g_memdup2(bytes, length);
    GError *refusal = NULL;
    LlkBoardFile *file = llk_board_file_parse(copy, length, &refusal);

    if (file == NULL) {
        g_assert_nonnull(refusal);
        g_assert_cmpuint(refusal->domain, ==, LLK_BOARD_FILE_ERROR);
        check_message(refusal->message);
        g_propagate_error(error, refusal);
        return NULL;
    }

    g_assert_no_error(refusal);
    g_assert_true(file->title == NULL || g_utf8_validate(file->title, -1, NULL));
    g_assert_cmpuint(file->warnings->len, <=, LLK_MAX_WARNINGS + 1);
    for (guint i = 0; i < file->warnings->len; i++)
        check_message(g_ptr_array_index(file->warnings, i));
    check_rules(file);
    /* A board that its moves cleared has no tiles to read again. */
    if (llk_position_count_tiles(&file->position) > 0)
        check_round_trip(file);
    return file;
}

LlkBoardFile *read_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    LlkBoardFile *file = read_checked(text, strlen(text), &error);

    if (file == NULL)
        g_error("Refused (%s):\n%s", error->message, text);
    return file;
}
