#pragma once

#include "net/attendee.h"
#include "net/door.h"

/* How a host knows a removed guest again. `removed` is an array of LlkAttendee. */

/* Whether the hello shows that guest's token, or its name from its address. */
gboolean llk_removal_is_of(const LlkAttendee *guest, const LlkHello *hello);
/* Why a newcomer is kept out, or NULL. Notes whose address has turned it away. */
const char *llk_removal_refuse(GPtrArray *removed, const LlkHello *hello);
/* Whether a removed guest had typed such a name. */
gboolean llk_removal_has_name(GPtrArray *removed, const char *name);
/* Whether the guest's address can be refused with no classmate in the room behind it. */
gboolean llk_removal_may_bar(LlkAttendee *const *others, int count, const LlkAttendee *guest);
