#include "wire.h"

#include "core/random.h"
#include "net/found-room.h"

#define FIRST_IP 0x0a000001u
#define MOVED_IP 0x0a0000c8u
#define WINDOW 16384 /* bytes on their way at once */

typedef struct {
    gint64 due;
    GBytes *bytes; /* NULL for the end of the stream */
} Packet;

typedef struct {
    LlkListener listener;
    LlkNetwork network;
    const char *page_language;
    Wire *wire;
    const LlkListenerHandlers *handlers; /* while it listens */
    gpointer owner;
    gboolean offline;
    gboolean deaf;
} Machine;

typedef struct End End;
struct End {
    LlkLink link;
    Machine *machine;
    End *other;
    GByteArray *queue;
    GQueue incoming; /* of Packet */
    gsize incoming_size;
    gboolean waiting; /* to be accepted */
    gboolean broken;
    gboolean closed;
    gboolean lost;
    LlkFault fault;
};

struct Wire {
    LlkClock clock;
    gint64 now;
    LlkRandom random;
    int max_delay;
    Machine machines[WIRE_MACHINES];
    GPtrArray *ends;
    gsize longest_queue;
    gboolean host_has_moved;
    GListStore *found;
};

static void free_packet(gpointer data)
{
    g_bytes_unref(((Packet *)data)->bytes);
    g_free(data);
}

static void free_end(gpointer data)
{
    End *end = data;

    g_queue_clear_full(&end->incoming, free_packet);
    g_byte_array_unref(end->queue);
    g_free(end);
}

static void post(End *to, GBytes *bytes)
{
    Wire *wire = to->machine->wire;
    Packet *packet = g_new(Packet, 1);

    *packet = (Packet){wire->now + llk_random_below(&wire->random, wire->max_delay + 1), bytes};
    to->incoming_size += bytes != NULL ? g_bytes_get_size(bytes) : 0;
    g_queue_push_tail(&to->incoming, packet);
}

static gboolean send_queue(End *end)
{
    Wire *wire = end->machine->wire;
    const guint before = end->queue->len;

    while (end->queue->len > 0 && !end->broken && end->other->incoming_size < WINDOW) {
        const guint piece = 1 + (guint)llk_random_below(&wire->random, 1500);
        const guint size = MIN(end->queue->len, piece);

        post(end->other, g_bytes_new(end->queue->data, size));
        g_byte_array_remove_range(end->queue, 0, size);
    }
    return end->queue->len < before;
}

static void write_bytes(LlkLink *link, const char *data, gsize length)
{
    End *end = (End *)link;
    Wire *wire = end->machine->wire;

    g_assert_false(end->closed);
    g_byte_array_append(end->queue, (const guint8 *)data, (guint)length);
    wire->longest_queue = MAX(wire->longest_queue, end->queue->len);
}

static gsize count_queued(LlkLink *link)
{
    return ((End *)link)->queue->len;
}

static void close_link(LlkLink *link)
{
    End *end = (End *)link;

    g_assert_false(end->closed);
    send_queue(end);
    if (!end->broken)
        post(end->other, NULL);
    end->closed = TRUE;
}

static End *add_end(Machine *machine, const Machine *peer)
{
    End *end = g_new0(End, 1);

    end->link = (LlkLink){write_bytes, count_queued, close_link,
                          .peer_ip = FIRST_IP + (guint32)(peer - peer->wire->machines),
                          .page_language = peer->page_language};
    end->machine = machine;
    end->queue = g_byte_array_new();
    g_ptr_array_add(machine->wire->ends, end);
    return end;
}

static LlkLink *connect_to(const LlkNetwork *network, LlkAddress address, GError **error)
{
    Machine *from = network->data;
    guint32 number = address.ip == MOVED_IP ? 0 : address.ip - FIRST_IP;

    if (from->wire->host_has_moved && address.ip == FIRST_IP)
        number = WIRE_MACHINES - 1;
    g_assert_cmpuint(number, <, WIRE_MACHINES);

    Machine *to = &from->wire->machines[number];
    End *near = add_end(from, to);

    near->other = add_end(to, from);
    near->other->other = near;
    near->other->waiting = TRUE;
    return &near->link;
}

static GStrv list_addresses(LlkListener *listener)
{
    return g_strsplit(WIRE_HOST, " ", -1);
}

static void close_listener(LlkListener *listener)
{
    ((Machine *)listener)->handlers = NULL;
}

static LlkListener *listen_on(const LlkNetwork *network, const LlkListenerHandlers *handlers,
                              gpointer owner, GError **error)
{
    Machine *machine = network->data;

    machine->listener = (LlkListener){list_addresses, close_listener, .port = network->port};
    machine->handlers = handlers;
    machine->owner = owner;
    return &machine->listener;
}

static void accept_end(End *end)
{
    end->waiting = FALSE;
    if (end->machine->handlers != NULL) {
        end->machine->handlers->arrived(end->machine->owner, &end->link);
    } else {
        end->other->fault = LLK_FAULT_REFUSED;
        close_link(&end->link);
    }
}

