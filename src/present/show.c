#include "present/show.h"

#include <glib/gi18n-lib.h>

#include "words/list.h"

static const Slide *
slide_of (const LessonShow *show)
{
  return lesson_get_slide (show->lesson, show->slide);
}

static gpointer
place_of (const LessonShow *show, guint click)
{
  return GUINT_TO_POINTER (show->slide * SLIDE_MAX_CLICKS + click);
}

static gboolean
offers_choices (const LessonShow *show)
{
  return slide_of (show)->damage == NULL && slide_of (show)->choices != NULL && show->click == 0;
}

/* Only where the next click reveals the answer. */
static gboolean
asks_on_board (const LessonShow *show)
{
  const Slide *slide = slide_of (show);

  return show->click + 1 < slide->n_clicks && slide->source != NULL &&
         slide->source->asks != NULL &&
         slide->source->asks (slide_get_state (slide), slide_get_step (slide, show->click));
}

static void
answer (LessonShow *show, SlideReply reply, guint chosen)
{
  if (reply == SLIDE_REPLY_NONE)
    return;
  if (!g_hash_table_contains (show->revealed, place_of (show, show->click))) {
    show->n_answered++;
    show->n_right += reply == SLIDE_REPLY_RIGHT;
  }
  lesson_show_forward (show);
  show->reply = reply;
  show->chosen = chosen;
}

LessonShow *
lesson_show_new (const Lesson *lesson)
{
  g_return_val_if_fail (lesson->slides->len > 0, NULL);

  LessonShow *show = g_new0 (LessonShow, 1);

  show->lesson = lesson_ref (lesson);
  show->revealed = g_hash_table_new (NULL, NULL);
  return show;
}

void
lesson_show_free (LessonShow *show)
{
  lesson_unref (show->lesson);
  g_hash_table_unref (show->revealed);
  g_free (show);
}

void
lesson_show_go_to (LessonShow *show, guint slide, guint click)
{
  show->slide = MIN (slide, show->lesson->slides->len - 1);
  show->click = MIN (click, slide_of (show)->n_clicks - 1);
  if (show->click > 0)
    g_hash_table_add (show->revealed, place_of (show, show->click - 1));
  show->reply = SLIDE_REPLY_NONE;
  show->chosen = 0;
}

gboolean
lesson_show_is_at_end (const LessonShow *show)
{
  return show->slide + 1 == show->lesson->slides->len &&
         show->click + 1 == slide_of (show)->n_clicks;
}

void
lesson_show_forward (LessonShow *show)
{
  if (show->click + 1 < slide_of (show)->n_clicks)
    lesson_show_go_to (show, show->slide, show->click + 1);
  else if (!lesson_show_is_at_end (show))
    lesson_show_go_to (show, show->slide + 1, 0);
}

void
lesson_show_back (LessonShow *show)
{
  if (show->click > 0)
    lesson_show_go_to (show, show->slide, show->click - 1);
  else if (show->slide > 0)
    lesson_show_go_to (show, show->slide - 1, G_MAXUINT);
}

gboolean
lesson_show_is_asking (const LessonShow *show)
{
  return offers_choices (show) || asks_on_board (show);
}

void
lesson_show_choose (LessonShow *show, guint choice)
{
  const Slide *slide = slide_of (show);

  if (offers_choices (show) && choice >= 1 && choice <= g_strv_length (slide->choices))
    answer (show, choice == slide->answer ? SLIDE_REPLY_RIGHT : SLIDE_REPLY_WRONG, choice);
}

void
lesson_show_point (LessonShow *show, double width, double height, PaintPoint at)
{
  const Slide *slide = slide_of (show);
  g_autoptr (SlideScene) scene = lesson_show_make_scene (show);
  SlideLayout layout = slide_layout (scene, width, height);

  for (guint i = 0; i < SLIDE_MAX_CHOICES; i++) {
    if (paint_rect_contains (layout.choices[i], at)) {
      lesson_show_choose (show, i + 1);
      return;
    }
  }
  for (guint i = 0; asks_on_board (show) && i < scene->n_figures; i++) {
    PaintRect box = layout.figures[i];

    if (slide->figures[i] == 0 && paint_rect_contains (box, at)) {
      answer (show,
              slide->source->judge (slide_get_state (slide), slide_get_step (slide, show->click),
                                    box.width, box.height,
                                    (PaintPoint){ at.x - box.x, at.y - box.y }),
              0);
      return;
    }
  }
}

SlideScene *
lesson_show_make_scene (const LessonShow *show)
{
  SlideScene *scene = lesson_make_scene (show->lesson, show->slide, show->click);

  scene->chosen = show->chosen;
  if (show->reply != SLIDE_REPLY_NONE)
    scene->caption =
      words_then (g_strdup (show->reply == SLIDE_REPLY_RIGHT ? _ ("Right!") : _ ("Not quite.")),
                  scene->caption);
  if (show->n_answered > 0) {
    g_autofree char *place = scene->footer;
    g_autofree char *right = words_number (show->n_right);
    g_autofree char *answered = words_number (show->n_answered);
    /* Translators: two numbers of answers. */
    g_autofree char *score = g_strdup_printf (_ ("Your score is %1$s of %2$s."), right, answered);

    scene->footer = g_strjoin ("   ·   ", place, score, NULL);
  }
  return scene;
}
