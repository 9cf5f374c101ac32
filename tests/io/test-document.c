#include "io/document.h"
#include "io/files.h"
#include "support/scratch.h"

static GKeyFile *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  return document_parse (contents, error);
}

static void
assert_size_is_12 (GKeyFile *document)
{
  KeyReader keys = { document, "maze" };

  g_assert_nonnull (document);
  g_assert_cmpuint (key_reader_required_number (&keys, "size", 0, 99), ==, 12);
  g_assert_true (key_reader_finish (&keys, NULL));
}

static void
test_no_part_passes_for_the_whole (void)
{
  g_autoptr (GKeyFile) written = document_new ("maze");

  g_key_file_set_integer (written, "maze", "size", 12);
  g_autoptr (GBytes) whole = document_to_bytes (written);
  g_autoptr (GKeyFile) read = document_parse (whole, NULL);
  assert_size_is_12 (read);

  for (gsize size = 0; size + 1 < g_bytes_get_size (whole); size++) {
    g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, size);
    g_autoptr (GError) error = NULL;

    g_assert_null (document_parse (part, &error));
    g_assert_error (error, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED);
  }
}

static void
test_survives_an_editor (void)
{
  static const char edited[] =
    "\xef\xbb\xbf# Lesson 3\r\n[Triptych] \r\nversion = 1\r\npage=maze\t\r\n[maze]\r\nsize=12  \r\n[End]";
  g_autoptr (GKeyFile) from_utf8 = parse (edited, NULL);
  gsize size = 0;
  char *utf16 = g_convert (edited, -1, "UTF-16BE", "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) wide = g_bytes_new_take (utf16, size);
  g_autoptr (GKeyFile) from_utf16 = document_parse (wide, NULL);

  assert_size_is_12 (from_utf8);
  assert_size_is_12 (from_utf16);
}

static void
test_refuses_a_newer_version (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse ("[Triptych]\nversion=2\n", &error));
  g_assert_error (error, DOCUMENT_ERROR, DOCUMENT_ERROR_NEWER);
}

static void
test_keeping_aside_overwrites_nothing (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test_scratch_folder (), "a.triptych", NULL);
  g_autoptr (GBytes) contents = g_bytes_new ("x", 1);

  for (int round = 1; round <= 2; round++) {
    g_assert_true (io_write_file (file, contents, NULL));
    g_autoptr (GFile) aside = document_keep_aside (file, DOCUMENT_MOVE, NULL);
    g_autofree char *name = io_display_name (aside);

    g_assert_cmpstr (name, ==, round == 1 ? "a.triptych.kept-1" : "a.triptych.kept-2");
    g_assert_false (g_file_query_exists (file, NULL));
  }
}

static void
test_only_lines_with_keys_count (void)
{
  static const char *const fillers[] = { "\n", "# note\n", "key=1\n" };

  for (gsize kind = 0; kind < G_N_ELEMENTS (fillers); kind++) {
    GString *text = g_string_new ("[Triptych]\nversion=1\npage=cube\n[cube]\n");

    for (int i = 0; i < DOCUMENT_MAX_LINES; i++)
      g_string_append (text, fillers[kind]);

    g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_string_append (text, "[End]\n"));
    g_autoptr (GKeyFile) document = document_parse (bytes, NULL);

    g_assert_cmpint (document == NULL, ==, *fillers[kind] == 'k');
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/no-part-passes-for-the-whole", test_no_part_passes_for_the_whole);
  g_test_add_func ("/document/survives-an-editor", test_survives_an_editor);
  g_test_add_func ("/document/refuses-a-newer-version", test_refuses_a_newer_version);
  g_test_add_func ("/document/keeping-aside-overwrites-nothing",
                   test_keeping_aside_overwrites_nothing);
  g_test_add_func ("/document/only-lines-with-keys-count", test_only_lines_with_keys_count);
  return g_test_run ();
}
