/* A lesson being given: the place in it, and the answers so far. A question counts only if it is
 * answered before its answer has been seen. */
#pragma once

#include "present/lesson.h"

typedef struct {
  Lesson *lesson; /* has a slide */
  guint slide, click;
  guint n_right, n_answered;
  SlideReply reply;     /* to the question that was just answered */
  guint chosen;         /* the choice that gave it, from 1 */
  GHashTable *revealed; /* the places whose next click has been seen */
} LessonShow;

LessonShow *lesson_show_new (const Lesson *lesson);
void lesson_show_free (LessonShow *show);

/* Each stays within the lesson. */
void lesson_show_forward (LessonShow *show);
void lesson_show_back (LessonShow *show);
void lesson_show_go_to (LessonShow *show, guint slide, guint click);
gboolean lesson_show_is_at_end (const LessonShow *show);

gboolean lesson_show_is_asking (const LessonShow *show);
/* Each answers and goes on, if it is an answer to what is being asked. Choices count from 1. */
void lesson_show_choose (LessonShow *show, guint choice);
void lesson_show_point (LessonShow *show, double width, double height, PaintPoint at);

/* It borrows from the lesson. */
SlideScene *lesson_show_make_scene (const LessonShow *show);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LessonShow, lesson_show_free)
