#pragma once

#include <gio/gio.h>

#include "core/position.h"

#define LLK_BOARD_FILE_MAX_BYTES ((gsize)1024 * 1024)
#define LLK_BOARD_FILE_MAX_SECONDS 86400
#define LLK_TIME_UNSET (-1)

#define LLK_BOARD_FILE_ERROR (llk_board_file_error_quark())
GQuark llk_board_file_error_quark(void);

typedef enum {
    LLK_BOARD_FILE_ERROR_TOO_LARGE,
    LLK_BOARD_FILE_ERROR_INVALID,
} LlkBoardFileError;

/* A board or a layout, as docs/reference/board-files.md describes it. */
typedef struct {
    char *title;          /* valid UTF-8, or NULL */
    char *words;          /* of the position's types, as llk_words_format() gives them; or NULL */
    int time_limit;       /* seconds, 0 for untimed, or LLK_TIME_UNSET */
    int types;            /* for a layout: as the file says, or the default; otherwise 0 */
    LlkPosition position; /* settled, and after the file's moves */
    GPtrArray *warnings;  /* translated sentences */
    LlkPosition drawn;    /* as the file has it, before it settled */
} LlkBoardFile;

void llk_board_file_free(LlkBoardFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkBoardFile, llk_board_file_free)

/* An error's message is translated, and names the cause and the line, but not the file. */
LlkBoardFile *llk_board_file_parse(const char *bytes, gsize length, GError **error);

/* Whether this is an unplayed board of one type, as a mask of 0 and 1 is. */
gboolean llk_board_file_could_be_shape(const LlkBoardFile *file);

/* Turns such a board into a layout with the default number of types. */
void llk_board_file_make_shape(LlkBoardFile *file);

/* Text that reads back the same. `title` and `moves` (of LlkPair) may be NULL. A title is one
 * line: its control characters are written as spaces. */
char *llk_board_file_format(const LlkPosition *position, const char *title, int time_limit,
                            const GArray *moves);

/* As llk_board_file_format(), and keeps a layout's number of types and a board's words. */
char *llk_board_file_to_text(const LlkBoardFile *file);

/* One `move` line for each LlkPair. */
char *llk_board_file_format_moves(const GArray *moves);

/* The lines that give the position's types their words. `words` may be NULL. */
char *llk_board_file_format_words(const LlkPosition *position, const char *words);

/* The names of all slide rules, for a message or a help text. */
char *llk_board_file_list_slides(void);
