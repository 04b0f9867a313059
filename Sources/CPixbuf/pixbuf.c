// Builds without gdk-pixbuf's headers. With -DGALLERY_CHECK_HEADERS, what it assumes is checked against them.
#include "CPixbuf.h"

#include <CSystem.h>
#include <pthread.h>
#include <stdlib.h>

struct error {
    uint32_t domain;
    int code;
    char *message;
};

#ifdef GALLERY_CHECK_HEADERS
#include <gdk-pixbuf/gdk-pixbuf.h>
#else
typedef struct GdkPixbuf GdkPixbuf;
typedef struct GdkPixbufLoader GdkPixbufLoader;
typedef struct GClosure GClosure;
typedef struct GLogField GLogField;
typedef struct error GError;
#endif

typedef int (*SaveFunction)(const char *, size_t, GError **, void *);
typedef void (*LogHandler)(const char *, int, const char *, void *);
typedef unsigned (*LogWriter)(int, const GLogField *, size_t, void *);

// Enumerations are passed as the type that C makes them compatible with: `int` if one is negative, else `unsigned`.
#define FUNCTIONS(X)                                                                                              \
    X(GdkPixbufLoader *, gdk_pixbuf_loader_new_with_type, (const char *, GError **))                              \
    X(void, gdk_pixbuf_loader_set_size, (GdkPixbufLoader *, int, int))                                            \
    X(int, gdk_pixbuf_loader_write, (GdkPixbufLoader *, const uint8_t *, size_t, GError **))                      \
    X(int, gdk_pixbuf_loader_close, (GdkPixbufLoader *, GError **))                                               \
    X(GdkPixbuf *, gdk_pixbuf_loader_get_pixbuf, (GdkPixbufLoader *))                                             \
    X(uint8_t *, gdk_pixbuf_get_pixels, (const GdkPixbuf *))                                                      \
    X(int, gdk_pixbuf_get_width, (const GdkPixbuf *))                                                             \
    X(int, gdk_pixbuf_get_height, (const GdkPixbuf *))                                                            \
    X(int, gdk_pixbuf_get_n_channels, (const GdkPixbuf *))                                                        \
    X(int, gdk_pixbuf_get_rowstride, (const GdkPixbuf *))                                                         \
    X(const char *, gdk_pixbuf_get_option, (GdkPixbuf *, const char *))                                           \
    X(GdkPixbuf *, gdk_pixbuf_new_from_data,                                                                      \
      (const uint8_t *, unsigned, int, int, int, int, int, void (*)(uint8_t *, void *), void *))                  \
    X(int, gdk_pixbuf_save_to_callbackv,                                                                          \
      (GdkPixbuf *, SaveFunction, void *, const char *, char **, char **, GError **))                             \
    X(unsigned long, g_signal_connect_data,                                                                       \
      (void *, const char *, void (*)(void), void *, void (*)(void *, GClosure *), unsigned))                     \
    X(void, g_object_unref, (void *))                                                                             \
    X(void, g_clear_error, (GError **))                                                                           \
    X(LogHandler, g_log_set_default_handler, (LogHandler, void *))                                                \
    X(void, g_log_set_writer_func, (LogWriter, void *, void (*)(void *)))

enum { COLORSPACE_RGB = 0, LOG_WRITER_HANDLED = 1 };

#ifdef GALLERY_CHECK_HEADERS
#define CHECK_FUNCTION(result, name, parameters) \
    _Static_assert(__builtin_types_compatible_p(__typeof__(&name), result(*) parameters), #name);
FUNCTIONS(CHECK_FUNCTION)
_Static_assert((int)GDK_COLORSPACE_RGB == COLORSPACE_RGB, "GDK_COLORSPACE_RGB");
_Static_assert((int)G_LOG_WRITER_HANDLED == LOG_WRITER_HANDLED, "G_LOG_WRITER_HANDLED");
_Static_assert(offsetof(GError, message) == offsetof(struct error, message), "GError");
#endif

#define DECLARE(result, name, parameters) result(*name) parameters;
static struct {
    FUNCTIONS(DECLARE)
} lib;
static bool is_open;

static void ignore_message(const char *domain, int level, const char *message, void *context) {
    (void)domain, (void)level, (void)message, (void)context;
}

static unsigned ignore_fields(int level, const GLogField *fields, size_t count, void *context) {
    (void)level, (void)fields, (void)count, (void)context;
    return LOG_WRITER_HANDLED;
}

static void open_library(void) {
#define SYMBOL(result, name, parameters) {#name, &lib.name},
    const gallery_symbol symbols[] = {FUNCTIONS(SYMBOL){NULL, NULL}};
    if (!gallery_load_library("libgdk_pixbuf-2.0.so.0", "libgdk_pixbuf-2.0.0.dylib", symbols)) return;
    // Loaders log their complaints about a damaged file, which would land in the middle of the grid.
    lib.g_log_set_default_handler(ignore_message, NULL);
    lib.g_log_set_writer_func(ignore_fields, NULL, NULL);
    is_open = true;
}

bool gallery_pixbuf_open(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_library);
    return is_open;
}

