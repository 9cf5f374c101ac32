#include "io/line-reader.h"

#include <string.h>

/* Each line is ended by LF. */
static char *
read_all (GBytes *bytes, GError **error)
{
  g_autoptr (LineReader) reader = line_reader_new_for_bytes (bytes);
  GString *text = g_string_new (NULL);
  const char *line;

  while ((line = line_reader_next (reader, NULL, NULL, error)) != NULL)
    g_string_append_printf (text, "%s\n", line);
  return g_string_free (text, *error != NULL);
}

static void
check_decoding (const char *data, gsize size, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = read_all (bytes, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (text, ==, expected);
}

static void
check_encoded (const char *text, const char *charset, const char *expected)
{
  gsize size = 0;
  g_autofree char *data = g_convert (text, -1, charset, "UTF-8", NULL, &size, NULL);

  g_assert_nonnull (data);
  check_decoding (data, size, expected);
}

static void
test_encodings (void)
{
  static const char *const charsets[] = { "UTF-8",    "UTF-16LE", "UTF-16BE",
                                          "UTF-32LE", "UTF-32BE", "GB18030" };
  static const char *const texts[] = { "R U\n", "第一题 😀\n５３。。７\n\n..3\n", "５３００７\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (charsets); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (texts); j++) {
      g_autofree char *marked = g_strconcat ("\xef\xbb\xbf", texts[j], NULL);

      check_encoded (texts[j], charsets[i], texts[j]);
      check_encoded (marked, charsets[i], texts[j]);
    }
  }
  check_encoded ("Rätsel für José\n··5·7··\nR’U’\n", "WINDOWS-1252",
                 "Rätsel für José\n··5·7··\nR’U’\n");
}

/* Sudoku and cube text is nearly all digits and signs, so one character must settle the guess. */
static void
test_guess_from_little (void)
{
  check_encoded ("５3..7\n", "GB18030", "５3..7\n");
  check_encoded ("# 题\n53..7\n", "GB18030", "# 题\n53..7\n");
  check_encoded ("R U’\n", "WINDOWS-1252", "R U’\n");
  check_encoded ("53··7\n", "WINDOWS-1252", "53··7\n");
}

static void
test_half_a_pair_is_not_text (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new ("R\0 \0U\0\x3d\xd8\n\0", 10);
  g_autoptr (GError) error = NULL;

  g_assert_null (read_all (bytes, &error));
  g_assert_error (error, LINE_READER_ERROR, LINE_READER_ERROR_BAD_LINE);
}

static void
test_line_endings (void)
{
  check_encoded ("a\r\nb\rc\n\n\r\nd", "UTF-8", "a\nb\nc\n\n\nd\n");
  check_encoded ("a\r\nb\rc\n\n\r\nd", "UTF-16BE", "a\nb\nc\n\n\nd\n");
  check_decoding ("", 0, "");
}

/* Lines of three units put a CRLF across every kind of boundary between two reads. */
static void
test_many_reads (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);

  for (int i = 0; i < 70000; i++) {
    g_string_append (text, "a\r\n");
    g_string_append (expected, "a\n");
  }
  check_encoded (text->str, "UTF-8", expected->str);
  check_encoded (text->str, "UTF-16LE", expected->str);
}

static void
check_second_line_is_refused (GString *text, const char *message)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_string_append (text, "\r\nlast"));
  g_autoptr (LineReader) reader = line_reader_new_for_bytes (bytes);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (line_reader_next (reader, NULL, NULL, NULL));
  g_assert_null (line_reader_next (reader, NULL, NULL, &error));
  g_assert_error (error, LINE_READER_ERROR, LINE_READER_ERROR_BAD_LINE);
  g_assert_cmpstr (error->message, ==, message);
  g_assert_cmpstr (line_reader_next (reader, NULL, NULL, NULL), ==, "last");
  g_assert_cmpuint (line_reader_get_line_number (reader), ==, 3);
}

static void
test_bad_line_spoils_only_itself (void)
{
  GString *text = g_string_set_size (g_string_new (NULL), LINE_READER_MAX_LINE_BYTES + 200000);

  memset (text->str, '1', text->len);
  text->str[5] = '\n';
  check_second_line_is_refused (text, "Line 2 is longer than the limit of 16 MB.");
  check_second_line_is_refused (
    g_string_append_c (g_string_new ("a first line of quite ordinary text\nand"), '\0'),
    "Line 2 holds bytes that are not text.");
}

static void
test_binary_is_refused (void)
{
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\b\6\0\0\0";
  static const char zeros[64] = { 0 };
  g_autoptr (GBytes) picture = g_bytes_new (png, sizeof png);
  g_autoptr (GBytes) nothing = g_bytes_new (zeros, sizeof zeros);
  g_autoptr (GError) error = NULL;

  g_assert_null (read_all (picture, &error));
  g_assert_error (error, LINE_READER_ERROR, LINE_READER_ERROR_NOT_TEXT);
  g_clear_error (&error);
  g_assert_null (read_all (nothing, &error));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/line-reader/encodings", test_encodings);
  g_test_add_func ("/line-reader/guess-from-little", test_guess_from_little);
  g_test_add_func ("/line-reader/half-a-pair", test_half_a_pair_is_not_text);
  g_test_add_func ("/line-reader/line-endings", test_line_endings);
  g_test_add_func ("/line-reader/many-reads", test_many_reads);
  g_test_add_func ("/line-reader/bad-line", test_bad_line_spoils_only_itself);
  g_test_add_func ("/line-reader/binary", test_binary_is_refused);
  return g_test_run ();
}
