#include <glib/gi18n-lib.h>

#include "cli/output.h"
#include "export/tromino/paper.h"
#include "io/tromino/reading.h"
#include "io/tromino/text.h"
#include "paint/tromino/scene.h"
#include "words/tromino/attempt.h"
#include "words/tromino/step.h"

#define LARGEST_PRINTED_ORDER 14

#define ORDER_OPTION(text)                                                                         \
  {                                                                                                \
    "order", 'k', 0, G_OPTION_ARG_STRING, (text), N_ ("A board of 2^K rows and 2^K columns"), "K"  \
  }
#define SIZE_OPTION(text)                                                                          \
  {                                                                                                \
    "size", 's', 0, G_OPTION_ARG_STRING, (text), N_ ("Any rectangle, in place of --order"),        \
      N_ ("ROWSxCOLUMNS")                                                                          \
  }
#define PAPER_OPTION(path)                                                                         \
  {                                                                                                \
    "output", 'o', 0, G_OPTION_ARG_FILENAME, (path), N_ ("The PDF file to write"), N_ ("FILE")     \
  }
#define HOLE_OPTION(text)                                                                          \
  {                                                                                                \
    "hole", 0, 0, G_OPTION_ARG_STRING, (text), N_ ("Where the hole is, counting from 1"),          \
      N_ ("ROW,COLUMN")                                                                            \
  }

/* Two whole numbers from 1 with one of `separators` between them. */
static gboolean
parse_pair (const char *text, const char *separators, int *first, int *second)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, -1);
  guint64 numbers[2] = { 0, 0 };

  if (g_strv_length (parts) != 2)
    return FALSE;
  for (int i = 0; i < 2; i++)
    if (!g_ascii_string_to_unsigned (g_strstrip (parts[i]), 10, 1, G_MAXINT, &numbers[i], NULL))
      return FALSE;
  *first = (int) numbers[0];
  *second = (int) numbers[1];
  return TRUE;
}

static gboolean
parse_order (const CliCall *call, const char *text, TrominoBoard *board)
{
  guint64 order = 0;

  if (text == NULL || !g_ascii_string_to_unsigned (text, 10, 0, TROMINO_MAX_ORDER, &order, NULL)) {
    cli_wrong_usage (call, _ ("--order takes a number from 0 to %d."), TROMINO_MAX_ORDER);
    return FALSE;
  }
  board->rows = board->columns = 1 << order;
  return TRUE;
}

static gboolean
parse_size (const CliCall *call, const char *text, TrominoBoard *board)
{
  g_autoptr (GString) plain = g_string_new (text);

  g_string_replace (plain, "×", "x", 0);
  if (parse_pair (plain->str, "xX*", &board->rows, &board->columns) &&
      tromino_board_has_valid_size (*board))
    return TRUE;
  cli_wrong_usage (call, _ ("--size takes ROWSxCOLUMNS, such as 5x8, each from 1 to %d."),
                   TROMINO_MAX_SIDE);
  return FALSE;
}

static gboolean
parse_board (const CliCall *call, const char *order, const char *size, TrominoBoard *board)
{
  if ((order == NULL) != (size == NULL))
    return order != NULL ? parse_order (call, order, board) : parse_size (call, size, board);
  cli_wrong_usage (call, _ ("Give either --order or --size."));
  return FALSE;
}

static gboolean
parse_cell (const CliCall *call, const char *option, const char *text, TrominoBoard board,
            TrominoCell *cell)
{
  if (text != NULL && parse_pair (text, ",", &cell->row, &cell->column)) {
    *cell = tromino_cell_towards (*cell, TROMINO_BOTTOM_RIGHT, -1);
    if (tromino_board_contains (board, *cell))
      return TRUE;
  }
  cli_wrong_usage (
    /* Translators: %1$s is an option; %2$d the number of rows; %3$d that of columns. */
    call, _ ("%1$s takes ROW,COLUMN, with a row from 1 to %2$d and a column from 1 to %3$d."),
    option, board.rows, board.columns);
  return FALSE;
}

static CliStatus
print_obstacle (TrominoBoard board)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *sentence = tromino_words_obstacle (board);
  CliStatus status = cli_append_error (line, "no-tiling", sentence);

  cli_print (line);
  return status;
}

static void
print_rows (const TrominoTrace *trace)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int row = 0; row < trace->board.rows; row++) {
    tromino_text_append_row (g_string_truncate (line, 0), trace, row);
    if (!cli_print (line))
      return;
  }
}

static CliStatus
draw_tiling (TrominoTrace *trace, const char *path)
{
  TrominoScene scene = { .trace = trace, .position = trace->length, .numbers = TRUE };
  g_autoptr (GPtrArray) figures = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);

  g_ptr_array_add (figures, tromino_figure_new (&scene, NULL));
  return cli_output_figures (path, NULL, figures);
}

