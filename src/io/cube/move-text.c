/* A recursive descent over:
 *
 *   sequence = { move | group }
 *   move     = letter [ "w" ] [ 1, 2 or 3 ] [ prime ]       the last two in either order
 *   group    = [ count ] "(" sequence ")" [ count ] [ prime ]
 *
 * Square brackets also make the commutator [A, B] and the conjugate [A: B]. */
#include "io/cube/move-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MAX_QUOTED = 16, /* characters of an unknown move */
};

typedef struct {
  const char *text;
  const char *at;
  guint64 first_line;
  GArray *moves;
  guint64 work; /* moves ever appended, which also bounds what is inverted or repeated */
  GError **error;
} Parser;

G_DEFINE_QUARK (cube - text - error - quark, cube_text_error)

gunichar
cube_text_char_at (const char *at)
{
  gunichar c = g_utf8_get_char (at);

  if (c >= 0xff01 && c <= 0xff5e)
    c -= 0xff01 - '!';

  switch (c) {
  case '`':
  case 0x00b4: /* ´ */
  case 0x02b9: /* ʹ */
  case 0x02bc: /* ʼ */
  case 0x2018: /* ‘ */
  case 0x2019: /* ’ */
  case 0x201b: /* ‛ */
  case 0x2032: /* ′ */
    return '\'';
  case 0x00b2: /* ² */
    return '2';
  case 0x00d7: /* × */
    return '*';
  case 0x3001: /* 、 */
    return ',';
  case 0x3010: /* 【 */
    return '[';
  case 0x3011: /* 】 */
    return ']';
  case 0x3002: /* 。 */
    return '.';
  default:
    /* Zero-width characters, and the selector that follows some emoji. */
    if (c > 0x7f && (g_unichar_isspace (c) || g_unichar_iszerowidth (c)))
      return ' ';
    return c;
  }
}

gboolean
cube_text_fail (GError **error, guint64 line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: %1$llu is a line number; %2$s the cause. */
  g_set_error (error, CUBE_TEXT_ERROR, CUBE_TEXT_ERROR_FORMAT, _ ("Line %1$llu: %2$s"),
               (unsigned long long) line, cause);
  return FALSE;
}

static gboolean
is_one_of (gunichar c, const char *set)
{
  return c != 0 && c < 0x80 && strchr (set, (int) c) != NULL;
}

static gboolean
take (Parser *parser, const char *set)
{
  if (!is_one_of (cube_text_char_at (parser->at), set))
    return FALSE;
  parser->at = g_utf8_next_char (parser->at);
  return TRUE;
}

static gboolean
at_digit (const Parser *parser)
{
  return is_one_of (cube_text_char_at (parser->at), "0123456789");
}

/* Takes `cause`. */
static gboolean
fail_at (const Parser *parser, const char *where, char *cause)
{
  unsigned long long line = parser->first_line;
  const char *line_start = parser->text;

  for (const char *c = parser->text; c < where; c++)
    if (*c == '\n') {
      line++;
      line_start = c + 1;
    }
  g_set_error (parser->error, CUBE_TEXT_ERROR, CUBE_TEXT_ERROR_FORMAT,
               /* Translators: %1$llu is a line number; %2$ld a position in it; %3$s the cause. */
               _ ("Line %1$llu, character %2$ld: %3$s"), line,
               g_utf8_pointer_to_offset (line_start, where) + 1, cause);
  g_free (cause);
  return FALSE;
}

/* Quotes the whole word if the fault opens one, and otherwise one letter with what clings to it. */
static gboolean
fail_unknown_move (const Parser *parser, const char *start)
{
  static const char boundaries[] = " \t\r\n,;()[]{}";
  gboolean whole_word =
    start == parser->text || is_one_of (cube_text_char_at (g_utf8_prev_char (start)), boundaries);
  const char *end = g_utf8_next_char (start);

  for (int n = 1; n < MAX_QUOTED && *end != '\0'; n++, end = g_utf8_next_char (end))
    if (whole_word ? is_one_of (cube_text_char_at (end), boundaries)
                   : !is_one_of (cube_text_char_at (end), "w0123456789'"))
      break;

  g_autofree char *word = g_strndup (start, end - start);

  for (char *c = word; *c != '\0'; c++) /* such as a terminal's colour codes */
    *c = g_ascii_iscntrl (*c) ? '?' : *c;
  return fail_at (parser, start, g_strdup_printf (_ ("“%s” is not a move."), word));
}

static gboolean
append (Parser *parser, CubeMove move, const char *where)
{
  if (++parser->work > CUBE_TEXT_MAX_MOVES)
    return fail_at (parser, where,
                    g_strdup_printf (_ ("This comes to more than %d moves, which is the limit."),
                                     CUBE_TEXT_MAX_MOVES));
  g_array_append_val (parser->moves, move);
  return TRUE;
}

