/* What the page says ahead of the first move, while an answer of the optimal method is not yet
 * known to be shortest. */
#pragma once

#include "model/cube/status.h"
#include "model/narration.h"

/* Whether the optimal method could search on from the answer in hand. */
gboolean cube_status_awaits_proof (const CubeStatus *status);
/* Amends what is said ahead of any other answer. */
void cube_narrate_proving (const CubeStatus *status, TriNarration *told);
