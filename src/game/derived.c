#include "game/derived.h"

static GQuark derived_quark(void)
{
    return g_quark_from_static_string("llk-derived");
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const LlkDerived *derived = g_param_spec_get_qdata(spec, derived_quark());

    if (derived->type == G_TYPE_BOOLEAN)
        g_value_set_boolean(value, derived->get(object));
    else
        g_value_set_int(value, derived->get(object));
}

void llk_derived_install(GObjectClass *klass, const LlkDerived *table)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    klass->get_property = get_property;
    for (guint i = 0; table[i].name != NULL; i++) {
        GParamSpec *spec =
            table[i].type == G_TYPE_BOOLEAN
                ? g_param_spec_boolean(table[i].name, NULL, NULL, FALSE, flags)
                : g_param_spec_int(table[i].name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);

        g_assert(i < LLK_MAX_DERIVED);
        g_param_spec_set_qdata(spec, derived_quark(), (gpointer)&table[i]);
        g_object_class_install_property(klass, i + 1, spec);
    }
}

void llk_derived_notify(gpointer object, const LlkDerived *table, int known[LLK_MAX_DERIVED])
{
    g_object_freeze_notify(object);
    for (int i = 0; table[i].name != NULL; i++) {
        const int value = table[i].get(object);

        if (value != known[i])
            g_object_notify(object, table[i].name);
        known[i] = value;
    }
    g_object_thaw_notify(object);
}
