#include "ui/records/record-line.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "ui/records/category-phrases.h"

struct _LlkRecordLine {
    GObject parent_instance;
    LlkRecordText text;
    int best_score;
    int best_seconds;
};

G_DEFINE_FINAL_TYPE(LlkRecordLine, llk_record_line, G_TYPE_OBJECT)

static void describe_best(LlkRecordLine *self)
{
    LlkRecordText *text = &self->text;

    text->title = llk_category_dup_title(&text->link.result.category);
    text->details = llk_category_dup_details(&text->link.result.category);
    text->figure = g_strdup_printf(_("Best score %d"), self->best_score);
    if (self->best_seconds != LLK_NO_BEST_TIME) {
        g_autofree char *time = llk_phrase_duration(self->best_seconds);

        text->second_figure = g_strdup_printf(_("Best time %s"), time);
    }
}

static void finalize(GObject *object)
{
    LlkRecordText *text = &LLK_RECORD_LINE(object)->text;

    g_free(text->title);
    g_free(text->details);
    g_free(text->figure);
    g_free(text->second_figure);
    g_clear_pointer(&text->times, g_array_unref);
    G_OBJECT_CLASS(llk_record_line_parent_class)->finalize(object);
}

static void llk_record_line_class_init(LlkRecordLineClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void llk_record_line_init(LlkRecordLine *self)
{
}

const LlkRecordText *llk_record_line_get_text(LlkRecordLine *self)
{
    if (self->text.title == NULL)
        describe_best(self);
    return &self->text;
}

LlkRecordLine *llk_record_line_new(LlkRecordText text)
{
    LlkRecordLine *self = g_object_new(LLK_TYPE_RECORD_LINE, NULL);

    self->text = text;
    return self;
}

LlkRecordLine *llk_record_line_new_best(const LlkBest *best)
{
    LlkRecordLine *self = llk_record_line_new((LlkRecordText){
        .kind = LLK_RECORD_LINE_ENTRY,
        .link = {.target = LLK_LEADS_TO_SETTING, .result.category = best->category},
    });

    self->best_score = best->score;
    self->best_seconds = best->seconds;
    return self;
}

void llk_record_lines_add(GPtrArray *lines, const char *heading, LlkRecordLine *line)
{
    if (heading != NULL)
        g_ptr_array_add(lines, llk_record_line_new((LlkRecordText){.kind = LLK_RECORD_LINE_HEADING,
                                                                   .title = g_strdup(heading)}));
    g_ptr_array_add(lines, line);
}

static gboolean is_boxed(const GPtrArray *lines, gint64 index)
{
    if (index < 0 || index >= lines->len)
        return FALSE;

    const LlkRecordLine *line = lines->pdata[index];

    return line->text.kind != LLK_RECORD_LINE_HEADING && line->text.kind != LLK_RECORD_LINE_EMPTY;
}

GListModel *llk_record_lines_finish(const GPtrArray *lines)
{
    GListStore *list = g_list_store_new(LLK_TYPE_RECORD_LINE);

    for (gint64 i = 0; i < lines->len; i++) {
        LlkRecordLine *line = lines->pdata[i];

        line->text.starts_section = is_boxed(lines, i) && !is_boxed(lines, i - 1);
        line->text.ends_section = is_boxed(lines, i) && !is_boxed(lines, i + 1);
    }
    g_list_store_splice(list, 0, 0, lines->pdata, lines->len);
    return G_LIST_MODEL(list);
}
