/* A lesson's document, cut into its slides. Each slide stays the text that it was, so one that is
 * damaged spoils no other and is written back as it came. */
#pragma once

#include "io/document.h"

#define LESSON_PAGE "lesson" /* the document's page, and the group with the lesson's own keys */
#define LESSON_MAX_SLIDES 200

typedef struct {
  GKeyFile *head; /* the document without its slides */
  GStrv slides;   /* each a group, from its [name] on */
} LessonFile;

/* Whether it is a document whose page is a lesson, whole or not. */
gboolean lesson_file_is_recognised (GBytes *contents);
gboolean lesson_file_parse (GBytes *contents, LessonFile *file, GError **error);
GBytes *lesson_file_to_bytes (const LessonFile *file);
void lesson_file_clear (LessonFile *file);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LessonFile, lesson_file_clear)
