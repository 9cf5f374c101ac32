/* The lessons in data/lessons, in the language in use. */
#pragma once

#include <glib.h>

typedef struct {
  char *id, *title, *summary;
  int order;
  GBytes *contents; /* a lesson's document */
} BuiltInLesson;

/* Of BuiltInLesson, in the order in which to give them. The caller frees the array. */
GPtrArray *built_in_lessons_list (void);
/* NULL if there is no such lesson, with an error that lists those that there are. */
GBytes *built_in_lesson_find (const char *id, GError **error);
