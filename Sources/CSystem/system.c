#include "CSystem.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

int gallery_errno(void) { return errno; }

int gallery_open(const char *path, int flags, mode_t mode) { return open(path, flags | O_CLOEXEC | O_NOCTTY, mode); }

int gallery_set_nonblocking(int descriptor) {
    if (fcntl(descriptor, F_SETFD, FD_CLOEXEC) != 0) return -1;
    return fcntl(descriptor, F_SETFL, O_NONBLOCK);
}

int gallery_sync(int descriptor) {
#ifdef __APPLE__
    // There, fsync stops at the drive's cache. Some file systems know nothing stronger.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) return 0;
#endif
    return fsync(descriptor);
}

// Wraps for dates outside 1678...2262, which still tells one moment from another.
static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * 1000000000u + (uint64_t)time.tv_nsec);
}

int64_t gallery_modified_nanoseconds(const struct stat *status) { return nanoseconds(status->st_mtim); }

int64_t gallery_changed_nanoseconds(const struct stat *status) { return nanoseconds(status->st_ctim); }

const char *gallery_entry_name(const struct dirent *entry) { return entry->d_name; }

struct thread_start {
    void (*body)(void *);
    void *context;
};

static void *run_thread(void *argument) {
    struct thread_start start = *(struct thread_start *)argument;
    free(argument);
    start.body(start.context);
    return NULL;
}

int gallery_start_thread(void (*body)(void *), void *context) {
    struct thread_start *start = malloc(sizeof *start);
    if (start == NULL) return ENOMEM;
    *start = (struct thread_start){body, context};

    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    pthread_t thread;
    int result = pthread_create(&thread, NULL, run_thread, start);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);

    if (result == 0) {
        pthread_detach(thread);
    } else {
        free(start);
    }
    return result;
}
