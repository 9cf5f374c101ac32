/* solve and explain: the same solution, as one line or as a line a step. */
#include "cli/cube/commands.h"
#include "cli/cube/input.h"
#include "cli/cube/large-table.h"
#include "cli/output.h"
#include "io/cube/table-cache.h"
#include "paint/cube/figures.h"
#include "solver/cube/entry/holding.h"
#include "solver/cube/goal.h"
#include "solver/cube/human/recognition.h"
#include "words/cube/diagnosis.h"
#include "words/cube/steps.h"
#include "words/cube/too-far.h"
#include "words/list.h"

#include <math.h>
#include <string.h>

#define METHOD_OPTION(id)                                                                          \
  {                                                                                                \
    "method", 'm', 0, G_OPTION_ARG_STRING, (id),                                                   \
      N_ ("two-phase (the default), layers, cfop, thistlethwaite, bidirectional or optimal"),      \
      N_ ("METHOD")                                                                                \
  }

#define GOAL_OPTION(text)                                                                          \
  {                                                                                                \
    "to", 0, 0, G_OPTION_ARG_STRING, (text), N_ ("Go to this cube instead of the solved one"),     \
      N_ ("STATE|MOVES")                                                                           \
  }
#define CROSS_OPTION(letter)                                                                       \
  {                                                                                                \
    "cross", 0, 0, G_OPTION_ARG_STRING, (letter),                                                  \
      N_ ("The colour that layers and cfop begin with: W, Y, G, B, R or O"), N_ ("COLOUR")         \
  }
#define TABLE_OPTION(wanted)                                                                       \
  {                                                                                                \
    "large-table", 0, 0, G_OPTION_ARG_NONE, (wanted),                                              \
      N_ ("Build the table that makes optimal faster (441 MB); once there, it is used"), NULL      \
  }

typedef struct {
  CubeMethodId method;
  gboolean has_goal, goal_has_colours;
  CubeStickers goal;
  CubeSolveOptions solver;
  gboolean no_moves; /* --max-moves 0, where the solver would read 0 as no limit */
  gboolean wants_table;
  CubeDrawing *drawing;
} SolveOptions;

static CubeStickers
cube_to_solve (const CubeReading *reading, const SolveOptions *options)
{
  CubeStickers goal = options->goal;

  if (!options->has_goal)
    return reading->cube;
  if (options->goal_has_colours && reading->has_colours)
    cube_hold (&goal, cube_centre_colour (&reading->cube, CUBE_FACE_U),
               cube_centre_colour (&reading->cube, CUBE_FACE_F));
  return cube_relative_to_goal (&reading->cube, &goal);
}

/* NULL after appending an error line. */
static CubeSolution *
solve (CubeReading *reading, const SolveOptions *options, GString *lines)
{
  CubeSolveOptions solver = options->solver;
  g_auto (CubeOutcome) outcome = { 0 };
  g_autofree char *sentence = NULL;

  if (cube_method_get (options->method)->is_human)
    cube_reading_assume_white_down (reading);

  const CubeStickers cube = cube_to_solve (reading, options);
  if (options->no_moves && !cube_stickers_are_solved (&cube)) {
    cli_append_error (lines, "too-far", _ ("The cube is not solved, and no moves are allowed."));
    return NULL;
  }
  if (solver.cross_colour == CUBE_COLOUR_WHITE && reading->has_colours &&
      reading->symbol[CUBE_COLOUR_WHITE] != 0)
    solver.cross_colour = CUBE_COLOUR_UNPAINTED; /* five colours are named, and none is white */
  outcome = cube_solve (options->method, &cube, &solver);
  if (outcome.solution != NULL && options->has_goal)
    cube_solution_rebase (outcome.solution, &reading->cube);
  if (outcome.solution != NULL)
    return g_steal_pointer (&outcome.solution);

  sentence = cube_too_far_words (&outcome, &options->solver);
  cli_append_error (lines, "too-far", sentence);
  return NULL;
}

