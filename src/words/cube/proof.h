/* The search for a shortest solution, while it lasts. The caller frees each result. */
#pragma once

#include "solver/cube/method.h"

/* "No fewer than 17; best so far 19" */
char *cube_gap_words (const CubeProof *proof);
/* A sentence on how long it may yet take, in round numbers. */
char *cube_time_left_words (const CubeProof *proof);
/* A sentence on what the large table takes, given its size. */
char *cube_large_table_cost_words (guint64 size);
