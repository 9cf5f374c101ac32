#include "words/cube/too-far.h"

#include <string.h>

static void
test_each_cause_is_named (void)
{
  static const struct {
    guint max_moves;
    guint at_least;
    guint best_length;
    const char *expected;
  } cases[] = {
    { 5, 7, 7, "shortest solution has 7 moves, and the limit is 5" },
    { 20, 0, 31, "takes 31 moves, and the limit is 20" },
    { 10, 11, 0, "10 moves are not enough" },
    { 1, 2, 0, "1 move is not enough" },
    { 0, 13, 0, "more than 12 moves" },
    { 17, 14, 0, "at least 14 moves" },
    { 0, 9, 0, "at least 9 moves" },
    { 0, 17, 19, "fewer than 17 moves; the best so far has 19" },
    { 12, 13, 19, "12 moves are not enough" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    CubeSolveOptions options = { .max_moves = cases[i].max_moves };
    CubeOutcome outcome = { CUBE_RESULT_TOO_FAR, NULL, cases[i].at_least, cases[i].best_length };
    g_autofree char *words = cube_too_far_words (&outcome, &options);

    g_assert_nonnull (strstr (words, cases[i].expected));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/words/too-far", test_each_cause_is_named);
  return g_test_run ();
}
