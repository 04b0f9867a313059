// Builds without zlib's headers. With -DGALLERY_CHECK_HEADERS, what it assumes is checked against them.
#include "CZlib.h"

#include <CSystem.h>
#include <pthread.h>

typedef int (*Uncompress)(uint8_t *, unsigned long *, const uint8_t *, unsigned long);

#ifdef GALLERY_CHECK_HEADERS
#include <zlib.h>
_Static_assert(__builtin_types_compatible_p(__typeof__(&uncompress), Uncompress), "uncompress");
#endif

static Uncompress expand;

static void open_library(void) {
    gallery_load_library("libz.so.1", "libz.1.dylib", (gallery_symbol[]){{"uncompress", &expand}, {NULL, NULL}});
}

size_t gallery_inflate(const uint8_t *stream, size_t count, uint8_t *output, size_t capacity) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_library);
    if (expand == NULL) return 0;
    // Whatever it answers, it leaves here the length of what it has written.
    unsigned long length = capacity;
    expand(output, &length, stream, count);
    return length;
}
