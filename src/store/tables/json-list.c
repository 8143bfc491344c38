#include "store/tables/json-list.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>
#include <string.h>

#include "store/boards/messages.h"
#include "store/json-syntax.h"
#include "store/tables/tab-text.h"
#include "store/words/column-names.h"

#define SPACE " \t\r\n"
#define MAX_NESTING 32
/* json-glib takes over a hundred bytes for each. */
#define MAX_VALUES 1000000
/* Under a word there are a few senses, and under a topic more words than this. */
#define USUAL_SENSES 4

typedef struct {
    LlkTabText table;
    GPtrArray *paths; /* of the keys that lead to each column */
    LlkTabText header;
} List;

static void list_clear(List *list)
{
    llk_tab_text_clear(&list->table);
    llk_tab_text_clear(&list->header);
    g_ptr_array_unref(list->paths);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(List, list_clear)

/* In the file's order. */
#define FOR_EACH_MEMBER(node, iter, key, value)                                                    \
    for (json_object_iter_init_ordered(&(iter), json_node_get_object(node));                       \
         json_object_iter_next_ordered(&(iter), &(key), &(value));)

static guint count_elements(JsonNode *node)
{
    return JSON_NODE_HOLDS_ARRAY(node) ? json_array_get_length(json_node_get_array(node)) : 0;
}

static JsonNode *get_element(JsonNode *array, guint index)
{
    return json_array_get_element(json_node_get_array(array), index);
}

static guint count_members(JsonNode *node)
{
    return JSON_NODE_HOLDS_OBJECT(node) ? json_object_get_size(json_node_get_object(node)) : 0;
}

static const char *get_first_key(JsonNode *node)
{
    JsonObjectIter iter;
    const char *key = NULL;
    JsonNode *value = NULL;

    if (count_members(node) == 0)
        return NULL;
    json_object_iter_init_ordered(&iter, json_node_get_object(node));
    json_object_iter_next_ordered(&iter, &key, &value);
    return key;
}

/* An array of objects or of arrays. */
static gboolean is_table(JsonNode *node)
{
    return count_elements(node) > 0 && (JSON_NODE_HOLDS_OBJECT(get_element(node, 0)) ||
                                        JSON_NODE_HOLDS_ARRAY(get_element(node, 0)));
}

static gboolean is_among(const char *key, const char *const *names)
{
    g_autofree char *lower = g_ascii_strdown(key, -1);

    return g_strv_contains(names, lower);
}

/* A vague key, such as "text" or "cn", is named along with the one that it stands under. */
static int find_column(List *list, const char *path, const char *outer, const char *key)
{
    guint column = 0;

    if (g_ptr_array_find_with_equal_func(list->paths, path, g_str_equal, &column))
        return (int)column;
    if (list->paths->len == LLK_TAB_TEXT_MAX_COLUMNS)
        return -1;

    g_autofree char *name = outer == NULL || llk_column_name_read(key).is_telling
                                ? g_strdup(key)
                                : g_strconcat(outer, " ", key, NULL);

    llk_tab_text_add(&list->header, (int)list->paths->len, name);
    g_ptr_array_add(list->paths, g_strdup(path));
    return (int)list->paths->len - 1;
}

/* All the text in a value, as the senses of one cell. */
static void add_to_cell(List *list, int column, JsonNode *node)
{
    JsonObjectIter iter;
    const char *key = NULL;
    JsonNode *value = NULL;

    if (JSON_NODE_HOLDS_OBJECT(node)) {
        FOR_EACH_MEMBER(node, iter, key, value)
        add_to_cell(list, column, value);
    } else if (JSON_NODE_HOLDS_ARRAY(node)) {
        for (guint i = 0; i < count_elements(node); i++)
            add_to_cell(list, column, get_element(node, i));
    } else if (json_node_get_value_type(node) == G_TYPE_STRING) {
        llk_tab_text_add(&list->table, column, json_node_get_string(node));
    } else if (JSON_NODE_HOLDS_VALUE(node)) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];

        llk_tab_text_add(
            &list->table, column,
            json_node_get_value_type(node) == G_TYPE_BOOLEAN
                ? (json_node_get_boolean(node) ? "true" : "false")
                : g_ascii_formatd(digits, sizeof digits, "%.15g", json_node_get_double(node)));
    }
}

