#include "ui/art/pictures.h"

#include <glib/gi18n.h>

#include "ui/art/picture-cache.h"

struct _LlkPictures {
    LlkTileSet parent_instance;
};

G_DEFINE_FINAL_TYPE(LlkPictures, llk_pictures, LLK_TYPE_TILE_SET)

/* A picture's place here is its type number in board files and saves: never reorder. */
static const struct {
    const char *file;
    const char *name;
} pictures[LLK_N_TYPES] = {
    {"panda", NC_("picture", "Panda")},
    {"mouse", NC_("picture", "Mouse")},
    {"ox", NC_("picture", "Ox")},
    {"tiger", NC_("picture", "Tiger")},
    {"rabbit", NC_("picture", "Rabbit")},
    {"dragon", NC_("picture", "Dragon")},
    {"snake", NC_("picture", "Snake")},
    {"horse", NC_("picture", "Horse")},
    {"sheep", NC_("picture", "Sheep")},
    {"monkey", NC_("picture", "Monkey")},
    {"rooster", NC_("picture", "Rooster")},
    {"dog", NC_("picture", "Dog")},
    {"pig", NC_("picture", "Pig")},
    {"cat", NC_("picture", "Cat")},
    {"koi", NC_("picture", "Koi")},
    {"crab", NC_("picture", "Crab")},
    {"turtle", NC_("picture", "Turtle")},
    {"frog", NC_("picture", "Frog")},
    {"owl", NC_("picture", "Owl")},
    {"penguin", NC_("picture", "Penguin")},
    {"elephant", NC_("picture", "Elephant")},
    {"whale", NC_("picture", "Whale")},
    {"octopus", NC_("picture", "Octopus")},
    {"butterfly", NC_("picture", "Butterfly")},
    {"bee", NC_("picture", "Bee")},
    {"snail", NC_("picture", "Snail")},
    {"ladybug", NC_("picture", "Ladybug")},
    {"duck", NC_("picture", "Duck")},
    {"giraffe", NC_("picture", "Giraffe")},
    {"hedgehog", NC_("picture", "Hedgehog")},
    {"apple", NC_("picture", "Apple")},
    {"banana", NC_("picture", "Banana")},
    {"cherries", NC_("picture", "Cherries")},
    {"grapes", NC_("picture", "Grapes")},
    {"watermelon", NC_("picture", "Watermelon")},
    {"strawberry", NC_("picture", "Strawberry")},
    {"peach", NC_("picture", "Peach")},
    {"pineapple", NC_("picture", "Pineapple")},
    {"pear", NC_("picture", "Pear")},
    {"lemon", NC_("picture", "Lemon")},
    {"carrot", NC_("picture", "Carrot")},
    {"corn", NC_("picture", "Corn")},
    {"eggplant", NC_("picture", "Eggplant")},
    {"chili", NC_("picture", "Chili")},
    {"mushroom", NC_("picture", "Mushroom")},
    {"pumpkin", NC_("picture", "Pumpkin")},
    {"broccoli", NC_("picture", "Broccoli")},
    {"peas", NC_("picture", "Peas")},
    {"dumpling", NC_("picture", "Dumpling")},
    {"noodles", NC_("picture", "Noodles")},
    {"zongzi", NC_("picture", "Zongzi")},
    {"mooncake", NC_("picture", "Mooncake")},
    {"tanghulu", NC_("picture", "Tanghulu")},
    {"teapot", NC_("picture", "Teapot")},
    {"ice-cream", NC_("picture", "Ice cream")},
    {"cake", NC_("picture", "Cake")},
    {"fried-egg", NC_("picture", "Fried egg")},
    {"bubble-tea", NC_("picture", "Bubble tea")},
    {"hamburger", NC_("picture", "Hamburger")},
    {"candy", NC_("picture", "Candy")},
    {"bamboo", NC_("picture", "Bamboo")},
    {"lotus", NC_("picture", "Lotus")},
    {"sunflower", NC_("picture", "Sunflower")},
    {"tulip", NC_("picture", "Tulip")},
    {"cactus", NC_("picture", "Cactus")},
    {"maple-leaf", NC_("picture", "Maple leaf")},
    {"pine-tree", NC_("picture", "Pine tree")},
    {"clover", NC_("picture", "Clover")},
    {"sun", NC_("picture", "Sun")},
    {"moon", NC_("picture", "Moon")},
    {"star", NC_("picture", "Star")},
    {"rain-cloud", NC_("picture", "Rain cloud")},
    {"rainbow", NC_("picture", "Rainbow")},
    {"lightning", NC_("picture", "Lightning")},
    {"snowman", NC_("picture", "Snowman")},
    {"mountain", NC_("picture", "Mountain")},
    {"fire", NC_("picture", "Fire")},
    {"car", NC_("picture", "Car")},
    {"bicycle", NC_("picture", "Bicycle")},
    {"train", NC_("picture", "Train")},
    {"airplane", NC_("picture", "Airplane")},
    {"sailboat", NC_("picture", "Sailboat")},
    {"rocket", NC_("picture", "Rocket")},
    {"hot-air-balloon", NC_("picture", "Hot-air balloon")},
    {"bus", NC_("picture", "Bus")},
    {"lantern", NC_("picture", "Lantern")},
    {"fan", NC_("picture", "Fan")},
    {"kite", NC_("picture", "Kite")},
    {"firecrackers", NC_("picture", "Firecrackers")},
    {"ingot", NC_("picture", "Ingot")},
    {"drum", NC_("picture", "Drum")},
    {"pagoda", NC_("picture", "Pagoda")},
    {"chinese-knot", NC_("picture", "Chinese knot")},
    {"umbrella", NC_("picture", "Umbrella")},
    {"key", NC_("picture", "Key")},
    {"scissors", NC_("picture", "Scissors")},
    {"glasses", NC_("picture", "Glasses")},
    {"alarm-clock", NC_("picture", "Alarm clock")},
    {"bell", NC_("picture", "Bell")},
    {"book", NC_("picture", "Book")},
    {"pencil", NC_("picture", "Pencil")},
    {"guitar", NC_("picture", "Guitar")},
    {"light-bulb", NC_("picture", "Light bulb")},
    {"gift", NC_("picture", "Gift")},
    {"crown", NC_("picture", "Crown")},
};

