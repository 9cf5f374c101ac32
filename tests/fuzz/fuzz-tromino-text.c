#include "fuzz/target.h"
#include "io/tromino/lesson.h"
#include "io/tromino/text.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TrominoText) text = tromino_text_read (bytes, &error);
  TrominoLesson lesson = tromino_lesson_default ();

  g_assert_true ((text == NULL) == (error != NULL));
  if (text != NULL && tromino_text_to_lesson (text, &lesson) && lesson.mode == TROMINO_MODE_TRY)
    g_assert_cmpuint (lesson.attempt.tiles.count, ==, text->tiles->len);
  return 0;
}
