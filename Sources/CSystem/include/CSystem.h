// libc as Swift can call it. Every difference between Linux and macOS is settled in this target.
#ifndef GALLERY_SYSTEM_H
#define GALLERY_SYSTEM_H

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <glob.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

int gallery_errno(void);
int gallery_open(const char *path, int flags, mode_t mode);
int gallery_set_nonblocking(int descriptor);

/// Returns once the file's data has reached the disk itself.
int gallery_sync(int descriptor);

int64_t gallery_modified_nanoseconds(const struct stat *status);
int64_t gallery_changed_nanoseconds(const struct stat *status);
const char *gallery_entry_name(const struct dirent *entry);

/// Starts a detached thread that takes no signals. Returns 0 or an error number.
int gallery_start_thread(void (*body)(void *), void *context);

#endif
