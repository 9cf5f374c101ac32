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

/* The lines are few and short, so that they can be projected large: the helpers' bodies are only in
 * the whole programs. Java shares all but the first line. */
static const Line c_lines[] = {
  { AT_START, "void cover(int tr, int tc," },
  { AT_START, "    int dr, int dc, int size) {" },
  { NEVER, "  if (size == 1) return;" },
  { AT_DIVIDE, "  int half = size / 2;" },
  { AT_DIVIDE, "  int mr = tr+half, mc = tc+half;" },
  { AT_FIND, "  int q = quadrant(dr, dc, mr, mc);" },
  { NEVER, "  int r[] = {mr-1, mr-1, mr, mr};" },
  { NEVER, "  int c[] = {mc-1, mc, mc-1, mc};" },
  { AT_PLACE, "  placeTile(r, c, q);" },
  { NEVER, "  r[q] = dr; c[q] = dc;" },
  { AT_RECURSE, "  cover(tr, tc, r[0], c[0], half);" },
  { AT_RECURSE, "  cover(tr, mc, r[1], c[1], half);" },
  { AT_RECURSE, "  cover(mr, tc, r[2], c[2], half);" },
  { AT_RECURSE, "  cover(mr, mc, r[3], c[3], half);" },
  { NEVER, "}" },
  { 0 },
};

static const Line python_lines[] = {
  { AT_START, "def cover(tr, tc, dr, dc, size):" },
  { NEVER, "  if size == 1: return" },
  { AT_DIVIDE, "  half = size // 2" },
  { AT_DIVIDE, "  mr, mc = tr + half, tc + half" },
  { AT_FIND, "  q = quadrant(dr, dc, mr, mc)" },
  { AT_PLACE, "  r, c = centre_cells(mr, mc)" },
  { AT_PLACE, "  place_tile(r, c, skip=q)" },
  { NEVER, "  r[q], c[q] = dr, dc" },
  { AT_RECURSE, "  cover(tr, tc, r[0], c[0], half)" },
  { AT_RECURSE, "  cover(tr, mc, r[1], c[1], half)" },
  { AT_RECURSE, "  cover(mr, tc, r[2], c[2], half)" },
  { AT_RECURSE, "  cover(mr, mc, r[3], c[3], half)" },
  { 0 },
};

static const char *const programs[] = {
  [TROMINO_LANGUAGE_C] = "#include <stdio.h>\n\n"
                         "#define N @SIZE@\n"
                         "int board[N][N], tile;\n\n"
                         "int quadrant(int row, int col, int mr, int mc) {\n"
                         "  if (row < mr) return col < mc ? 0 : 1;\n"
                         "  return col < mc ? 2 : 3;\n"
                         "}\n\n"
                         "void placeTile(int r[], int c[], int skip) {\n"
                         "  tile++;\n"
                         "  for (int i = 0; i < 4; i++)\n"
                         "    if (i != skip) board[r[i]][c[i]] = tile;\n"
                         "}\n\n"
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
    "  static int quadrant(int row, int col, int mr, int mc) {\n"
    "    if (row < mr) return col < mc ? 0 : 1;\n"
    "    return col < mc ? 2 : 3;\n"
    "  }\n\n"
    "  static void placeTile(int[] r, int[] c, int skip) {\n"
    "    tile++;\n"
    "    for (int i = 0; i < 4; i++)\n"
    "      if (i != skip) board[r[i]][c[i]] = tile;\n"
    "  }\n\n"
    "@COVER@\n"
    "  public static void main(String[] args) {\n"
    "    cover(0, 0, @HOLE@, N);\n"
    "    for (int r = 0; r < N; r++)\n"
    "      for (int c = 0; c < N; c++)\n"
    "        System.out.print(board[r][c] + (c + 1 < N ? \" \" : \"\\n\"));\n"
    "  }\n"
    "}\n",
  [TROMINO_LANGUAGE_PYTHON] = "N = @SIZE@\n"
                              "board = [[0] * N for _ in range(N)]\n"
                              "tile = 0\n\n"
                              "def quadrant(row, col, mr, mc):\n"
                              "  if row < mr:\n"
                              "    return 0 if col < mc else 1\n"
                              "  return 2 if col < mc else 3\n\n"
                              "def centre_cells(mr, mc):\n"
                              "  rows = [mr - 1, mr - 1, mr, mr]\n"
                              "  cols = [mc - 1, mc, mc - 1, mc]\n"
                              "  return rows, cols\n\n"
                              "def place_tile(r, c, skip):\n"
                              "  global tile\n"
                              "  tile += 1\n"
                              "  for i in range(4):\n"
                              "    if i != skip:\n"
                              "      board[r[i]][c[i]] = tile\n\n"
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
                                                          "size", "mr", "mc", "q" };

  return names[index];
}

gboolean
tromino_listing_value (const TrominoTrace *trace, const TrominoMoment *moment, int depth, int index,
                       guint64 *value)
{
  if (moment->finished || depth > moment->call.depth)
    return FALSE;

  TrominoCall call = tromino_call_around (trace->board, moment->call.origin, depth);
  int half = 1 << call.order >> 1;
  const guint64 values[TROMINO_N_VARIABLES] = {
    call.origin.row,
    call.origin.column,
    call.hole.row,
    call.hole.column,
    1U << call.order,
    call.origin.row + half,
    call.origin.column + half,
    tromino_call_tile (&call).open,
  };
  int n_unset = moment->turn == 0                                                      ? 3
                : depth == moment->call.depth && moment->phase == TROMINO_PHASE_DIVIDE ? 1
                                                                                       : 0;

  *value = values[index];
  return index < TROMINO_N_VARIABLES - n_unset;
}
