#include "ui/dialogs/preferences-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "config.h"
#include "game/modes/classic.h"
#include "game/preferences.h"
#include "ui/art/scenery.h"
#include "ui/art/tile-sets.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/rows/choice-row.h"
#include "ui/widgets/rows/gallery.h"
#include "ui/widgets/rows/time-limit.h"
#include "ui/widgets/rows/volume-row.h"
#include "ui/widgets/tile-set-sample.h"

/* The default game, whose pace a fitting time keeps. */
#define USUAL_SECONDS 240.0
#define USUAL_PAIRS 42.0
#define USUAL_TYPES 20.0
#define TIME_STEP 30

#define TILE_SAMPLE_WIDTH 138
#define SKY_PICTURE_SIZE 36

struct _LlkPreferencesDialog {
    LlkSheet parent_instance;
    GSettings *settings;
    LlkSwitchRow *relaxed;
    AdwPreferencesGroup *classic;
    LlkNumberRow *seconds;
    LlkNumberRow *types;
    GtkWidget *offer;
    GtkButton *take_offer;
    LlkSwitchRow *slides;
    LlkChoiceRow *language;
    LlkVolumeRow *sound;
    LlkVolumeRow *music;
    LlkSwitchRow *warn;
    LlkSwitchRow *clock;
    LlkGallery *tile_sets;
    LlkGallery *scenes;
    LlkGallery *schemes;
    int fitting_seconds;
};

G_DEFINE_FINAL_TYPE(LlkPreferencesDialog, llk_preferences_dialog, LLK_TYPE_SHEET)

/* A pair takes longer to find among more pictures: half as long again among five times as many. */
static int find_fitting_seconds(int pairs, int types)
{
    const double seconds = USUAL_SECONDS * pairs / USUAL_PAIRS * pow(types / USUAL_TYPES, 0.25);

    return (int)round(seconds / TIME_STEP) * TIME_STEP;
}

static void show_classic_board(LlkPreferencesDialog *self)
{
    const int types = g_settings_get_int(self->settings, "tile-types");
    const int limit = llk_preferences_get_time_limit(self->settings);
    int rows = 0;
    int columns = 0;

    llk_classic_get_size(types, &rows, &columns);

    const int pairs = rows * columns / 2;

    self->fitting_seconds = find_fitting_seconds(pairs, types);

    g_autofree char *board =
        g_strdup_printf(ngettext("%d×%d board, %d pair", "%d×%d board, %d pairs", (gulong)pairs),
                        rows, columns, pairs);
    g_autofree char *offer =
        g_strdup_printf(ngettext("Suggested time limit: %d second",
                                 "Suggested time limit: %d seconds", (gulong)self->fitting_seconds),
                        self->fitting_seconds);

    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->types), board);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->offer), offer);
    llk_widget_set_accessible_description(GTK_WIDGET(self->take_offer), offer);
    gtk_widget_set_visible(self->offer, limit > 0 && limit != self->fitting_seconds &&
                                            !g_settings_get_boolean(self->settings, "relaxed"));
}

static void use_fitting_time(LlkPreferencesDialog *self)
{
    /* The button is about to go, and the focus shows what it changed. */
    gtk_widget_grab_focus(GTK_WIDGET(llk_number_row_get_button(self->seconds)));
    g_settings_set_int(self->settings, "time-limit", self->fitting_seconds);
}

static gboolean on_close_request(GtkWindow *dialog)
{
    llk_number_row_commit_typing(dialog);
    return GDK_EVENT_PROPAGATE;
}

static void bind_classic(LlkPreferencesDialog *self)
{
    llk_time_limit_bind_number(self->seconds, self->settings, "time-limit");
    llk_number_row_bind(self->types, self->settings, "tile-types");
    llk_switch_row_bind(self->slides, self->settings, "classic-slides");
    llk_connect(self->settings, "changed::tile-types", show_classic_board, self);
    llk_connect(self->settings, "changed::time-limit", show_classic_board, self);
    llk_connect(self->settings, "changed::relaxed", show_classic_board, self);
    show_classic_board(self);
}

static void bind_general(LlkPreferencesDialog *self)
{
    /* Each language is named in itself, for the player who cannot read the current one. */
    const char *const languages[] = {_("Follow the system"), "English", "简体中文", "繁體中文"};

    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
        llk_choice_row_add(self->language, languages[i]);
    llk_choice_row_bind(self->language, self->settings, "language");
    llk_volume_row_bind(self->sound, self->settings, "sound", "sound-volume", _("Sound volume"));
    llk_volume_row_bind(self->music, self->settings, "music", "music-volume", _("Music volume"));
    llk_switch_row_bind(self->warn, self->settings, "warn-unwinnable");
    llk_switch_row_bind(self->clock, self->settings, "show-elapsed-time");
}

static void add_tile_sets(LlkPreferencesDialog *self, GListModel *sets, guint first)
{
    for (guint i = first; i < g_list_model_get_n_items(sets); i++) {
        g_autoptr(LlkTileSet) set = g_list_model_get_item(sets, i);

        llk_gallery_add(
            self->tile_sets, llk_tile_set_get_id(set), llk_tile_set_get_title(set),
            llk_tile_set_sample_new(set, TILE_SAMPLE_WIDTH, LLK_GALLERY_PICTURE_HEIGHT));
    }
}

