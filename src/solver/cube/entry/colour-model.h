/* Learning a cube's six colours from its own photos.
 *
 * A sample is taken to be one of six clusters, times the exposure and colour cast of its photo and
 * the light that falls on its part of the face, plus white from glare, and noise. Cluster n is that
 * of the centre of photo n. Guessing which samples have which cluster and fitting the model to the
 * guess take turns (expectation–maximisation), while each cluster is held to nine samples. */
#pragma once

#include "solver/cube/entry/nearest.h"
#include "solver/cube/entry/scan.h"

typedef struct {
  double cluster[CUBE_N_FACES][3];
  double gain[CUBE_N_FACES][3];  /* of each photo */
  double glaring[CUBE_N_FACES];  /* the share of each photo's samples that have glare */
  double light[CUBE_N_STICKERS]; /* on each sample, against the middle of its face */
  double shading;                /* how much the light varies besides, as a share */
  double noise;                  /* how much the hue does */
} CubeColourModel;

/* These learn from the samples alone, with no regard to pieces, and may each end somewhere else.
 * Starting from the centres suits any six colours. Starting from a look (NULL for the usual one)
 * does not need clear centres. Starting from whole faces suits a cube that is solved, or nearly. */
CubeColourModel cube_colour_model_from_centres (const CubeSample samples[CUBE_N_STICKERS]);
CubeColourModel cube_colour_model_from_look (const CubeSample samples[CUBE_N_STICKERS],
                                             const guint32 *look);
CubeColourModel cube_colour_model_from_faces (const CubeSample samples[CUBE_N_STICKERS]);
/* Fits the model again, given the cluster of every sample. */
void cube_colour_model_refit (CubeColourModel *model, const CubeSample samples[CUBE_N_STICKERS],
                              const guint8 cluster_of[CUBE_N_STICKERS]);

/* By sample and cluster: minus the logarithm of the likelihood. */
CubeCosts cube_colour_model_costs (const CubeColourModel *model,
                                   const CubeSample samples[CUBE_N_STICKERS]);
/* How many standard deviations the sample with that number lies from a cluster. */
double cube_colour_model_deviation (const CubeColourModel *model,
                                    const CubeSample samples[CUBE_N_STICKERS], int sample,
                                    int cluster);
