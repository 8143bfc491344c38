#include "ui/app/own-kinds.h"

#include "ui/editor/boards-kind.h"
#include "ui/photos/photos.h"
#include "ui/report/own-reports.h"
#include "ui/words/own-words.h"

const LlkOwnKind *const llk_own_kinds[] = {
    &llk_own_words, &llk_own_reports, &llk_own_photos, &llk_own_boards, NULL,
};
