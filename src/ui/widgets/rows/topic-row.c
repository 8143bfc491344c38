#include "ui/widgets/rows/topic-row.h"

#include <glib/gi18n.h>

#include "ui/kit/shorthand.h"
#include "ui/widgets/illustration.h"

#define PICTURE_SIZE 40

struct _LlkTopicRow {
    AdwActionRow parent_instance;
    GtkWidget *picture;
};

G_DEFINE_FINAL_TYPE(LlkTopicRow, llk_topic_row, ADW_TYPE_ACTION_ROW)

enum {
    PROP_PICTURE = 1
};

/* The paragraph is in the name, because a screen reader may be set to skip descriptions. */
static void update_name(AdwActionRow *row)
{
    /* Translators: a heading and its text, as a screen reader speaks them. */
    g_autofree char *name = g_strdup_printf(C_("spoken", "%s: %s"),
                                            adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)),
                                            adw_action_row_get_subtitle(row));

    gtk_accessible_reset_relation(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
    llk_widget_set_accessible_label(GTK_WIDGET(row), name);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    LlkTopicRow *self = LLK_TOPIC_ROW(object);

    if (self->picture == NULL) {
        self->picture = llk_illustration_new(NULL, PICTURE_SIZE);
        adw_action_row_add_prefix(ADW_ACTION_ROW(self), self->picture);
    }
    g_object_set_property(G_OBJECT(self->picture), "path", value);
}

static void llk_topic_row_class_init(LlkTopicRowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->set_property = set_property;
    g_object_class_install_property(object_class, PROP_PICTURE,
                                    g_param_spec_string("picture", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void llk_topic_row_init(LlkTopicRow *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "topic");
    adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(self), FALSE);
    g_signal_connect(self, "notify::title", G_CALLBACK(update_name), NULL);
    g_signal_connect(self, "notify::subtitle", G_CALLBACK(update_name), NULL);
}