/* Each key at any depth is a column. */
static void add_fields(List *list, GString *path, const char *outer, const char *name,
                       JsonNode *node)
{
    const gsize length = path->len;
    JsonObjectIter iter;
    const char *key = NULL;
    JsonNode *value = NULL;

    if (JSON_NODE_HOLDS_OBJECT(node)) {
        FOR_EACH_MEMBER(node, iter, key, value)
        {
            g_string_append(g_string_append_c(path, '/'), key);
            add_fields(list, path, length > 0 ? name : NULL, key, value);
            g_string_truncate(path, length);
        }
    } else if (JSON_NODE_HOLDS_ARRAY(node)) {
        for (guint i = 0; i < count_elements(node); i++)
            add_fields(list, path, outer, name, get_element(node, i));
    } else if (JSON_NODE_HOLDS_VALUE(node)) {
        add_to_cell(list, find_column(list, path->str, outer, name), node);
    }
}

/* `word` is the key that the record stands under, or NULL. */
static void add_record(List *list, const char *word, JsonNode *record)
{
    g_autoptr(GString) path = g_string_new(NULL);

    if (word != NULL)
        llk_tab_text_add(&list->table, find_column(list, "word", NULL, "word"), word);
    add_fields(list, path, NULL, "meaning", record);
    llk_tab_text_end_row(&list->table);
}

static void add_row(List *list, JsonNode *row)
{
    for (guint i = 0; i < count_elements(row); i++)
        add_to_cell(list, (int)MIN(i, LLK_TAB_TEXT_MAX_COLUMNS), get_element(row, i));
    if (!JSON_NODE_HOLDS_ARRAY(row))
        add_to_cell(list, 0, row);
    llk_tab_text_end_row(&list->table);
}

/* The member of a file or a lesson that says by its name that it holds the entries. */
static JsonNode *find_named_entries(JsonNode *object)
{
    static const char *const names[] = {"words", "wordlist",   "word_list", "vocabulary", "vocab",
                                        "cards", "flashcards", "terms",     "entries",    "items",
                                        "list",  "data",       "单词",      "词汇",       NULL};
    JsonObjectIter iter;
    const char *key = NULL;
    JsonNode *value = NULL;

    FOR_EACH_MEMBER(object, iter, key, value)
    if ((is_table(value) || count_members(value) > 0) && is_among(key, names))
        return value;
    return NULL;
}

typedef struct {
    guint objects;
    guint records; /* the objects that share a key with the first */
    guint tables;
    guint table_rows;
    guint numbered; /* keys such as "Unit 1" */
} Census;

static Census take_census(JsonNode *object)
{
    Census census = {0};
    const char *shared = NULL;
    JsonObjectIter iter;
    const char *key = NULL;
    JsonNode *value = NULL;

    FOR_EACH_MEMBER(object, iter, key, value)
    {
        if (count_members(value) > 0) {
            shared = shared != NULL ? shared : get_first_key(value);
            census.objects++;
            census.records += json_object_has_member(json_node_get_object(value), shared) ? 1 : 0;
        } else if (is_table(value)) {
            census.tables++;
            census.table_rows += count_elements(value);
        }
        census.numbered += strpbrk(key, "0123456789") != NULL;
    }
    return census;
}

static void add_entries(List *list, JsonNode *node);

/* Its keys are words, or else the names of groups and of facts about the file. */
static void add_members(List *list, JsonNode *object)
{
    static const char *const about[] = {"meta", "metadata", "info", "settings", NULL};
    const Census census = take_census(object);
    const guint size = count_members(object);
    const gboolean is_numbered = census.numbered * 2 > size;
    const gboolean has_records = census.records > 1 && census.records * 2 > size;
    const gboolean has_senses = census.tables > 2 && census.tables * 2 > size && !is_numbered &&
                                census.table_rows < census.tables * USUAL_SENSES;
    JsonNode *named = has_records || has_senses ? NULL : find_named_entries(object);
    JsonObjectIter iter;
    const char *key = NULL;
    JsonNode *value = NULL;

    if (named != NULL) {
        add_entries(list, named);
        return;
    }
    FOR_EACH_MEMBER(object, iter, key, value)
    {
        if (census.objects + census.tables == 0) {
            llk_tab_text_add(&list->table, 0, key);
            add_to_cell(list, 1, value);
            llk_tab_text_end_row(&list->table);
        } else if (has_records && count_members(value) > 0 && find_named_entries(value) != NULL) {
            add_entries(list, find_named_entries(value));
        } else if (has_records || has_senses) {
            add_record(list, is_numbered && count_members(value) > 1 ? NULL : key, value);
        } else if (census.tables > 0 ? is_table(value) : !is_among(key, about)) {
            add_entries(list, value);
        }
    }
}

