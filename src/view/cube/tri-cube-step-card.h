/* Above the cube while a solution is followed: which step this is, and why it is made. */
#pragma once

#include <adwaita.h>

#include "model/cube/status.h"
#include "paint/cube/scene.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_STEP_CARD (tri_cube_step_card_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeStepCard, tri_cube_step_card, TRI, CUBE_STEP_CARD, AdwBin)

/* `marks` are those in the picture; the card gives the key to their rings. */
void tri_cube_step_card_show (TriCubeStepCard *self, const CubeStatus *status,
                              const CubeMarks *marks);

G_END_DECLS
