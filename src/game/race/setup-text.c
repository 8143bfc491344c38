#include <string.h>

#include "core/move.h"
#include "core/packing.h"
#include "game/race/pace.h"
#include "game/race/setup.h"

/* race-1 ROWS COLUMNS SLIDE CELLS PROOF MARKS SEED STRENGTH [words,WORDS[,TITLE]], then for
 * each seat KIND,PICTURE,HEAD-START,PACE,NAME. See docs/reference/protocol.md. */
#define SIGNATURE "race-1"
#define WORD_PAIRS_PREFIX "words,"

enum {
    WORD_ROWS = 1,
    WORD_COLUMNS,
    WORD_SLIDE,
    WORD_CELLS,
    WORD_PROOF,
    WORD_MARKS,
    WORD_SEED,
    WORD_STRENGTH,
    WORD_SEATS
};
enum {
    FIELD_KIND,
    FIELD_PICTURE,
    FIELD_HEAD_START,
    FIELD_PACE,
    FIELD_NAME,
    N_FIELDS
};

static const char *const seat_kinds[] = {"person", "computer", "ghost"};

/* Takes over `bytes`. */
static void append_packed(GString *text, GBytes *bytes)
{
    g_autofree char *packed = llk_pack_text(bytes);

    g_string_append_printf(text, " %s", packed);
    g_bytes_unref(bytes);
}

char *llk_race_setup_format(const LlkRaceSetup *setup)
{
    const LlkPosition *deal = &setup->deal;
    GString *text = g_string_new(SIGNATURE);

    g_string_append_printf(text, " %d %d %s", deal->rows, deal->columns,
                           llk_slide_name(deal->slide));
    append_packed(text, llk_pack_cells(deal));
    append_packed(text, llk_pack_pairs(setup->proof));
    append_packed(text, g_bytes_new(&setup->marks.of_type[1], LLK_N_TYPES));
    g_string_append_printf(text, " %" G_GUINT64_FORMAT " %s", setup->seed,
                           llk_strength_nick(setup->strength));
    if (setup->words != NULL) {
        g_autofree char *words =
            g_base64_encode((const guchar *)setup->words, strlen(setup->words));

        g_string_append_printf(text, " " WORD_PAIRS_PREFIX "%s", words);
    }
    if (setup->list.kind != LLK_RACE_THING_NONE) {
        g_autofree char *title =
            g_base64_encode((const guchar *)setup->list.title, strlen(setup->list.title));

        g_string_append_printf(text, ",%s", title);
    }
    for (int i = 0; i < setup->n_seats; i++) {
        const LlkSeat *seat = &setup->seats[i];
        g_autofree char *name = g_base64_encode((const guchar *)seat->name, strlen(seat->name));

        g_string_append_printf(text, " %s,%d,%d,%d,%s", seat_kinds[seat->kind], seat->picture,
                               seat->head_start_ms, seat->pace, name);
    }
    return g_string_free(text, FALSE);
}

static gboolean parse_int(const char *word, int min, int max, int *value)
{
    gint64 number = 0;

    if (!g_ascii_string_to_signed(word, 10, min, max, &number, NULL))
        return FALSE;
    *value = (int)number;
    return TRUE;
}

static gboolean parse_deal(char **words, LlkPosition *deal)
{
    g_autoptr(GBytes) cells = llk_unpack_text(words[WORD_CELLS]);
    LlkSlide slide = LLK_SLIDE_NONE;
    int rows = 0;
    int columns = 0;

    if (cells == NULL || !parse_int(words[WORD_ROWS], 1, LLK_MAX_SIDE, &rows) ||
        !parse_int(words[WORD_COLUMNS], 1, LLK_MAX_SIDE, &columns) ||
        !llk_slide_parse(words[WORD_SLIDE], &slide))
        return FALSE;
    llk_position_init(deal, rows, columns, slide, LLK_CELL_EMPTY);
    return llk_unpack_cells(cells, deal);
}

static gboolean parse_proof(const char *word, LlkRaceSetup *setup)
{
    g_autoptr(GBytes) bytes = llk_unpack_text(word);
    LlkPosition position = setup->deal;

    setup->proof = bytes != NULL ? llk_unpack_pairs(bytes) : NULL;
    if (setup->proof == NULL || setup->proof->len == 0)
        return FALSE;
    for (guint i = 0; i < setup->proof->len; i++)
        if (llk_move_play(&position, g_array_index(setup->proof, LlkPair, i), NULL) !=
            LLK_MOVE_LEGAL)
            return FALSE;
    return llk_position_count_tiles(&position) == 0;
}

