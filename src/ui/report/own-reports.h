#pragma once

#include "ui/shell/own-kind.h"

extern const LlkOwnKind llk_own_reports;
