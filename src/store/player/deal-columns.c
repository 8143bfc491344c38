#include "store/player/deal-columns.h"

#include "core/packing.h"
#include "core/slide.h"

#define KEY_LENGTH 32

static char *pack_and_free(GBytes *bytes)
{
    char *text = llk_pack_text(bytes);

    g_bytes_unref(bytes);
    return text;
}

void llk_deal_columns_write(LlkDatabase *db, sqlite3_stmt *query, const LlkSetup *setup,
                            const LlkStep *deal)
{
    const LlkPosition *board = &deal->position;
    g_autofree char *cells = pack_and_free(llk_pack_cells(board));
    g_autofree char *proof =
        deal->proof != NULL ? pack_and_free(llk_pack_pairs(deal->proof)) : NULL;
    g_autofree char *title = setup->title != NULL ? g_utf8_make_valid(setup->title, -1) : NULL;
    g_autofree char *words = setup->words != NULL ? g_utf8_make_valid(setup->words, -1) : NULL;

    llk_database_bind_last(db, query, "iisiiiiiiiissiisss", setup->time_limit,
                           setup->relaxed != FALSE, setup->name, setup->round,
                           setup->won_before != FALSE, setup->first_types, setup->first_time_limit,
                           setup->slides != FALSE, setup->run_score,
                           setup->run_is_unranked != FALSE, setup->late != FALSE, title, words,
                           board->rows, board->columns, llk_slide_name(board->slide), cells, proof);
    llk_database_step(db, query);
}

static LlkLog *read_deal(LlkRow *row, int time_limit)
{
    const int rows = llk_row_int(row, 1, LLK_MAX_SIDE);
    const int columns = llk_row_int(row, 1, LLK_MAX_SIDE);
    LlkSlide slide = LLK_SLIDE_NONE;
    LlkPosition deal;

    if (!llk_slide_parse(llk_row_text(row), &slide))
        return NULL;
    llk_position_init(&deal, rows, columns, slide, LLK_CELL_EMPTY);

    g_autoptr(GBytes) cells = llk_unpack_text(llk_row_text(row));
    if (row->damaged || cells == NULL || !llk_unpack_cells(cells, &deal) ||
        llk_position_count_tiles(&deal) == 0)
        return NULL;

    /* The game can do without its proof. */
    g_autoptr(GBytes) pairs = llk_unpack_text(llk_row_text(row));
    g_autoptr(GArray) proof = pairs != NULL ? llk_unpack_pairs(pairs) : NULL;
    return llk_log_new(&deal, proof, time_limit);
}

LlkLog *llk_deal_columns_read(LlkRow *row, LlkSetup *setup)
{
    setup->time_limit = llk_row_int(row, 0, LLK_MAX_TIME_LIMIT);
    setup->relaxed = llk_row_int(row, 0, 1);
    llk_row_copy_text(row, setup->name, sizeof setup->name);
    setup->round = llk_row_int(row, 0, LLK_MAX_ROUND);
    setup->won_before = llk_row_int(row, 0, 1);
    setup->first_types = llk_row_int(row, 0, LLK_N_TYPES);
    setup->first_time_limit = llk_row_int(row, 0, LLK_MAX_TIME_LIMIT);
    setup->slides = llk_row_int(row, 0, 1);
    setup->run_score = llk_row_int(row, 0, G_MAXINT / 2);
    setup->run_is_unranked = llk_row_int(row, 0, 1);
    setup->late = llk_row_int(row, 0, 1);
    setup->title = g_strdup(llk_row_optional_text(row));
    setup->words = g_strdup(llk_row_optional_text(row));
    return read_deal(row, llk_setup_get_countdown(setup));
}

char *llk_deal_key(const LlkPosition *deal)
{
    g_autoptr(GBytes) cells = llk_pack_cells(deal);
    g_autofree char *packed = llk_pack_text(cells);
    g_autofree char *text = g_strdup_printf("%d %d %s %s", deal->rows, deal->columns,
                                            llk_slide_name(deal->slide), packed);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    return g_strndup(sum, KEY_LENGTH);
}
