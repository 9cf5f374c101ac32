/* “My cube looks different”, answered from faces that were shown in any order and any way up. */
#pragma once

#include "model/cube/tri-cube-photos.h"
#include "solver/cube/human/lost.h"

/* The one of `guesses` that the faces so far single out, or NULL. It takes two faces, and allows
 * for a few colours that were misjudged. */
const CubeGuess *cube_guess_from_photos (const GArray *guesses, TriCubePhotos *photos);