static gboolean
read_letter (Parser *parser, CubeMoveKind *kind, CubeFace *face)
{
  /* Each in the order of CubeFace, under the face that it turns like. */
  static const struct {
    const char *letters;
    CubeMoveKind kind;
  } rows[] = {
    { "URFDLB", CUBE_MOVE_FACE },  { "urfdlb", CUBE_MOVE_WIDE },  { "  SEM", CUBE_MOVE_SLICE },
    { "yxz", CUBE_MOVE_ROTATION }, { "YXZ", CUBE_MOVE_ROTATION },
  };
  gunichar letter = cube_text_char_at (parser->at);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (take (parser, rows[i].letters)) {
      *face = strchr (rows[i].letters, (int) letter) - rows[i].letters;
      *kind = rows[i].kind == CUBE_MOVE_FACE && take (parser, "w") ? CUBE_MOVE_WIDE : rows[i].kind;
      return TRUE;
    }
  return FALSE;
}

static gboolean
read_move (Parser *parser)
{
  const char *start = parser->at;
  CubeMoveKind kind;
  CubeFace face;

  if (!read_letter (parser, &kind, &face))
    return fail_unknown_move (parser, start);

  gboolean prime = take (parser, "'i");
  gunichar digit = cube_text_char_at (parser->at);
  int turns = take (parser, "123") ? (int) digit - '0' : 1;

  prime = prime || take (parser, "'i");
  if (is_one_of (cube_text_char_at (parser->at), "0123456789'w"))
    return fail_unknown_move (parser, start);
  return append (parser, cube_move_make (kind, face, prime ? -turns : turns), start);
}

/* Anything past the limit is as good as the limit and one. */
static guint
read_count (Parser *parser)
{
  guint count = 0;

  for (; at_digit (parser); parser->at = g_utf8_next_char (parser->at))
    count = MIN (count * 10 + cube_text_char_at (parser->at) - '0', CUBE_TEXT_MAX_MOVES + 1);
  return count;
}

/* "3", "x3" or "*3" after a bracket, and otherwise 1. After a space, "x2" is the turn of the whole
 * cube, and a number just before a bracket belongs to that bracket. */
static guint
read_count_after (Parser *parser)
{
  Parser ahead = *parser;
  gboolean spaced = FALSE;

  while (take (&ahead, " "))
    spaced = TRUE;

  gboolean letter_x = take (&ahead, "xX");
  gboolean sign = !letter_x && take (&ahead, "*^");
  while (sign && take (&ahead, " "))
    continue;
  if (!at_digit (&ahead))
    return 1;

  guint count = read_count (&ahead);
  if (spaced && !sign && (letter_x ? count == 2 : is_one_of (cube_text_char_at (ahead.at), "([{")))
    return 1;
  parser->at = ahead.at;
  return count;
}

/* How solvers say a sequence's length: "(18f)", "(21q*)" or "(20 moves)". */
static gsize
measure_length_tag (const char *at)
{
  static const char *const units[] = { "f", "q", "s", "h", "htm", "qtm", "stm", "moves" };
  gsize digits = *at == '(' ? strspn (at + 1, "0123456789") : 0;
  const char *unit = digits > 0 ? at + 1 + digits + (at[1 + digits] == ' ') : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (units) && unit != NULL; i++) {
    if (g_ascii_strncasecmp (unit, units[i], strlen (units[i])) == 0) {
      const char *end = unit + strlen (units[i]);

      end += *end == '*';
      if (*end == ')')
        return end + 1 - at;
    }
  }
  return 0;
}

static void
skip_filler (Parser *parser)
{
  for (;;) {
    const char *at = parser->at;

    if (cube_text_char_at (at) == '#' ||
        (cube_text_char_at (at) == '/' && cube_text_char_at (g_utf8_next_char (at)) == '/'))
      parser->at += strcspn (at, "\n");
    else if (measure_length_tag (at) > 0)
      parser->at += measure_length_tag (at);
    else if (!take (parser, " \t\r\n\f\v.;"))
      return;
  }
}

static gboolean
append_inverse (Parser *parser, guint from, guint to, const char *where)
{
  for (guint i = to; i > from; i--)
    if (!append (parser, cube_move_inverse (g_array_index (parser->moves, CubeMove, i - 1)), where))
      return FALSE;
  return TRUE;
}

