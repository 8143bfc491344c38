/* Preloaded into the game, it times the main loop from inside, which costs less than watching the
 * screen. It writes a line to the file $LOOP_SPY for each frame, for each long turn, and once more
 * for each window's first frame:
 *
 *     frame|turn|window BEGAN LASTED CPU CPU_SO_FAR
 *
 * All are microseconds: two of the monotonic clock, and two of the thread's processor time. */
#include <gtk/gtk.h>
#include <stdio.h>

#define LONG_TURN_US 2000
#define SEEN_KEY "loop-spy-seen"

typedef struct {
    long long clock_us;
    long long cpu_us;
} Moment;

static FILE *report;

static Moment get_moment(void)
{
    struct timespec cpu;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    return (Moment){g_get_monotonic_time(), cpu.tv_sec * G_USEC_PER_SEC + cpu.tv_nsec / 1000};
}

static void record(const char *kind, Moment began)
{
    const Moment now = get_moment();

    fprintf(report, "%s %lld %lld %lld %lld\n", kind, began.clock_us, now.clock_us - began.clock_us,
            now.cpu_us - began.cpu_us, now.cpu_us);
}

static int poll_and_time(GPollFD *fds, guint count, int timeout)
{
    static Moment began;

    if (began.clock_us != 0 && g_get_monotonic_time() - began.clock_us >= LONG_TURN_US)
        record("turn", began);

    const int ready = g_poll(fds, count, timeout);

    began = get_moment();
    return ready;
}

static gboolean on_frame(GSignalInvocationHint *hint, guint count, const GValue *values,
                         gpointer has_ended)
{
    static Moment began;
    GObject *clock = g_value_get_object(&values[0]);

    if (!has_ended) {
        began = get_moment();
        return TRUE;
    }
    record("frame", began);
    if (g_object_get_data(clock, SEEN_KEY) == NULL)
        record("window", began);
    g_object_set_data(clock, SEEN_KEY, clock);
    return TRUE;
}

static void begin(gpointer unused)
{
    report = fopen(g_getenv("LOOP_SPY"), "w");
    setlinebuf(report);
    g_main_context_set_poll_func(NULL, poll_and_time);
    g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
    g_signal_add_emission_hook(g_signal_lookup("before-paint", GDK_TYPE_FRAME_CLOCK), 0, on_frame,
                               GINT_TO_POINTER(FALSE), NULL);
    g_signal_add_emission_hook(g_signal_lookup("after-paint", GDK_TYPE_FRAME_CLOCK), 0, on_frame,
                               GINT_TO_POINTER(TRUE), NULL);
}

__attribute__((constructor)) static void await_main_loop(void)
{
    g_idle_add_once(begin, NULL);
}
