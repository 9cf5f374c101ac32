/* Gives a lesson: the slide fills it, and keys, clicks and three small buttons move through it.
 *
 * Actions: "lesson.next", "lesson.previous", "lesson.first", "lesson.last", "lesson.choose" (i). */
#pragma once

#include <adwaita.h>

#include "present/lesson.h"

G_BEGIN_DECLS

#define TRI_TYPE_LESSON_PLAYER (tri_lesson_player_get_type ())
G_DECLARE_FINAL_TYPE (TriLessonPlayer, tri_lesson_player, TRI, LESSON_PLAYER, AdwBin)

/* The lesson has a slide. If it is the one that was last left unfinished, that goes on. */
void tri_lesson_player_start (TriLessonPlayer *self, const Lesson *lesson);
/* The number of the slide that is shown, from 1; 0 if no lesson is under way. */
guint tri_lesson_player_get_place (TriLessonPlayer *self);

G_END_DECLS
