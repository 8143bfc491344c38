#include "ui/records/records.h"

#include <glib/gi18n.h>

#include "game/collection/collection.h"
#include "game/collection/months.h"
#include "store/player/progress.h"
#include "ui/kit/shorthand.h"
#include "ui/records/collection-pages.h"
#include "ui/records/record-book.h"
#include "ui/widgets/illustration.h"

typedef enum {
    SECTION_PICTURES,
    SECTION_SCENES,
    SECTION_TROPHIES,
    SECTION_RECORDS,
} Section;

#define N_SECTIONS (SECTION_RECORDS + 1)

static const struct {
    const char *title;
    const char *picture;
    GtkWidget *(*page_new)(LlkShell *shell, const LlkEarnings *news);
} sections[N_SECTIONS] = {
    [SECTION_PICTURES] = {NC_("album", "Pictures"), "tiles/panda.svg", llk_picture_page_new},
    [SECTION_SCENES] = {NC_("album", "Scenes"), "art/gate.svg", llk_scene_page_new},
    [SECTION_TROPHIES] = {NC_("album", "Trophies"), "art/trophy.svg", llk_trophy_page_new},
    [SECTION_RECORDS] = {NC_("album", "Records"), "art/medal.svg", NULL},
};

struct _LlkRecords {
    LlkPlace parent_instance;
    LlkShell *shell;
    GtkWidget *tabs[N_SECTIONS];
    GtkWidget *counts[N_SECTIONS];
    AdwBin *plate;
    Section section;
    int stars; /* when the section was filled */
};

G_DEFINE_FINAL_TYPE(LlkRecords, llk_records, LLK_TYPE_PLACE)

static LlkRecordBook *get_book(LlkRecords *self)
{
    return self->section == SECTION_RECORDS ? LLK_RECORD_BOOK(adw_bin_get_child(self->plate))
                                            : NULL;
}

static void show_title(LlkRecords *self)
{
    const char *title = get_book(self) != NULL ? llk_record_book_get_title(get_book(self)) : NULL;

    llk_place_set_title(LLK_PLACE(self),
                        title != NULL ? title : _(LLK_PLACE_GET_CLASS(self)->name.title));
}

static void show_section(LlkRecords *self, Section section, const LlkEarnings *news)
{
    GtkWidget *page = section == SECTION_RECORDS
                          ? llk_record_book_new(self->shell)
                          : llk_scroller_new(sections[section].page_new(self->shell, news));

    /* GTK would otherwise move the focus by itself, later. */
    gtk_widget_grab_focus(self->tabs[section]);
    self->section = section;
    adw_bin_set_child(self->plate, page);
    if (section == SECTION_RECORDS) {
        llk_connect(page, "turned", show_title, self);
        llk_record_book_refresh(get_book(self));
    }
    for (Section each = 0; each < N_SECTIONS; each++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tabs[each]), each == section);
    show_title(self);
}

static void on_tab(LlkRecords *self, GtkWidget *tab)
{
    for (Section section = 0; section < N_SECTIONS; section++)
        if (tab == self->tabs[section])
            show_section(self, section, &(LlkEarnings){0});
}

/* Takes over the text. */
static void show_count(LlkRecords *self, Section section, char *text)
{
    llk_label_update(self->counts[section], text);
    gtk_widget_set_visible(self->counts[section], TRUE);
    llk_widget_set_accessible_description(self->tabs[section], text);
    g_free(text);
}

