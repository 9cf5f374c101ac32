#include "words/cube/scan.h"
#include "cli/cube/commands.h"
#include "cli/cube/input.h"
#include "io/cube/scan-files.h"
#include "io/cube/writer.h"

#include <glib/gi18n-lib.h>

static gboolean
scan_photos (char *const *names, CubeScan *scan, GError **error)
{
  GFile *files[CUBE_N_FACES];
  gboolean scanned;

  for (int i = 0; i < CUBE_N_FACES; i++)
    files[i] = g_file_new_for_path (names[i]);
  scanned = photo_scan_files (files, scan, error);
  for (int i = 0; i < CUBE_N_FACES; i++)
    g_object_unref (files[i]);
  return scanned;
}

static CliStatus
append_scan (GString *line, const CubeScan *scan)
{
  g_autofree char *refusal = cube_scan_refusal_words (scan);
  g_autofree char *layout = NULL;
  g_autofree char *doubt = NULL;
  g_autofree char *letters = NULL;

  if (refusal != NULL)
    return cli_append_error (line, "no-cube", refusal);

  layout = cube_scan_layout_words (scan);
  doubt = cube_scan_doubt_words (scan);
  if (layout != NULL)
    cli_note ("%s", layout);
  if (doubt != NULL)
    cli_note ("%s", doubt);
  if (cube_append_fault (line, &(CubeReading){ .cube = scan->stickers }) != CLI_ANSWERED)
    return CLI_SOME_ERROR;

  letters = cube_write_faces (&scan->stickers);
  g_string_append_printf (line, "%s\n", letters);
  return CLI_ANSWERED;
}

CliStatus
cube_command_scan (CliCall *call)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = NULL;
  CliStatus status;
  CubeScan scan;

  if (!cli_parse (call, NULL, NULL, &names))
    return CLI_WRONG_USAGE;
  if (g_strv_length (names) != CUBE_N_FACES)
    return cli_wrong_usage (call, _ ("Six photos are needed, of the faces U, R, F, D, L and B."));

  if (scan_photos (names, &scan, &error))
    status = append_scan (line, &scan);
  else if (error->domain != PHOTO_ERROR)
    status = cli_fail ("%s", error->message);
  else
    status = cli_append_error (line, error->code == PHOTO_ERROR_NO_CUBE ? "no-cube" : "format",
                               error->message);
  cli_print (line);
  return status;
}
