/* Moves in plain words, for someone who knows no notation. The caller frees each result. */
#pragma once

#include "solver/cube/human/slips.h"
#include "words/cube/names.h"

/* "Turn the red side (right) a quarter clockwise, as you look at it." */
char *cube_move_words (const CubeColourNames *names, const CubeStickers *before, CubeMove move);
/* The same with no cube at hand, for a legend or a button: "Right side, a quarter clockwise". */
char *cube_move_meaning (CubeMove move);

/* "Hold the cube with the green centre towards you and the white centre on top." */
char *cube_hold_words (const CubeColourNames *names, const CubeStickers *cube);

/* A caption for the picture of a slip: "Turned the other way". Static. */
const char *cube_slip_name (const CubeSlip *slip);
