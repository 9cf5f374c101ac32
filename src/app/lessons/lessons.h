/* What the window does with lessons. Reading one may run solvers, so it waits its turn among the
 * visible page's exports. A failure is told as a notice. */
#pragma once

#include "app/tri-window.h"

typedef enum {
  TRI_LESSON_PRESENT,
  TRI_LESSON_EXPORT,
  TRI_LESSON_EDIT,
  TRI_LESSON_EDIT_COPY,   /* of a built-in lesson or a file */
  TRI_LESSON_EDIT_LATEST, /* of the own lessons, at its last slide; it takes no contents */
} TriLessonUse;

/* "win.lessons", "win.add-slide" and "win.edit-slide". */
void tri_add_lesson_actions (TriWindow *window);

/* `own` is its file among the person's own lessons, or NULL if it has none. */
void tri_use_lesson (TriWindow *window, GBytes *contents, GFile *own, TriLessonUse use);
void tri_export_lesson (TriWindow *window, const Lesson *lesson);
/* A file's name from the title. The caller frees it. */
char *tri_lesson_suggest_name (const Lesson *lesson, const char *suffix);

/* The visible page as it stands, as the input of a job, which shares nothing with the page. */
GKeyFile *tri_capture_slide (TriWindow *window);
/* A job: from that, a Slide. */
gpointer tri_job_make_slide (TriJob *job, gpointer captured);
