/* Moves in plain words, for someone who knows no notation. The caller frees each result. */
#pragma once

#include "solver/cube/human/lost.h"
#include "words/cube/names.h"

/* From where the person sits: "Back layer: push its top to the left." */
char *cube_move_words (const CubeColourNames *names, const CubeStickers *before, CubeMove move);
/* The same with no cube at hand, for a legend or a button: "Right side, a quarter clockwise". */
char *cube_move_meaning (CubeMove move);

/* "Hold the cube with the green centre towards you and the white centre on top." */
char *cube_hold_words (const CubeColourNames *names, const CubeStickers *cube);

/* The same, for entering the face that is in front. */
char *cube_face_hold_words (const CubeColourNames *names, const CubeStickers *held);

/* What happened to someone whose screen is at `position`: "Move 7 went the other way." */
char *cube_guess_words (const CubeGuess *guess, guint position);
/* How to make a real cube look like this one, which the moves make of a solved cube. */
char *cube_set_up_words (const CubeColourNames *names, const CubeStickers *cube, const char *moves);
