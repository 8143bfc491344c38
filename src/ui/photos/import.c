#include "ui/photos/import.h"

#include <glib/gi18n.h>
#include <malloc.h>

#include "ui/photos/cutting.h"
#include "ui/photos/scan.h"
#include "ui/photos/shrink.h"

#define MAX_DECODERS 3
#define READ_AHEAD (2 * MAX_DECODERS)
#define MAX_REPORTED 100
#define MAX_IDLE_BYTES (8 << 20)

typedef struct {
    const LlkFound *found;
    GCancellable *cancellable;
    const char *format;
    LlkPhoto *photo; /* still without its name */
    LlkFileFlaw flaw;
    LlkLikeness likeness;
    gboolean has_arrived; /* not the decoder's to touch */
} Decoding;

LlkImport *llk_import_new(GFile **files, int n_files, GPtrArray *photos)
{
    LlkImport *self = g_new0(LlkImport, 1);

    self->files = g_ptr_array_new_with_free_func(g_object_unref);
    for (int i = 0; i < n_files; i++)
        g_ptr_array_add(self->files, g_object_ref(files[i]));
    self->photos = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; photos != NULL && i < photos->len; i++)
        g_ptr_array_add(self->photos, g_object_ref(photos->pdata[i]));
    self->omissions = llk_omissions_new();
    return self;
}

void llk_import_free(LlkImport *self)
{
    g_ptr_array_unref(self->files);
    g_ptr_array_unref(self->photos);
    g_ptr_array_unref(self->omissions);
    g_free(self->folder_name);
    g_free(self);
}

/* A card is shown whole, and a photo fills its tile. */
static LlkPhoto *cut(const LlkShrunk *shrunk, LlkLikeness *likeness)
{
    cairo_surface_t *image = llk_photo_decode(shrunk->jpeg, NULL);

    if (image == NULL)
        return NULL;

    g_autofree char *id = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, shrunk->jpeg);
    const LlkCrop crop = {
        cairo_image_surface_get_width(image) / 2.0, cairo_image_surface_get_height(image) / 2.0,
        shrunk->ground.is_card ? llk_crop_whole_side(image) : llk_crop_filled_side(image),
        shrunk->ground.colour};
    LlkPhoto *photo = llk_cut_photo(id, "", &(LlkOriginal){shrunk->jpeg, crop}, image, likeness);

    cairo_surface_destroy(image);
    return photo;
}

static void decode(gpointer data, gpointer finished)
{
    Decoding *job = data;
    LlkShrunk shrunk = {0};

    job->flaw = llk_shrink_image(job->found->file, job->found->size, job->cancellable, &shrunk);
    job->format = shrunk.format;
    if (job->flaw == LLK_FILE_FLAW_NONE) {
        job->photo = cut(&shrunk, &job->likeness);
        if (job->photo == NULL)
            job->flaw = LLK_FILE_FLAW_DAMAGED;
    }
    g_bytes_unref(shrunk.jpeg);
    g_async_queue_push(finished, job);
}

static char *drop_extension(const char *file_name)
{
    const char *dot = strrchr(file_name, '.');

    return dot != NULL && dot != file_name
               ? g_strchomp(g_strndup(file_name, (gsize)(dot - file_name)))
               : g_strdup(*file_name != '\0' ? file_name : "?");
}

static void judge(LlkImport *self, const Decoding *job)
{
    if (job->flaw != LLK_FILE_FLAW_NONE) {
        llk_omissions_add(self->omissions, job->found->name, job->flaw, job->format);
        return;
    }

    LlkPhoto *twin = llk_photo_find_alike(self->photos, job->photo, &job->likeness, NULL);
    g_autofree char *name = drop_extension(job->found->name);

    if (twin != NULL)
        llk_omissions_add(self->omissions, job->found->name, LLK_FILE_FLAW_ALIKE,
                          llk_photo_get_name(twin));
    else
        g_ptr_array_add(self->photos, llk_photo_copy(job->photo, name, self->photos));
}

/* Images are decoded side by side but judged in order, so the same files give the same set. */
static void take_images(LlkImport *self, const GPtrArray *images, GCancellable *cancellable)
{
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    g_autofree Decoding *jobs = g_new0(Decoding, (guint)READ_AHEAD);
    GThreadPool *decoders = g_thread_pool_new(
        decode, finished, (int)MIN(g_get_num_processors(), MAX_DECODERS), FALSE, NULL);
    guint started = 0;
    guint done = 0;

    while (done < images->len && self->photos->len < LLK_MAX_PHOTOS &&
           !g_cancellable_is_cancelled(cancellable)) {
        const guint expected = MIN(images->len, done + LLK_MAX_PHOTOS - self->photos->len);
        Decoding *next = &jobs[done % READ_AHEAD];

        g_atomic_int_set(&self->n_expected, (int)expected);
        for (; started < MIN(expected, done + READ_AHEAD); started++) {
            Decoding *job = &jobs[started % READ_AHEAD];

            *job = (Decoding){.found = images->pdata[started], .cancellable = cancellable};
            g_thread_pool_push(decoders, job, NULL);
        }
        while (!next->has_arrived)
            ((Decoding *)g_async_queue_pop(finished))->has_arrived = TRUE;
        judge(self, next);
        g_clear_object(&next->photo);
        g_atomic_int_inc(&self->n_done);
        done++;
    }
    g_thread_pool_free(decoders, TRUE, TRUE);
    for (int i = 0; i < READ_AHEAD; i++)
        g_clear_object(&jobs[i].photo);
    self->n_unread = images->len - done;
}

gboolean llk_import_run(LlkImport *self, GCancellable *cancellable)
{
    g_auto(LlkScan) scan = {0};

    /* By itself malloc would let each thread keep up to 64 MB that it has freed. */
    mallopt(M_MMAP_THRESHOLD, MAX_IDLE_BYTES);
    mallopt(M_TRIM_THRESHOLD, MAX_IDLE_BYTES);
    llk_scan_run(&scan, self->files, self->omissions, cancellable);
    take_images(self, scan.images, cancellable);
    self->folder_name = g_steal_pointer(&scan.folder_name);
    self->is_partial = scan.is_partial;
    return !g_cancellable_is_cancelled(cancellable);
}

char *llk_import_report(const LlkImport *self)
{
    GString *report = g_string_new(NULL);
    const guint n_named = MIN(self->omissions->len, MAX_REPORTED);
    const guint n_unnamed = self->omissions->len - n_named;

    if (self->n_unread > 0 && !self->is_partial) {
        g_string_append_printf(report,
                               ngettext("A set holds %d photos, so %u more was left out.",
                                        "A set holds %d photos, so %u more were left out.",
                                        self->n_unread),
                               LLK_MAX_PHOTOS, self->n_unread);
    } else if (self->n_unread > 0) {
        g_string_append_printf(report, _("A set holds %d photos, so the rest were left out."),
                               LLK_MAX_PHOTOS);
    } else if (self->is_partial) {
        g_string_append(report,
                        _("There are too many files to search them all. Choose a smaller folder."));
    }
    for (guint i = 0; i < n_named; i++) {
        g_autofree char *line = llk_omission_describe(self->omissions->pdata[i]);

        g_string_append_printf(report, "\n%s", line);
    }
    if (n_unnamed > 0) {
        g_string_append_c(report, '\n');
        g_string_append_printf(
            report,
            ngettext("%u more file was left out.", "%u more files were left out.", n_unnamed),
            n_unnamed);
    }
    return g_strchug(g_string_free(report, FALSE));
}
