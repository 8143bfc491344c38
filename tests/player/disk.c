#include "disk.h"

#include <errno.h>
#include <stdio.h>

static int delays_ms[2];
static int blocked_calls[2];
static int sync_error;

int __real_fsync(int file);
int __wrap_fsync(int file);
int __real_fclose(FILE *file);
int __wrap_fclose(FILE *file);

void disk_set_delay(DiskCall call, int milliseconds)
{
    g_atomic_int_set(&delays_ms[call], milliseconds);
}

void disk_set_blocked(DiskCall call, gboolean blocked)
{
    g_atomic_int_set(&blocked_calls[call], blocked);
}

void disk_set_sync_error(int error_number)
{
    g_atomic_int_set(&sync_error, error_number);
}

static void hold_up(DiskCall call)
{
    const int delay_ms = g_atomic_int_get(&delays_ms[call]);

    if (delay_ms > 0)
        g_usleep((gulong)delay_ms * 1000);
    while (g_atomic_int_get(&blocked_calls[call]))
        g_usleep(1000);
}

int __wrap_fsync(int file)
{
    hold_up(DISK_SYNC);
    errno = g_atomic_int_get(&sync_error);
    return errno != 0 ? -1 : __real_fsync(file);
}

int __wrap_fclose(FILE *file)
{
    hold_up(DISK_WRITE);
    return __real_fclose(file);
}

char *file_read(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

void file_write(const char *folder, const char *name, const char *text, gssize length)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);

    g_assert_true(g_file_set_contents(path, text, length, NULL));
}

char *fixture_read(const char *name)
{
    g_autofree char *folder =
        g_test_build_filename(G_TEST_DIST, "player", "fixtures", "version-1", NULL);
    char *text = file_read(folder, name);

    g_assert_nonnull(text);
    return text;
}