struct GalleryDecoder {
    GdkPixbufLoader *loader;
    GError *error;
    bool is_closed;
    GallerySizeChooser choose;
    void *context;
};

static void size_prepared(GdkPixbufLoader *loader, int width, int height, GalleryDecoder *decoder) {
    GallerySize size = decoder->choose((GallerySize){width, height}, decoder->context);
    lib.gdk_pixbuf_loader_set_size(loader, size.width, size.height);
}

GalleryDecoder *gallery_decoder_new(const char *name, GallerySizeChooser choose, void *context) {
    GalleryDecoder *decoder = malloc(sizeof *decoder);
    if (decoder == NULL) return NULL;
    *decoder = (GalleryDecoder){.choose = choose, .context = context};
    // The only sign that a loader is missing is the error, so one must be asked for.
    decoder->loader = lib.gdk_pixbuf_loader_new_with_type(name, &decoder->error);
    if (decoder->loader == NULL) {
        lib.g_clear_error(&decoder->error);
        free(decoder);
        return NULL;
    }
    lib.g_signal_connect_data(decoder->loader, "size-prepared", (void (*)(void))size_prepared, decoder, NULL, 0);
    return decoder;
}

bool gallery_decoder_write(GalleryDecoder *decoder, const uint8_t *bytes, size_t count) {
    // A loader that fails closes itself.
    decoder->is_closed = !lib.gdk_pixbuf_loader_write(decoder->loader, bytes, count, &decoder->error);
    return !decoder->is_closed;
}

bool gallery_decoder_finish(GalleryDecoder *decoder, GalleryPixels *pixels) {
    decoder->is_closed = true;
    if (!lib.gdk_pixbuf_loader_close(decoder->loader, &decoder->error)) return false;
    GdkPixbuf *pixbuf = lib.gdk_pixbuf_loader_get_pixbuf(decoder->loader);  // The loader keeps the reference.
    if (pixbuf == NULL) return false;
    const char *orientation = lib.gdk_pixbuf_get_option(pixbuf, "orientation");
    *pixels = (GalleryPixels){
        .bytes = lib.gdk_pixbuf_get_pixels(pixbuf),
        .width = lib.gdk_pixbuf_get_width(pixbuf),
        .height = lib.gdk_pixbuf_get_height(pixbuf),
        .channels = lib.gdk_pixbuf_get_n_channels(pixbuf),
        .stride = lib.gdk_pixbuf_get_rowstride(pixbuf),
        .orientation = orientation == NULL ? 0 : atoi(orientation),
    };
    return true;
}

const char *gallery_decoder_error(const GalleryDecoder *decoder) {
    return decoder->error == NULL ? NULL : decoder->error->message;
}

void gallery_decoder_free(GalleryDecoder *decoder) {
    if (!decoder->is_closed) lib.gdk_pixbuf_loader_close(decoder->loader, NULL);
    lib.g_object_unref(decoder->loader);
    lib.g_clear_error(&decoder->error);
    free(decoder);
}

struct destination {
    GalleryByteSink sink;
    void *context;
};

static int pass_on(const char *bytes, size_t count, GError **error, void *context) {
    (void)error;
    struct destination *destination = context;
    destination->sink(bytes, count, destination->context);
    return true;
}

bool gallery_pixbuf_encode(const uint8_t *rgb, GallerySize size, const char *jpeg_quality, GalleryByteSink sink,
                           void *context) {
    GdkPixbuf *pixbuf =
        lib.gdk_pixbuf_new_from_data(rgb, COLORSPACE_RGB, false, 8, size.width, size.height, size.width * 3, NULL, NULL);
    if (pixbuf == NULL) return false;
    char *keys[] = {jpeg_quality == NULL ? NULL : "quality", NULL};
    char *values[] = {(char *)jpeg_quality, NULL};
    struct destination destination = {sink, context};
    GError *error = NULL;
    bool saved = lib.gdk_pixbuf_save_to_callbackv(pixbuf, pass_on, &destination, jpeg_quality == NULL ? "png" : "jpeg",
                                                  keys, values, &error);
    lib.g_clear_error(&error);
    lib.g_object_unref(pixbuf);
    return saved;
}
