#include "store/language.h"

#include <libintl.h>
#include <stdlib.h>

#include "config.h"

/* Every Chinese locale gets the catalogue in its script: the one that it names, as zh-Hans-HK
 * does, or else its region's. */
static const char *choose_catalogue(const char *locale)
{
    g_autofree char *lower = g_ascii_strdown(locale, -1);
    g_auto(GStrv) split = g_strsplit_set(lower, "_-.@", -1);
    const char *const *parts = (const char *const *)split;

    if (g_strcmp0(parts[0], "zh") != 0)
        return locale;
    if (g_strv_contains(parts, "hans"))
        return "zh_CN";
    return g_strv_contains(parts, "hant") || g_strv_contains(parts, "tw") ||
                   g_strv_contains(parts, "hk") || g_strv_contains(parts, "mo")
               ? "zh_TW"
               : "zh_CN";
}

char *llk_language_list_system(void)
{
    GString *list = g_string_new(NULL);

    for (const char *const *name = g_get_language_names(); *name != NULL; name++)
        g_string_append_printf(list, "%s%s", list->len > 0 ? ":" : "", choose_catalogue(*name));
    return g_string_free(list, FALSE);
}

const char *const *llk_language_list_all(void)
{
    static const char *const all[] = {"en", LLK_LINGUAS, NULL};

    return all;
}

const char *llk_language_choose(const char *const *tags)
{
    const char *const *known = llk_language_list_all();

    for (; *tags != NULL; tags++) {
        g_autofree char *locale = g_strdelimit(g_strdup(choose_catalogue(*tags)), "-", '_');
        g_autofree char *language = g_strndup(locale, strcspn(locale, "_"));

        for (gsize i = 0; known[i] != NULL; i++)
            if (g_ascii_strcasecmp(known[i], locale) == 0 ||
                g_ascii_strcasecmp(known[i], language) == 0)
                return known[i];
    }
    return known[0];
}

static void speak(const char *languages)
{
    /* The game sets this at launch, and replacing a value is safe beside threads. */
    setenv("LANGUAGE", languages, TRUE);
    /* This drops gettext's cache. */
    textdomain(GETTEXT_PACKAGE);
}

LlkLanguageScope llk_language_enter(const char *language)
{
    const char *outer = getenv("LANGUAGE");

    if (language == NULL || g_strcmp0(language, outer) == 0)
        return (LlkLanguageScope){NULL};
    outer = g_intern_string(outer != NULL ? outer : "");
    speak(language);
    return (LlkLanguageScope){outer};
}

void llk_language_leave(LlkLanguageScope *scope)
{
    if (scope->outer != NULL)
        speak(scope->outer);
}
