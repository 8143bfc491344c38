#include "store/player/parts.h"

void llk_parts_set(LlkDatabase *db, const char *id, const char *name, GBytes *bytes)
{
    if (bytes == NULL) {
        llk_database_run(db, "DELETE FROM parts WHERE thing = ? AND name = ?", "ss", id, name);
        llk_database_run(db, "DELETE FROM part_sums WHERE thing = ? AND name = ?", "ss", id, name);
        return;
    }
    llk_database_run(db, "REPLACE INTO parts VALUES (?, ?, ?)", "ssb", id, name, bytes);
    llk_database_run(db, "REPLACE INTO part_sums VALUES (?, ?, checksum(?))", "ssb", id, name,
                     bytes);
}

void llk_parts_delete(LlkDatabase *db, const char *id)
{
    llk_database_run(db, "DELETE FROM parts WHERE thing = ?", "s", id);
    llk_database_run(db, "DELETE FROM part_sums WHERE thing = ?", "s", id);
}

void llk_parts_copy(LlkDatabase *db, const char *from, const char *to)
{
    llk_parts_delete(db, to);
    llk_database_run(db, "INSERT INTO parts SELECT ?, name, bytes FROM parts WHERE thing = ?", "ss",
                     to, from);
    llk_database_run(db, "INSERT INTO part_sums SELECT ?, name, sum FROM part_sums WHERE thing = ?",
                     "ss", to, from);
}

void llk_parts_move(LlkDatabase *db, const char *from, const char *to)
{
    llk_parts_delete(db, to);
    llk_database_run(db, "UPDATE parts SET thing = ? WHERE thing = ?", "ss", to, from);
    llk_database_run(db, "UPDATE part_sums SET thing = ? WHERE thing = ?", "ss", to, from);
}