static CliStatus
print_moves (CubeReading *reading, guint64 number, GString *lines, gconstpointer options)
{
  g_autoptr (CubeSolution) solution = solve (reading, options, lines);
  g_autofree char *moves = NULL;

  if (solution == NULL)
    return CLI_SOME_ERROR;
  moves = cube_solution_to_string (solution);
  g_string_append_printf (lines, "%s\n", moves);
  return CLI_ANSWERED;
}

/* Face letters are not repeated in the steps, where they would be taken for moves. */
static gboolean
names_faces (const CubeReading *reading)
{
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
    if (g_utf8_strchr ("URFDLBurfdlb", -1, reading->symbol[colour]) == NULL)
      return FALSE;
  return TRUE;
}

static CliStatus
print_steps (CubeReading *reading, guint64 number, GString *lines, gconstpointer data)
{
  const SolveOptions *options = data;
  g_autoptr (CubeSolution) solution = solve (reading, options, lines);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  const CubeColourNames names = cube_names_as_written (reading, strings);
  gboolean draws;

  if (solution == NULL)
    return CLI_SOME_ERROR;
  draws = options->drawing != NULL &&
          cube_drawing_has_room (options->drawing, MAX (solution->steps->len, 1));
  if (draws && solution->steps->len == 0)
    g_ptr_array_add (
      options->drawing->figures,
      cube_figure_new_state (&solution->start, 0, NULL, _ ("The cube is already solved.")));

  for (guint i = 0; i < solution->steps->len; i++) {
    const CubeStep *step = cube_solution_step (solution, i);
    g_autofree char *moves =
      cube_moves_to_string (cube_solution_moves (solution) + step->first_move, step->n_moves);
    g_autofree char *sentence =
      cube_step_words (names_faces (reading) ? NULL : &names, solution, i);

    g_string_append_printf (lines, "%" G_GUINT64_FORMAT "\t%s\t%s\t%s\n", number,
                            cube_stage_id (step->stage), moves, sentence);
    if (draws)
      g_ptr_array_add (options->drawing->figures,
                       cube_figure_new_step (solution, i, NULL, sentence));
  }
  return CLI_ANSWERED;
}

static gboolean
read_method (const CliCall *call, const char *id, SolveOptions *options)
{
  const char *ids[CUBE_N_METHODS + 1] = { NULL };
  g_autofree char *choices = NULL;

  options->method = CUBE_METHOD_TWO_PHASE;
  if (id == NULL || cube_method_from_id (id, &options->method)) {
    if (!options->wants_table || options->method == CUBE_METHOD_OPTIMAL)
      return TRUE;
    cli_wrong_usage (call, _ ("--large-table goes with --method optimal."));
    return FALSE;
  }
  for (int i = 0; i < CUBE_N_METHODS; i++)
    ids[i] = cube_method_get (i)->id;
  choices = words_list_or (ids);
  /* Translators: %1$s is what was typed; %2$s a list of method names. */
  cli_wrong_usage (call, _ ("Unknown method “%1$s”. Choose %2$s."), id, choices);
  return FALSE;
}

static gboolean
read_goal (const CliCall *call, const char *text, SolveOptions *options)
{
  if (text == NULL)
    return TRUE;

  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_auto (CubeReading) reading = { 0 };
  g_autofree char *fault = NULL;

  if (cube_text_read (bytes, &reading, &error)) {
    const CubeCheck check = cube_check (&reading.cube);

    fault = cube_fault_words (NULL, &reading.cube, &check);
  } else {
    fault = g_strdup (error->message);
  }
  if (fault != NULL) {
    cli_wrong_usage (call, _ ("--to takes a cube that can be solved. %s"), fault);
    return FALSE;
  }
  options->has_goal = TRUE;
  options->goal = reading.cube;
  options->goal_has_colours = reading.has_colours && !reading.from_moves;
  return TRUE;
}

static gboolean
read_cross (const CliCall *call, const char *letter, SolveOptions *options)
{
  if (letter == NULL || cube_look_colour_of_letter (letter, &options->solver.cross_colour))
    return TRUE;
  cli_wrong_usage (call, _ ("--cross takes one of W, Y, G, B, R and O."));
  return FALSE;
}