static CliStatus
run_tile (CliCall *call)
{
  g_autofree char *order = NULL;
  g_autofree char *size = NULL;
  g_autofree char *hole = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    ORDER_OPTION (&order),       SIZE_OPTION (&size), HOLE_OPTION (&hole),
    CLI_OUTPUT_OPTION (&output), G_OPTION_ENTRY_NULL,
  };
  TrominoBoard board = { 0 };

  if (!cli_parse (call, entries, NULL, NULL))
    return CLI_WRONG_USAGE;
  if (!parse_board (call, order, size, &board) ||
      !parse_cell (call, "--hole", hole, board, &board.hole) ||
      (output != NULL && !cli_output_accepts (output, 1)))
    return CLI_WRONG_USAGE;

  gboolean printable = tromino_board_order (board) <= LARGEST_PRINTED_ORDER;
  if (!printable && output == NULL)
    return cli_fail (
      _ (
        /* Translators: %1$d is the largest order printed; %2$d the largest of all. */
        "A board is printed as text up to order %1$d. Up to order %2$d, --output draws it and “tromino cell” gives any one cell."),
      LARGEST_PRINTED_ORDER, TROMINO_MAX_ORDER);

  g_autoptr (TrominoTrace) trace = tromino_trace_new (board, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  if (trace->obstacle != TROMINO_OBSTACLE_NONE)
    return print_obstacle (board);
  if (printable)
    print_rows (trace);
  else
    cli_note (_ ("Past order %d the board is drawn but not printed."), LARGEST_PRINTED_ORDER);
  return output != NULL ? draw_tiling (trace, output) : CLI_ANSWERED;
}

static CliStatus
run_cell (CliCall *call)
{
  g_autofree char *order = NULL;
  g_autofree char *hole = NULL;
  g_autofree char *at = NULL;
  const GOptionEntry entries[] = {
    ORDER_OPTION (&order),
    HOLE_OPTION (&hole),
    { "at", 0, 0, G_OPTION_ARG_STRING, &at, N_ ("The cell to look at"), N_ ("ROW,COLUMN") },
    G_OPTION_ENTRY_NULL,
  };
  TrominoBoard board = { 0 };
  TrominoCell cell = { 0 };
  TrominoCall covering;

  if (!cli_parse (call, entries, NULL, NULL) || !parse_order (call, order, &board) ||
      !parse_cell (call, "--hole", hole, board, &board.hole) ||
      !parse_cell (call, "--at", at, board, &cell))
    return CLI_WRONG_USAGE;

  g_autoptr (GString) line = g_string_new (NULL);
  g_string_printf (line, "%" G_GUINT64_FORMAT "\n",
                   tromino_call_covering (board, cell, &covering) ? covering.number : 0);
  cli_print (line);
  return CLI_ANSWERED;
}

static CliStatus
append_finding (GString *lines, const TrominoReading *reading)
{
  static const char *const ids[] = {
    [TROMINO_FINDING_DIVIDE_AND_CONQUER] = "divide-and-conquer",
    [TROMINO_FINDING_OTHER_TILING] = "other-tiling",
    [TROMINO_FINDING_UNFINISHED] = "unfinished",
  };
  TrominoBoard board = reading->check.board;

  if (reading->refusal != NULL)
    return cli_append_error (lines, "format", reading->refusal);
  if (reading->check.finding == TROMINO_FINDING_BAD_TILE) {
    g_autofree char *sentence =
      tromino_words_finding (&reading->check, tromino_reading_get_fault_label (reading));

    return cli_append_error (lines, "bad-tile", sentence);
  }
  g_string_append_printf (lines, "%dx%d\t%d,%d\t%s\n", board.rows, board.columns,
                          board.hole.row + 1, board.hole.column + 1, ids[reading->check.finding]);
  return CLI_ANSWERED;
}

static CliStatus
check_file (const char *name)
{
  g_autoptr (GInputStream) stream = cli_open_input (name);
  g_autofree char *buffer = g_malloc (TROMINO_TEXT_MAX_BYTES + 1);
  g_autoptr (GError) error = NULL;
  gsize size = 0;

  if (stream == NULL)
    return CLI_WRONG_USAGE;
  if (!g_input_stream_read_all (stream, buffer, TROMINO_TEXT_MAX_BYTES + 1, &size, NULL, &error))
    return cli_fail ("%s: %s", name, error->message);

  g_autoptr (GBytes) bytes = g_bytes_new_take (g_steal_pointer (&buffer), size);
  g_autoptr (GPtrArray) readings = tromino_read_boards (bytes);
  g_autoptr (GString) lines = g_string_new (NULL);
  CliStatus gravest = CLI_ANSWERED;

  for (guint i = 0; i < readings->len; i++) {
    const TrominoReading *reading = readings->pdata[i];
    CliStatus status = append_finding (lines, reading);

    if (status == CLI_ANSWERED && reading->check.zeros != TROMINO_ZEROS_NONE)
      /* Translators: a file's name, a board's number in it, and a whole sentence. */
      cli_note (_ ("%1$s, board %2$u: %3$s"), name, i + 1, tromino_words_zeros (&reading->check));
    gravest = MAX (gravest, status);
  }
  cli_print (lines);
  return gravest;
}

