#include "cli/cube/large-table.h"

#include "cli/command.h"
#include "io/cube/large-table.h"
#include "words/cube/proof.h"

#include <glib/gi18n-lib.h>

enum {
  PERCENT_BETWEEN_NOTES = 20,
};

static gboolean
never (gpointer data)
{
  return FALSE;
}

static void
note_progress (gpointer data, double fraction_done)
{
  int *noted = data;

  if (100 * fraction_done < *noted + PERCENT_BETWEEN_NOTES)
    return;
  *noted += PERCENT_BETWEEN_NOTES;
  cli_note (_ ("Building the large table: %d%%"), *noted);
}

static void
note_failure (const GError *error)
{
  /* Translators: %s is a sentence on what is wrong with the large table. */
  cli_note (_ ("%s The search goes on without it."), error->message);
}

void
cli_large_table_clear (CliLargeTable *self)
{
  g_clear_pointer (&self->table, cube_large_table_free);
}

void
cli_large_table_provide (CliLargeTable *self)
{
  g_autofree char *cost = cube_large_table_cost_words (CUBE_LARGE_TABLE_SIZE);
  g_autoptr (GError) error = NULL;
  int noted = 0;

  self->table = cube_large_table_load (NULL);
  self->settled = TRUE;
  if (self->table != NULL)
    return;
  cli_note ("%s", cost);
  if (cube_large_table_build (&(SolverWatch){ never, note_progress, &noted }, &error))
    self->settled = FALSE;
  else
    note_failure (error);
}

const CubePruningTable *
cli_large_table_get (gpointer self)
{
  CliLargeTable *large = self;
  g_autoptr (GError) error = NULL;

  if (!large->settled)
    large->table = cube_large_table_load (&error);
  large->settled = TRUE;
  if (error != NULL)
    note_failure (error);
  return large->table;
}