/* As in [{"cat": "猫"}, {"dog": "狗"}]. */
static gboolean has_words_for_keys(JsonNode *array)
{
    return count_elements(array) > 1 && count_members(get_element(array, 0)) == 1 &&
           count_members(get_element(array, 1)) == 1 &&
           !g_str_equal(get_first_key(get_element(array, 0)), get_first_key(get_element(array, 1)));
}

static void add_entries(List *list, JsonNode *node)
{
    const gboolean is_map = has_words_for_keys(node);

    if (JSON_NODE_HOLDS_OBJECT(node))
        add_members(list, node);
    for (guint i = 0; i < count_elements(node); i++) {
        JsonNode *entry = get_element(node, i);

        if (is_table(entry) || (is_map && JSON_NODE_HOLDS_OBJECT(entry)))
            add_entries(list, entry);
        else if (!JSON_NODE_HOLDS_OBJECT(entry))
            add_row(list, entry);
        else if (find_named_entries(entry) != NULL && is_table(find_named_entries(entry)))
            add_entries(list, find_named_entries(entry));
        else
            add_record(list, NULL, entry);
    }
}

gboolean llk_json_list_detect(const char *text)
{
    const char *key = text + strspn(text, "[" SPACE);

    if (*key == '{')
        key += 1 + strspn(key + 1, SPACE);
    return *key == '"' && text + strspn(text, SPACE) < key;
}

static gsize count_any(const char *text, const char *characters)
{
    gsize count = 0;

    for (; (text = strpbrk(text, characters)) != NULL; text++)
        count++;
    return count;
}

gboolean llk_json_list_is_mostly_numbers(const char *text)
{
    const gsize strings = count_any(text, "\"") / 2;

    return count_any(text, "0123456789") > strings && count_any(text, ",") > strings;
}

static JsonNode *refuse_at(const char *text, const char *fault, GError **error)
{
    int line = 1;

    for (; text < fault; text++)
        line += *text == '\n';
    llk_refuse(
        error, line,
        _("The JSON has a mistake here. Look for a missing or spare comma, quote or bracket."));
    return NULL;
}

/* Several values in a row become an array. */
static JsonNode *parse(const char *text, GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(JsonArray) values = json_array_new();
    const char *end = text + strlen(text);

    if (count_any(text, ",[{\n") > MAX_VALUES) {
        llk_tab_text_refuse(error);
        return NULL;
    }
    for (const char *at = text; at < end;) {
        const char *start = at;

        if (strchr("[{", at[strspn(at, SPACE)]) == NULL ||
            !llk_json_skip_value(&at, end, MAX_NESTING) ||
            !json_parser_load_from_data(parser, start, at - start, NULL))
            return refuse_at(text, at, error);
        json_array_add_element(values, json_node_copy(json_parser_get_root(parser)));
    }
    return json_array_get_length(values) == 1 ? json_array_dup_element(values, 0)
                                              : json_node_init_array(json_node_alloc(), values);
}

char *llk_json_list_read(const char *text, GError **error)
{
    g_autoptr(JsonNode) root = parse(text, error);
    g_auto(List) list = {.paths = g_ptr_array_new_with_free_func(g_free)};

    if (root == NULL)
        return NULL;
    add_entries(&list, root);
    llk_tab_text_end_row(&list.header);

    g_autofree char *rows = llk_tab_text_finish(&list.table, error);
    g_autofree char *header = llk_tab_text_finish(&list.header, NULL);

    if (rows == NULL || list.paths->len < 2)
        return g_steal_pointer(&rows);
    return g_strconcat("#columns:", header, rows, NULL);
}
