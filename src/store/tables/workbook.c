#include "store/tables/workbook.h"

#include <string.h>

#include "store/tables/number-format.h"
#include "store/tables/package.h"
#include "store/tables/tab-text.h"

#define MAX_SHEETS 100
#define MAX_ROW_NUMBER 1048576

struct LlkWorkbook {
    LlkPackage package;
    GHashTable *parts; /* from a relation's id, and from its kind, to its part's path */
    GPtrArray *sheet_names;
    GPtrArray *sheet_paths;
    GStringChunk *storage;
    GPtrArray *strings;  /* shared between cells, and kept in `storage` */
    GByteArray *formats; /* an LlkNumberFormat for each style */
    gboolean is_from_1904;
};

void llk_workbook_free(LlkWorkbook *self)
{
    g_hash_table_unref(self->parts);
    g_ptr_array_unref(self->sheet_names);
    g_ptr_array_unref(self->sheet_paths);
    g_string_chunk_free(self->storage);
    g_ptr_array_unref(self->strings);
    g_byte_array_unref(self->formats);
    g_free(self);
}

typedef struct {
    GHashTable *parts;
    const char *folder;
} Relations;

static void start_relation(const char *name, LlkElement *element, gpointer data)
{
    const Relations *relations = data;
    g_autofree char *id = llk_element_dup(element, "Id");
    g_autofree char *type = llk_element_dup(element, "Type");
    g_autofree char *target = llk_element_dup(element, "Target");
    const char *kind = type != NULL ? strrchr(type, '/') : NULL;

    if (id == NULL || kind == NULL || target == NULL)
        return;

    char *path = g_canonicalize_filename(target, relations->folder);

    if (g_str_equal(kind, "/worksheet"))
        g_hash_table_insert(relations->parts, g_steal_pointer(&id), path);
    else
        g_hash_table_insert(relations->parts, g_strdup(kind), path);
}

static gboolean read_relations(LlkWorkbook *self, const char *folder, const char *name,
                               GError **error)
{
    static const LlkPartReader reader = {.start = start_relation};
    g_autofree char *file = g_strconcat(name, ".rels", NULL);
    g_autofree char *path = g_build_filename(folder, "_rels", file, NULL);

    return llk_package_read(&self->package, path, &reader, &(Relations){self->parts, folder},
                            error);
}

static void start_in_workbook(const char *name, LlkElement *element, gpointer data)
{
    LlkWorkbook *self = data;

    if (g_str_equal(name, "workbookPr")) {
        g_autofree char *flag = llk_element_dup(element, "date1904");

        self->is_from_1904 |= g_strcmp0(flag, "1") == 0 || g_strcmp0(flag, "true") == 0;
    } else if (g_str_equal(name, "sheet") && self->sheet_paths->len < MAX_SHEETS) {
        g_autofree char *id = llk_element_dup(element, "id");
        g_autofree char *state = llk_element_dup(element, "state");
        g_autofree char *title = llk_element_dup(element, "name");
        const char *path = id != NULL ? g_hash_table_lookup(self->parts, id) : NULL;

        if (path != NULL && title != NULL && (state == NULL || g_str_equal(state, "visible"))) {
            g_ptr_array_add(self->sheet_names, g_steal_pointer(&title));
            g_ptr_array_add(self->sheet_paths, g_strdup(path));
        }
    }
}

typedef struct {
    GByteArray *formats;
    GHashTable *defined; /* from an id to its LlkNumberFormat */
    gboolean is_in_cell_styles;
} Styles;

