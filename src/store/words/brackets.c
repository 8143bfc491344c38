#include "store/words/brackets.h"

/* With these limits, a line of stray brackets takes linear time. */
#define MAX_DEPTH 3
#define MAX_BYTES 400

static int measure_step(const char *at)
{
    if ((guchar)*at < 0x80)
        return (*at == '(' || *at == '[' || *at == '{') - (*at == ')' || *at == ']' || *at == '}');

    const gunichar c = g_utf8_get_char(at);
    const GUnicodeType type = g_unichar_type(c);

    /* Unicode counts German's low quotes as opening, and nothing as closing them. */
    return (type == G_UNICODE_OPEN_PUNCTUATION && c != U'‚' && c != U'„') -
           (type == G_UNICODE_CLOSE_PUNCTUATION);
}

const char *llk_brackets_skip(const char *at)
{
    const char *start = at;
    int depth = 0;

    do {
        depth += measure_step(at);
        if (*at == '\0' || *at == '\t' || depth > MAX_DEPTH || at - start > MAX_BYTES ||
            (at == start && depth <= 0))
            return NULL;
        at = g_utf8_next_char(at);
    } while (depth > 0);
    return at;
}
