#include "ui/own/kinds.h"

#include "ui/editor/boards-kind.h"

const LlkOwnKind *const llk_own_kinds[] = {
    &llk_own_boards,
    NULL,
};
