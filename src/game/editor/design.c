#include "game/editor/design.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/deal.h"
#include "core/slide.h"
#include "store/boards/title.h"

#define BLANK_ROWS 8
#define BLANK_COLUMNS 12

LlkDesign llk_design_blank(void)
{
    LlkDesign design = {.types = LLK_TYPES_AUTOMATIC, .time_limit = LLK_TIME_UNSET};

    llk_position_init(&design.layout, BLANK_ROWS, BLANK_COLUMNS, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    return design;
}

LlkDesign llk_design_from(const LlkPosition *position, int types, int time_limit)
{
    LlkDesign design = {*position, types, MIN(time_limit, LLK_BOARD_FILE_MAX_SECONDS)};

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        if (llk_cell_is_tile(llk_position_get(position, spot)))
            llk_position_set(&design.layout, spot, LLK_CELL_UNDEALT);
    }
    return design;
}

gboolean llk_design_equal(const LlkDesign *a, const LlkDesign *b)
{
    return a->types == b->types && a->time_limit == b->time_limit &&
           llk_position_equal(&a->layout, &b->layout);
}

void llk_design_resize(LlkDesign *design, int rows, int columns)
{
    const LlkPosition old = design->layout;
    /* Halving each size, not their difference, keeps single steps from drifting to one side. */
    const int down = (rows + 1) / 2 - (old.rows + 1) / 2;
    const int across = (columns + 1) / 2 - (old.columns + 1) / 2;

    llk_position_init(&design->layout, rows, columns, old.slide, LLK_CELL_EMPTY);
    for (int i = 0; i < llk_position_size(&design->layout); i++) {
        const LlkSpot spot = llk_position_spot(&design->layout, i);

        llk_position_copy_cell(&design->layout, spot, &old,
                               (LlkSpot){spot.row - down, spot.column - across});
    }
}

int llk_design_count_types(const LlkDesign *design)
{
    const int pairs = llk_position_count_tiles(&design->layout) / 2;

    return MIN(pairs, design->types == LLK_TYPES_AUTOMATIC ? llk_deal_default_types(&design->layout)
                                                           : design->types);
}

char *llk_design_to_text(const LlkDesign *design, const char *title)
{
    const LlkBoardFile file = {
        .title = (char *)title,
        .time_limit = design->time_limit,
        .types = design->types == LLK_TYPES_AUTOMATIC ? 0 : llk_design_count_types(design),
        .position = design->layout,
    };

    return llk_board_file_to_text(&file);
}

static gboolean read_number(const char *text, int least, int most, int *number)
{
    gint64 value = 0;

    if (!g_ascii_string_to_signed(text, 10, least, most, &value, NULL))
        return FALSE;
    *number = (int)value;
    return TRUE;
}

static gboolean read_row(const char *line, LlkPosition *layout)
{
    static const char signs[] = ".?X";
    static const LlkCell cells[] = {LLK_CELL_EMPTY, LLK_CELL_UNDEALT, LLK_CELL_STONE};
    int column = 0;

    if (layout->rows == LLK_MAX_SIDE)
        return FALSE;
    layout->rows++;
    for (; *line != '\0'; line++) {
        const char *sign = strchr(signs, *line);
        const LlkTrait trait = llk_trait_parse_letter(*line);

        if (*line == ' ')
            continue;
        if (trait != LLK_TRAIT_NONE && column > 0 && line[-1] == '?') {
            layout->traits[layout->rows][column] = (guint8)trait;
            continue;
        }
        if (sign == NULL || column == LLK_MAX_SIDE)
            return FALSE;
        layout->cells[layout->rows][++column] = cells[sign - signs];
    }
    if (layout->rows == 1)
        layout->columns = column;
    return column > 0 && column == layout->columns;
}

static gboolean read_line(const char *line, LlkDesign *design, char **title)
{
    if (*line == '\0' || *line == '#')
        return TRUE;
    if (g_str_has_prefix(line, "title:")) {
        g_free(*title);
        *title = llk_title_from_key_line(line);
        return TRUE;
    }
    if (g_str_has_prefix(line, "slide: "))
        return llk_slide_parse(line + strlen("slide: "), &design->layout.slide);
    if (g_str_has_prefix(line, "time: "))
        return read_number(line + strlen("time: "), 0, LLK_BOARD_FILE_MAX_SECONDS,
                           &design->time_limit);
    if (g_str_has_prefix(line, "types: "))
        return read_number(line + strlen("types: "), 1, LLK_N_TYPES, &design->types);
    return read_row(line, &design->layout);
}

gboolean llk_design_parse(const char *bytes, gsize length, LlkDesign *design, char **title,
                          GError **error)
{
    LlkDesign read = {.types = LLK_TYPES_AUTOMATIC, .time_limit = LLK_TIME_UNSET};
    g_autofree char *read_title = NULL;
    gboolean is_sound = length > 0 && length <= LLK_BOARD_FILE_MAX_BYTES &&
                        g_utf8_validate_len(bytes, length, NULL);
    g_autofree char *text = is_sound ? g_strndup(bytes, length) : g_strdup("");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; is_sound && *line != NULL; line++)
        is_sound = read_line(*line, &read, &read_title);
    if (!is_sound || read.layout.rows == 0) {
        g_set_error_literal(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_INVALID,
                            _("This board is damaged, and cannot be read."));
        return FALSE;
    }
    *design = read;
    if (title != NULL)
        *title = g_steal_pointer(&read_title);
    return TRUE;
}

LlkBoardFile *llk_design_to_file(const LlkDesign *design, const char *title)
{
    LlkBoardFile *file = g_new(LlkBoardFile, 1);

    *file = (LlkBoardFile){
        .title = g_strdup(title),
        .time_limit = design->time_limit,
        .types = llk_design_count_types(design),
        .position = design->layout,
        .warnings = g_ptr_array_new_with_free_func(g_free),
        .drawn = design->layout,
    };
    llk_slide_settle(&file->position, NULL);
    return file;
}
