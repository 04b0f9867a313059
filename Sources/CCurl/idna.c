// Host names in any script, through libidn2. libcurl depends on it too, but converts only in a UTF-8 locale.
// It builds without libidn2's headers. With -DGALLERY_CHECK_HEADERS, what it assumes is checked against them.
#include "include/CCurl.h"

#include <CSystem.h>

enum { NFC_INPUT = 1, TRANSITIONAL = 4, NONTRANSITIONAL = 8 };

static int (*to_ascii)(const char *, char **, int);
static void (*release)(void *);
static bool is_loaded;

static void load(void) {
    const gallery_symbol symbols[] = {{"idn2_to_ascii_8z", &to_ascii}, {"idn2_free", &release}, {NULL, NULL}};
    is_loaded = gallery_load_library("libidn2.so.0", "libidn2.0.dylib", symbols);
}

bool gallery_idna_load(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_loaded;
}

bool gallery_idna_to_ascii(const char *name, char *ascii, size_t capacity) {
    char *result = NULL;
    // The older rules take what browsers still do, such as emoji.
    if (to_ascii(name, &result, NFC_INPUT | NONTRANSITIONAL) != 0 &&
        to_ascii(name, &result, NFC_INPUT | TRANSITIONAL) != 0) {
        return false;
    }
    bool fits = (size_t)snprintf(ascii, capacity, "%s", result) < capacity;
    release(result);
    return fits;
}

#ifdef GALLERY_CHECK_HEADERS
#include <idn2.h>
_Static_assert(__builtin_types_compatible_p(__typeof__(to_ascii), __typeof__(&idn2_to_ascii_8z)), "idn2_to_ascii_8z");
_Static_assert(__builtin_types_compatible_p(__typeof__(release), __typeof__(&idn2_free)), "idn2_free");
_Static_assert((int)NFC_INPUT == (int)IDN2_NFC_INPUT && (int)TRANSITIONAL == (int)IDN2_TRANSITIONAL &&
                   (int)NONTRANSITIONAL == (int)IDN2_NONTRANSITIONAL,
               "flags");
#endif
