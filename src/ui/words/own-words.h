#pragma once

#include "ui/own/own-kind.h"

extern const LlkOwnKind llk_own_words;
