#include "store/boards/board-file.h"

#include "core/slide.h"

G_DEFINE_QUARK(llk_board_file_error, llk_board_file_error)

void llk_board_file_free(LlkBoardFile *file)
{
    if (file == NULL)
        return;
    g_free(file->title);
    g_clear_pointer(&file->warnings, g_ptr_array_unref);
    g_free(file);
}

char *llk_board_file_list_slides(void)
{
    const char *names[LLK_N_SLIDES + 1] = {NULL};

    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++)
        names[slide] = llk_slide_name(slide);
    return g_strjoinv(", ", (char **)names);
}
