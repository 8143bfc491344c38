#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define SLOW_SYNC_US 20000

static _Thread_local gboolean is_main;
static int state;
static int main_syncs;
static int syncs;
static int main_bytes;
static int all_bytes;
static int holds_syncs;
static int waiting_syncs;

static gboolean fails(DiskState when, int error_number)
{
    if (g_atomic_int_get(&state) != (int)when)
        return FALSE;
    errno = error_number;
    return TRUE;
}

static gboolean is_copy(int descriptor)
{
    g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", descriptor);
    g_autofree char *path = g_file_read_link(link, NULL);

    return path != NULL && g_str_has_suffix(path, "last-good.db.tmp");
}

/* These two take the place of the C library's, for SQLite too. No test outlives a power cut, so
 * they need not sync. */
int fsync(int fd)
{
    if (is_main)
        main_syncs++;
    g_atomic_int_inc(&syncs);
    g_atomic_int_inc(&waiting_syncs);
    while (g_atomic_int_get(&holds_syncs))
        g_usleep(1000);
    g_atomic_int_add(&waiting_syncs, -1);
    if (is_copy(fd) && fails(DISK_NO_ROOM_FOR_COPY, ENOSPC))
        return -1;
    if (g_atomic_int_get(&state) == DISK_SLOW)
        g_usleep(SLOW_SYNC_US);
    return fails(DISK_FULL, ENOSPC) || fails(DISK_READ_ONLY, EROFS) ? -1 : 0;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

static gssize write_at(int descriptor, const void *bytes, gsize size, gint64 offset)
{
    if (is_main)
        main_bytes += (int)size;
    g_atomic_int_add(&all_bytes, (int)size);
    return fails(DISK_FULL, ENOSPC) ? -1 : pwrite(descriptor, bytes, size, offset);
}

static ino_t patched;

void disk_patch(const char *path)
{
    struct stat status;

    g_assert_cmpint(stat(path, &status), ==, 0);
    patched = status.st_ino;
}

static gboolean is_patched(int descriptor)
{
    struct stat status;

    return fstat(descriptor, &status) == 0 && status.st_ino == patched;
}

static gssize read_at(int descriptor, void *bytes, gsize size, gint64 offset)
{
    if (offset == DISK_BAD_OFFSET && is_patched(descriptor) && fails(DISK_BAD_PATCH, EIO))
        return -1;
    return offset > 0 && fails(DISK_UNREADABLE, EIO) ? -1 : pread(descriptor, bytes, size, offset);
}

static gssize write_here(int descriptor, const void *bytes, gsize size)
{
    return write_at(descriptor, bytes, size, lseek(descriptor, 0, SEEK_CUR));
}

static gssize read_here(int descriptor, void *bytes, gsize size)
{
    return read_at(descriptor, bytes, size, lseek(descriptor, 0, SEEK_CUR));
}

static int open_file(const char *path, int flags, int mode)
{
    return (flags & O_RDWR) != 0 && fails(DISK_READ_ONLY, EROFS) ? -1 : open(path, flags, mode);
}

static void *map_file(void *address, size_t size, int protection, int flags, int descriptor,
                      off_t offset)
{
    return fails(DISK_NO_SHARED_MEMORY, ENODEV)
               ? MAP_FAILED
               : mmap(address, size, protection, flags, descriptor, offset);
}

void disk_install(void)
{
    sqlite3_vfs *vfs = sqlite3_vfs_find(NULL);

    is_main = TRUE;
    /* Which of these it uses depends on how it was built. */
    vfs->xSetSystemCall(vfs, "write", (sqlite3_syscall_ptr)write_here);
    vfs->xSetSystemCall(vfs, "pwrite", (sqlite3_syscall_ptr)write_at);
    vfs->xSetSystemCall(vfs, "pwrite64", (sqlite3_syscall_ptr)write_at);
    vfs->xSetSystemCall(vfs, "read", (sqlite3_syscall_ptr)read_here);
    vfs->xSetSystemCall(vfs, "pread", (sqlite3_syscall_ptr)read_at);
    vfs->xSetSystemCall(vfs, "pread64", (sqlite3_syscall_ptr)read_at);
    vfs->xSetSystemCall(vfs, "mmap", (sqlite3_syscall_ptr)map_file);
    vfs->xSetSystemCall(vfs, "open", (sqlite3_syscall_ptr)open_file);
}

void disk_set(DiskState new_state)
{
    g_atomic_int_set(&state, (int)new_state);
}

int disk_count_main_syncs(void)
{
    return main_syncs;
}

int disk_count_syncs(void)
{
    return g_atomic_int_get(&syncs);
}

int disk_count_main_bytes(void)
{
    return main_bytes;
}

int disk_count_bytes(void)
{
    return g_atomic_int_get(&all_bytes);
}

void disk_hold_syncs(gboolean holds)
{
    g_atomic_int_set(&holds_syncs, holds);
}

gboolean disk_has_waiting_sync(void)
{
    return g_atomic_int_get(&waiting_syncs) > 0;
}
