#pragma once

#include "solver/cube/method.h"

/* Why there is no answer, and what the search has proved. `options` are those that the solver was
 * given, or NULL. The caller frees the result. */
char *cube_too_far_words (const CubeOutcome *outcome, const CubeSolveOptions *options);
