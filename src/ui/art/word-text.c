#include "ui/art/word-text.h"

#include <gtk/gtk.h>
#include <math.h>

/* Tiles are light in every theme. */
#define INK 0.13, 0.11, 0.10
#define LINE_HEIGHT 1.2
#define LEAST_SIZE 14
/* Only a narrow window has boxes below this width, and they may take smaller text. */
#define NARROW_BOX 88
#define LEAST_NARROW_SIZE 12
/* So that a short word is not several times the size of its neighbours. */
#define MOST_OF_HEIGHT 0.46
#define MOST_OF_WIDTH 0.2
/* Lines that filled the box would run into a meaning's round corners. */
#define MOST_FILLED 0.8

/* Few, because each is a font to load. */
static const int sizes[] = {40, 32, 26, 22, 19, 16, LEAST_SIZE, LEAST_NARROW_SIZE};

static int get_least_size(double width)
{
    return width < NARROW_BOX ? LEAST_NARROW_SIZE : LEAST_SIZE;
}

/* NULL if it makes no difference. Left to itself, Pango may give Chinese the Japanese shapes. */
static PangoLanguage *get_language(LlkWordText text)
{
    if (text.shapes != LLK_SHAPES_USUAL)
        return pango_language_from_string(llk_letter_shapes_get_language(text.shapes));
    for (const char *at = text.text; *at != '\0'; at = g_utf8_next_char(at))
        if (g_unichar_get_script(g_utf8_get_char(at)) == G_UNICODE_SCRIPT_HAN)
            return pango_script_get_sample_language(PANGO_SCRIPT_HAN);
    return NULL;
}

static PangoLayout *new_layout(LlkWordText text, double width)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autofree char *font_name = NULL;
    cairo_font_options_t *options = cairo_font_options_create();
    PangoLayout *layout = NULL;

    /* A bitmap that moves and shrinks cannot keep coloured fringes in line with the screen. */
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    if (gdk_display_get_default() != NULL)
        g_object_get(gtk_settings_get_default(), "gtk-font-name", &font_name, NULL);

    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string(font_name != NULL ? font_name : "Sans");

    pango_font_description_set_weight(font, text.side == LLK_SIDE_WORD ? PANGO_WEIGHT_BOLD
                                                                       : PANGO_WEIGHT_NORMAL);
    if (get_language(text) != NULL)
        pango_context_set_language(context, get_language(text));
    layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text.text, -1);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_width(layout, (int)(MAX(width, 1) * PANGO_SCALE));
    return layout;
}

/* Fonts for Chinese ask for half as much again between lines as a tile can spare. */
static PangoRectangle lay_out(PangoLayout *layout, int size, PangoWrapMode wrap)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoRectangle extents;

    pango_attr_list_insert(attributes, pango_attr_size_new_absolute(size * PANGO_SCALE));
    pango_attr_list_insert(attributes, pango_attr_line_height_new_absolute(
                                           (int)round(size * LINE_HEIGHT) * PANGO_SCALE));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, wrap);
    pango_layout_get_pixel_extents(layout, NULL, &extents);
    return extents;
}

/* A word is broken only when no size keeps it whole. */
static void fit(PangoLayout *layout, double width, double height)
{
    const int least = get_least_size(width);
    const double most = MAX(MIN(height * MOST_OF_HEIGHT, width * MOST_OF_WIDTH), LEAST_SIZE + 2);

    for (gsize i = 0; i < G_N_ELEMENTS(sizes) && sizes[i] >= least; i++) {
        if (sizes[i] > most)
            continue;

        const PangoRectangle extents = lay_out(layout, sizes[i], PANGO_WRAP_WORD);

        if (extents.width <= width &&
            extents.height <= height * (sizes[i] > least ? MOST_FILLED : 1))
            return;
    }
    lay_out(layout, least, PANGO_WRAP_WORD_CHAR);
}

void llk_word_text_paint(cairo_t *cr, LlkWordText text, double width, double height)
{
    g_autoptr(PangoLayout) layout = new_layout(text, width);
    int text_height = 0;

    fit(layout, width, height);
    pango_layout_get_pixel_size(layout, NULL, &text_height);
    cairo_set_source_rgb(cr, INK);
    cairo_move_to(cr, 0, round((height - text_height) / 2));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

int llk_word_text_measure(LlkWordText text, double width)
{
    g_autoptr(PangoLayout) layout = new_layout(text, width);

    return lay_out(layout, get_least_size(width), PANGO_WRAP_WORD_CHAR).height;
}

void llk_word_text_mark(LlkWordText text, const char *sentence, PangoAttrList *attributes)
{
    const gsize length = strlen(text.text);

    if (get_language(text) == NULL)
        return;
    for (const char *at = sentence; (at = strstr(at, text.text)) != NULL; at += length) {
        /* A word of one character may also be a part of the sentence's own Chinese. */
        if ((at > sentence && g_unichar_isalpha(g_utf8_get_char(g_utf8_prev_char(at)))) ||
            g_unichar_isalpha(g_utf8_get_char(at + length)))
            continue;

        PangoAttribute *language = pango_attr_language_new(get_language(text));

        language->start_index = (guint)(at - sentence);
        language->end_index = language->start_index + (guint)length;
        pango_attr_list_insert(attributes, language);
    }
}
