#include "net/naming.h"

#include <glib/gi18n.h>

#include "store/language.h"

#define YOU 0

static const char *name_you(LlkCell unused)
{
    return _("You");
}

/* A change of language is slow, so each is entered once. */
static void learn(LlkNaming *self, int first, int last, LlkPictureNameFunc name)
{
    const char *const *languages = llk_language_list_all();
    const guint count = g_strv_length((GStrv)languages);

    for (int i = first; i <= last; i++) {
        g_strfreev(self->keys[i]);
        self->keys[i] = g_new0(char *, count + 1);
    }
    for (guint language = 0; language < count; language++) {
        LLK_IN_LANGUAGE(languages[language]);

        for (int i = first; i <= last; i++)
            self->keys[i][language] = llk_name_dup_key(name((LlkCell)i));
    }
}

void llk_naming_init(LlkNaming *self)
{
    *self = (LlkNaming){.given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    learn(self, YOU, YOU, name_you);
}

void llk_naming_clear(LlkNaming *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(self->keys); i++)
        g_strfreev(self->keys[i]);
    g_hash_table_unref(self->given);
}

void llk_naming_learn_pictures(LlkNaming *self, LlkPictureNameFunc name_picture)
{
    self->name_picture = name_picture;
    learn(self, 1, LLK_N_TYPES, name_picture);
}

static gboolean is_key_of(const LlkNaming *self, int picture, const char *key)
{
    return self->keys[picture] != NULL &&
           g_strv_contains((const char *const *)self->keys[picture], key);
}

static gboolean is_taken(const LlkNaming *self, LlkAttendee *const *others, int count,
                         const LlkAttendee *attendee)
{
    const gboolean is_named = *attendee->name != '\0';

    for (int i = 0; i < count; i++) {
        const LlkAttendee *other = others[i];

        if (other == attendee)
            continue;
        if (*other->name == '\0' ? is_named && is_key_of(self, other->facts.picture, attendee->key)
            : is_named           ? g_str_equal(other->key, attendee->key)
                                 : is_key_of(self, attendee->facts.picture, other->key))
            return TRUE;
    }
    return is_named && is_key_of(self, YOU, attendee->key);
}

static void update_key(LlkAttendee *attendee)
{
    g_free(attendee->key);
    attendee->key = llk_name_dup_key(attendee->name);
}

void llk_naming_settle_name(const LlkNaming *self, LlkAttendee *const *others, int count,
                            LlkAttendee *attendee)
{
    llk_name_clean(attendee->name, attendee->wanted);
    update_key(attendee);
    for (int number = 2; is_taken(self, others, count, attendee); number++) {
        llk_name_number(attendee->name,
                        *attendee->wanted != '\0'
                            ? attendee->wanted
                            : self->name_picture((LlkCell)attendee->facts.picture),
                        number);
        update_key(attendee);
    }
}

static gboolean is_picture_taken(const LlkNaming *self, LlkAttendee *const *others, int count,
                                 const LlkAttendee *attendee)
{
    const int picture = attendee->facts.picture;

    for (int i = 0; i < count; i++)
        if (others[i] != attendee &&
            (others[i]->facts.picture == picture ||
             (*attendee->wanted == '\0' && is_key_of(self, picture, others[i]->key))))
            return TRUE;
    return FALSE;
}

/* Each other member stands in the way of two pictures at most. */
G_STATIC_ASSERT(2 * LLK_MAX_MEMBERS < LLK_N_TYPES);

void llk_naming_settle_picture(const LlkNaming *self, LlkAttendee *const *others, int count,
                               LlkAttendee *attendee)
{
    while (is_picture_taken(self, others, count, attendee))
        attendee->facts.picture = attendee->facts.picture % LLK_N_TYPES + 1;
}

static char *dup_origin(const LlkAttendee *attendee)
{
    g_autofree char *key = llk_name_dup_key(attendee->typed);

    return g_strdup_printf("%u %s", attendee->ip, key);
}

void llk_naming_give(LlkNaming *self, LlkAttendee *attendee, const char *name)
{
    llk_name_clean(attendee->wanted, name);
    if (*attendee->typed != '\0')
        g_hash_table_insert(self->given, dup_origin(attendee), g_strdup(attendee->wanted));
}

void llk_naming_recall(const LlkNaming *self, LlkAttendee *newcomer)
{
    g_autofree char *origin = dup_origin(newcomer);
    const char *given = g_hash_table_lookup(self->given, origin);

    if (given != NULL)
        llk_name_clean(newcomer->wanted, given);
}
