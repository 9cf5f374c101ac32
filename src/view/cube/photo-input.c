#include "view/cube/photo-input.h"

#include <glib/gi18n-lib.h>

#include "io/photo/load.h"

/* A texture never changes, so a thread may read it. */
static Photo *
load_texture (gpointer texture, GCancellable *cancellable, GError **error)
{
  const int width = gdk_texture_get_width (texture), height = gdk_texture_get_height (texture);
  const gsize n_pixels = (gsize) width * height;

  if (n_pixels > (gsize) PHOTO_MAX_MEGAPIXELS * 1000 * 1000) {
    g_set_error (error, PHOTO_ERROR, PHOTO_ERROR_TOO_LARGE,
                 _ ("The picture is larger than the limit of %d megapixels."),
                 PHOTO_MAX_MEGAPIXELS);
    return NULL;
  }

  g_autofree guint32 *argb = g_new (guint32, n_pixels);
  g_autoptr (Photo) whole = photo_new (width, height);
  gdk_texture_download (texture, (guchar *) argb, width * sizeof *argb);
  for (gsize i = 0; i < n_pixels; i++)
    for (int c = 0; c < 3; c++)
      whole->rgb[3 * i + c] = argb[i] >> (16 - 8 * c) & 0xff;
  return photo_shrink (whole, PHOTO_LONGEST_SIDE);
}

void
cube_photos_add_texture (TriCubePhotos *photos, GdkTexture *texture, int slot)
{
  tri_cube_photos_add (photos, load_texture, texture, slot);
}

void
cube_photos_add_value (TriCubePhotos *photos, const GValue *value, int slot)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE)) {
    cube_photos_add_texture (photos, g_value_get_object (value), slot);
    return;
  }

  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);
  tri_cube_photos_add_files (photos, (GFile **) files->pdata, files->len, slot, FALSE);
}

void
cube_photos_add_list (TriCubePhotos *photos, GListModel *files, int slot, gboolean replace)
{
  g_autoptr (GPtrArray) array = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (array, g_list_model_get_item (files, i));
  tri_cube_photos_add_files (photos, (GFile **) array->pdata, array->len, slot, replace);
}

GtkFileFilter *
cube_photo_filter_new (void)
{
  static const char *const suffixes[] = { "jpg", "jpeg", "png", "heic", "heif", "avif", "webp" };
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Photos"));
  gtk_file_filter_add_pixbuf_formats (filter);
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  return filter;
}
