#include "net/member.h"

#include "net/properties.h"

struct _LlkMember {
    GObject parent_instance;
    LlkMemberFacts facts;
};

G_DEFINE_FINAL_TYPE(LlkMember, llk_member, G_TYPE_OBJECT)

enum {
    PROP_NAME = 1,
    PROP_PICTURE,
    PROP_HEAD_START,
    PROP_WINS,
    PROP_SEAT,
    PROP_COMPUTER,
    PROP_HOST,
    PROP_CONNECTED,
    PROP_LEFT,
    PROP_SITTING_OUT,
    PROP_WATCHING,
    N_PROPS,
};

static GParamSpec *props[N_PROPS];

/* Any property but the name. */
static int read_number(const LlkMemberFacts *facts, guint id)
{
    const int numbers[N_PROPS] = {
        [PROP_PICTURE] = facts->picture,     [PROP_HEAD_START] = facts->head_start,
        [PROP_WINS] = facts->wins,           [PROP_SEAT] = facts->seat,
        [PROP_COMPUTER] = facts->computer,   [PROP_HOST] = facts->host,
        [PROP_CONNECTED] = facts->connected, [PROP_LEFT] = facts->left,
        [PROP_WATCHING] = facts->watching,   [PROP_SITTING_OUT] = facts->sitting_out,
    };

    return numbers[id];
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const LlkMemberFacts *facts = &LLK_MEMBER(object)->facts;

    if (id == PROP_NAME)
        g_value_set_string(value, facts->name);
    else if (G_VALUE_HOLDS_INT(value))
        g_value_set_int(value, read_number(facts, id));
    else
        g_value_set_boolean(value, read_number(facts, id));
}

static void llk_member_class_init(LlkMemberClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    props[PROP_NAME] = llk_text_property("name");
    props[PROP_PICTURE] = llk_int_property("picture");
    props[PROP_HEAD_START] = llk_int_property("head-start");
    props[PROP_WINS] = llk_int_property("wins");
    props[PROP_SEAT] = llk_int_property("seat");
    props[PROP_COMPUTER] = llk_flag_property("computer");
    props[PROP_HOST] = llk_flag_property("host");
    props[PROP_CONNECTED] = llk_flag_property("connected");
    props[PROP_LEFT] = llk_flag_property("left");
    props[PROP_SITTING_OUT] = llk_flag_property("sitting-out");
    props[PROP_WATCHING] = llk_flag_property("watching");
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, props);
}

static void llk_member_init(LlkMember *self)
{
}

LlkMember *llk_member_new(const LlkMemberFacts *facts)
{
    LlkMember *self = g_object_new(LLK_TYPE_MEMBER, NULL);

    self->facts = *facts;
    return self;
}

void llk_member_update(LlkMember *self, const LlkMemberFacts *facts)
{
    gboolean changed[N_PROPS] = {[PROP_NAME] = !g_str_equal(self->facts.name, facts->name)};

    for (guint id = PROP_NAME + 1; id < N_PROPS; id++)
        changed[id] = read_number(&self->facts, id) != read_number(facts, id);
    self->facts = *facts;
    llk_notify_changed(self, props, changed, N_PROPS);
}

const char *llk_member_get_name(LlkMember *self)
{
    return self->facts.name;
}

int llk_member_get_id(LlkMember *self)
{
    return self->facts.id;
}

int llk_member_get_picture(LlkMember *self)
{
    return self->facts.picture;
}

gboolean llk_member_is_computer(LlkMember *self)
{
    return self->facts.computer;
}

gboolean llk_member_is_host(LlkMember *self)
{
    return self->facts.host;
}

gboolean llk_member_is_connected(LlkMember *self)
{
    return self->facts.connected;
}

gboolean llk_member_has_left(LlkMember *self)
{
    return self->facts.left;
}

int llk_member_get_head_start(LlkMember *self)
{
    return self->facts.head_start;
}

int llk_member_get_wins(LlkMember *self)
{
    return self->facts.wins;
}

int llk_member_get_seat(LlkMember *self)
{
    return self->facts.seat;
}

gboolean llk_member_is_sitting_out(LlkMember *self)
{
    return self->facts.sitting_out;
}

gboolean llk_member_is_watching(LlkMember *self)
{
    return self->facts.watching;
}
