#include "cli/cube/commands.h"
#include "cli/cube/input.h"
#include "cli/output.h"
#include "io/cube/writer.h"
#include "paint/cube/figures.h"

typedef struct {
  CubeDrawing *drawing;
} ReadOptions;

static CliStatus
print_letters (CubeReading *reading, guint64 number, GString *lines, gconstpointer data)
{
  const ReadOptions *options = data;
  g_autofree char *letters = cube_write_faces (&reading->cube);

  g_string_append_printf (lines, "%s\n", letters);
  if (options->drawing != NULL && cube_drawing_has_room (options->drawing, 1))
    g_ptr_array_add (options->drawing->figures,
                     cube_figure_new_state (&reading->cube, 0, NULL, NULL));
  return CLI_ANSWERED;
}

CliStatus
cube_command_read (CliCall *call)
{
  g_autofree char *output = NULL;
  g_auto (GStrv) files = NULL;
  const GOptionEntry entries[] = { CLI_OUTPUT_OPTION (&output), G_OPTION_ENTRY_NULL };
  ReadOptions options = { NULL };
  CubeTask task = { print_letters, &options };
  CubeDrawing drawing = { NULL };

  if (!cli_parse (call, entries, &task.jobs, &files))
    return CLI_WRONG_USAGE;
  drawing.path = output;
  task.drawing = options.drawing = output != NULL ? &drawing : NULL;
  return cube_task_run (&task, (const char *const *) files);
}
