#include "net/inlet.h"

#include "net/protocol.h"

struct _LlkInlet {
    GInputStream parent_instance;
    GByteArray *bytes;
    gsize allowed;
    int lines_allowed;
    GSource *waiting; /* the reader's latest */
};

static void pollable_init(GPollableInputStreamInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(LlkInlet, llk_inlet, G_TYPE_INPUT_STREAM,
                              G_IMPLEMENT_INTERFACE(G_TYPE_POLLABLE_INPUT_STREAM, pollable_init))

static gboolean is_readable(GPollableInputStream *stream)
{
    const LlkInlet *self = LLK_INLET(stream);

    return self->bytes->len > 0 || self->allowed == 0;
}

static gssize read_line(GInputStream *stream, void *buffer, gsize size, GCancellable *cancellable,
                        GError **error)
{
    LlkInlet *self = LLK_INLET(stream);
    gsize length = MIN(MIN(size, self->allowed), self->bytes->len);

    if (length == 0) {
        g_set_error_literal(error, G_IO_ERROR,
                            self->allowed == 0 ? G_IO_ERROR_CLOSED : G_IO_ERROR_WOULD_BLOCK, "");
        return -1;
    }

    const guint8 *end = memchr(self->bytes->data, '\n', length);

    if (end != NULL)
        length = (gsize)(end - self->bytes->data) + 1;
    memcpy(buffer, self->bytes->data, length);
    g_byte_array_remove_range(self->bytes, 0, (guint)length);
    self->allowed = end != NULL && --self->lines_allowed == 0 ? 0 : self->allowed - length;
    return (gssize)length;
}

void llk_inlet_wake(LlkInlet *self)
{
    if (self->waiting != NULL && is_readable(G_POLLABLE_INPUT_STREAM(self)))
        g_source_set_ready_time(self->waiting, 0);
}

static GSource *create_source(GPollableInputStream *stream, GCancellable *cancellable)
{
    LlkInlet *self = LLK_INLET(stream);

    g_clear_pointer(&self->waiting, g_source_unref);
    self->waiting = g_pollable_source_new(G_OBJECT(self));
    llk_inlet_wake(self);
    return g_source_ref(self->waiting);
}

/* The source holds the stream, so this cannot wait for finalize(). */
static gboolean close_stream(GInputStream *stream, GCancellable *cancellable, GError **error)
{
    g_clear_pointer(&LLK_INLET(stream)->waiting, g_source_unref);
    return TRUE;
}

static void finalize(GObject *object)
{
    g_byte_array_unref(LLK_INLET(object)->bytes);
    G_OBJECT_CLASS(llk_inlet_parent_class)->finalize(object);
}

static void pollable_init(GPollableInputStreamInterface *interface)
{
    interface->is_readable = is_readable;
    interface->create_source = create_source;
}

static void llk_inlet_class_init(LlkInletClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_INPUT_STREAM_CLASS(class)->read_fn = read_line;
    G_INPUT_STREAM_CLASS(class)->close_fn = close_stream;
}

static void llk_inlet_init(LlkInlet *self)
{
}

LlkInlet *llk_inlet_new(GByteArray *bytes)
{
    LlkInlet *self = g_object_new(LLK_TYPE_INLET, NULL);

    self->bytes = g_byte_array_ref(bytes);
    return self;
}

void llk_inlet_allow(LlkInlet *self, gsize length)
{
    self->allowed = length;
    self->lines_allowed = LLK_MAX_REQUEST_LINES;
}
