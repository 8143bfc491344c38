#include "store/player/files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

gboolean llk_path_is_absent(const char *path)
{
    GStatBuf status;

    return g_lstat(path, &status) != 0 && errno == ENOENT;
}

int llk_folder_lock(const char *folder)
{
    if (llk_path_is_absent(folder) && g_mkdir_with_parents(folder, 0700) != 0)
        return -errno;

    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return -errno;
    for (int waited = 0; flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         waited++) {
        if (waited == LLK_PATIENCE_MS) {
            close(descriptor);
            return -EBUSY;
        }
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
    return descriptor;
}

char *llk_path_find_free(const char *path, const char *label)
{
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s.%s-%d", path, label, number);
        g_autofree char *log = g_strconcat(name, "-wal", NULL);
        GStatBuf status;

        if (g_lstat(name, &status) != 0 && g_lstat(log, &status) != 0)
            return g_steal_pointer(&name);
    }
}

static int write_and_sync(const char *path, const guchar *bytes, gsize size)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    int fault = descriptor < 0 ? errno : 0;

    for (gsize done = 0; fault == 0 && done < size;) {
        const gssize written = write(descriptor, bytes + done, size - done);

        if (written >= 0)
            done += (gsize)written;
        else if (errno != EINTR)
            fault = errno;
    }
    if (fault == 0 && fsync(descriptor) != 0)
        fault = errno;
    if (descriptor >= 0)
        close(descriptor);
    return fault;
}

static int rename_and_sync(const char *from, const char *to)
{
    if (g_rename(from, to) != 0)
        return errno;

    g_autofree char *folder = g_path_get_dirname(to);
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return 0;
}

int llk_file_save(LlkDatabase *memory, const char *path)
{
    g_autoptr(GBytes) bytes = llk_database_to_bytes(memory, "main");
    g_autofree char *temporary = g_strconcat(path, ".tmp", NULL);

    if (bytes == NULL)
        return memory->fault;

    int fault = write_and_sync(temporary, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (fault == 0)
        fault = rename_and_sync(temporary, path);
    if (fault != 0)
        g_unlink(temporary);
    return fault;
}

int llk_file_move(const char *from, const char *to)
{
    static const char *const endings[] = {"", "-wal", "-journal"};
    g_autofree char *index = g_strconcat(from, "-shm", NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *old_name = g_strconcat(from, endings[i], NULL);
        g_autofree char *new_name = g_strconcat(to, endings[i], NULL);
        const int fault = rename_and_sync(old_name, new_name);

        if (fault != 0 && fault != ENOENT)
            return fault;
    }
    g_unlink(index);
    return 0;
}
