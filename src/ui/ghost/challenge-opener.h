#pragma once

#include "ui/shell/opener.h"

extern const LlkOpener llk_challenge_opener;