const char *llk_picture_name(LlkCell type)
{
    g_return_val_if_fail(type >= 1 && type <= LLK_N_TYPES, "");

    return g_dpgettext2(NULL, "picture", pictures[type - 1].name);
}

char *llk_picture_path(LlkCell type)
{
    g_return_val_if_fail(type >= 1 && type <= LLK_N_TYPES, NULL);

    return g_strdup_printf("tiles/%s.svg", pictures[type - 1].file);
}

static const char *get_id(LlkTileSet *set)
{
    return "pictures";
}

static const char *get_title(LlkTileSet *set)
{
    return C_("tile set", "Pictures");
}

static int count(LlkTileSet *set)
{
    return G_N_ELEMENTS(pictures);
}

static const char *get_name(LlkTileSet *set, int face)
{
    return llk_picture_name((LlkCell)face);
}

static gboolean paint(LlkTileSet *set, cairo_t *cr, int face, double width, double height,
                      GError **error)
{
    g_autofree char *path = llk_picture_path((LlkCell)face);

    return llk_picture_cache_paint(cr, path, width, height, error);
}

static void llk_pictures_class_init(LlkPicturesClass *klass)
{
    LlkTileSetClass *set_class = LLK_TILE_SET_CLASS(klass);

    set_class->follows_types = TRUE;
    set_class->get_id = get_id;
    set_class->get_title = get_title;
    set_class->count = count;
    set_class->get_name = get_name;
    set_class->paint = paint;
}

static void llk_pictures_init(LlkPictures *self)
{
}
