#include "words/list.h"

static void
assert_and_free (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_lists (void)
{
  assert_and_free (words_list_and ((const char *[]){ NULL }), "");
  assert_and_free (words_list_and ((const char *[]){ "2", NULL }), "2");
  assert_and_free (words_list_and ((const char *[]){ "2", "5", "7", NULL }), "2, 5 and 7");
  assert_and_free (words_list_or ((const char *[]){ "2", "7", NULL }), "2 or 7");
}

static void
test_numbers (void)
{
  assert_and_free (words_number (999), "999");
  assert_and_free (words_number (1000), "1,000");
  assert_and_free (words_number (G_MAXUINT64), "18,446,744,073,709,551,615");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list/lists", test_lists);
  g_test_add_func ("/list/numbers", test_numbers);
  return g_test_run ();
}
