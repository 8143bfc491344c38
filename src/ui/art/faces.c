#include "ui/art/faces.h"

#include <glib/gi18n.h>

#include "core/random.h"
#include "game/words/word-sides.h"
#include "store/words/tile-text.h"
#include "ui/art/tile-sets.h"
#include "ui/art/word-text.h"

typedef struct {
    LlkTileSet *set; /* the chosen one, or the pictures */
    int number;
    const LlkWordPair *pair; /* or NULL; the number is then its picture, if any */
    char *picture_name;
    char *const *tile_texts; /* of the pair's sides */
} Face;

struct _LlkFaces {
    GObject parent_instance;
    LlkTileSet *set;
    LlkWords *words; /* or NULL */
    GStrv tile_texts;
    Face faces[LLK_N_TYPES + 1]; /* by type */
};

G_DEFINE_FINAL_TYPE(LlkFaces, llk_faces, G_TYPE_OBJECT)

static LlkRandom seed_from(const LlkPosition *deal)
{
    LlkRandom random = {0};

    for (int i = 0; i < llk_position_size(deal); i++)
        random.state =
            llk_random_next(&random) ^ llk_position_get(deal, llk_position_spot(deal, i));
    return random;
}

/* The numbers from 1 to `count`, in a random order but for the last `kept`. */
static int *shuffle_numbers(int count, int kept, LlkRandom *random)
{
    int *numbers = g_new0(int, (gsize)count);

    for (int i = 0; i < count; i++) {
        const int place = i < count - kept ? llk_random_below(random, i + 1) : i;

        numbers[i] = numbers[place];
        numbers[place] = i + 1;
    }
    return numbers;
}

/* Does nothing if the type has a face already, or if the name is taken: a photo may be called
 * "Panda", and a screen reader would then speak two types alike. */
static void offer(LlkFaces *self, GHashTable *names, int type, LlkTileSet *set, int number)
{
    if (self->faces[type].set == NULL &&
        g_hash_table_add(names, g_utf8_casefold(llk_tile_set_get_name(set, number), -1)))
        self->faces[type] = (Face){.set = set, .number = number};
}

static void deal_faces(LlkFaces *self, GHashTable *names, const LlkPosition *deal)
{
    const int count = llk_tile_set_count(self->set);
    LlkRandom random = seed_from(deal);
    g_autofree int *numbers =
        shuffle_numbers(count, LLK_TILE_SET_GET_CLASS(self->set)->n_spares, &random);
    g_autofree int *types = shuffle_numbers(LLK_N_TYPES, 0, &random);
    gboolean dealt[G_MAXUINT8 + 1] = {FALSE};
    int next = 0;

    for (int i = 0; i < llk_position_size(deal); i++)
        dealt[llk_position_get(deal, llk_position_spot(deal, i))] = TRUE;

    /* Types outside the deal take what is left, since an item can add them later. */
    for (int wanted = TRUE; wanted >= FALSE; wanted--) {
        for (int i = 0; i < LLK_N_TYPES; i++) {
            while (dealt[types[i]] == wanted && self->faces[types[i]].set == NULL && next < count)
                offer(self, names, types[i], self->set, numbers[next++]);
        }
    }
}

static void follow_types(LlkFaces *self, GHashTable *names, LlkTileSet *set)
{
    for (int type = 1; type <= MIN(llk_tile_set_count(set), LLK_N_TYPES); type++)
        offer(self, names, type, set, type);
}

/* Each of the set's faces in use frees one picture and rules out at most one, so there are
 * always enough. */
static void fill_with_pictures(LlkFaces *self, GHashTable *names)
{
    LlkTileSet *pictures = llk_tile_sets_get_pictures();
    int next = 1;

    follow_types(self, names, pictures);
    for (int type = 1; type <= LLK_N_TYPES; type++) {
        while (self->faces[type].set == NULL && next <= LLK_N_TYPES)
            offer(self, names, type, pictures, next++);
    }
}

