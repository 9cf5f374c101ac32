#include "io/cube/row.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  ALWAYS_STICKERS = 40,
  MAX_LABEL_CHARS = 32,
};

static gunichar
char_at (const char *at)
{
  return cube_text_plain_char (g_utf8_get_char (at));
}

static gboolean
is_separator (gunichar c)
{
  return c == ',' || g_unichar_isspace (c);
}

static gboolean
is_decoration (gunichar c)
{
  if (c < 0x80)
    return strchr ("|+-=[]{}()\"';:/", (int) c) != NULL;
  return (c >= 0x2500 && c <= 0x257f) || c == 0x201c || c == 0x201d; /* box drawing, quotes */
}

static char
face_named (const char *word)
{
  static const char *const names[CUBE_N_FACES][7] = {
    { "u", "up", "top", "上", "上面", "顶面" },
    { "r", "right", "右", "右面" },
    { "f", "front", "前", "前面" },
    { "d", "down", "bottom", "下", "下面", "底面" },
    { "l", "left", "左", "左面" },
    { "b", "back", "后", "后面" },
  };

  for (int face = 0; face < CUBE_N_FACES; face++)
    for (const char *const *name = names[face]; *name != NULL; name++)
      if (g_ascii_strcasecmp (*name, word) == 0)
        return cube_face_letter (face);
  return 0;
}

/* The end of "Scramble:", "U =", "12." or "Front" at the start of the text, or else that start. */
static const char *
skip_label (const char *text, char *face)
{
  g_autoptr (GString) word = g_string_new (NULL);
  const char *at = text;

  for (int n = 0; n < MAX_LABEL_CHARS; at = g_utf8_next_char (at)) {
    gunichar c = char_at (at);

    if (g_unichar_isalnum (c)) {
      g_string_append_unichar (word, c);
      n++;
    } else if (c != ' ' && c != '\t' && c != '"' && c != '{' && c != '_') {
      break;
    }
  }
  if (word->len == 0)
    return text;
  if (*at == '\0') {
    *face = word->len > 1 ? face_named (word->str) : 0;
    return *face != 0 ? at : text;
  }

  const char *after = g_utf8_next_char (at);
  if (char_at (at) == ':' || char_at (at) == '=') {
    *face = face_named (word->str);
    return after;
  }
  if ((char_at (at) == '.' || char_at (at) == ')') && g_unichar_isspace (char_at (after)) &&
      word->len <= 6 && word->str[strspn (word->str, "0123456789")] == '\0')
    return after;
  return text;
}

/* The text with its label, and any quotes round the rest, turned into spaces. */
static char *
blank_label (const char *text, char *face)
{
  const char *rest = skip_label (text, face);
  GString *result = g_string_new (NULL);

  for (const char *at = text; at < rest; at = g_utf8_next_char (at))
    g_string_append_c (result, ' ');
  g_string_append (result, rest);

  char *first = result->str + strspn (result->str, " \t");
  char *last = *first == '"' || *first == '\'' ? strrchr (first + 1, *first) : NULL;
  if (last != NULL && last[1 + strspn (last + 1, " \t,;")] == '\0')
    *first = *last = ' ';
  return g_string_free (result, FALSE);
}

/* A whole cube may be followed by a tab and other fields. */
static gboolean
ends_first_field (const CubeSymbols *symbols, gunichar c)
{
  return c == '\t' && symbols->length == CUBE_N_STICKERS && cube_symbols_are_balanced (symbols);
}

static void
collect_symbols (CubeRow *row)
{
  gboolean in_comment = FALSE;
  gsize column = 0;

  for (const char *at = row->text; *at != '\0'; at = g_utf8_next_char (at), column++) {
    gunichar c = char_at (at);

    if (c == '#' || (c == '/' && char_at (g_utf8_next_char (at)) == '/'))
      row->has_comment = in_comment = TRUE;
    else if (c == '\n')
      in_comment = FALSE;
    if (in_comment)
      continue;
    if (!row->has_move_marks && ends_first_field (&row->symbols, c))
      return;

    row->has_move_marks |= c == '\'' || c == '2';
    if (is_separator (c) || is_decoration (c))
      continue;
    if (row->symbols.length % 3 == 0 && row->symbols.length / 3 < G_N_ELEMENTS (row->columns))
      row->columns[row->symbols.length / 3] = column;
    cube_symbols_add (&row->symbols, c);
  }
}

CubeRow *
cube_row_new (const char *text, guint64 line)
{
  CubeRow *row = g_new0 (CubeRow, 1);

  row->line = line;
  row->text = blank_label (text, &row->face);
  collect_symbols (row);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (!is_separator (char_at (at)))
      cube_symbols_add (&row->literal, char_at (at));
  return row;
}

CubeRow *
cube_row_new_for_error (GError *error)
{
  CubeRow *row = cube_row_new ("", 0);

  row->error = error;
  return row;
}

