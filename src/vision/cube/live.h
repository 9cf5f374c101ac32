/* A face of the cube in a camera's frames. */
#pragma once

#include "solver/cube/entry/scan.h"
#include "vision/steady.h"

/* Its readings are nine CubeSample. */
extern const SightingKind cube_face_sighting;

/* The colours from all the sharp frames of a run that is not empty. Returns the sharpest. */
const Sighting *cube_live_merge (const SteadyRun *run, CubeSample samples[CUBE_FACE_STICKERS]);

/* Whether any sticker has a colour, as tiles, window panes and squared paper have not. */
gboolean cube_live_has_colour (const CubeSample face[CUBE_FACE_STICKERS]);

/* Below 1 for one face seen twice, any way up, in somewhat other light and with some glare. */
double cube_live_unlikeness (const CubeSample face[CUBE_FACE_STICKERS],
                             const CubeSample other[CUBE_FACE_STICKERS]);