static gboolean
read_limits (const CliCall *call, const char *max_moves, const char *time_limit,
             SolveOptions *options)
{
  guint64 moves = 0;
  char *end = NULL;

  if (max_moves != NULL &&
      !g_ascii_string_to_unsigned (max_moves, 10, 0, G_MAXUINT64, &moves, NULL)) {
    cli_wrong_usage (call, _ ("--max-moves takes a whole number, 0 or more."));
    return FALSE;
  }
  options->solver.max_moves = MIN (moves, G_MAXUINT);
  options->no_moves = max_moves != NULL && moves == 0;
  if (time_limit == NULL)
    return TRUE;

  options->solver.time_limit = g_ascii_strtod (time_limit, &end);
  if (*end != '\0' || !isfinite (options->solver.time_limit) || options->solver.time_limit <= 0) {
    cli_wrong_usage (call, _ ("--time-limit takes a number of seconds above 0, such as 0.5."));
    return FALSE;
  }
  return TRUE;
}

static CliStatus
run (CubeAnswerFunc answer, SolveOptions *options, guint jobs, GStrv files)
{
  g_auto (CliLargeTable) table = { NULL };
  /* One such search can hold 340 MB, or use every core, so they take turns. */
  CubeTask task = { answer, options, cube_method_get (options->method)->is_exhaustive ? 1 : jobs,
                    options->drawing };

  table_cache_install ();
  if (options->wants_table)
    cli_large_table_provide (&table);
  options->solver.get_large_table = cli_large_table_get;
  options->solver.data = &table;
  options->solver.n_threads = jobs;
  return cube_task_run (&task, (const char *const *) files);
}

CliStatus
cube_command_solve (CliCall *call)
{
  g_autofree char *method = NULL, *goal = NULL, *cross = NULL;
  g_autofree char *max_moves = NULL;
  g_autofree char *time_limit = NULL;
  g_auto (GStrv) files = NULL;
  SolveOptions options = { .solver.moves_only = TRUE };
  const GOptionEntry entries[] = {
    METHOD_OPTION (&method),
    GOAL_OPTION (&goal),
    CROSS_OPTION (&cross),
    TABLE_OPTION (&options.wants_table),
    { "max-moves", 0, 0, G_OPTION_ARG_STRING, &max_moves,
      N_ ("Take the first solution of at most N moves"), "N" },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
      N_ (
        "Improve each answer for so long; with optimal or --max-moves, give up then (default with --max-moves: 20)"),
      N_ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };
  guint jobs = 1;

  if (!cli_parse (call, entries, &jobs, &files) || !read_method (call, method, &options) ||
      !read_goal (call, goal, &options) || !read_cross (call, cross, &options) ||
      !read_limits (call, max_moves, time_limit, &options))
    return CLI_WRONG_USAGE;
  return run (print_moves, &options, jobs, files);
}

CliStatus
cube_command_explain (CliCall *call)
{
  g_autofree char *method = NULL, *goal = NULL, *cross = NULL;
  g_autofree char *output = NULL;
  g_auto (GStrv) files = NULL;
  SolveOptions options = { 0 };
  const GOptionEntry entries[] = { METHOD_OPTION (&method),     GOAL_OPTION (&goal),
                                   CROSS_OPTION (&cross),       TABLE_OPTION (&options.wants_table),
                                   CLI_OUTPUT_OPTION (&output), G_OPTION_ENTRY_NULL };
  CubeDrawing drawing = { NULL };
  guint jobs = 1;

  if (!cli_parse (call, entries, &jobs, &files) || !read_method (call, method, &options) ||
      !read_goal (call, goal, &options) || !read_cross (call, cross, &options))
    return CLI_WRONG_USAGE;
  drawing.path = output;
  options.drawing = output != NULL ? &drawing : NULL;
  return run (print_steps, &options, jobs, files);
}
