#include "ui/kit/language.h"

#include <gtk/gtk.h>
#include <libintl.h>
#include <locale.h>
#include <stdlib.h>

#include "store/installation.h"
#include "store/language.h"

static char *system_languages;

static void use_languages(const char *languages)
{
    /* Outside a Chinese locale, fonts would otherwise give Chinese its Japanese letter forms. */
    const char *first_chinese = strstr(languages, "zh_");
    const gboolean traditional = first_chinese != NULL && g_str_has_prefix(first_chinese, "zh_TW");
    const char *for_fonts = traditional ? "en:zh_TW" : "en:zh_CN";

    /* These exist from llk_language_init() on, and replacing a value is safe beside threads. */
    setenv("LANGUAGE", languages, TRUE);
    setenv("PANGO_LANGUAGE", for_fonts, TRUE);
    setenv("FC_LANG", for_fonts, TRUE);
    /* This also drops gettext's cache. */
    textdomain(GETTEXT_PACKAGE);
}

/* gettext ignores LANGUAGE in the C locale, and from glibc 2.39 in C.UTF-8 too. */
static void leave_c_locale(void)
{
    const char *current = setlocale(LC_MESSAGES, NULL);

    if ((g_str_equal(current, "C") || g_str_has_prefix(current, "C.")) &&
        setlocale(LC_MESSAGES, "en_US.UTF-8") == NULL)
        setlocale(LC_MESSAGES, "C.UTF-8");
}

void llk_language_init(void)
{
    gtk_disable_setlocale();
    if (setlocale(LC_ALL, "") == NULL)
        setlocale(LC_ALL, "C.UTF-8");
    leave_c_locale();

    /* GLib decides on its first lookup whether to translate at all, and says no for good when the
     * program's own domain has no catalogue then. Asked before there is one, it says yes. */
    g_dgettext("glib20", "");
    llk_installation_bind_translations();

    system_languages = llk_language_list_system();
    use_languages(system_languages);
}

void llk_language_apply(GSettings *settings)
{
    g_autofree char *chosen = g_settings_get_string(settings, "language");

    use_languages(g_str_equal(chosen, "system") ? system_languages : chosen);
}
