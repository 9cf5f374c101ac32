/* The person's own lessons: a folder of documents. */
#pragma once

#include <gio/gio.h>

typedef struct {
  GFile *file;
  char *title; /* the file's name, if the lesson has none or cannot be read */
  guint n_slides;
  gboolean is_readable;
  GDateTime *changed;
} ShelfLesson;

/* Of ShelfLesson, the last to be changed first. The caller frees the array. */
GPtrArray *lesson_shelf_list (void);
/* An unused name. The caller frees it. */
GFile *lesson_shelf_name_new (void);
/* Refuses a lesson that has grown past what can be read back. */
gboolean lesson_shelf_write (GFile *file, GBytes *contents, GError **error);
/* Takes a lesson off the list by renaming it, or puts it back. */
gboolean lesson_shelf_set_removed (GFile *file, gboolean removed, GError **error);
