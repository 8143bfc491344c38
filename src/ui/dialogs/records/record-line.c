#include "ui/dialogs/records/record-line.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "game/shapes.h"
#include "store/levels/levels.h"

struct _LlkRecordLine {
    GObject parent_instance;
    LlkRecordText text;
    LlkBest best;
};

G_DEFINE_FINAL_TYPE(LlkRecordLine, llk_record_line, G_TYPE_OBJECT)

static gboolean is_known_by_name(const LlkCategory *category)
{
    return category->rows == 0;
}

static const LlkLevel *find_level(const LlkCategory *category)
{
    return is_known_by_name(category) ? llk_levels_find(category->name) : NULL;
}

static char *describe_board(const LlkCategory *category)
{
    GString *line = g_string_new(NULL);

    llk_phrase_append(line, g_strdup_printf("%d×%d", category->rows, category->columns));
    for (LlkShape shape = LLK_SHAPE_RECTANGLE + 1; shape < LLK_N_SHAPES; shape++)
        if (g_str_equal(category->name, llk_shape_names[shape]))
            llk_phrase_append(line, g_strdup(llk_phrase_shape(shape)));
    if (category->slide != LLK_SLIDE_NONE)
        llk_phrase_append(line, g_strdup(llk_phrase_slide(category->slide)));
    llk_phrase_append(line, category->time_limit > 0 ? llk_phrase_duration(category->time_limit)
                                                     : g_strdup(_("Untimed")));
    return g_string_free(line, FALSE);
}

static void describe_best(const LlkBest *best, LlkRecordText *text)
{
    const LlkCategory *category = &best->category;
    const LlkLevel *level = find_level(category);

    if (level != NULL) {
        text->title = llk_phrase_level(level->number);
        text->details = g_strdup(llk_level_translate(level->title));
    } else if (is_known_by_name(category)) {
        text->title = g_utf8_make_valid(category->name, -1);
    } else {
        text->title = llk_phrase_pictures(category->types);
        text->details = describe_board(category);
    }
    text->figure = g_strdup_printf(_("Best score %d"), best->score);
    if (best->seconds != LLK_NO_BEST_TIME) {
        g_autofree char *time = llk_phrase_duration(best->seconds);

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
        describe_best(&self->best, &self->text);
    return &self->text;
}

LlkRecordLine *llk_record_line_new(LlkRecordLineKind kind, const char *title, const char *details,
                                   const char *figure)
{
    LlkRecordLine *self = g_object_new(LLK_TYPE_RECORD_LINE, NULL);

    self->text = (LlkRecordText){.kind = kind,
                                 .title = g_strdup(title),
                                 .details = g_strdup(details),
                                 .figure = g_strdup(figure)};
    return self;
}

LlkRecordLine *llk_record_line_new_best(const LlkBest *best)
{
    LlkRecordLine *self = g_object_new(LLK_TYPE_RECORD_LINE, NULL);

    self->text.kind = LLK_RECORD_LINE_BEST;
    self->best = *best;
    return self;
}

void llk_record_line_start_section(LlkRecordLine *self)
{
    self->text.starts_section = TRUE;
}

void llk_record_line_end_section(LlkRecordLine *self)
{
    self->text.ends_section = TRUE;
}

int llk_record_rank(const LlkCategory *category)
{
    const LlkLevel *level = find_level(category);

    return level != NULL ? level->number : category->types;
}
