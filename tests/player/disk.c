#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#define SLOW_SYNC_US 20000

static _Thread_local gboolean is_main;
static int state;
static int main_syncs;
static int syncs;
static int main_bytes;

static gboolean fails(DiskState when, int error_number)
{
    if (g_atomic_int_get(&state) != (int)when)
        return FALSE;
    errno = error_number;
    return TRUE;
}

/* These two take the place of the C library's, for SQLite too. No test outlives a power cut, so
 * they need not sync. */
int fsync(int fd)
{
    if (is_main)
        main_syncs++;
    g_atomic_int_inc(&syncs);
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
    return fails(DISK_FULL, ENOSPC) ? -1 : pwrite(descriptor, bytes, size, offset);
}

static gssize read_at(int descriptor, void *bytes, gsize size, gint64 offset)
{
    /* The header reads, as on a disk with a bad patch. */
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