static void start_style(const char *name, LlkElement *element, gpointer data)
{
    Styles *styles = data;
    const int id = llk_element_get_number(element, "numFmtId");
    gpointer defined = NULL;

    if (g_str_equal(name, "cellXfs")) {
        styles->is_in_cell_styles = TRUE;
    } else if (g_str_equal(name, "numFmt")) {
        g_autofree char *code = llk_element_dup(element, "formatCode");

        g_hash_table_insert(styles->defined, GINT_TO_POINTER(id),
                            GUINT_TO_POINTER(llk_number_format_find(id, code)));
    } else if (g_str_equal(name, "xf") && styles->is_in_cell_styles) {
        const guint8 format = (guint8)(g_hash_table_lookup_extended(
                                           styles->defined, GINT_TO_POINTER(id), NULL, &defined)
                                           ? GPOINTER_TO_UINT(defined)
                                           : llk_number_format_find(id, NULL));

        g_byte_array_append(styles->formats, &format, 1);
    }
}

static gboolean read_styles(LlkWorkbook *self, GError **error)
{
    static const LlkPartReader reader = {.start = start_style};
    const char *path = g_hash_table_lookup(self->parts, "/styles");
    g_autoptr(GHashTable) defined = g_hash_table_new(NULL, NULL);

    return path == NULL || llk_package_read(&self->package, path, &reader,
                                            &(Styles){self->formats, defined, FALSE}, error);
}

/* Reads both a sheet and the shared strings, which hold their text in the same way. */
typedef struct {
    LlkWorkbook *book;
    LlkTabText table;
    GString *value;
    char *type;
    int style;
    int row;    /* from 1 */
    int column; /* from 0 */
    gboolean is_in_text;
    gboolean is_in_reading; /* the kana that Japanese Excel keeps with each word */
} Cells;

static void cells_clear(Cells *cells)
{
    llk_tab_text_clear(&cells->table);
    g_string_free(cells->value, TRUE);
    g_free(cells->type);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cells, cells_clear)

static int find_column(LlkElement *cell, int previous)
{
    g_autofree char *reference = llk_element_dup(cell, "r");
    int column = 0;

    for (const char *at = reference; at != NULL && g_ascii_isalpha(*at); at++)
        column = MIN(column * 26 + g_ascii_toupper(*at) - 'A' + 1, G_MAXINT16);
    return column > 0 ? column - 1 : previous + 1;
}

static void start_in_cells(const char *name, LlkElement *element, gpointer data)
{
    Cells *cells = data;

    if (g_str_equal(name, "row")) {
        const int number = MIN(llk_element_get_number(element, "r"), MAX_ROW_NUMBER);

        while (++cells->row < number)
            llk_tab_text_end_row(&cells->table);
        cells->column = -1;
    } else if (g_str_equal(name, "c")) {
        g_free(cells->type);
        cells->type = llk_element_dup(element, "t");
        cells->style = llk_element_get_number(element, "s");
        cells->column = find_column(element, cells->column);
    } else if (g_str_equal(name, "rPh")) {
        cells->is_in_reading = TRUE;
    }
    cells->is_in_text = g_str_equal(name, "t") || g_str_equal(name, "v");
}

/* "_x000D_" stands for a character that XML cannot hold. */
static gboolean read_escape(const char *text, gunichar *c)
{
    if (strncmp(text, "_x", 2) != 0)
        return FALSE;
    *c = 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(text[i]))
            return FALSE;
        *c = *c * 16 + (gunichar)g_ascii_xdigit_value(text[i]);
    }
    return text[6] == '_' && *c != 0 && g_unichar_validate(*c);
}

static void add_text(const char *text, gpointer data)
{
    const Cells *cells = data;

    if (!cells->is_in_text || cells->is_in_reading)
        return;
    while (*text != '\0') {
        gunichar c = 0;

        if (read_escape(text, &c)) {
            g_string_append_unichar(cells->value, c);
            text += strlen("_x000D_");
        } else {
            g_string_append_c(cells->value, *text++);
        }
    }
}

