/* The tromino group of a document, described in docs/tromino.md. */
#pragma once

#include "solver/tromino/lesson.h"

/* What the page starts with, and what a key that is left out means. */
TrominoLesson tromino_lesson_default (void);

void tromino_lesson_save (const TrominoLesson *lesson, GKeyFile *document, const char *group);
/* On failure `lesson` is of no use. */
gboolean tromino_lesson_load (TrominoLesson *lesson, GKeyFile *document, const char *group,
                              GError **error);
