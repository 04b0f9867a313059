// libc as Swift can call it. Every difference between Linux and macOS is settled in this target.
#ifndef GALLERY_SYSTEM_H
#define GALLERY_SYSTEM_H

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/// The process's arguments, ending with a null. Null itself where libc does not hand them to constructors.
char *const *gallery_arguments(void);

int gallery_errno(void);
int gallery_open(const char *path, int flags, mode_t mode);
int gallery_open_at(int folder, const char *path, int flags, mode_t mode);
int gallery_set_nonblocking(int descriptor);

/// Returns once the file's data has reached the disk itself.
int gallery_sync(int descriptor);

/// Keeps reads through this descriptor from moving the file's time of access, where the system can.
void gallery_preserve_access_time(int descriptor);

/// A descriptor that becomes readable when a watched file changes, or the names in a watched folder do.
int gallery_watch_open(void);
/// Watches what is at `path` now, if anything. Returns a descriptor to keep open meanwhile, or -1 if none is needed.
int gallery_watch_add(int watch, const char *path, bool is_folder);
void gallery_watch_drain(int watch);

int64_t gallery_accessed_nanoseconds(const struct stat *status);
int64_t gallery_modified_nanoseconds(const struct stat *status);
int64_t gallery_changed_nanoseconds(const struct stat *status);
const char *gallery_entry_name(const struct dirent *entry);

/// `poll`, for terminals too: Darwin's answers POLLNVAL for /dev/tty, and `select` is then asked instead.
int gallery_poll(struct pollfd *requests, int count, int milliseconds);

/// What `gallery_poll` falls back on. It takes POLLIN and POLLOUT, and a wait that is not negative.
int gallery_select(struct pollfd *requests, int count, int milliseconds);

/// A function to look up in a shared library, and the function pointer that is to hold its address.
typedef struct {
    const char *name;
    void *pointer;
} gallery_symbol;

/// Opens a shared library for good, under its name on this system, and fills in the pointers.
/// `symbols` ends with a null name. Returns false if the library or one of the functions is missing.
bool gallery_load_library(const char *linux_name, const char *macos_name, const gallery_symbol *symbols);

/// Runs a shell command, and keeps the start of its output. Returns how many bytes that is, or -1 if it fails.
ssize_t gallery_read_command(const char *command, void *buffer, size_t size);

/// Starts a detached thread that takes no signals and has an 8 MiB stack. Returns 0 or an error number.
int gallery_start_thread(void (*body)(void *), void *context);

#endif
