#include "game/preferences.h"

#include "config.h"
#include "store/installation.h"

GSettings *llk_preferences_new(void)
{
    g_autofree char *folder = llk_installation_schema_dir();
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchemaSource) own =
        g_settings_schema_source_new_from_directory(folder, system, FALSE, NULL);
    GSettingsSchemaSource *source = own != NULL ? own : system;
    g_autoptr(GSettingsSchema) schema =
        source != NULL ? g_settings_schema_source_lookup(source, LLK_APP_ID, TRUE) : NULL;

    return schema != NULL ? g_settings_new_full(schema, NULL, NULL) : NULL;
}

static int get_time_limit(GSettings *settings, const char *key)
{
    const int seconds = g_settings_get_int(settings, key);

    return seconds == 0 ? 0 : MAX(seconds, LLK_MIN_TIME_LIMIT);
}

int llk_preferences_get_time_limit(GSettings *settings)
{
    return get_time_limit(settings, "time-limit");
}

LlkFreeChoice llk_preferences_get_free_choice(GSettings *settings)
{
    return (LlkFreeChoice){
        .rows = g_settings_get_int(settings, "free-play-rows"),
        .columns = g_settings_get_int(settings, "free-play-columns"),
        .shape = (LlkShape)g_settings_get_enum(settings, "free-play-shape"),
        .types = g_settings_get_int(settings, "free-play-types"),
        .slide = (LlkSlide)g_settings_get_enum(settings, "free-play-slide"),
        .time_limit = get_time_limit(settings, "free-play-time-limit"),
    };
}

int llk_scale_time_limit(int seconds, int from_tiles, int to_tiles)
{
    return (seconds * to_tiles + from_tiles / 2) / from_tiles;
}