static CliStatus
run_check (CliCall *call)
{
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
  g_auto (GStrv) files = NULL;
  CliStatus gravest = CLI_ANSWERED;

  if (!cli_parse (call, entries, NULL, &files))
    return CLI_WRONG_USAGE;
  for (GStrv name = files; *name != NULL; name++) {
    CliStatus status = check_file (*name);

    gravest = MAX (gravest, status);
  }
  return gravest;
}

static gboolean
has_output (const CliCall *call, const char *output)
{
  if (output == NULL)
    cli_wrong_usage (call, _ ("Name the file to write with --output."));
  return output != NULL;
}

static CliStatus
run_handout (CliCall *call)
{
  static const char *const languages[] = { "pseudo", "c", "java", "python" };
  g_autofree char *order = NULL;
  g_autofree char *size = NULL;
  g_autofree char *hole = NULL;
  g_autofree char *code = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    ORDER_OPTION (&order),
    SIZE_OPTION (&size),
    HOLE_OPTION (&hole),
    { "code", 0, 0, G_OPTION_ARG_STRING, &code, N_ ("The language of the listing"),
      "pseudo|c|java|python" },
    PAPER_OPTION (&output),
    G_OPTION_ENTRY_NULL,
  };
  TrominoBoard board = { 0 };
  TrominoDiagram end = { 0 };

  if (!cli_parse (call, entries, NULL, NULL) || !parse_board (call, order, size, &board) ||
      !parse_cell (call, "--hole", hole, board, &board.hole) || !has_output (call, output))
    return CLI_WRONG_USAGE;
  while (code != NULL && !g_str_equal (code, languages[end.language]))
    if (++end.language == G_N_ELEMENTS (languages))
      return cli_wrong_usage (call, _ ("--code takes pseudo, c, java or python."));

  g_autoptr (TrominoTrace) trace = tromino_trace_new (board, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  if (trace->obstacle != TROMINO_OBSTACLE_NONE)
    return print_obstacle (board);
  end.trace = trace;
  end.position = trace->length;

  g_autoptr (ExportBook) book = tromino_handout_new (&end, 0);
  return cli_output_book (output, book);
}

static CliStatus
run_worksheet (CliCall *call)
{
  g_autofree char *order = NULL;
  g_autofree char *size = NULL;
  g_autofree char *title = NULL;
  g_autofree char *output = NULL;
  int count = TROMINO_WORKSHEET_PER_PAGE, seed = (int) g_random_int ();
  gboolean with_answers = FALSE;
  const GOptionEntry entries[] = {
    ORDER_OPTION (&order),
    SIZE_OPTION (&size),
    { "count", 'n', 0, G_OPTION_ARG_INT, &count, N_ ("How many boards"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, N_ ("The same seed gives the same holes"), "S" },
    { "title", 0, 0, G_OPTION_ARG_STRING, &title, N_ ("The heading of every page"), N_ ("TEXT") },
    { "answers", 0, 0, G_OPTION_ARG_NONE, &with_answers, N_ ("Add pages of answers"), NULL },
    PAPER_OPTION (&output),
    G_OPTION_ENTRY_NULL,
  };
  TrominoBoard board = { 0 };

  if (!cli_parse (call, entries, NULL, NULL) || !parse_board (call, order, size, &board) ||
      !has_output (call, output))
    return CLI_WRONG_USAGE;
  if (count < 1 || count > TROMINO_WORKSHEET_MOST_BOARDS)
    return cli_wrong_usage (call, _ ("--count takes a number from 1 to %d."),
                            TROMINO_WORKSHEET_MOST_BOARDS);

  TrominoWorksheet sheet = { title, board.rows, board.columns, count, seed, with_answers };
  g_autoptr (GError) error = NULL;
  g_autoptr (ExportBook) book = tromino_worksheet_new (&sheet, &error);

  return book != NULL ? cli_output_book (output, book) : cli_fail ("%s", error->message);
}

const CliCommand *
tromino_commands (void)
{
  static const CliCommand commands[] = {
    { "tile", N_ ("Print a tiling as tile numbers, with 0 for the hole"),
      "triptych-cli tromino tile --order 3 --hole 6,3", run_tile },
    { "cell", N_ ("Print the tile number at one cell of a board of any order"),
      "triptych-cli tromino cell --order 30 --hole 1,1 --at 1000000,2000000", run_cell },
    { "check", N_ ("Say whether a printed board is a right tiling, or find its first fault"),
      "triptych-cli tromino tile --order 3 --hole 6,3 | triptych-cli tromino check", run_check },
    { "handout", N_ ("Write every step of a tiling, with its code, tree and cost, as a PDF"),
      "triptych-cli tromino handout --order 3 --hole 6,3 --code c --output steps.pdf",
      run_handout },
    { "worksheet", N_ ("Write empty boards to cover on paper, as a PDF"),
      "triptych-cli tromino worksheet --order 3 --answers --output boards.pdf", run_worksheet },
    { NULL },
  };

  return commands;
}
