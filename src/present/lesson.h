/* A title and a list of slides. A lesson never changes, so an edit makes a new one, and any thread
 * may use it. */
#pragma once

#include "export/book.h"
#include "io/lesson-file.h"
#include "present/slide.h"

typedef struct {
  char *title;
  GKeyFile *head;    /* the document without its slides */
  GPtrArray *slides; /* of Slide */
} Lesson;

Lesson *lesson_new (const char *title);
/* May run solvers. A damaged slide is kept as such; NULL if the document itself is of no use, or
 * the watch was cancelled. */
Lesson *lesson_read (GBytes *contents, const SolverWatch *watch, GError **error);
GBytes *lesson_to_bytes (const Lesson *lesson);
Lesson *lesson_ref (const Lesson *lesson);
void lesson_unref (Lesson *lesson);

const Slide *lesson_get_slide (const Lesson *lesson, guint index);
/* A sentence that names the slide and what is wrong with it, or NULL. The caller frees it. */
char *lesson_describe_damage (const Lesson *lesson, guint index);

Lesson *lesson_with_title (const Lesson *lesson, const char *title);
/* Without `n_removed` slides from `index` on, and with `added` there unless that is NULL. */
Lesson *lesson_splice (const Lesson *lesson, guint index, guint n_removed, const Slide *added);

/* Without that slide, which the lesson and its file keep among the last few that were removed. */
Lesson *lesson_remove (const Lesson *lesson, guint index);
/* The group of the slide that was removed last, or NULL. The caller frees it. */
char *lesson_get_removed (const Lesson *lesson);
/* With `slide`, read from that group, back in its place. */
Lesson *lesson_restore (const Lesson *lesson, const Slide *slide);
Lesson *lesson_forget_removed (const Lesson *lesson);

/* A slide at one click, with its place in the lesson. It borrows from the lesson. */
SlideScene *lesson_make_scene (const Lesson *lesson, guint index, guint click);
/* 16:9 pages, one for each click. NULL if there is no slide. */
ExportBook *lesson_make_book (const Lesson *lesson, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Lesson, lesson_unref)
