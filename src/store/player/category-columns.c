#include "store/player/category-columns.h"

LlkCategory llk_category_columns_read(LlkRow *row)
{
    LlkCategory category = {0};

    llk_row_copy_text(row, category.mode, sizeof category.mode);
    llk_row_copy_text(row, category.name, sizeof category.name);
    category.rows = llk_row_int(row, 0, LLK_MAX_SIDE);
    category.columns = llk_row_int(row, 0, LLK_MAX_SIDE);
    category.types = llk_row_int(row, 0, LLK_N_TYPES);
    if (!llk_slide_parse(llk_row_text(row), &category.slide))
        row->damaged = TRUE;
    category.time_limit = llk_row_int(row, 0, LLK_MAX_TIME_LIMIT);
    category.relaxed = llk_row_int(row, 0, 1);
    return category;
}

gint64 llk_category_find(LlkDatabase *db, const LlkCategory *category)
{
    return llk_database_number(db, "SELECT id FROM categories WHERE " LLK_IS_CATEGORY,
                               LLK_CATEGORY_TYPES, LLK_CATEGORY_VALUES(*category));
}
