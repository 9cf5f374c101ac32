#include "io/cube/label.h"

#include <string.h>

#include "io/cube/move-text.h"

enum {
  MAX_LABEL_CHARS = 40,
  MAX_LABELLED_CUBE_BYTES = 2048,
};

static const char *
skip_any (const char *at, const char *set)
{
  while (*at != '\0' && g_utf8_strchr (set, -1, cube_text_char_at (at)) != NULL)
    at = g_utf8_next_char (at);
  return at;
}

static const char *
skip_word (const char *at)
{
  while (g_unichar_isalnum (cube_text_char_at (at)))
    at = g_utf8_next_char (at);
  return at;
}

static char
face_named (const char *word, const char *end)
{
  static const char *const names[CUBE_N_FACES][8] = {
    { "u", "up", "upper", "top", "上", "上面", "顶面" },
    { "r", "right", "右", "右面" },
    { "f", "front", "前", "前面" },
    { "d", "down", "bottom", "下", "下面", "底面" },
    { "l", "left", "左", "左面" },
    { "b", "back", "后", "后面" },
  };
  g_autofree char *plain = g_utf8_normalize (word, end - word, G_NORMALIZE_NFKC);

  for (int face = 0; face < CUBE_N_FACES; face++)
    for (const char *const *name = names[face]; *name != NULL; name++)
      if (g_ascii_strcasecmp (*name, plain) == 0)
        return cube_face_letter (face);
  return 0;
}

char
cube_label_face (const char *word)
{
  return g_utf8_validate (word, -1, NULL) ? face_named (word, word + strlen (word)) : 0;
}

/* The face that a comment such as "// front" or "# Top face" names, or 0. */
static char
face_in_comment (const char *text)
{
  const char *comment = strpbrk (text, "#/");

  if (comment == NULL || (comment[0] == '/' && comment[1] != '/'))
    return 0;

  const char *word = skip_any (comment, "#/ \t");
  return skip_word (word) - word > MAX_LABEL_CHARS ? 0 : face_named (word, skip_word (word));
}

/* The colon or equals sign after words such as "Top face (white)", or NULL. */
static const char *
find_colon (const char *at)
{
  int depth = 0;

  for (int n = 0; n < MAX_LABEL_CHARS && *at != '\0'; n++, at = g_utf8_next_char (at)) {
    gunichar c = cube_text_char_at (at);

    if (c == ':' || c == '=')
      return depth == 0 ? at : NULL;
    depth += (c == '(') - (c == ')');
    if (!g_unichar_isalnum (c) && g_utf8_strchr (" \t\"_()", -1, c) == NULL)
      break;
  }
  return NULL;
}

/* Without a colon, a single letter could be a sticker or a move, unless one whole face follows. */
static gboolean
labels_without_colon (const char *word, const char *end)
{
  const char *rest = skip_any (end, " \t");
  const char *rest_end = skip_word (rest);

  if (end - word > 1)
    return *rest == '\0' || (rest > end && g_ascii_isalpha (*word));
  return g_utf8_pointer_to_offset (rest, rest_end) == CUBE_FACE_STICKERS &&
         *skip_any (rest_end, " \t") == '\0';
}

/* "F2L:" is a label, but to drop the "R" of "R: U" or the "R U" of "R U: F" is to misread it. */
static gboolean
could_be_moves (const char *start, const char *end)
{
  g_autofree char *words = g_strstrip (g_strndup (start, end - start));
  g_autoptr (GArray) moves = cube_moves_read (words, NULL);

  return moves != NULL && (moves->len == 1 || strchr (words, ' ') != NULL);
}

/* The end of the label that opens the text, or else the text. */
static const char *
skip_first_label (const char *text, CubeLabels *labels)
{
  const char *word = skip_any (text, " \t\"{");
  const char *end = skip_word (word);
  const char *colon = find_colon (end);

  if (end == word || end - word > MAX_LABEL_CHARS)
    return text;

  char face = face_named (word, end);
  if (colon != NULL || (face != 0 && labels_without_colon (word, end))) {
    labels->faces[0] = face;
    labels->before_moves = !could_be_moves (word, colon != NULL ? colon : end);
    return colon != NULL ? g_utf8_next_char (colon) : end;
  }
  if (end - word <= 6 && skip_any (word, "0123456789") == end &&
      (cube_text_char_at (end) == '.' || cube_text_char_at (end) == ')') &&
      g_unichar_isspace (cube_text_char_at (g_utf8_next_char (end))))
    return g_utf8_next_char (end);
  return text;
}

static void
append_blanks (GString *result, const char *start, const char *end)
{
  for (const char *at = start; at < end; at = g_utf8_next_char (at))
    g_string_append_c (result, ' ');
}

/* All six faces on one line, each after its name and a colon, as in JSON; or NULL. */
static char *
blank_six_labels (const char *text, CubeLabels *labels)
{
  g_autoptr (GString) result = g_string_new (NULL);
  CubeLabels found = { .before_moves = FALSE };
  gsize n_faces = 0;

  for (const char *at = text, *end; *at != '\0'; at = end) {
    end = MAX (skip_word (at), g_utf8_next_char (at));

    gunichar next = cube_text_char_at (skip_any (end, " \"'"));
    char face = 0;

    if (next == ':' || next == '=')
      face = face_named (at, end);
    if (face == 0 || n_faces == CUBE_N_FACES) {
      g_string_append_len (result, at, end - at);
    } else {
      found.faces[n_faces++] = face;
      append_blanks (result, at, end);
    }
  }
  if (!cube_labels_name_every_face (found.faces))
    return NULL;
  *labels = found;
  return g_string_free (g_steal_pointer (&result), FALSE);
}

char *
cube_labels_blank (const char *text, CubeLabels *labels)
{
  gboolean may_have_six = strnlen (text, MAX_LABELLED_CUBE_BYTES) < MAX_LABELLED_CUBE_BYTES &&
                          (strpbrk (text, ":=") != NULL || strstr (text, "：") != NULL);
  char *blanked = may_have_six ? blank_six_labels (text, labels) : NULL;

  if (blanked != NULL)
    return blanked;
  *labels = (CubeLabels){ .before_moves = TRUE };

  const char *rest = skip_first_label (text, labels);
  GString *result = g_string_new (NULL);

  if (labels->faces[0] == 0)
    labels->faces[0] = face_in_comment (rest);
  append_blanks (result, text, rest);
  return g_string_free (g_string_append (result, rest), FALSE);
}

gboolean
cube_labels_name_every_face (const char *faces)
{
  return strlen (faces) == CUBE_N_FACES && strspn ("URFDLB", faces) == CUBE_N_FACES;
}
