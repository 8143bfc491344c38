#include "ui/tile-sets/faces.h"

#include "core/random.h"
#include "ui/tile-sets/tile-sets.h"

typedef struct {
    LlkTileSet *set; /* the chosen one, or the pictures */
    int number;
} Face;

struct _LlkFaces {
    GObject parent_instance;
    LlkTileSet *set;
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

/* The numbers from 1 to `count`, in a random order. */
static int *shuffle_numbers(int count, LlkRandom *random)
{
    int *numbers = g_new0(int, (gsize)count);

    for (int i = 0; i < count; i++) {
        const int place = llk_random_below(random, i + 1);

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
        self->faces[type] = (Face){set, number};
}

static void deal_faces(LlkFaces *self, GHashTable *names, const LlkPosition *deal)
{
    const int count = llk_tile_set_count(self->set);
    LlkRandom random = seed_from(deal);
    g_autofree int *numbers = shuffle_numbers(count, &random);
    g_autofree int *types = shuffle_numbers(LLK_N_TYPES, &random);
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

const char *llk_faces_get_name(LlkFaces *self, LlkCell type)
{
    g_return_val_if_fail(LLK_IS_FACES(self), "");
    g_return_val_if_fail(type >= 1 && type <= LLK_N_TYPES, "");

    return llk_tile_set_get_name(self->faces[type].set, self->faces[type].number);
}

gboolean llk_faces_paint(LlkFaces *self, cairo_t *cr, LlkCell type, double width, double height,
                         GError **error)
{
    g_return_val_if_fail(LLK_IS_FACES(self), FALSE);
    g_return_val_if_fail(type >= 1 && type <= LLK_N_TYPES, FALSE);

    return llk_tile_set_paint(self->faces[type].set, cr, self->faces[type].number, width, height,
                              error);
}

static void llk_faces_finalize(GObject *object)
{
    g_object_unref(LLK_FACES(object)->set);
    G_OBJECT_CLASS(llk_faces_parent_class)->finalize(object);
}

static void llk_faces_class_init(LlkFacesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_faces_finalize;
}

static void llk_faces_init(LlkFaces *self)
{
}
