/* Every method on one cube, as a job for a worker. */
#pragma once

#include "model/tri-worker.h"
#include "solver/cube/method.h"

typedef struct {
  CubeStickers cube;
  CubeColour cross_colour;
} CubeComparisonRequest;

typedef struct {
  CubeMethodId method;
  CubeOutcome outcome;
} CubeComparisonResult;

void cube_comparison_result_free (gpointer result);

/* Takes a CubeComparisonRequest. Posts a CubeComparisonResult for each method, and returns NULL. */
gpointer cube_comparison_run (TriJob *job, gpointer request);
