#pragma once

#include "store/player/database.h"

/* The rows of things' parts. Each part has a sum in a second table, so that damage is noticed and
 * what it took can be named. */

/* NULL bytes remove it. */
void llk_parts_set(LlkDatabase *db, const char *id, const char *name, GBytes *bytes);

/* All of a thing's. `to` loses any that it had. */
void llk_parts_copy(LlkDatabase *db, const char *from, const char *to);
void llk_parts_move(LlkDatabase *db, const char *from, const char *to);
void llk_parts_delete(LlkDatabase *db, const char *id);

/* What a merge has to know of the kinds, as conditions on a part's `name`. The content is what the
 * player made, as opposed to progress; the main part differs between any two versions. */
#define LLK_IS_PHOTO "length(name) = 32"
#define LLK_IS_ORIGINAL "name GLOB 'original-*'"
#define LLK_IS_RACE "name GLOB 'race-*'"
#define LLK_IS_CONTENT                                                                             \
    "(name IN ('words', 'source', 'layout', 'records') OR " LLK_IS_PHOTO " OR " LLK_IS_RACE ")"
#define LLK_IS_MAIN_PART "name IN ('source', 'layout', 'index')"
/* A report has no main part, so that two versions merge race by race. */
#define LLK_TELLS_KIND "(" LLK_IS_MAIN_PART " OR " LLK_IS_RACE ")"
#define LLK_KIND_OF_PART                                                                           \
    "CASE name WHEN 'source' THEN 'words' WHEN 'layout' THEN 'board' WHEN 'index' THEN 'photos' "  \
    "ELSE 'report' END"

#define LLK_IS_LISTED(schema, id)                                                                  \
    "(EXISTS (SELECT 1 FROM " schema ".things WHERE things.id = " id ") OR"                        \
    " EXISTS (SELECT 1 FROM " schema ".removed WHERE removed.id = " id "))"
