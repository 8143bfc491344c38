#pragma once

#include "store/player/store.h"

/* Everything that the store gives back about the names used in the fixtures, as text. */
char *describe_store(LlkStore *store);
