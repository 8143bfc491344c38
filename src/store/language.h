#pragma once

#include <glib.h>

/* Which of the game's catalogues is spoken. A language is "en" or a name from po/LINGUAS, and is
 * never freed. */

/* The system's languages as LANGUAGE takes them, with one of ours for each Chinese locale. */
char *llk_language_list_system(void);

const char *const *llk_language_list_all(void); /* English first, and NULL last */

/* The first that the game has of a stranger's tags, such as "zh-Hant-HK", or else English. */
const char *llk_language_choose(const char *const *tags);

/* Makes gettext speak the language until the end of the scope, for words that are meant for someone
 * at another machine. NULL changes nothing. For the main thread, and no widget may be touched
 * meanwhile. */
typedef struct {
    const char *outer; /* or NULL */
} LlkLanguageScope;

LlkLanguageScope llk_language_enter(const char *language);
void llk_language_leave(LlkLanguageScope *scope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkLanguageScope, llk_language_leave)
#define LLK_IN_LANGUAGE(language)                                                                  \
    G_GNUC_UNUSED g_auto(LlkLanguageScope) language_scope = llk_language_enter(language)