void
cube_row_free (CubeRow *row)
{
  g_free (row->text);
  g_clear_error (&row->error);
  g_free (row);
}

static gboolean
is_moves (const char *text)
{
  g_autoptr (GArray) moves = cube_moves_read (text, NULL);

  return moves != NULL;
}

gboolean
cube_row_is_moves (const CubeRow *row)
{
  return row->error == NULL && is_moves (row->text);
}

/* Whether the whole line, punctuation and all, is the stickers. */
static gboolean
is_literal_cube (const CubeRow *row)
{
  return row->literal.length == CUBE_N_STICKERS && row->symbols.length != CUBE_N_STICKERS &&
         cube_symbols_are_balanced (&row->literal) &&
         cube_symbols_kinds (&row->literal) == CUBE_N_COLOURS;
}

gboolean
cube_row_is_filler (const CubeRow *row)
{
  return row->error == NULL && row->symbols.length == 0 && !is_literal_cube (row);
}

gboolean
cube_row_is_stickers (const CubeRow *row)
{
  if (!row->has_move_marks)
    return row->symbols.length >= ALWAYS_STICKERS || is_literal_cube (row);
  /* A 2 may be a colour, and a prime a quotation mark. */
  return (cube_symbols_are_balanced (&row->symbols) || is_literal_cube (row)) &&
         !cube_row_is_moves (row) && !cube_row_is_mostly_moves (row);
}

gboolean
cube_row_is_mostly_moves (const CubeRow *row)
{
  g_autofree char *start = g_utf8_make_valid (row->text, (gssize) strnlen (row->text, 256));
  g_auto (GStrv) words = g_strsplit_set (start, " \t\n,()[]", -1);
  int lead = 0;
  gboolean turns_a_face = FALSE;

  for (gsize i = 0; words[i] != NULL && *words[i] != '#' && !g_str_has_prefix (words[i], "//");
       i++) {
    gunichar first = g_unichar_toupper (char_at (words[i]));

    if (first == 0 || g_unichar_isdigit (first))
      continue;

    gboolean valid = is_moves (words[i]);
    gboolean prose = !valid && strspn (words[i] + 1, "abcdefghijklmnopqrstuvwxyz") >= 2;
    lead += valid ? 1 : prose ? -2 : -1;
    turns_a_face |= valid && g_utf8_strchr ("URFDLBMES", -1, first) != NULL;
  }
  return turns_a_face && lead >= 0;
}

static gboolean
fail_sticker_count (const CubeRow *row, GError **error)
{
  return cube_text_fail (error, row->line,
                         g_dngettext (GETTEXT_PACKAGE, "There is %zu sticker, but a cube has 54.",
                                      "There are %zu stickers, but a cube has 54.",
                                      row->symbols.length),
                         row->symbols.length);
}

/* Someone who writes every move in small letters may well not mean wide turns. */
static gboolean
has_only_small_face_letters (const CubeSymbols *symbols)
{
  gboolean any = FALSE;

  for (gsize i = 0; i < MIN (symbols->length, CUBE_SYMBOLS_KEPT); i++) {
    if (g_unichar_isupper (symbols->at[i]))
      return FALSE;
    any |= g_utf8_strchr ("urfdlb", -1, symbols->at[i]) != NULL;
  }
  return any;
}

static gboolean
read_moves (const CubeRow *row, CubeReading *reading, GError **error)
{
  g_autoptr (GError) move_error = NULL;
  g_autoptr (GArray) moves = cube_moves_read_from_line (row->text, row->line, &move_error);

  if (moves == NULL) {
    if (row->symbols.length >= CUBE_FACE_STICKERS && !cube_row_is_mostly_moves (row) &&
        strpbrk (row->text, "([{") == NULL &&
        cube_symbols_kinds (&row->symbols) <= CUBE_N_COLOURS && !row->has_move_marks)
      return fail_sticker_count (row, error);
    g_propagate_error (error, g_steal_pointer (&move_error));
    return FALSE;
  }

  reading->cube = cube_stickers_solved ();
  reading->has_colours = TRUE;
  reading->from_moves = TRUE;
  cube_moves_apply ((const CubeMove *) moves->data, moves->len, &reading->cube);
  if (has_only_small_face_letters (&row->symbols))
    reading->note = g_strdup (
      _ ("Small letters were read as turns of two layers. Use capitals to turn one side."));
  return TRUE;
}

gboolean
cube_row_read (const CubeRow *row, CubeReading *reading, GError **error)
{
  reading->line = row->line;
  if (row->error != NULL) {
    g_propagate_error (error, g_error_copy (row->error));
    return FALSE;
  }
  if (!cube_row_is_stickers (row))
    return read_moves (row, reading, error);
  if (is_literal_cube (row))
    return cube_symbols_read_any_order (&row->literal, reading, error);
  if (row->symbols.length != CUBE_N_STICKERS)
    return fail_sticker_count (row, error);
  return cube_symbols_read_any_order (&row->symbols, reading, error);
}
