#include "store/version-1/import.h"

#include <glib/gstdio.h>

#include "store/player/notices.h"
#include "store/version-1/envelope.h"
#include "store/version-1/game-file.h"
#include "store/version-1/small-files.h"

typedef struct {
    const char *name;
    const char *format;
    void (*import)(LlkKeyReader *reader, LlkDatabase *db);
} File;

static const File files[] = {
    {"classic.game", "game", llk_version_1_import_game},
    {"journey.game", "game", llk_version_1_import_game},
    {"free-play.game", "game", llk_version_1_import_game},
    {"daily.game", "game", llk_version_1_import_game},
    {"file.game", "game", llk_version_1_import_game},
    {"records", "records", llk_version_1_import_records},
    {"progress", "progress", llk_version_1_import_progress},
    {"mode", "mode", llk_version_1_import_mode},
};

typedef enum {
    IMPORTED,
    ABSENT,
    DAMAGED,
    NEWER,
    UNREADABLE
} Outcome;

static Outcome import_path(LlkDatabase *db, const File *file, const char *path)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    gsize length = 0;
    GStatBuf status;

    if (g_lstat(path, &status) != 0 && errno == ENOENT)
        return ABSENT;
    if (g_stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return DAMAGED;
    if (!g_file_get_contents(path, &text, &length, NULL))
        return UNREADABLE;

    g_autoptr(GKeyFile) keys = llk_envelope_open(file->format, text, length, &error);
    if (keys != NULL) {
        LlkKeyReader reader = {.file = keys};

        llk_database_script(db, "SAVEPOINT file");
        file->import(&reader, db);
        if (!llk_key_reader_finish(&reader, &error))
            llk_database_script(db, "ROLLBACK TO file");
        llk_database_script(db, "RELEASE file");
    }
    if (error == NULL)
        return IMPORTED;
    g_debug("%s: %s", path, error->message);
    return g_error_matches(error, LLK_ENVELOPE_ERROR, LLK_ENVELOPE_ERROR_NEWER) ? NEWER : DAMAGED;
}

/* A kill could leave a file at any of three stages. The newest that is whole counts. */
static void import_file(LlkDatabase *db, const File *file, const char *folder, GPtrArray *notices)
{
    static const char *const newest_first[] = {".draft", ".syncing", ""};
    Outcome outcome = ABSENT;

    for (gsize i = 0; i < G_N_ELEMENTS(newest_first) && outcome != IMPORTED; i++) {
        g_autofree char *name = g_strconcat(file->name, newest_first[i], NULL);
        g_autofree char *path = g_build_filename(folder, name, NULL);

        outcome = import_path(db, file, path);
        if (outcome != IMPORTED && outcome != ABSENT)
            llk_notices_add(notices, outcome == NEWER ? LLK_NOTICE_NEWER : LLK_NOTICE_DAMAGED,
                            path);
        /* An older stage must not take the place of one that may yet be read. */
        if (outcome == UNREADABLE)
            return;
    }
    llk_database_run(db, "INSERT INTO imported_files VALUES (?)", "s", file->name);
}

void llk_version_1_import(LlkDatabase *db, const char *folder, GPtrArray *notices)
{
    if (llk_database_number(db, "SELECT count(*) FROM imported_files", "") >=
        (gint64)G_N_ELEMENTS(files))
        return;
    llk_database_script(db, "BEGIN IMMEDIATE");
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        if (!llk_database_number(db, "SELECT 1 FROM imported_files WHERE name = ?", "s",
                                 files[i].name))
            import_file(db, &files[i], folder, notices);
    llk_database_finish(db);
}
