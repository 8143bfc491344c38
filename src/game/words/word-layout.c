#include "game/words/word-layout.h"

#include "store/words/tile-text.h"

/* In pixels: the tiles' room in the default window, and what of a tile is not for text. */
#define ROOM_WIDTH 908.0
#define ROOM_HEIGHT 495.0
#define PADDING_WIDTH 16.0
#define PADDING_HEIGHT 12.0
#define LINE_HEIGHT 1.2

#define LEAST_FONT 14
/* Past this, a grid is judged by its shape alone. */
#define AMPLE_FONT 17
#define BEST_ASPECT 2.3
#define LEAST_ASPECT 1.4
#define COST_OF_HOLE 0.12
#define MAX_COLUMNS 8
#define MAX_NARROW_COLUMNS 4

/* In ems, and on the generous side. */
static double estimate_width(gunichar c)
{
    if (g_unichar_iszerowidth(c))
        return 0;
    if (g_unichar_iswide(c))
        return 1;
    if (c == ' ')
        return 0.35;
    return g_unichar_isupper(c) || c == 'm' || c == 'w' ? 0.85 : 0.62;
}

static int count_lines(const char *text, double line_width)
{
    double line = 0;
    double piece = 0; /* since the last place where a line may break */
    int lines = 1;

    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar c = g_utf8_get_char(text);
        const double width = estimate_width(c);

        if (g_unichar_iswide(c))
            piece = 0;
        if (c != ' ' && line + width > line_width) {
            piece = piece < line ? piece : 0;
            line = piece;
            lines++;
        }
        line += width;
        piece = c == ' ' || g_unichar_iswide(c) ? 0 : piece + width;
    }
    return lines;
}

static int count_rows(GStrv texts, int columns)
{
    return ((int)g_strv_length(texts) + columns - 1) / columns;
}

static int estimate_font(GStrv texts, int columns)
{
    const double width = ROOM_WIDTH / columns - PADDING_WIDTH;
    const double height = ROOM_HEIGHT / count_rows(texts, columns) - PADDING_HEIGHT;
    int font = AMPLE_FONT;

    for (; *texts != NULL; texts++)
        while (font > 1 && count_lines(*texts, width / font) * LINE_HEIGHT * font > height)
            font--;
    return font;
}

static int choose_columns(GStrv texts)
{
    const int tiles = (int)g_strv_length(texts);
    double best_score = -G_MAXDOUBLE;
    int best = 2;

    for (int columns = 2; columns <= MAX_COLUMNS; columns++) {
        const int rows = count_rows(texts, columns);
        const double aspect = ROOM_WIDTH / columns / (ROOM_HEIGHT / rows);
        const double oddness = MAX(aspect / BEST_ASPECT, BEST_ASPECT / aspect);
        const double score =
            4 * estimate_font(texts, columns) - oddness - COST_OF_HOLE * (rows * columns - tiles);

        if (aspect >= LEAST_ASPECT && score > best_score) {
            best_score = score;
            best = columns;
        }
    }
    return best;
}

gboolean llk_word_layout_fits(const LlkWords *words)
{
    g_auto(GStrv) texts = llk_tile_text_list(words);

    return estimate_font(texts, choose_columns(texts)) >= LEAST_FONT;
}

static void lay_out(int pairs, int columns, LlkPosition *layout)
{
    const int rows = (LLK_N_SIDES * pairs + columns - 1) / columns;
    const int holes = rows * columns - LLK_N_SIDES * pairs;

    llk_position_init(layout, rows, columns, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    /* The corners go first, so that the shape stays even. */
    for (int i = 0; i < holes; i++)
        llk_position_set(layout,
                         (LlkSpot){i % 4 < 2 ? rows : 1, i % 2 == 0 ? columns - i / 4 : 1 + i / 4},
                         LLK_CELL_EMPTY);
}

void llk_word_layout_make(const LlkWords *words, LlkPosition *layout)
{
    g_return_if_fail(llk_words_count(words) >= 1 &&
                     llk_words_count(words) <= LLK_WORDS_MAX_ON_BOARD);

    g_auto(GStrv) texts = llk_tile_text_list(words);

    lay_out(llk_words_count(words), choose_columns(texts), layout);
}

void llk_word_layout_make_narrow(int pairs, LlkPosition *layout)
{
    lay_out(pairs, CLAMP((pairs + 2) / 3 + 1, 2, MAX_NARROW_COLUMNS), layout);
}
