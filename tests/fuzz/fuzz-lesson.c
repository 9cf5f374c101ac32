/* A lesson is refused, or its slides can be drawn and it is written back with none lost. */
#include "fuzz/target.h"
#include "present/show.h"

#define MOST_CLICKS 12
#define WIDTH 320
#define HEIGHT 240

static void
click_through (const Lesson *lesson)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (LessonShow) show = lesson_show_new (lesson);

  for (int click = 0; click < MOST_CLICKS && !lesson_show_is_at_end (show); click++) {
    g_autoptr (SlideScene) scene = lesson_show_make_scene (show);

    slide_paint (cr, WIDTH, HEIGHT, palette_get (FALSE, FALSE), scene);
    lesson_show_point (show, WIDTH, HEIGHT, (PaintPoint){ WIDTH / 2.0, HEIGHT / 2.0 });
    lesson_show_forward (show);
  }
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (Lesson) lesson = lesson_read (contents, NULL, &error);

  if (lesson == NULL) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return 0;
  }

  g_autoptr (GBytes) written = lesson_to_bytes (lesson);
  g_auto (LessonFile) again = { 0 };

  lesson_file_parse (written, &again, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (g_strv_length (again.slides), ==, lesson->slides->len);
  for (guint i = 0; i < lesson->slides->len; i++)
    g_assert_cmpstr (again.slides[i], ==, lesson_get_slide (lesson, i)->group);
  if (lesson->slides->len > 0)
    click_through (lesson);
  return 0;
}
