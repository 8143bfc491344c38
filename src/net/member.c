#include "net/member.h"

struct _LlkMember {
    GObject parent_instance;
    LlkMemberFacts facts;
};

G_DEFINE_FINAL_TYPE(LlkMember, llk_member, G_TYPE_OBJECT)

static guint changed_signal;

static void llk_member_class_init(LlkMemberClass *class)
{
    changed_signal = g_signal_new("changed", LLK_TYPE_MEMBER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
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
    const LlkMemberFacts old = self->facts;

    self->facts = *facts;
    if (!g_str_equal(old.name, facts->name) || old.picture != facts->picture ||
        old.head_start != facts->head_start || old.wins != facts->wins || old.seat != facts->seat ||
        old.connected != facts->connected || old.left != facts->left ||
        old.sitting_out != facts->sitting_out || old.watching != facts->watching)
        g_signal_emit(self, changed_signal, 0);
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
