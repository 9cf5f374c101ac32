/* Works through a stream of puzzles on several threads, in constant memory, and prints their
 * lines in the order of the input. On a terminal it shows progress. */
#pragma once

#include "cli/command.h"

typedef struct CliBatch CliBatch;

/* Runs on any thread. Appends the item's lines, and frees whatever the item points to. */
typedef CliStatus (*CliBatchFunc) (gpointer item, GString *lines, gconstpointer options);

/* Items are structs of `item_size` bytes. With one job they are worked on in order. */
CliBatch *cli_batch_new (guint jobs, gsize item_size, CliBatchFunc work, gconstpointer options);
/* Copies the item, waiting while too many are in hand. FALSE once output has failed. */
gboolean cli_batch_push (CliBatch *batch, gconstpointer item);
/* Waits for the rest, frees the batch and returns the gravest status. */
CliStatus cli_batch_finish (CliBatch *batch);