/* Replaces the moves from `first` on by so many copies of them, or of their inverse. */
static gboolean
repeat (Parser *parser, guint first, guint64 count, gboolean inverse, const char *where)
{
  guint length = parser->moves->len - first;

  if (inverse) {
    if (!append_inverse (parser, first, first + length, where))
      return FALSE;
    parser->work -= length;
    g_array_remove_range (parser->moves, first, length);
  }
  if (count == 0)
    g_array_set_size (parser->moves, first);
  for (guint64 i = length; i < length * count; i++)
    if (!append (parser, g_array_index (parser->moves, CubeMove, first + i % length), where))
      return FALSE;
  return TRUE;
}

/* The commas and colons directly inside a pair of brackets. */
typedef struct {
  guint n_marks;
  gunichar mark;  /* the last of them */
  guint position; /* how many moves there were at that point */
} Division;

static gboolean read_sequence (Parser *parser, gunichar opening, int depth, Division *division);

static gboolean
read_group (Parser *parser, int depth)
{
  const char *start = parser->at;
  guint64 count = at_digit (parser) ? read_count (parser) : 1;
  gunichar opening = cube_text_char_at (parser->at);
  guint first = parser->moves->len;
  Division division = { 0 };

  if (!take (parser, "([{"))
    return fail_unknown_move (parser, start);
  if (depth == CUBE_TEXT_MAX_NESTING)
    return fail_at (
      parser, start,
      g_strdup_printf (_ ("Brackets can be nested at most %d deep."), CUBE_TEXT_MAX_NESTING));
  if (!read_sequence (parser, opening, depth + 1, &division))
    return FALSE;
  if (!take (parser, opening == '(' ? ")" : opening == '[' ? "]" : "}"))
    return fail_at (parser, start, g_strdup (_ ("This bracket is never closed.")));

  if (opening == '[' && division.n_marks == 1) {
    guint end = parser->moves->len;

    if (!append_inverse (parser, first, division.position, start) ||
        (division.mark == ',' && !append_inverse (parser, division.position, end, start)))
      return FALSE;
  }

  gboolean inverse = take (parser, "'");
  count *= read_count_after (parser);
  return repeat (parser, first, count, inverse || take (parser, "'"), start);
}

/* "[r]" and "[u']" are how the WCA once wrote turns of the whole cube. */
static gboolean
at_bracketed_rotation (const Parser *parser)
{
  Parser ahead = *parser;

  if (!take (&ahead, "[") || !take (&ahead, "urfdlb"))
    return FALSE;
  take (&ahead, "2");
  take (&ahead, "'");
  return take (&ahead, "]");
}

static gboolean
read_bracketed_rotation (Parser *parser)
{
  const char *start = parser->at;
  CubeMoveKind kind = CUBE_MOVE_WIDE;
  CubeFace face = CUBE_FACE_U;

  take (parser, "[");
  read_letter (parser, &kind, &face);

  int turns = take (parser, "2") ? 2 : 1;

  if (take (parser, "'") != (face >= CUBE_FACE_D))
    turns = -turns;
  take (parser, "]");
  return append (parser,
                 cube_move_make (CUBE_MOVE_ROTATION,
                                 face >= CUBE_FACE_D ? cube_face_opposite (face) : face, turns),
                 start);
}

/* Up to a closing bracket or the end. */
static gboolean
read_sequence (Parser *parser, gunichar opening, int depth, Division *division)
{
  for (;;) {
    skip_filler (parser);

    gunichar c = cube_text_char_at (parser->at);
    gboolean first_mark = division->n_marks == 0;

    if (c == 0 || is_one_of (c, ")]}"))
      return TRUE;
    if ((first_mark || division->mark == ',') &&
        take (parser, opening == '[' && first_mark ? ",:" : ",")) {
      *division = (Division){ division->n_marks + 1, c, parser->moves->len };
    } else if (!(at_bracketed_rotation (parser)   ? read_bracketed_rotation (parser)
                 : is_one_of (c, "([{0123456789") ? read_group (parser, depth)
                                                  : read_move (parser))) {
      return FALSE;
    }
  }
}

GArray *
cube_moves_read_from_line (const char *text, guint64 line, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (CubeMove));
  Parser parser = { .text = text, .at = text, .first_line = line, .moves = moves, .error = error };

  if (!g_utf8_validate (text, -1, NULL)) {
    cube_text_fail (error, line, _ ("This is not text."));
    return NULL;
  }
  if (!read_sequence (&parser, 0, 0, &(Division){ 0 }))
    return NULL;
  if (*parser.at != '\0') {
    fail_at (&parser, parser.at, g_strdup (_ ("This bracket was never opened.")));
    return NULL;
  }
  return g_steal_pointer (&moves);
}

GArray *
cube_moves_read (const char *text, GError **error)
{
  return cube_moves_read_from_line (text, 1, error);
}
