#include "model/tri-picture.h"

#include <glib/gi18n-lib.h>

#include "io/files.h"
#include "io/photo/load.h"

struct _TriPicture {
  GObject parent_instance;

  GFile *file; /* or else the contents */
  GBytes *contents;
  GMutex lock;
  Photo *photo;
};

G_DEFINE_FINAL_TYPE (TriPicture, tri_picture, G_TYPE_OBJECT)

/* A link is never fetched, and a pipe would be waited on for ever. */
static Photo *
load_file (GFile *file, GCancellable *cancellable, GError **error)
{
  if (!g_file_has_uri_scheme (file, "http") && !g_file_has_uri_scheme (file, "https") &&
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_SPECIAL)
    return photo_load_file (file, cancellable, error);

  g_autofree char *name = io_display_name (file);
  g_set_error (error, PHOTO_ERROR, PHOTO_ERROR_NOT_A_PICTURE,
               _ ("“%s” is a link or a device, not a picture’s file."), name);
  return NULL;
}

static Photo *
load_contents (GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (contents);

  /* Translators: it stands where a file's name would. */
  return photo_load_stream (stream, _ ("Pasted picture"), cancellable, error);
}

static void
tri_picture_finalize (GObject *object)
{
  TriPicture *self = TRI_PICTURE (object);

  g_clear_object (&self->file);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_clear_pointer (&self->photo, photo_unref);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (tri_picture_parent_class)->finalize (object);
}

static void
tri_picture_class_init (TriPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tri_picture_finalize;
}

static void
tri_picture_init (TriPicture *self)
{
  g_mutex_init (&self->lock);
}

TriPicture *
tri_picture_new_for_file (GFile *file)
{
  TriPicture *self = g_object_new (TRI_TYPE_PICTURE, NULL);

  self->file = g_object_ref (file);
  return self;
}

TriPicture *
tri_picture_new_for_bytes (GBytes *contents)
{
  TriPicture *self = g_object_new (TRI_TYPE_PICTURE, NULL);

  self->contents = g_bytes_ref (contents);
  return self;
}

TriPicture *
tri_picture_new_for_photo (Photo *photo)
{
  TriPicture *self = g_object_new (TRI_TYPE_PICTURE, NULL);

  self->photo = photo_ref (photo);
  return self;
}

Photo *
tri_picture_load (TriPicture *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (TRI_IS_PICTURE (self), NULL);

  g_mutex_lock (&self->lock);
  if (self->photo == NULL)
    self->photo = self->file != NULL ? load_file (self->file, cancellable, error)
                                     : load_contents (self->contents, cancellable, error);

  Photo *photo = self->photo != NULL ? photo_ref (self->photo) : NULL;
  g_mutex_unlock (&self->lock);
  return photo;
}