static void show_counts(LlkRecords *self)
{
    LlkStore *store = llk_shell_get_store(self->shell);
    g_autoptr(GArray) chapters = llk_collection_list_chapters(store);
    g_autoptr(GArray) months = llk_months_list(store);
    int scenes = 0;
    int trophies = 0;

    self->stars = llk_collection_count_stars(store);
    for (guint i = 0; i < chapters->len; i++)
        scenes += g_array_index(chapters, LlkChapter, i).is_finished;
    for (guint i = 0; i < months->len; i++)
        trophies += llk_month_has_trophy(&g_array_index(months, LlkMonth, i));

    g_autofree char *stars =
        g_strdup_printf(_("%d of %d stars"), self->stars, LLK_MAX_STARS * llk_levels_count());

    llk_place_set_subtitle(LLK_PLACE(self), stars);
    llk_place_set_scene(LLK_PLACE(self), llk_scene_for_stage(scenes - 1));
    show_count(self, SECTION_PICTURES,
               g_strdup_printf("%d/%d", llk_collection_count_pictures(self->stars), LLK_N_TYPES));
    show_count(self, SECTION_SCENES, g_strdup_printf("%d/%u", scenes, chapters->len));
    show_count(self, SECTION_TROPHIES, g_strdup_printf("%d", trophies));
}

static GtkWidget *tab_new(LlkRecords *self, Section section)
{
    const char *title = g_dpgettext2(NULL, "album", sections[section].title);
    GtkWidget *content = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, NULL);

    g_object_bind_property(self->shell, "compact",
                           llk_box_add(content, llk_illustration_new(sections[section].picture, 0)),
                           "visible", G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    gtk_widget_set_halign(content, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(llk_box_add(content, lines), GTK_ALIGN_CENTER);
    llk_box_add(lines, llk_label_new(title, NULL));
    self->counts[section] = llk_box_add(lines, llk_label_new("", "count numeric"));
    gtk_widget_set_visible(self->counts[section], FALSE);
    gtk_widget_add_css_class(tab, "plate");
    llk_widget_set_accessible_label(tab, title);
    llk_connect(tab, "clicked", on_tab, self);
    return tab;
}

/* It opens on the greatest thing that the game on the table has earned. */
static void fill(LlkPlace *place, LlkShell *shell)
{
    LlkRecords *self = LLK_RECORDS(place);
    const LlkEarnings *news = &llk_session_get_result(llk_shell_get_session(shell))->earned;
    GtkWidget *body = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *tabs = llk_box_add(body, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "sections"));
    GtkWidget *plate = llk_box_add(
        body, g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL));

    self->shell = shell;
    self->plate = ADW_BIN(plate);
    gtk_widget_add_css_class(plate, "plate");
    gtk_widget_add_css_class(plate, "section-page");
    gtk_box_set_homogeneous(GTK_BOX(tabs), TRUE);
    for (Section section = 0; section < N_SECTIONS; section++)
        self->tabs[section] = llk_box_add(tabs, tab_new(self, section));
    llk_place_set_body(place, body, LLK_BODY_TALL);
    show_counts(self);
    show_section(self,
                 news->trophy != 0   ? SECTION_TROPHIES
                 : news->chapter > 0 ? SECTION_SCENES
                                     : SECTION_PICTURES,
                 news);
}

/* A long shelf keeps its place, unless a backup has brought more stars. */
static void refresh(LlkPlace *place, LlkShell *shell)
{
    LlkRecords *self = LLK_RECORDS(place);
    const int stars_before = self->stars;

    show_counts(self);
    if (get_book(self) != NULL)
        llk_record_book_refresh(get_book(self));
    else if (self->section == SECTION_TROPHIES || self->stars != stars_before)
        show_section(self, self->section, &(LlkEarnings){0});
}

static gboolean step_back(LlkPlace *place)
{
    LlkRecordBook *book = get_book(LLK_RECORDS(place));

    return book != NULL && llk_record_book_step_back(book);
}

static void llk_records_class_init(LlkRecordsClass *klass)
{
    LlkPlaceClass *place_class = LLK_PLACE_CLASS(klass);

    place_class->name = (LlkPlaceName){N_("Album"), NULL};
    place_class->fill = fill;
    place_class->refresh = refresh;
    place_class->step_back = step_back;
}

static void llk_records_init(LlkRecords *self)
{
}
