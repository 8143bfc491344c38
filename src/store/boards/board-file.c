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

LlkBoardFile *llk_board_file_read(GInputStream *stream, GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(G_IS_INPUT_STREAM(stream), NULL);

    /* One byte more than the limit shows that the file is past it. */
    const gsize capacity = LLK_BOARD_FILE_MAX_BYTES + 1;
    g_autofree char *bytes = g_malloc(capacity);
    gsize length = 0;

    if (!g_input_stream_read_all(stream, bytes, capacity, &length, cancellable, error))
        return NULL;
    return llk_board_file_parse(bytes, length, error);
}

char *llk_board_file_list_slides(void)
{
    const char *names[LLK_N_SLIDES + 1] = {NULL};

    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++)
        names[slide] = llk_slide_name(slide);
    return g_strjoinv(", ", (char **)names);
}
