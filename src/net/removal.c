#include "net/removal.h"

#include "net/address.h"
#include "net/secret.h"

static gboolean is_alike(const char *name, const char *text)
{
    char clean[LLK_PLAYER_NAME_SIZE];

    llk_name_clean(clean, text);
    return llk_names_are_alike(name, clean);
}

gboolean llk_removal_is_of(const LlkAttendee *guest, const LlkHello *hello)
{
    return llk_secret_equal(hello->token, guest->token) ||
           (hello->former != NULL && llk_secret_equal(hello->former, guest->token)) ||
           (hello->ip == guest->ip &&
            (is_alike(guest->typed, hello->name) || is_alike(guest->name, hello->name)));
}

const char *llk_removal_refuse(GPtrArray *removed, const LlkHello *hello)
{
    for (guint i = 0; i < removed->len; i++)
        if (llk_removal_is_of(removed->pdata[i], hello))
            return "removed";
    for (guint i = 0; i < removed->len; i++) {
        LlkAttendee *guest = removed->pdata[i];

        if (guest->bars_address && guest->ip == hello->ip) {
            guest->turned_away = TRUE;
            return "barred";
        }
    }
    return NULL;
}

gboolean llk_removal_has_name(GPtrArray *removed, const char *name)
{
    for (guint i = 0; i < removed->len; i++)
        if (is_alike(((const LlkAttendee *)removed->pdata[i])->typed, name))
            return TRUE;
    return FALSE;
}

gboolean llk_removal_may_bar(LlkAttendee *const *others, int count, const LlkAttendee *guest)
{
    for (int i = 0; i < count; i++)
        if (others[i] != guest && others[i]->ip == guest->ip && !others[i]->facts.left)
            return FALSE;
    /* Whoever comes from the host's own machine is under the host's eyes. */
    return guest->ip != LLK_LOOPBACK;
}
