#include "cli/cube/commands.h"
#include "cli/cube/input.h"
#include "cli/output.h"
#include "io/cube/writer.h"
#include "words/cube/diagnosis.h"

static CliStatus
print_repairs (CubeReading *reading, guint64 number, GString *lines, gconstpointer options)
{
  const CubeCheck check = cube_check (&reading->cube);

  if (check.fault == CUBE_FAULT_NONE || check.count[CUBE_COLOUR_UNPAINTED] > 0)
    return cube_append_fault (lines, reading);

  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  const CubeColourNames names = cube_names_as_written (reading, strings);
  const CubeRepairs repairs = cube_repairs (&reading->cube);

  if (repairs.n == 0)
    return cli_append_error (
      lines, "no-repair", _ ("No simple mistake explains this; check each face against the cube."));
  for (int i = 0; i < repairs.n; i++) {
    g_autofree char *letters = cube_write_faces (&repairs.repair[i].result);
    g_autofree char *sentence = cube_repair_words (&names, &reading->cube, &repairs.repair[i]);

    g_string_append_printf (lines, "%" G_GUINT64_FORMAT "\t%s\t%s\n", number, letters, sentence);
  }
  return CLI_ANSWERED;
}

CliStatus
cube_command_repair (CliCall *call)
{
  g_auto (GStrv) files = NULL;
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
  CubeTask task = { print_repairs, .takes_faults = TRUE };

  if (!cli_parse (call, entries, &task.jobs, &files))
    return CLI_WRONG_USAGE;
  return cube_task_run (&task, (const char *const *) files);
}
