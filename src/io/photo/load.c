#include "io/photo/load.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "io/files.h"
#include "io/photo/ending.h"

enum {
  CHUNK_SIZE = 64 * 1024,
  BACKDROP = 128, /* the grey behind transparent pixels */
};

/* A format that phones write and that gdk-pixbuf reads only with a loader installed apart. */
typedef struct {
  const char *signature; /* '?' stands for any byte */
  const char *format;
  const char *mime_type;
  const char *package;
} ExtraFormat;

G_DEFINE_QUARK (photo_error, photo_error)

static const ExtraFormat extra_formats[] = {
  { "????ftyphei", "HEIC", "image/heif", "heif-gdk-pixbuf" },
  { "????ftyphev", "HEIC", "image/heif", "heif-gdk-pixbuf" },
  { "????ftypmif1", "HEIC", "image/heif", "heif-gdk-pixbuf" },
  { "????ftypmsf1", "HEIC", "image/heif", "heif-gdk-pixbuf" },
  { "????ftypavif", "AVIF", "image/avif", "heif-gdk-pixbuf" },
  { "RIFF????WEBP", "WebP", "image/webp", "webp-pixbuf-loader" },
};

typedef struct {
  const char *name;
  GdkPixbufLoader *loader;
  double megapixels;
  PhotoEnding ending;
} Decoding;

static gboolean
has_signature (const guint8 *head, gsize size, const char *signature)
{
  for (gsize at = 0; signature[at] != '\0'; at++)
    if (at == size || (signature[at] != '?' && (guint8) signature[at] != head[at]))
      return FALSE;
  return TRUE;
}

static const ExtraFormat *
extra_format_of (const guint8 *head, gsize size)
{
  for (gsize i = 0; i < G_N_ELEMENTS (extra_formats); i++)
    if (has_signature (head, size, extra_formats[i].signature))
      return &extra_formats[i];
  return NULL;
}

static gboolean
has_loader (const char *mime_type)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (const GSList *link = formats; link != NULL; link = link->next) {
    g_auto (GStrv) types = gdk_pixbuf_format_get_mime_types (link->data);

    if (!gdk_pixbuf_format_is_disabled (link->data) &&
        g_strv_contains ((const char *const *) types, mime_type))
      return TRUE;
  }
  return FALSE;
}

/* The HEIF loader tells the size only after decoding it all, so we read the "ispe" boxes: length,
 * name, flags, width and height, four bytes each. */
static double
heif_megapixels (const guint8 *head, gsize size)
{
  double most = 0;

  for (gsize at = 0; at + 20 <= size; at++)
    if (memcmp (head + at, "\0\0\0\24ispe", 8) == 0) {
      guint32 side[2];

      memcpy (side, head + at + 12, sizeof side);
      most = MAX (most, 1e-6 * GUINT32_FROM_BE (side[0]) * GUINT32_FROM_BE (side[1]));
    }
  return most;
}

/* Asking for a size before decoding lets the JPEG loader skip most of its work. */
static void
choose_size (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  const double scale = (double) PHOTO_LONGEST_SIDE / MAX (MAX (width, height), 1);

  decoding->megapixels = 1e-6 * width * height;
  if (decoding->megapixels > PHOTO_MAX_MEGAPIXELS)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (width * scale + 1e-6)),
                                MAX (1, (int) (height * scale + 1e-6)));
}

static gboolean
refuse (const Decoding *decoding, GError **error)
{
  if (decoding->megapixels > PHOTO_MAX_MEGAPIXELS)
    g_set_error (error, PHOTO_ERROR, PHOTO_ERROR_TOO_LARGE,
                 /* Translators: %1$s is a file name; %2$.1f its size; %3$d the limit. */
                 _ ("“%1$s” has %2$.1f megapixels, and the limit is %3$d."), decoding->name,
                 decoding->megapixels, PHOTO_MAX_MEGAPIXELS);
  else if (gdk_pixbuf_loader_get_format (decoding->loader) == NULL &&
           !photo_ending_is_cut_short (&decoding->ending))
    g_set_error (
      error, PHOTO_ERROR, PHOTO_ERROR_NOT_A_PICTURE,
      _ ("“%s” is not a picture in a format that can be read. JPEG and PNG always work."),
      decoding->name);
  else
    g_set_error (error, PHOTO_ERROR, PHOTO_ERROR_DAMAGED,
                 _ ("The picture in “%s” is damaged or cut short."), decoding->name);
  return FALSE;
}

/* gdk-pixbuf tells formats apart by the MIME database, which a bare system lacks; JPEG and PNG are
 * to work there too. */
