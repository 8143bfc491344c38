#pragma once

#include "store/player/database.h"
#include "store/version-1/key-reader.h"

/* Each merges one file into the database as it reads. After a fault the caller takes that back. */
void llk_version_1_import_records(LlkKeyReader *reader, LlkDatabase *db);
void llk_version_1_import_progress(LlkKeyReader *reader, LlkDatabase *db);
void llk_version_1_import_mode(LlkKeyReader *reader, LlkDatabase *db);
