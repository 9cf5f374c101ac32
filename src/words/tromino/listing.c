#include "words/tromino/listing.h"

typedef enum {
  NEVER,
  AT_START,
  AT_DIVIDE,
  AT_FIND,
  AT_PLACE,
  AT_RECURSE,
} LitWhen;

typedef struct {
  LitWhen when;
  const char *text;
} Line;

/* The lines are short, so that they can be projected large. Java shares all but the first. */
static const Line c_lines[] = {
  { AT_START, "void cover(int tr, int tc," },
  { AT_START, "     int dr, int dc, int size) {" },
  { NEVER, "  if (size == 1) return;" },
  { AT_DIVIDE, "  int t = ++tile, s = size / 2;" },
  { AT_FIND, "  int h = (dr-tr)/s*2 + (dc-tc)/s;" },
  { NEVER, "  int r = tr+s-1, c = tc+s-1;" },
  { NEVER, "  for (int q = 0; q < 4; q++)" },
  { AT_PLACE, "    if (q != h) board[r+q/2][c+q%2] = t;" },
  { NEVER, "  for (int q = 0; q < 4; q++)" },
  { AT_RECURSE, "    cover(tr + q/2*s, tc + q%2*s," },
  { AT_RECURSE, "          q == h ? dr : r + q/2," },
  { AT_RECURSE, "          q == h ? dc : c + q%2, s);" },
  { NEVER, "}" },
  { 0 },
};

static const Line python_lines[] = {
  { AT_START, "def cover(tr, tc, dr, dc, size):" },
  { NEVER, "  if size == 1: return" },
  { AT_DIVIDE, "  t, s = next(tiles), size // 2" },
  { AT_FIND, "  h = (dr-tr)//s*2 + (dc-tc)//s" },
  { NEVER, "  r, c = tr+s-1, tc+s-1" },
  { NEVER, "  for q in {0, 1, 2, 3} - {h}:" },
  { AT_PLACE, "    board[r + q//2][c + q%2] = t" },
  { NEVER, "  for q in range(4):" },
  { AT_RECURSE, "    cover(tr + q//2*s, tc + q%2*s," },
  { AT_RECURSE, "          dr if q == h else r + q//2," },
  { AT_RECURSE, "          dc if q == h else c + q%2, s)" },
  { 0 },
};

static const char *const programs[] = {
  [TROMINO_LANGUAGE_C] = "#include <stdio.h>\n\n"
                         "#define N @SIZE@\n"
                         "int board[N][N], tile;\n\n"
                         "@COVER@\n"
                         "int main(void) {\n"
                         "  cover(0, 0, @HOLE@, N);\n"
                         "  for (int r = 0; r < N; r++)\n"
                         "    for (int c = 0; c < N; c++)\n"
                         "      printf(\"%d%c\", board[r][c], c + 1 < N ? ' ' : '\\n');\n"
                         "}\n",
  [TROMINO_LANGUAGE_JAVA] =
    "public class Tromino {\n"
    "  static final int N = @SIZE@;\n"
    "  static int[][] board = new int[N][N];\n"
    "  static int tile;\n\n"
    "@COVER@\n"
    "  public static void main(String[] args) {\n"
    "    cover(0, 0, @HOLE@, N);\n"
    "    for (int r = 0; r < N; r++)\n"
    "      for (int c = 0; c < N; c++)\n"
    "        System.out.print(board[r][c] + (c + 1 < N ? \" \" : \"\\n\"));\n"
    "  }\n"
    "}\n",
  [TROMINO_LANGUAGE_PYTHON] = "from itertools import count\n\n"
                              "N = @SIZE@\n"
                              "board = [[0] * N for _ in range(N)]\n"
                              "tiles = count(1)\n\n"
                              "@COVER@\n"
                              "cover(0, 0, @HOLE@, N)\n"
                              "for row in board:\n"
                              "  print(*row)\n",
};

static CodeListing
code_in (TrominoLanguage language, LitWhen now)
{
  CodeListing code = { .is_source = TRUE };

  for (const Line *line = language == TROMINO_LANGUAGE_PYTHON ? python_lines : c_lines;
       line->text != NULL; line++)
    code.lines[code.count++] = (CodeLine){ line->text, 0, now != NEVER && line->when == now };
  if (language == TROMINO_LANGUAGE_JAVA)
    code.lines[0].text = "static void cover(int tr, int tc,";
  return code;
}

gboolean
tromino_listing_applies (const TrominoTrace *trace)
{
  return trace->order >= 0 && trace->schedule == TROMINO_BY_CALL;
}

CodeListing
tromino_listing (TrominoLanguage language, const TrominoTrace *trace, const TrominoMoment *moment)
{
  static const LitWhen phases[] = {
    [TROMINO_PHASE_DIVIDE] = AT_DIVIDE, [TROMINO_PHASE_FIND] = AT_FIND,
    [TROMINO_PHASE_PLACE] = AT_PLACE,   [TROMINO_PHASE_RECURSE] = AT_RECURSE,
    [TROMINO_PHASE_WHOLE] = AT_PLACE,
  };

  if (language == TROMINO_LANGUAGE_PSEUDO || !tromino_listing_applies (trace))
    return tromino_words_code (trace, moment);
  return code_in (language, moment->finished    ? NEVER
                            : moment->turn == 0 ? AT_START
                                                : phases[moment->phase]);
}

char *
tromino_listing_program (TrominoLanguage language, TrominoBoard board)
{
  g_return_val_if_fail (language != TROMINO_LANGUAGE_PSEUDO, NULL);

  CodeListing code = code_in (language, NEVER);
  GString *program = g_string_new (programs[language]);
  g_autoptr (GString) cover = g_string_new (NULL);
  g_autofree char *size = g_strdup_printf ("%d", board.rows);
  g_autofree char *hole = g_strdup_printf ("%d, %d", board.hole.row, board.hole.column);

  for (int i = 0; i < code.count; i++)
    g_string_append_printf (cover, "%s%s\n", language == TROMINO_LANGUAGE_JAVA ? "  " : "",
                            code.lines[i].text);
  g_string_replace (program, "@COVER@", cover->str, 1);
  g_string_replace (program, "@SIZE@", size, 1);
  g_string_replace (program, "@HOLE@", hole, 1);
  return g_string_free (program, FALSE);
}

const char *
tromino_listing_variable (int index)
{
  static const char *const names[TROMINO_N_VARIABLES] = { "tr",   "tc", "dr", "dc",
                                                          "size", "t",  "s",  "h" };

  return names[index];
}

gboolean
tromino_listing_value (const TrominoTrace *trace, const TrominoMoment *moment, int depth, int index,
                       guint64 *value)
{
  if (moment->finished || depth > moment->call.depth)
    return FALSE;

  TrominoCall call = tromino_call_around (trace->board, moment->call.origin, depth);
  const guint64 values[TROMINO_N_VARIABLES] = {
    call.origin.row,  call.origin.column, call.hole.row,         call.hole.column,
    1U << call.order, call.number,        1U << call.order >> 1, tromino_call_tile (&call).open,
  };
  int n_unset = moment->turn == 0                                                      ? 3
                : depth == moment->call.depth && moment->phase == TROMINO_PHASE_DIVIDE ? 1
                                                                                       : 0;

  *value = values[index];
  return index < TROMINO_N_VARIABLES - n_unset;
}
