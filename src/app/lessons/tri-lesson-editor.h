/* A lesson's slides in a strip, and the chosen one over its fields. Every change is kept among
 * the own lessons, and can be undone. */
#pragma once

#include "app/tri-window.h"

G_BEGIN_DECLS

#define TRI_TYPE_LESSON_EDITOR (tri_lesson_editor_get_type ())
G_DECLARE_FINAL_TYPE (TriLessonEditor, tri_lesson_editor, TRI, LESSON_EDITOR, AdwWindow)

/* `own` is its file among them. With NULL, it gets one when it is first changed. `chosen` is
 * the slide to begin at, unless one is damaged; past the end, the last. */
void tri_lesson_editor_present (TriWindow *window, const Lesson *lesson, GFile *own, guint chosen);

G_END_DECLS