static GdkPixbufLoader *
loader_new (const guint8 *head, gsize size)
{
  const char *type = has_signature (head, size, "\xff\xd8\xff") ? "jpeg"
                     : has_signature (head, size, "\x89PNG")    ? "png"
                                                                : NULL;
  GdkPixbufLoader *loader = type != NULL ? gdk_pixbuf_loader_new_with_type (type, NULL) : NULL;

  return loader != NULL ? loader : gdk_pixbuf_loader_new ();
}

static gboolean
begin (Decoding *decoding, const guint8 *head, gsize size, GError **error)
{
  const ExtraFormat *extra = extra_format_of (head, size);

  if (extra != NULL && !has_loader (extra->mime_type)) {
    g_set_error (
      error, PHOTO_ERROR, PHOTO_ERROR_NO_LOADER,
      /* Translators: %1$s is a file name; %2$s a picture format; %3$s a package name. */
      _ ("“%1$s” is in the %2$s format. Install the package %3$s to read it, or save it as JPEG."),
      decoding->name, extra->format, extra->package);
    return FALSE;
  }
  if (has_signature (head, size, "????ftyp"))
    decoding->megapixels = heif_megapixels (head, size);
  if (decoding->megapixels > PHOTO_MAX_MEGAPIXELS)
    return refuse (decoding, error);

  decoding->loader = loader_new (head, size);
  g_signal_connect (decoding->loader, "size-prepared", G_CALLBACK (choose_size), decoding);
  return TRUE;
}

static gboolean
feed (Decoding *decoding, GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autofree guint8 *chunk = g_malloc (CHUNK_SIZE);
  gsize size = CHUNK_SIZE;

  for (gsize total = 0; size == CHUNK_SIZE; total += size) {
    if (!g_input_stream_read_all (stream, chunk, CHUNK_SIZE, &size, cancellable, error) ||
        (total == 0 && !begin (decoding, chunk, size, error)))
      return FALSE;
    if (total + size > (gsize) PHOTO_MAX_MEGABYTES * 1000 * 1000) {
      g_set_error (error, PHOTO_ERROR, PHOTO_ERROR_TOO_LARGE,
                   /* Translators: %1$s is a file name; %2$d the limit. */
                   _ ("“%1$s” is larger than %2$d MB, the limit for a photo."), decoding->name,
                   PHOTO_MAX_MEGABYTES);
      return FALSE;
    }
    photo_ending_feed (&decoding->ending, chunk, size);
    if (!gdk_pixbuf_loader_write (decoding->loader, chunk, size, NULL) ||
        decoding->megapixels > PHOTO_MAX_MEGAPIXELS)
      return refuse (decoding, error);
  }
  return !photo_ending_is_cut_short (&decoding->ending) || refuse (decoding, error);
}

static Photo *
photo_of_pixbuf (GdkPixbuf *stored)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_apply_embedded_orientation (stored);
  g_autoptr (Photo) photo =
    photo_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  const int channels = gdk_pixbuf_get_n_channels (pixbuf);
  guint8 *to = photo->rgb;

  for (int y = 0; y < photo->height; y++) {
    const guint8 *from =
      gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

    for (int x = 0; x < photo->width; x++, from += channels) {
      const int alpha = channels == 4 ? from[3] : 255;

      for (int c = 0; c < 3; c++)
        *to++ = (from[c] * alpha + BACKDROP * (255 - alpha)) / 255;
    }
  }
  /* A loader may ignore the size that it was asked for. */
  if (MAX (photo->width, photo->height) > PHOTO_LONGEST_SIDE)
    return photo_shrink (photo, PHOTO_LONGEST_SIDE);
  return g_steal_pointer (&photo);
}

Photo *
photo_load_stream (GInputStream *stream, const char *name, GCancellable *cancellable,
                   GError **error)
{
  Decoding decoding = { .name = name };
  const gboolean fed = feed (&decoding, stream, cancellable, error);
  g_autoptr (GdkPixbufLoader) loader = decoding.loader;
  const gboolean closed = loader != NULL && gdk_pixbuf_loader_close (loader, NULL);

  if (!fed)
    return NULL;
  if (!closed || decoding.megapixels > PHOTO_MAX_MEGAPIXELS ||
      gdk_pixbuf_loader_get_pixbuf (loader) == NULL) {
    refuse (&decoding, error);
    return NULL;
  }
  return photo_of_pixbuf (gdk_pixbuf_loader_get_pixbuf (loader));
}

Photo *
photo_load_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *name = io_display_name (file);

  return stream != NULL ? photo_load_stream (G_INPUT_STREAM (stream), name, cancellable, error)
                        : NULL;
}
