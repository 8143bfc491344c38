#pragma once

#include "ui/exchange/openers.h"

extern const LlkOpener llk_challenge_opener;
