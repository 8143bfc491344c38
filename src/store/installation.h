#pragma once

#include <glib.h>

/* Finds what was installed beside the running program, be that in a build folder or under any
 * prefix, even one that has since been moved. */

void llk_installation_bind_translations(void);
char *llk_installation_schema_dir(void);
