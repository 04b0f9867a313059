// gdk-pixbuf, opened on first use. Any thread may call these, but a decoder belongs to one thread at a time.
#ifndef GALLERY_PIXBUF_H
#define GALLERY_PIXBUF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct GalleryDecoder GalleryDecoder;

typedef struct {
    int width, height;
} GallerySize;

/// Told a picture's own size, answers with the size to decode it at. 0 by 0 stops the decoder.
typedef GallerySize (*GallerySizeChooser)(GallerySize own, void *context);

/// Rows of RGB, or of RGBA that is not premultiplied. They belong to the decoder, and may be changed.
typedef struct {
    uint8_t *bytes;
    int width, height, channels, stride;
    /// The EXIF orientation that the loader says is left to apply, or 0.
    int orientation;
} GalleryPixels;

/// Whether the library is there, and new enough. Nothing below may be called unless it is.
bool gallery_pixbuf_open(void);

/// Returns NULL if no loader of that name is installed.
GalleryDecoder *gallery_decoder_new(const char *loader, GallerySizeChooser choose, void *context);
/// After one has returned false, the decoder can only be asked for its error and freed.
bool gallery_decoder_write(GalleryDecoder *decoder, const uint8_t *bytes, size_t count);
bool gallery_decoder_finish(GalleryDecoder *decoder, GalleryPixels *pixels);
/// The loader's own words, or NULL. They belong to the decoder.
const char *gallery_decoder_error(const GalleryDecoder *decoder);
void gallery_decoder_free(GalleryDecoder *decoder);

/// Takes the next part of an encoded file.
typedef void (*GalleryByteSink)(const char *bytes, size_t count, void *context);

/// Encodes packed RGB as `png`, or as `jpeg` if a quality is given. Only the pixels go into the file.
bool gallery_pixbuf_encode(const uint8_t *rgb, GallerySize size, const char *jpeg_quality, GalleryByteSink sink,
                           void *context);

#endif
