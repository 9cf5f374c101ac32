/* Learning a cube's six colours from its own photos.
 *
 * A sample is taken to be one of six shades, times the exposure and colour cast of its photo, with
 * more or less light falling on it, some white from glare, and noise. Shade n is that of the centre
 * of photo n. Guessing which samples have which shade and fitting the model to the guess take turns
 * (expectation–maximisation), while each shade is held to nine samples. */
#pragma once

#include "solver/cube/entry/nearest.h"
#include "solver/cube/entry/scan.h"

typedef struct {
  double shade[CUBE_N_FACES][3];
  double gain[CUBE_N_FACES][3]; /* of each photo */
  double shading;               /* how much the light varies within a photo, as a share */
  double noise;                 /* how much the hue does */
} CubeShades;

/* From the samples alone, with no regard to pieces. */
CubeShades cube_shades_learn (const CubeSample samples[CUBE_N_STICKERS]);
/* Fits the model again, given the shade of every sample. */
void cube_shades_refit (CubeShades *shades, const CubeSample samples[CUBE_N_STICKERS],
                        const guint8 shade_of[CUBE_N_STICKERS]);

/* By sample and shade: minus the logarithm of the likelihood. */
CubeCosts cube_shades_costs (const CubeShades *shades, const CubeSample samples[CUBE_N_STICKERS]);
/* How many standard deviations the sample with that number lies from a shade. */
double cube_shades_deviation (const CubeShades *shades, const CubeSample samples[CUBE_N_STICKERS],
                              int sample, int shade);
