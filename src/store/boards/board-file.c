#include "store/boards/board-file.h"

#include "core/deal.h"
#include "core/slide.h"

G_DEFINE_QUARK(llk_board_file_error, llk_board_file_error)

void llk_board_file_free(LlkBoardFile *file)
{
    if (file == NULL)
        return;
    g_free(file->title);
    g_free(file->words);
    g_clear_pointer(&file->warnings, g_ptr_array_unref);
    g_free(file);
}

gboolean llk_board_file_could_be_shape(const LlkBoardFile *file)
{
    g_return_val_if_fail(file != NULL, FALSE);

    const int tiles = llk_position_count_tiles(&file->drawn);

    for (int type = 1; type <= LLK_N_TYPES; type++)
        if (llk_position_count(&file->position, (LlkCell)type) == tiles)
            return TRUE;
    return FALSE;
}

static void undeal(LlkPosition *position)
{
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        if (llk_cell_is_tile(llk_position_get(position, spot)))
            llk_position_set(position, spot, LLK_CELL_UNDEALT);
    }
}

void llk_board_file_make_shape(LlkBoardFile *file)
{
    g_return_if_fail(llk_board_file_could_be_shape(file));

    g_clear_pointer(&file->words, g_free);
    undeal(&file->drawn);
    undeal(&file->position);
    file->types = llk_deal_default_types(&file->position);
}

char *llk_board_file_list_slides(void)
{
    const char *names[LLK_N_SLIDES + 1] = {NULL};

    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++)
        names[slide] = llk_slide_name(slide);
    return g_strjoinv(", ", (char **)names);
}
