/* Every click of every built-in lesson, from the press to a picture of 1920×1080. */
#include "present/built-in.h"
#include "present/lesson.h"
#include "support/measure.h"

#define WIDTH 1920
#define HEIGHT 1080
#define REPEATS 5
#define TARGET_MS 16

static double
click_milliseconds (cairo_t *cr, const Lesson *lesson, guint slide, guint click)
{
  const Palette *palette = palette_get (FALSE, FALSE);
  double start = 0;

  /* The round before the first loads the fonts. */
  for (int round = -1; round < REPEATS; round++) {
    if (round == 0)
      start = measure_cpu_seconds ();

    g_autoptr (SlideScene) scene = lesson_make_scene (lesson, slide, click);

    paint_set_colour (cr, palette->background);
    cairo_paint (cr);
    slide_paint (cr, WIDTH, HEIGHT, palette, scene);
  }
  return (measure_cpu_seconds () - start) * 1000 / REPEATS;
}

static void
measure_lesson (cairo_t *cr, const BuiltInLesson *built_in)
{
  g_autoptr (Lesson) lesson = lesson_read (built_in->contents, NULL, NULL);
  double slowest = 0;
  guint slowest_slide = 0;

  for (guint slide = 0; slide < lesson->slides->len; slide++) {
    for (guint click = 0; click < lesson_get_slide (lesson, slide)->n_clicks; click++) {
      double time = click_milliseconds (cr, lesson, slide, click);

      slowest_slide = time > slowest ? slide : slowest_slide;
      slowest = MAX (slowest, time);
    }
  }

  g_autofree char *what =
    g_strdup_printf ("%s, the slowest slide (%u)", built_in->id, slowest_slide + 1);
  measure_at_most (what, slowest, TARGET_MS, "ms");
}

int
main (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GPtrArray) lessons = built_in_lessons_list ();

  for (guint i = 0; i < lessons->len; i++)
    measure_lesson (cr, lessons->pdata[i]);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return measure_exit_status ();
}
