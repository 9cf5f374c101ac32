#include "solver/cube/search/scramble.h"

#include "cli/batch.h"
#include "cli/cube/commands.h"
#include "io/cube/table-cache.h"

#include <glib/gi18n-lib.h>

static CliStatus
print_scramble (gpointer state, GString *lines, gconstpointer options)
{
  g_autoptr (GArray) moves = cube_scramble_to (state, NULL);
  g_autofree char *text = cube_moves_to_string ((const CubeMove *) moves->data, moves->len);

  g_string_append_printf (lines, "%s\n", text);
  return CLI_ANSWERED;
}

static gboolean
read_number (const char *text, guint64 *number)
{
  return text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, number, NULL);
}

CliStatus
cube_command_scramble (CliCall *call)
{
  g_autofree char *count_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autoptr (GRand) random = NULL;
  const GOptionEntry entries[] = {
    { "count", 'n', 0, G_OPTION_ARG_STRING, &count_text, N_ ("Print N scrambles (default: 1)"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The same seed gives the same scrambles"),
      "S" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 count = 1;
  guint64 seed = 0;
  guint jobs = 1;
  CliBatch *batch;

  if (!cli_parse (call, entries, &jobs, NULL))
    return CLI_WRONG_USAGE;
  if (!read_number (count_text, &count))
    return cli_wrong_usage (call, _ ("--count takes a whole number, 0 or more."));
  if (!read_number (seed_text, &seed))
    return cli_wrong_usage (call, _ ("--seed takes a whole number, 0 or more."));

  random = seed_text == NULL
             ? g_rand_new ()
             : g_rand_new_with_seed_array ((const guint32[]){ (guint32) seed, seed >> 32 }, 2);
  table_cache_install ();
  /* The states are drawn here, in order, so the number of jobs does not change them. */
  batch = cli_batch_new (jobs, sizeof (CubePieces), print_scramble, NULL);
  for (guint64 i = 0; i < count; i++) {
    CubePieces state = cube_pieces_random (random);

    if (!cli_batch_push (batch, &state))
      break;
  }
  return cli_batch_finish (batch);
}
