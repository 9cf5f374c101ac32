#include "io/cube/row.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "io/form-parts.h"

enum {
  ALWAYS_STICKERS = 40,
};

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

static void
blank_outer_quotes (char *text)
{
  char *first = text + strspn (text, " \t");
  char *last = *first == '"' || *first == '\'' ? strrchr (first + 1, *first) : NULL;

  if (last != NULL && last[1 + strspn (last + 1, " \t,;")] == '\0')
    *first = *last = ' ';
}

/* How many bytes after this character belong to its sticker: the rest of "white" or "白色". */
static gsize
rest_of_colour_word (const char *text, const char *at)
{
  static const char *const words[] = { "white", "yellow", "green", "blue", "red", "orange" };

  if (g_str_has_prefix (g_utf8_next_char (at), "色"))
    return strlen ("色");
  if (at > text && g_ascii_isalpha (at[-1]))
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    gsize length = strlen (words[i]);

    if (g_ascii_strncasecmp (at, words[i], length) == 0 && !g_ascii_isalpha (at[length]))
      return length - 1;
  }
  return 0;
}

/* A whole cube may be followed by a tab and other fields. */
static gboolean
ends_first_field (const CubeSymbols *symbols, gunichar c)
{
  return c == '\t' && symbols->length == CUBE_N_STICKERS && cube_symbols_are_balanced (symbols);
}

static void
collect_symbols (CubeRow *row, const char *text)
{
  gboolean in_comment = FALSE;
  gsize column = 0;

  for (const char *at = text, *next; *at != '\0'; at = next, column++) {
    gunichar c = cube_text_char_at (at);

    next = g_utf8_next_char (at);
    if (c == '#' || (c == '/' && cube_text_char_at (next) == '/'))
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
    next += rest_of_colour_word (text, at);
  }
}

CubeRow *
cube_row_new (const char *text, guint64 line)
{
  CubeRow *row = g_new0 (CubeRow, 1);
  g_autofree char *blanked = cube_labels_blank (text, &row->labels);

  row->line = line;
  blank_outer_quotes (blanked);
  collect_symbols (row, blanked);
  row->text = row->labels.before_moves || row->symbols.length == 0 ? g_steal_pointer (&blanked)
                                                                   : g_strdup (text);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (!is_separator (cube_text_char_at (at)))
      cube_symbols_add (&row->literal, cube_text_char_at (at));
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
    gunichar first = g_unichar_toupper (cube_text_char_at (words[i]));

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

/* Stickers named by their faces, or R, B and Y, are also moves, so a cube that is cut short gets
 * here. */
static gboolean
could_be_stickers (const CubeRow *row)
{
  for (gsize i = 0; i < MIN (row->symbols.length, CUBE_SYMBOLS_KEPT); i++)
    if (g_utf8_strchr ("URFDLBY", -1, row->symbols.at[i]) == NULL)
      return FALSE;
  return row->symbols.length >= CUBE_FACE_STICKERS && !row->has_move_marks;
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
  if (strpbrk (row->text, "xX") != NULL &&
      form_matches ("(?m)^[^#/]*[)\\]]'? +[xX]2(?![\\d'])", row->text))
    reading->note = g_strdup (_ (
      "“x2” after a space was read as a half turn of the whole cube. To do the moves in brackets twice, write “(…)2”."));
  else if (has_only_small_face_letters (&row->symbols))
    reading->note = g_strdup (
      _ ("Small letters were read as turns of two layers. Use capitals to turn one side."));
  else if (could_be_stickers (row))
    reading->note =
      g_strdup (_ ("These letters were read as moves. As stickers, a cube takes 54."));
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
    return cube_symbols_read_labelled (&row->literal, "", reading, error);
  if (row->symbols.length != CUBE_N_STICKERS)
    return fail_sticker_count (row, error);
  return cube_symbols_read_labelled (&row->symbols, row->labels.faces, reading, error);
}