LlkFaces *llk_faces_new(LlkTileSet *set, const LlkPosition *deal)
{
    g_return_val_if_fail(LLK_IS_TILE_SET(set), NULL);
    g_return_val_if_fail(deal != NULL, NULL);

    LlkFaces *self = g_object_new(LLK_TYPE_FACES, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    self->set = g_object_ref(set);
    if (LLK_TILE_SET_GET_CLASS(set)->follows_types)
        follow_types(self, names, set);
    else
        deal_faces(self, names, deal);
    fill_with_pictures(self, names);
    return self;
}

LlkFaces *llk_faces_new_for_words(const char *words, const LlkPosition *deal)
{
    LlkFaces *self = llk_faces_new(llk_tile_sets_get_pictures(), deal);

    self->words = llk_words_parse(words, LLK_WORDS_MAX_ON_BOARD);
    self->tile_texts = self->words != NULL ? llk_tile_text_list(self->words) : NULL;
    for (LlkCell type = 1; self->words != NULL && type <= LLK_N_TYPES; type++) {
        const int index = llk_word_sides_find_pair(deal, type);
        Face *face = &self->faces[type];

        if (index < 0 || index >= llk_words_count(self->words))
            continue;
        face->pair = llk_words_get(self->words, index);
        face->tile_texts = &self->tile_texts[(gsize)index * LLK_N_SIDES];
        face->number = face->pair->picture;
        if (face->pair->picture != 0)
            /* Translators: what a screen reader calls a picture that is matched with its word. */
            face->picture_name =
                g_strdup_printf(_("%s (picture)"), llk_tile_set_get_name(face->set, face->number));
    }
    return self;
}

gboolean llk_faces_has_words(LlkFaces *self)
{
    return self != NULL && self->words != NULL;
}

static gboolean has_sides(LlkFaces *self, LlkCell type)
{
    return llk_faces_has_words(self) && type <= LLK_N_TYPES && self->faces[type].pair != NULL;
}

LlkCell llk_faces_get_at(LlkFaces *self, const LlkPosition *position, LlkSpot spot)
{
    const LlkCell type = llk_position_get(position, spot);

    if (llk_position_get_trait(position, spot) == LLK_TRAIT_CLOUD)
        return LLK_CELL_UNDEALT;
    return has_sides(self, type) && llk_word_sides_at(position, spot) == LLK_SIDE_MEANING
               ? llk_face_of_meaning(type)
               : type;
}

LlkCell llk_faces_get_in_pair(LlkFaces *self, LlkCell type, LlkSpot spot, LlkSpot partner)
{
    return has_sides(self, type) && llk_word_sides_of_pair(type, spot, partner) == LLK_SIDE_MEANING
               ? llk_face_of_meaning(type)
               : type;
}

/* NULL for a face that is a picture. */
static const char *get_text(LlkFaces *self, LlkCell face)
{
    const LlkWordPair *pair = self->faces[llk_face_get_type(face)].pair;

    if (pair == NULL || (llk_face_is_meaning(face) && pair->picture != 0))
        return NULL;
    return pair->sides[llk_face_is_meaning(face) ? LLK_SIDE_MEANING : LLK_SIDE_WORD];
}

/* Only for a face that has text. */
static LlkWordText get_tile_text(LlkFaces *self, LlkCell face)
{
    const LlkWordSide side = llk_face_is_meaning(face) ? LLK_SIDE_MEANING : LLK_SIDE_WORD;

    return (LlkWordText){self->faces[llk_face_get_type(face)].tile_texts[side], side,
                         llk_words_get_shapes(self->words, side)};
}

int llk_faces_get_number(LlkFaces *self, LlkCell face)
{
    return get_text(self, face) == NULL ? self->faces[llk_face_get_type(face)].number : 0;
}

LlkLetterShapes llk_faces_get_shapes(LlkFaces *self, LlkCell face)
{
    return get_tile_text(self, face).shapes;
}

gboolean llk_faces_is_shortened(LlkFaces *self, LlkCell face)
{
    return llk_faces_has_words(self) && face >= 1 && face <= llk_face_of_meaning(LLK_N_TYPES) &&
           get_text(self, face) != NULL &&
           !g_str_equal(get_text(self, face), get_tile_text(self, face).text);
}

const char *llk_faces_get_short_name(LlkFaces *self, LlkCell face)
{
    return llk_faces_is_shortened(self, face) ? get_tile_text(self, face).text
                                              : llk_faces_get_name(self, face);
}

static void shape_label(LlkFaces *self, GtkLabel *label)
{
    g_autoptr(PangoAttrList) attributes =
        gtk_label_get_attributes(label) != NULL
            ? pango_attr_list_copy(gtk_label_get_attributes(label))
            : pango_attr_list_new();

    for (LlkCell face = 1; face <= llk_face_of_meaning(LLK_N_TYPES); face++) {
        if (get_text(self, face) == NULL)
            continue;

        LlkWordText quoted = get_tile_text(self, face);

        llk_word_text_mark(quoted, gtk_label_get_text(label), attributes);
        quoted.text = get_text(self, face);
        llk_word_text_mark(quoted, gtk_label_get_text(label), attributes);
    }
    gtk_label_set_attributes(label, attributes);
}

void llk_faces_shape_labels(LlkFaces *self, GtkWidget *widget)
{
    if (!llk_faces_has_words(self))
        return;
    if (GTK_IS_LABEL(widget))
        shape_label(self, GTK_LABEL(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        llk_faces_shape_labels(self, child);
}

const char *llk_faces_get_name(LlkFaces *self, LlkCell face)
{
    g_return_val_if_fail(LLK_IS_FACES(self), "");
    g_return_val_if_fail(face >= 1 && face <= llk_face_of_meaning(LLK_N_TYPES), "");

    const Face *shown = &self->faces[llk_face_get_type(face)];

    if (shown->pair == NULL)
        return llk_tile_set_get_name(shown->set, shown->number);
    return get_text(self, face) != NULL ? get_text(self, face) : shown->picture_name;
}

const char *llk_faces_explain_mismatch(LlkFaces *self, LlkCell first, LlkCell second)
{
    g_return_val_if_fail(LLK_IS_FACES(self), NULL);

    const LlkTileSetClass *class = LLK_TILE_SET_GET_CLASS(self->set);

    if (class->explain_mismatch == NULL || first == second || MAX(first, second) > LLK_N_TYPES ||
        self->faces[first].set != self->set || self->faces[second].set != self->set)
        return NULL;
    return class->explain_mismatch(self->set, self->faces[first].number,
                                   self->faces[second].number);
}

int llk_faces_measure_words(LlkFaces *self, double width)
{
    g_return_val_if_fail(LLK_IS_FACES(self), 0);

    int height = 0;

    for (LlkCell face = 1; face <= llk_face_of_meaning(LLK_N_TYPES); face++) {
        const int needed = get_text(self, face) != NULL
                               ? llk_word_text_measure(get_tile_text(self, face), width)
                               : 0;

        height = MAX(height, needed);
    }
    return height;
}

gboolean llk_faces_is_opaque(LlkFaces *self, LlkCell face)
{
    g_return_val_if_fail(LLK_IS_FACES(self), FALSE);
    g_return_val_if_fail(face >= 1 && face <= llk_face_of_meaning(LLK_N_TYPES), FALSE);

    return get_text(self, face) == NULL &&
           LLK_TILE_SET_GET_CLASS(self->faces[llk_face_get_type(face)].set)->is_opaque;
}

gboolean llk_faces_paint(LlkFaces *self, cairo_t *cr, LlkCell face, double width, double height,
                         GError **error)
{
    g_return_val_if_fail(LLK_IS_FACES(self), FALSE);
    g_return_val_if_fail(face >= 1 && face <= llk_face_of_meaning(LLK_N_TYPES), FALSE);

    const Face *shown = &self->faces[llk_face_get_type(face)];

    if (get_text(self, face) == NULL)
        return llk_tile_set_paint(shown->set, cr, shown->number, width, height, error);
    llk_word_text_paint(cr, get_tile_text(self, face), width, height);
    return TRUE;
}

static void llk_faces_finalize(GObject *object)
{
    LlkFaces *self = LLK_FACES(object);

    for (int type = 1; type <= LLK_N_TYPES; type++)
        g_free(self->faces[type].picture_name);
    g_strfreev(self->tile_texts);
    llk_words_free(self->words);
    g_object_unref(self->set);
    G_OBJECT_CLASS(llk_faces_parent_class)->finalize(object);
}

static void llk_faces_class_init(LlkFacesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_faces_finalize;
}

static void llk_faces_init(LlkFaces *self)
{
}
