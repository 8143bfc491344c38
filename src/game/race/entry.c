#include "game/race/entry.h"

#include <string.h>

#include "game/race/setup.h"

static const char *const names[] = {
    [LLK_ENTRY_COMMAND] = "play",    [LLK_ENTRY_ATTACK] = "attack", [LLK_ENTRY_MISS] = "miss",
    [LLK_ENTRY_FINISH] = "finish",   [LLK_ENTRY_RETIRE] = "retire", [LLK_ENTRY_REMOVE] = "remove",
    [LLK_ENTRY_RESTORE] = "restore",
};

void llk_entry_clear(LlkEntry *entry)
{
    llk_command_clear(&entry->command);
}

char *llk_entry_format(const LlkEntry *entry)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%d %s", entry->seat, names[entry->kind]);
    if (entry->kind == LLK_ENTRY_COMMAND) {
        g_autofree char *command = llk_command_format(&entry->command);

        g_string_append_printf(text, " %s", command);
    } else if (entry->kind == LLK_ENTRY_ATTACK) {
        g_string_append_printf(text, " %" G_GINT64_FORMAT, entry->time_ms);
    } else if (entry->kind == LLK_ENTRY_RETIRE || entry->kind == LLK_ENTRY_REMOVE) {
        g_string_append_printf(text, " %d", entry->n_commands);
    }
    return g_string_free(text, FALSE);
}

static gboolean parse_number(const char *word, gint64 max, gint64 *number)
{
    return word != NULL && g_ascii_string_to_signed(word, 10, 0, max, number, NULL);
}

static gboolean parse_int(const char *word, int max, int *value)
{
    gint64 number = 0;
    const gboolean valid = parse_number(word, max, &number);

    *value = (int)number;
    return valid;
}

/* `rest` is NULL when the line has ended. */
static gboolean parse_rest(const char *rest, LlkEntry *entry)
{
    switch (entry->kind) {
    case LLK_ENTRY_COMMAND:
        return rest != NULL && llk_command_parse(rest, &entry->command);
    case LLK_ENTRY_ATTACK:
        return parse_number(rest, LLK_MAX_TIME_MS, &entry->time_ms);
    case LLK_ENTRY_RETIRE:
    case LLK_ENTRY_REMOVE:
        return parse_int(rest, G_MAXINT, &entry->n_commands);
    default:
        return rest == NULL;
    }
}

gboolean llk_entry_parse(const char *text, LlkEntry *entry)
{
    *entry = (LlkEntry){0};
    if (strlen(text) > LLK_MAX_ENTRY_TEXT)
        return FALSE;

    g_auto(GStrv) words = g_strsplit(text, " ", 3);

    if (g_strv_length(words) < 2 || !parse_int(words[0], LLK_MAX_SEATS - 1, &entry->seat))
        return FALSE;
    for (gsize kind = 0; kind < G_N_ELEMENTS(names); kind++) {
        entry->kind = (LlkEntryKind)kind;
        if (g_str_equal(words[1], names[kind]))
            return parse_rest(words[2], entry);
    }
    return FALSE;
}
