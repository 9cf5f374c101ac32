#include <gdk-pixbuf/gdk-pixbuf.h>

#include "io/photo/load.h"

/* Blue, with its top left quarter red. */
static GByteArray *
encoded (int width, int height, const char *type)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GdkPixbuf) quarter = gdk_pixbuf_new_subpixbuf (pixbuf, 0, 0, width / 2, height / 2);
  char *data;
  gsize size;

  gdk_pixbuf_fill (pixbuf, 0x0000ffff);
  gdk_pixbuf_fill (quarter, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, type, NULL, NULL));
  return g_byte_array_new_take ((guint8 *) data, size);
}

static Photo *
load (const void *data, gsize size, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);

  return photo_load_stream (stream, "<a&b>", NULL, error);
}

static void
assert_refused (const void *data, gsize size, PhotoError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (load (data, size, &error));
  g_assert_error (error, PHOTO_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, "<a&b>"));
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_orientation_and_scale (void)
{
  /* The quarter, in reading order, in which each EXIF orientation shows the stored top left. */
  static const int red_quarter[] = { 0, 1, 3, 2, 0, 1, 3, 2 };
  guint8 head[] = "\xff\xd8\xff\xe1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0";
  g_autoptr (GByteArray) plain = encoded (2048, 256, "jpeg");

  for (int orientation = 1; orientation <= 8; orientation++) {
    g_autoptr (GByteArray) jpeg = g_byte_array_new ();

    head[31] = orientation;
    g_byte_array_append (jpeg, head, sizeof head);
    g_byte_array_append (jpeg, plain->data + 2, plain->len - 2);
    g_byte_array_append (jpeg, head, sizeof head); /* phones append videos and depth maps */

    g_autoptr (Photo) photo = load (jpeg->data, jpeg->len, NULL);
    g_assert_nonnull (photo);
    g_assert_cmpint (photo->width, ==, orientation < 5 ? 1024 : 128);
    g_assert_cmpint (photo->height, ==, orientation < 5 ? 128 : 1024);
    for (int quarter = 0; quarter < 4; quarter++) {
      const guint8 *pixel = photo_pixel (photo, (1 + quarter % 2 * 2) * photo->width / 4,
                                         (1 + quarter / 2 * 2) * photo->height / 4);

      g_assert_cmpint (pixel[0] > 200, ==, quarter == red_quarter[orientation - 1]);
    }
  }
}

static void
test_no_picture (void)
{
  g_autoptr (GByteArray) png = encoded (400, 400, "png");
  g_autoptr (GByteArray) jpeg = encoded (1600, 1200, "jpeg");

  assert_refused ("", 0, PHOTO_ERROR_NOT_A_PICTURE, "not a picture");
  assert_refused ("R U R' U'\n", 10, PHOTO_ERROR_NOT_A_PICTURE, "not a picture");
  assert_refused (png->data, png->len / 2, PHOTO_ERROR_DAMAGED, "damaged");
  assert_refused (jpeg->data, 100, PHOTO_ERROR_DAMAGED, "damaged");
  assert_refused (jpeg->data, jpeg->len / 2, PHOTO_ERROR_DAMAGED, "damaged");
}

static void
test_too_large (void)
{
  static const char heic[] =
    "\0\0\0\20ftypheic\0\0\0\0\0\0\0\24ispe\0\0\0\0\0\0\x4e\x20\0\0\x27\x10";
  g_autoptr (GByteArray) jpeg = encoded (64, 64, "jpeg");
  guint8 *frame = memmem (jpeg->data, jpeg->len, "\xff\xc0", 2);
  g_autoptr (GError) error = NULL;

  /* The header alone now claims 20,000 × 10,000 pixels. */
  g_assert_nonnull (frame);
  memcpy (frame + 5, (guint8[]){ 0x27, 0x10, 0x4e, 0x20 }, 4);
  assert_refused (jpeg->data, jpeg->len, PHOTO_ERROR_TOO_LARGE, "200.0 megapixels");

  g_assert_null (load (heic, sizeof heic, &error));
  g_assert_true (error->code == PHOTO_ERROR_TOO_LARGE || error->code == PHOTO_ERROR_NO_LOADER);
}

static void
disable_loaders (gboolean disabled)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *link = formats; link != NULL; link = link->next)
    gdk_pixbuf_format_set_disabled (link->data, disabled);
}

static void
test_missing_loader (void)
{
  disable_loaders (TRUE);
  assert_refused ("\0\0\0\30ftypheic\0\0\0\0", 16, PHOTO_ERROR_NO_LOADER, "heif-gdk-pixbuf");
  assert_refused ("RIFF\4\0\0\0WEBPVP8 ", 16, PHOTO_ERROR_NO_LOADER, "webp-pixbuf-loader");
  disable_loaders (FALSE);
}

static void
test_missing_file (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_cache_dir (), "none.jpg", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (photo_load_file (file, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/orientation-and-scale", test_orientation_and_scale);
  g_test_add_func ("/photo/too-large", test_too_large);
  g_test_add_func ("/photo/missing-loader", test_missing_loader);
  g_test_add_func ("/photo/missing-file", test_missing_file);
  g_test_add_func ("/photo/no-picture", test_no_picture);
  return g_test_run ();
}
