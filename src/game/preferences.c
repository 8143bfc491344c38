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

void llk_preferences_set_free_choice(GSettings *settings, const LlkFreeChoice *choice)
{
    g_settings_set_int(settings, "free-play-rows", choice->rows);
    g_settings_set_int(settings, "free-play-columns", choice->columns);
    g_settings_set_enum(settings, "free-play-shape", (int)choice->shape);
    g_settings_set_int(settings, "free-play-types", choice->types);
    g_settings_set_enum(settings, "free-play-slide", (int)choice->slide);
    g_settings_set_int(settings, "free-play-time-limit", choice->time_limit);
}

int llk_scale_time_limit(int seconds, int from_tiles, int to_tiles)
{
    return (seconds * to_tiles + from_tiles / 2) / from_tiles;
}

static gboolean is_chosen(GSettings *settings, const char *key)
{
    g_autoptr(GVariant) value = g_settings_get_value(settings, key);
    g_autoptr(GVariant) usual = g_settings_get_default_value(settings, key);

    return !g_variant_equal(value, usual);
}

static GSettingsSchema *dup_schema(GSettings *settings)
{
    GSettingsSchema *schema = NULL;

    g_object_get(settings, "settings-schema", &schema, NULL);
    return schema;
}

static gboolean is_portable(const char *key)
{
    return !g_str_has_prefix(key, "window-");
}

char *llk_preferences_pack(GSettings *settings)
{
    g_autoptr(GSettingsSchema) schema = dup_schema(settings);
    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    g_autoptr(GVariantDict) chosen = g_variant_dict_new(NULL);

    for (int i = 0; keys[i] != NULL; i++) {
        g_autoptr(GVariant) value = g_settings_get_value(settings, keys[i]);

        if (is_portable(keys[i]) && is_chosen(settings, keys[i]))
            g_variant_dict_insert_value(chosen, keys[i], value);
    }

    g_autoptr(GVariant) all = g_variant_ref_sink(g_variant_dict_end(chosen));
    return g_variant_print(all, FALSE);
}

int llk_preferences_merge(GSettings *settings, const char *packed)
{
    g_autoptr(GSettingsSchema) schema = dup_schema(settings);
    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    g_autoptr(GVariant) all = g_variant_parse(G_VARIANT_TYPE_VARDICT, packed, NULL, NULL, NULL);
    int taken = 0;

    for (int i = 0; all != NULL && keys[i] != NULL; i++) {
        g_autoptr(GSettingsSchemaKey) key = g_settings_schema_get_key(schema, keys[i]);
        g_autoptr(GVariant) value =
            g_variant_lookup_value(all, keys[i], g_settings_schema_key_get_value_type(key));

        if (value != NULL && is_portable(keys[i]) && !is_chosen(settings, keys[i]) &&
            g_settings_schema_key_range_check(key, value))
            taken += g_settings_set_value(settings, keys[i], value);
    }
    return taken;
}
