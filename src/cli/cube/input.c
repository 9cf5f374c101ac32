#include "cli/cube/input.h"

#include "cli/batch.h"
#include "cli/output.h"
#include "words/cube/diagnosis.h"
#include "words/list.h"

typedef struct {
  guint64 number;
  CubeReading reading;
  char *unreadable; /* why, if the text was no cube */
} Item;

typedef struct {
  const CubeTask *task;
  CliBatch *batch;
  guint64 count;
  gboolean ended;
} Run;

CubeColourNames
cube_names_as_written (const CubeReading *reading, GPtrArray *strings)
{
  CubeColourNames names = { .white = CUBE_COLOUR_WHITE };

  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    char symbol[8] = { 0 };
    char *name;

    if (reading->symbol[colour] == 0)
      continue;
    g_unichar_to_utf8 (reading->symbol[colour], symbol);
    /* Translators: %1$s is a colour; %2$s the symbol typed for it. */
    name = g_strdup_printf (C_ ("colour, its symbol", "%1$s (%2$s)"),
                            cube_colour_name (NULL, colour), symbol);
    g_ptr_array_add (strings, name);
    names.name[colour] = name;
  }
  return names;
}

CliStatus
cube_append_fault (GString *lines, const CubeReading *reading)
{
  CubeCheck check = cube_check (&reading->cube);
  g_autoptr (GPtrArray) strings = NULL;
  g_autofree char *sentence = NULL;
  CubeColourNames names;

  if (check.fault == CUBE_FAULT_NONE)
    return CLI_ANSWERED;
  strings = g_ptr_array_new_with_free_func (g_free);
  names = cube_names_as_written (reading, strings);
  /* How the text was read may be the whole cause, so that comes first. */
  sentence =
    words_then (g_strdup (reading->note), cube_refusal_words (&names, &reading->cube, &check));
  return cli_append_error (lines, cube_fault_code (check.fault), sentence);
}

gboolean
cube_drawing_has_room (CubeDrawing *drawing, guint n)
{
  if (!g_atomic_int_get (&drawing->refused) &&
      !cli_output_accepts (drawing->path, drawing->figures->len + n))
    g_atomic_int_set (&drawing->refused, TRUE);
  return !g_atomic_int_get (&drawing->refused);
}

static gboolean
drawing_is_refused (const CubeTask *task)
{
  return task->drawing != NULL && g_atomic_int_get (&task->drawing->refused);
}

static CliStatus
work (gpointer data, GString *lines, gconstpointer options)
{
  const CubeTask *task = options;
  Item *item = data;
  CliStatus status;

  if (drawing_is_refused (task))
    status = CLI_WRONG_USAGE;
  else if (item->unreadable != NULL)
    status = cli_append_error (lines, "format", item->unreadable);
  else
    status = task->takes_faults ? CLI_ANSWERED : cube_append_fault (lines, &item->reading);
  if (status == CLI_ANSWERED)
    status = task->answer (&item->reading, item->number, lines, task->options);

  cube_reading_clear (&item->reading);
  g_free (item->unreadable);
  return status;
}

static char *
about_file (const char *name, const char *message)
{
  g_autofree char *shown = g_filename_display_name (name);

  /* Translators: %1$s is a file name; %2$s a note on what was read. */
  return g_strdup_printf (C_ ("file name, message", "%1$s: %2$s"), shown, message);
}

static void
note_reading (const Item *item)
{
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, item->number);

  /* Translators: %1$s is the cube’s number; %2$s a note on what was read. */
  cli_note (_ ("Cube %1$s: %2$s"), number, item->reading.note);
}

static CliStatus
read_file (Run *run, const char *name, gboolean one_of_several)
{
  g_autoptr (GInputStream) stream = cli_open_input (name);
  g_autoptr (CubeReader) reader = NULL;

  if (stream == NULL)
    return CLI_WRONG_USAGE;
  reader = cube_reader_new (stream);
  while (!run->ended) {
    g_autoptr (GError) error = NULL;
    Item item = { .number = run->count + 1 };

    if (!cube_reader_next (reader, &item.reading, NULL, &error)) {
      g_autofree char *message = NULL;

      if (error == NULL)
        break;
      message = one_of_several ? about_file (name, error->message) : g_strdup (error->message);
      if (error->domain != CUBE_TEXT_ERROR)
        return cli_fail ("%s", message);
      item.unreadable = g_steal_pointer (&message);
    } else if (item.reading.note != NULL) {
      note_reading (&item);
    }
    run->count++;
    run->ended = !cli_batch_push (run->batch, &item) || drawing_is_refused (run->task);
  }
  return CLI_ANSWERED;
}

static CliStatus
answer_all (const CubeTask *task, const char *const *files)
{
  guint jobs = task->drawing != NULL ? 1 : task->jobs;
  Run run = { task, cli_batch_new (jobs, sizeof (Item), work, task) };
  CliStatus reading = CLI_ANSWERED;
  CliStatus answering;

  for (gsize i = 0; files[i] != NULL && !run.ended; i++) {
    CliStatus status = read_file (&run, files[i], files[1] != NULL);

    reading = MAX (reading, status);
  }
  answering = cli_batch_finish (run.batch);
  if (run.count == 0 && reading == CLI_ANSWERED)
    cli_note (_ ("The input holds no cube."));
  return MAX (reading, answering);
}

CliStatus
cube_task_run (const CubeTask *task, const char *const *files)
{
  g_autoptr (GPtrArray) figures = NULL;
  CliStatus answering;
  CliStatus writing;

  if (task->drawing == NULL)
    return answer_all (task, files);
  if (!cli_output_accepts (task->drawing->path, 1))
    return CLI_WRONG_USAGE;

  figures = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);
  task->drawing->figures = figures;
  answering = answer_all (task, files);
  writing =
    drawing_is_refused (task)
      ? CLI_WRONG_USAGE
      : cli_output_figures (task->drawing->path, C_ ("handout title", "Rubik’s cube"), figures);
  task->drawing->figures = NULL;
  return MAX (answering, writing);
}
