/* The person's own lessons: a folder of documents. */
#pragma once

#include <gio/gio.h>

typedef struct {
  GFile *file;
  char *title;  /* the file's name, if the lesson has none or cannot be read */
  GStrv slides; /* their groups; NULL if the lesson cannot be read */
  GDateTime *changed;
} OwnLesson;

/* Of OwnLesson, the last to be changed first. The caller frees the array. */
GPtrArray *own_lessons_list (void);
/* An unused name. The caller frees it. */
GFile *own_lessons_name_new (void);
/* Refuses a lesson that has grown past what can be read back. */
gboolean own_lessons_write (GFile *file, GBytes *contents, GError **error);
/* Takes a lesson off the list by renaming it, or puts it back. */
gboolean own_lessons_set_removed (GFile *file, gboolean removed, GError **error);