static GtkWidget *changing_scenes_new(void)
{
    const LlkScene scenes[] = {LLK_SCENE_BAMBOO_GROVE, LLK_SCENE_LANTERN_NIGHT,
                               LLK_SCENE_SNOWY_SUMMIT};
    const int count = G_N_ELEMENTS(scenes);
    GtkWidget *strips = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 1, "strips");

    gtk_widget_set_overflow(strips, GTK_OVERFLOW_HIDDEN);
    for (int i = 0; i < count; i++)
        llk_box_add(strips, llk_scene_thumbnail_new(scenes[i], LLK_GALLERY_PICTURE_WIDTH / count,
                                                    LLK_GALLERY_PICTURE_HEIGHT));
    return strips;
}

static void bind_scenes(LlkPreferencesDialog *self)
{
    llk_gallery_bind(self->scenes, self->settings, "scenery");
    llk_gallery_add(self->scenes, "changing", C_("scenery", "Changing"), changing_scenes_new());
    for (LlkScene scene = LLK_SCENE_PLAIN; scene < LLK_N_SCENES; scene++)
        llk_gallery_add(
            self->scenes, llk_scene_nick(scene), llk_scene_title(scene),
            llk_scene_thumbnail_new(scene, LLK_GALLERY_PICTURE_WIDTH, LLK_GALLERY_PICTURE_HEIGHT));
    if (adw_style_manager_get_high_contrast(adw_style_manager_get_default()))
        adw_preferences_group_set_description(
            ADW_PREFERENCES_GROUP(self->scenes),
            _("Scenery is hidden while the system uses high contrast."));
}

static void add_sky(GtkWidget *strips, const char *picture, const char *style)
{
    GtkWidget *sky =
        llk_box_add(strips, g_object_new(ADW_TYPE_BIN, "child",
                                         llk_illustration_new(picture, SKY_PICTURE_SIZE), NULL));

    gtk_widget_add_css_class(sky, style);
}

static GtkWidget *skies_new(gboolean day, gboolean night)
{
    GtkWidget *strips = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "strips");

    g_object_set(strips, "overflow", GTK_OVERFLOW_HIDDEN, "homogeneous", TRUE, "width-request",
                 LLK_GALLERY_PICTURE_WIDTH, "height-request", LLK_GALLERY_PICTURE_HEIGHT, NULL);
    if (day)
        add_sky(strips, "tiles/sun.svg", "day-sky");
    if (night)
        add_sky(strips, "tiles/moon.svg", "night-sky");
    return strips;
}

static void bind_schemes(LlkPreferencesDialog *self)
{
    llk_gallery_bind(self->schemes, self->settings, "color-scheme");
    llk_gallery_add(self->schemes, "system", C_("style", "System"), skies_new(TRUE, TRUE));
    llk_gallery_add(self->schemes, "light", C_("style", "Light"), skies_new(TRUE, FALSE));
    llk_gallery_add(self->schemes, "dark", C_("style", "Dark"), skies_new(FALSE, TRUE));
}

static void finalize(GObject *object)
{
    g_clear_object(&LLK_PREFERENCES_DIALOG(object)->settings);
    G_OBJECT_CLASS(llk_preferences_dialog_parent_class)->finalize(object);
}

static void llk_preferences_dialog_class_init(LlkPreferencesDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LLK_TYPE_CHOICE_ROW);
    g_type_ensure(LLK_TYPE_GALLERY);
    g_type_ensure(LLK_TYPE_NUMBER_ROW);
    g_type_ensure(LLK_TYPE_SWITCH_ROW);
    g_type_ensure(LLK_TYPE_VOLUME_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, LLK_RESOURCE_PATH
                                                "/ui/dialogs/preferences-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, relaxed);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, classic);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, seconds);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, types);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, offer);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, take_offer);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, slides);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, language);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, sound);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, music);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, warn);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, clock);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, tile_sets);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, scenes);
    gtk_widget_class_bind_template_child(widget_class, LlkPreferencesDialog, schemes);
    gtk_widget_class_bind_template_callback(widget_class, on_close_request);
    gtk_widget_class_bind_template_callback(widget_class, use_fitting_time);
}

static void llk_preferences_dialog_init(LlkPreferencesDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *llk_preferences_dialog_new(GSettings *settings, const char *when_classic_changes_apply)
{
    LlkPreferencesDialog *self = g_object_new(LLK_TYPE_PREFERENCES_DIALOG, NULL);
    g_autofree char *markup = g_markup_escape_text(when_classic_changes_apply, -1);

    self->settings = g_object_ref(settings);
    adw_preferences_group_set_description(self->classic, markup);
    llk_switch_row_bind(self->relaxed, settings, "relaxed");
    bind_classic(self);
    bind_general(self);
    llk_gallery_bind(self->tile_sets, settings, "tile-set");
    add_tile_sets(self, llk_tile_sets_list(), 0);
    bind_scenes(self);
    bind_schemes(self);
    return GTK_WINDOW(self);
}

void llk_preferences_dialog_offer_photos(LlkPreferencesDialog *self, LlkStore *store)
{
    g_autoptr(GListModel) sets = llk_tile_sets_list_all(store);

    /* They follow the built-in sets. */
    add_tile_sets(self, sets, g_list_model_get_n_items(llk_tile_sets_list()));
}