static void add_cell(Cells *cells)
{
    const LlkWorkbook *book = cells->book;
    const char *text = cells->value->str;
    g_autofree char *number = NULL;
    guint64 index = 0;

    if (*text == '\0')
        return;
    if (g_strcmp0(cells->type, "s") == 0) {
        text = g_ascii_string_to_unsigned(g_strstrip(cells->value->str), 10, 0, G_MAXINT, &index,
                                          NULL) &&
                       index < book->strings->len
                   ? book->strings->pdata[index]
                   : "#REF!";
    } else if (g_strcmp0(cells->type, "b") == 0) {
        /* Typing either word makes the cell a truth value. */
        text = *text == '1' || *text == 't' ? "true" : "false";
    } else if (cells->type == NULL || g_str_equal(cells->type, "n")) {
        const gboolean has_style = cells->style >= 0 && (guint)cells->style < book->formats->len;

        number = llk_number_format_apply(has_style ? book->formats->data[cells->style]
                                                   : LLK_NUMBER_PLAIN,
                                         text, book->is_from_1904);
        text = number;
    }
    llk_tab_text_add(&cells->table, cells->column, text);
}

static void end_in_cells(const char *name, gpointer data)
{
    Cells *cells = data;
    LlkWorkbook *book = cells->book;

    cells->is_in_text = FALSE;
    if (g_str_equal(name, "rPh")) {
        cells->is_in_reading = FALSE;
    } else if (g_str_equal(name, "row")) {
        llk_tab_text_end_row(&cells->table);
    } else if (g_str_equal(name, "c")) {
        add_cell(cells);
        g_string_truncate(cells->value, 0);
    } else if (g_str_equal(name, "si")) {
        g_ptr_array_add(book->strings, g_string_chunk_insert(book->storage, cells->value->str));
        g_string_truncate(cells->value, 0);
    }
}

static char *read_cells(LlkWorkbook *self, const char *path, GError **error)
{
    static const LlkPartReader reader = {start_in_cells, add_text, end_in_cells};
    g_auto(Cells) cells = {.book = self, .value = g_string_new(NULL)};

    return llk_package_read(&self->package, path, &reader, &cells, error)
               ? llk_tab_text_finish(&cells.table, error)
               : NULL;
}

static gboolean read_strings(LlkWorkbook *self, GError **error)
{
    const char *path = g_hash_table_lookup(self->parts, "/sharedStrings");
    g_autofree char *no_table = path != NULL ? read_cells(self, path, error) : NULL;

    return path == NULL || no_table != NULL;
}

static gboolean read_contents(LlkWorkbook *self, GError **error)
{
    static const LlkPartReader reader = {.start = start_in_workbook};

    if (!read_relations(self, "/", "", error))
        return FALSE;

    g_autofree char *path = g_strdup(g_hash_table_lookup(self->parts, "/officeDocument"));

    if (path == NULL)
        return llk_package_refuse(error);

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);

    return read_relations(self, folder, name, error) &&
           llk_package_read(&self->package, path, &reader, self, error);
}

LlkWorkbook *llk_workbook_open(const char *bytes, gsize length, GError **error)
{
    g_autoptr(LlkWorkbook) self = g_new0(LlkWorkbook, 1);

    self->package = (LlkPackage){.bytes = bytes, .length = length};
    self->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->sheet_names = g_ptr_array_new_with_free_func(g_free);
    self->sheet_paths = g_ptr_array_new_with_free_func(g_free);
    self->storage = g_string_chunk_new(4096);
    self->strings = g_ptr_array_new();
    self->formats = g_byte_array_new();
    return read_contents(self, error) && read_styles(self, error) && read_strings(self, error)
               ? g_steal_pointer(&self)
               : NULL;
}

int llk_workbook_count_sheets(const LlkWorkbook *self)
{
    return (int)self->sheet_paths->len;
}

const char *llk_workbook_get_sheet_name(const LlkWorkbook *self, int index)
{
    return self->sheet_names->pdata[index];
}

char *llk_workbook_read_sheet(LlkWorkbook *self, int index, GError **error)
{
    return read_cells(self, self->sheet_paths->pdata[index], error);
}
