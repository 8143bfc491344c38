#pragma once

#include "store/player/database.h"
#include "store/version-1/key-reader.h"

extern const char *const llk_version_1_modes[];

/* Reads NAME.game and, unless the reader finds a fault, adds its game to the database. */
void llk_version_1_import_game(LlkKeyReader *reader, LlkDatabase *db);
