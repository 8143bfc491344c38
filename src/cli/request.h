#pragma once

#include "core/position.h"
#include "core/random.h"
#include "store/words/word-file.h"

typedef enum {
    LLK_TAKES_FILE = 1 << 0,
    LLK_TAKES_SHAPE = 1 << 1, /* --size, --layout, --types and --slide */
    LLK_TAKES_SEED = 1 << 2,  /* --seed and --solution */
    LLK_TAKES_TIME_LIMIT = 1 << 3,
    LLK_TAKES_CHALLENGE = 1 << 4, /* the file is one, rather than a board */
    LLK_TAKES_WORDS = 1 << 5,     /* the file is a word list; --columns and --encoding */
} LlkTakes;

/* A command's arguments, checked, with their defaults filled in. */
typedef struct {
    char *help; /* the text to print instead of running, or NULL */
    char *path; /* FILE or --layout, or NULL */
    int rows;
    int columns;
    int types; /* 0 when not given */
    gboolean has_slide;
    LlkSlide slide;
    LlkRandom random;
    gboolean wants_solution;
    int time_limit_ms;
    LlkWordChoices word_choices;
} LlkRequest;

void llk_request_clear(LlkRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkRequest, llk_request_clear)

/* `arguments` starts with the command's name. `summary` and `example` go into the help. */
gboolean llk_request_parse(LlkRequest *request, LlkTakes takes, const char *summary,
                           const char *example, char **arguments, GError **error);