static void deliver(End *end)
{
    const Packet *next;

    while (!end->closed && !end->lost && !end->machine->deaf &&
           (next = g_queue_peek_head(&end->incoming)) != NULL &&
           next->due <= end->machine->wire->now) {
        g_autoptr(GBytes) bytes = next->bytes;

        g_free(g_queue_pop_head(&end->incoming));
        if (bytes == NULL) {
            end->lost = TRUE;
            end->link.handlers->lost(end->link.owner, end->fault);
        } else {
            end->incoming_size -= g_bytes_get_size(bytes);
            end->link.handlers->received(end->link.owner, g_bytes_get_data(bytes, NULL),
                                         g_bytes_get_size(bytes));
        }
    }
}

void wire_advance(Wire *wire, int ms)
{
    wire->now += ms;
    for (guint i = 0; i < wire->ends->len; i++) {
        End *end = wire->ends->pdata[i];

        if (end->closed || end->machine->offline || end->other->machine->offline)
            continue;
        if (end->waiting)
            accept_end(end);
        deliver(end);
        if (!end->closed && !end->lost && send_queue(end))
            end->link.handlers->drained(end->link.owner);
    }
}

void wire_break(Wire *wire, int machine)
{
    for (guint i = 0; i < wire->ends->len; i++) {
        End *end = wire->ends->pdata[i];

        if (end->machine != &wire->machines[machine] &&
            end->other->machine != &wire->machines[machine])
            continue;
        g_queue_clear_full(&end->incoming, free_packet);
        end->broken = TRUE;
        post(end, NULL);
    }
}

void wire_move_host(Wire *wire, gboolean old_address_refuses, gboolean is_found)
{
    LlkBeacon beacon;

    wire->host_has_moved = TRUE;
    wire_set_offline(wire, WIRE_MACHINES - 1, !old_address_refuses);
    for (guint i = 0; i < wire->ends->len; i++)
        ((End *)wire->ends->pdata[i])->broken = TRUE;
    if (is_found && wire_describe(wire, &beacon)) {
        g_autoptr(LlkFoundRoom) room = llk_found_room_new(&beacon, MOVED_IP);

        g_list_store_append(wire->found, room);
    }
}

static GListModel *search(const LlkNetwork *network)
{
    return g_object_ref(G_LIST_MODEL(((Machine *)network->data)->wire->found));
}

static gint64 read_clock(gpointer data)
{
    return wire_now(data);
}

static GDateTime *new_local_time(gpointer data)
{
    return g_date_time_new_from_unix_utc(1700000000 + wire_now(data) / 1000);
}

Wire *wire_new(guint64 seed)
{
    Wire *wire = g_new0(Wire, 1);

    /* Searches are waited for, so that a seed always gives the same run. */
    wire->clock = (LlkClock){read_clock, new_local_time, wire, .patience_ms = 600000};
    wire->found = g_list_store_new(LLK_TYPE_FOUND_ROOM);
    wire->random = (LlkRandom){seed};
    wire->ends = g_ptr_array_new_with_free_func(free_end);
    for (int i = 0; i < WIRE_MACHINES; i++) {
        Machine *machine = &wire->machines[i];

        machine->wire = wire;
        machine->network = (LlkNetwork){
            listen_on,         connect_to,     search, &wire->clock, .port = LLK_DEFAULT_PORT,
            .simulated = TRUE, .data = machine};
    }
    return wire;
}

void wire_free(Wire *wire)
{
    g_ptr_array_unref(wire->ends);
    g_assert_finalize_object(wire->found);
    g_free(wire);
}

const LlkNetwork *wire_network(Wire *wire, int machine)
{
    g_assert_cmpint(machine, <, WIRE_MACHINES);
    return &wire->machines[machine].network;
}

gint64 wire_now(const Wire *wire)
{
    return wire->now;
}

void wire_set_page_language(Wire *wire, int machine, const char *language)
{
    wire->machines[machine].page_language = language;
}

void wire_set_max_delay(Wire *wire, int ms)
{
    wire->max_delay = ms;
}

void wire_set_offline(Wire *wire, int machine, gboolean offline)
{
    wire->machines[machine].offline = offline;
}

void wire_set_deaf(Wire *wire, int machine, gboolean deaf)
{
    wire->machines[machine].deaf = deaf;
}

int wire_count_open(const Wire *wire)
{
    int count = 0;

    for (guint i = 0; i < wire->ends->len; i++) {
        const End *end = wire->ends->pdata[i];

        count += !end->closed && !end->waiting;
    }
    for (int i = 0; i < WIRE_MACHINES; i++)
        count += wire->machines[i].handlers != NULL;
    return count;
}

gsize wire_longest_queue(const Wire *wire)
{
    return wire->longest_queue;
}

gboolean wire_describe(Wire *wire, LlkBeacon *beacon)
{
    const Machine *host = &wire->machines[0];

    *beacon = (LlkBeacon){0};
    if (host->handlers != NULL)
        host->handlers->describe(host->owner, beacon);
    return host->handlers != NULL;
}
