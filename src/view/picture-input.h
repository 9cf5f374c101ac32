/* The ways in which pictures arrive. A list of pictures is a GPtrArray of TriPicture. */
#pragma once

#include <gtk/gtk.h>

#include "model/tri-picture.h"

typedef void (*TriPicturesGiven) (GtkWidget *owner, GPtrArray *pictures);

/* Lets the clipboard and drops be read as TRI_TYPE_PICTURE. As a texture, a picture would be
 * decoded whole, whatever its size, and without its EXIF orientation. Call it once, early. */
void tri_pictures_register_formats (void);

/* `files` holds GFile. The caller frees the list. */
GPtrArray *tri_pictures_from_files (GListModel *files);

void tri_pictures_choose (GtkWidget *owner, const char *title, gboolean several,
                          TriPicturesGiven given);
/* Has a dialog take what is dropped on it, or pasted with Ctrl+V. `notices` is a widget within the
 * dialog's AdwToastOverlay. */
void tri_pictures_accept (GtkWidget *dialog, GtkWidget *notices, TriPicturesGiven given);