static gboolean parse_marks(const char *word, LlkItemMarks *marks)
{
    g_autoptr(GBytes) bytes = llk_unpack_text(word);

    if (bytes == NULL || g_bytes_get_size(bytes) != LLK_N_TYPES)
        return FALSE;

    const guint8 *items = g_bytes_get_data(bytes, NULL);
    for (int i = 0; i < LLK_N_TYPES; i++) {
        if (items[i] >= LLK_N_ITEMS)
            return FALSE;
        marks->of_type[i + 1] = items[i];
    }
    return TRUE;
}

static gboolean parse_strength(const char *word, LlkStrength *strength)
{
    for (int i = 0; i < LLK_N_STRENGTHS; i++) {
        *strength = (LlkStrength)i;
        if (g_str_equal(word, llk_strength_nick(*strength)))
            return TRUE;
    }
    return FALSE;
}

static gboolean parse_seat_kind(const char *word, LlkSeatKind *kind)
{
    for (gsize i = 0; i < G_N_ELEMENTS(seat_kinds); i++) {
        *kind = (LlkSeatKind)i;
        if (g_str_equal(word, seat_kinds[i]))
            return TRUE;
    }
    return FALSE;
}

static gboolean parse_name(const char *word, LlkSeat *seat)
{
    g_autoptr(GBytes) bytes = llk_unpack_text(word);

    if (bytes == NULL)
        return *word == '\0';

    g_autofree char *name = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    llk_seat_set_name(seat, name);
    return TRUE;
}

static gboolean parse_seat(const char *word, LlkRaceSetup *setup)
{
    g_auto(GStrv) fields = g_strsplit(word, ",", N_FIELDS);
    LlkSeat seat = {0};

    return g_strv_length(fields) == N_FIELDS && parse_seat_kind(fields[FIELD_KIND], &seat.kind) &&
           parse_int(fields[FIELD_PICTURE], 1, LLK_N_TYPES, &seat.picture) &&
           parse_int(fields[FIELD_HEAD_START], 0, LLK_MAX_HEAD_START_MS, &seat.head_start_ms) &&
           parse_int(fields[FIELD_PACE], 0, LLK_MAX_PACE, &seat.pace) &&
           parse_name(fields[FIELD_NAME], &seat) &&
           llk_race_setup_add_seat(setup, &seat) != LLK_NO_SEAT;
}

static gboolean parse_word_pairs(const char *word, LlkRaceSetup *setup)
{
    g_autoptr(GBytes) bytes = llk_unpack_text(word);

    if (bytes == NULL)
        return FALSE;

    const LlkItemMarks marks = setup->marks;
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    /* Marks that had to be changed would make this another race than its sender's. */
    return text != NULL && strlen(text) == g_bytes_get_size(bytes) &&
           llk_race_setup_set_words(setup, text) &&
           memcmp(&marks, &setup->marks, sizeof marks) == 0;
}

static gboolean parse_list_title(const char *field, LlkRaceSetup *setup)
{
    g_autoptr(GBytes) bytes = llk_unpack_text(field);

    if (bytes == NULL)
        return FALSE;

    g_autofree char *title = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    llk_race_setup_name_list(setup, title);
    return TRUE;
}

static gboolean parse_list(const char *word, LlkRaceSetup *setup)
{
    g_auto(GStrv) fields = g_strsplit(word, ",", 2);

    return fields[0] != NULL && parse_word_pairs(fields[0], setup) &&
           (fields[1] == NULL || parse_list_title(fields[1], setup));
}

static gboolean parse_words(char **words, LlkRaceSetup *setup)
{
    if (g_strv_length(words) <= WORD_SEATS || !g_str_equal(words[0], SIGNATURE) ||
        !parse_deal(words, &setup->deal) || !parse_proof(words[WORD_PROOF], setup) ||
        !parse_marks(words[WORD_MARKS], &setup->marks) ||
        !g_ascii_string_to_unsigned(words[WORD_SEED], 10, 0, G_MAXUINT64, &setup->seed, NULL) ||
        !parse_strength(words[WORD_STRENGTH], &setup->strength))
        return FALSE;

    char **next = &words[WORD_SEATS];

    if (g_str_has_prefix(*next, WORD_PAIRS_PREFIX) &&
        !parse_list(*next++ + strlen(WORD_PAIRS_PREFIX), setup))
        return FALSE;
    for (; *next != NULL; next++)
        if (!parse_seat(*next, setup))
            return FALSE;
    return setup->n_seats > 0;
}

LlkRaceSetup *llk_race_setup_parse(const char *text)
{
    if (strlen(text) > LLK_MAX_SETUP_TEXT)
        return NULL;

    g_auto(GStrv) words = g_strsplit(text, " ", WORD_SEATS + LLK_MAX_SEATS + 2);
    LlkRaceSetup *setup = g_new0(LlkRaceSetup, 1);

    if (parse_words(words, setup))
        return setup;
    llk_race_setup_free(setup);
    return NULL;
}
