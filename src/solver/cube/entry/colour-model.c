#include "solver/cube/entry/colour-model.h"

#include <math.h>

#include "solver/cube/entry/place.h"

enum {
  LEARNING_ROUNDS = 14,
  BALANCING_ROUNDS = 30,
  REFITTING_ROUNDS = 3,
};

/* Errors follow Student's t with this many degrees of freedom, so one wild sample sways little. */
static const double FREEDOM = 5;
static const double SENSOR_NOISE = 3; /* in levels of 255 */
static const double GLARE = 0.06;     /* as a share of the cluster's brightness */
static const double LEAST_SHADING = 0.08, LEAST_NOISE = 0.02;

typedef struct {
  double of[CUBE_N_STICKERS][CUBE_N_FACES]; /* how much each sample belongs to each cluster */
} Shares;

/* A sample set against what a cluster should look like in its photo. */
typedef struct {
  double squared;    /* Mahalanobis distance */
  double log_spread; /* half the logarithm of the covariance's determinant */
  double light;      /* the share by which the sample is brighter */
  double off_hue;    /* the squared share that no change of light explains */
} Comparison;

static double
dot (const double a[3], const double b[3])
{
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static Comparison
compare (const CubeColourModel *model, const CubeSample *samples, int sample, int cluster)
{
  const double *gain = model->gain[sample / CUBE_FACE_STICKERS];
  double expected[3], miss[3], by_light[3], by_glare[3];

  for (int c = 0; c < 3; c++) {
    expected[c] = CLAMP (gain[c] * model->cluster[cluster][c], 1, 255);
    miss[c] = samples[sample].channel[c] - expected[c];
  }

  const double size = dot (expected, expected);
  const double variance = SENSOR_NOISE * SENSOR_NOISE + model->noise * model->noise * size;
  for (int c = 0; c < 3; c++) {
    by_light[c] = model->shading * expected[c];
    by_glare[c] = GLARE * sqrt (size / 3);
  }

  /* The covariance is variance·I plus those two directions, inverted by Woodbury's identity. */
  const double ll = variance + dot (by_light, by_light), gg = variance + dot (by_glare, by_glare);
  const double lg = dot (by_light, by_glare), determinant = ll * gg - lg * lg;
  const double l = dot (by_light, miss), g = dot (by_glare, miss);
  const double explained = (gg * l * l - 2 * lg * l * g + ll * g * g) / determinant;
  const double light = dot (expected, miss) / size;

  return (Comparison){ .squared = MAX (dot (miss, miss) - explained, 0) / variance,
                       .log_spread = log (variance * determinant) / 2,
                       .light = light,
                       .off_hue = MAX (dot (miss, miss) / size - light * light, 0) };
}

CubeCosts
cube_colour_model_costs (const CubeColourModel *model, const CubeSample samples[CUBE_N_STICKERS])
{
  CubeCosts costs;

  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
      const Comparison comparison = compare (model, samples, sample, cluster);

      costs.of[sample][cluster] =
        (float) ((FREEDOM + 3) / 2 * log1p (comparison.squared / FREEDOM) + comparison.log_spread);
    }
  return costs;
}

double
cube_colour_model_deviation (const CubeColourModel *model,
                             const CubeSample samples[CUBE_N_STICKERS], int sample, int cluster)
{
  return sqrt (compare (model, samples, sample, cluster).squared);
}

/* Scales rows and columns in turn until each sample is shared out once and each cluster has nine
 * (Sinkhorn's method). A centre has its own cluster. */
static void
share_out (const CubeCosts *costs, Shares *shares)
{
  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++)
      shares->of[sample][cluster] = cube_sticker_is_centre (sample)
                                      ? cluster == sample / CUBE_FACE_STICKERS
                                      : exp (-(double) costs->of[sample][cluster]);

  double total[CUBE_N_FACES] = { 1, 1, 1, 1, 1, 1 };
  for (int round = 0; round < BALANCING_ROUNDS; round++) {
    double next[CUBE_N_FACES] = { 0 };

    for (int sample = 0; sample < CUBE_N_STICKERS; sample++) {
      double *row = shares->of[sample], sum = 0;

      for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
        row[cluster] /= total[cluster];
        sum += row[cluster];
      }
      for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
        row[cluster] /= sum;
        next[cluster] += row[cluster];
      }
    }
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++)
      total[cluster] = next[cluster];
  }
}

/* Lowers the shares of samples that lie far off, and measures how far the rest do. */
static void
discount_outliers (CubeColourModel *model, const CubeSample *samples, Shares *shares)
{
  double shading = 0, noise = 0;

  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
      const Comparison comparison = compare (model, samples, sample, cluster);
      double *share = &shares->of[sample][cluster];

      *share *= (FREEDOM + 3) / (FREEDOM + comparison.squared);
      shading += *share * comparison.light * comparison.light / CUBE_N_STICKERS;
      noise += *share * comparison.off_hue / (2 * CUBE_N_STICKERS);
    }
  /* The spreads shrink slowly, so that a poor first guess does not harden. */
  model->shading = CLAMP (MAX (sqrt (shading), 0.85 * model->shading), LEAST_SHADING, 0.5);
  model->noise = CLAMP (MAX (sqrt (noise), 0.8 * model->noise), LEAST_NOISE, 0.5);
}

static void
fit_clusters (CubeColourModel *model, const CubeSample *samples, const Shares *shares)
{
  for (int cluster = 0; cluster < CUBE_N_FACES; cluster++)
    for (int c = 0; c < 3; c++) {
      double seen = 0, lit = 0;

      for (int sample = 0; sample < CUBE_N_STICKERS; sample++) {
        seen += shares->of[sample][cluster] * samples[sample].channel[c];
        lit += shares->of[sample][cluster] * model->gain[sample / CUBE_FACE_STICKERS][c];
      }
      model->cluster[cluster][c] = MAX (seen / lit, 1);
    }
}

/* A photo's gain is its exposure times its cast. Each is drawn towards 1 by a made-up sample, so
 * that a face of one colour cannot pass for any other. */
static void
fit_gain (CubeColourModel *model, const CubeSample *samples, const Shares *shares, int photo)
{
  const double steady_exposure = 0.2, steady_cast = 0.25;
  double seen[3] = { 0 }, expected[3] = { 0 };

  for (int i = photo * CUBE_FACE_STICKERS; i < (photo + 1) * CUBE_FACE_STICKERS; i++)
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
      const double *colour = model->cluster[cluster];
      const double weight = shares->of[i][cluster] / dot (colour, colour);

      for (int c = 0; c < 3; c++) {
        seen[c] += weight * colour[c] * samples[i].channel[c];
        expected[c] += weight * colour[c] * colour[c];
      }
    }

  const double exposure = (seen[0] + seen[1] + seen[2] + steady_exposure) /
                          (expected[0] + expected[1] + expected[2] + steady_exposure);
  for (int c = 0; c < 3; c++)
    model->gain[photo][c] = (seen[c] + steady_cast * exposure) / (expected[c] + steady_cast);
}

static void
fit (CubeColourModel *model, const CubeSample *samples, Shares shares)
{
  discount_outliers (model, samples, &shares);
  fit_clusters (model, samples, &shares);
  for (int photo = 0; photo < CUBE_N_FACES; photo++)
    fit_gain (model, samples, &shares, photo);
}

CubeColourModel
cube_colour_model_learn (const CubeSample samples[CUBE_N_STICKERS])
{
  CubeColourModel model = { .shading = 0.3, .noise = 0.1 };

  for (int face = 0; face < CUBE_N_FACES; face++)
    for (int c = 0; c < 3; c++) {
      model.cluster[face][c] = MAX (samples[cube_face_centre (face)].channel[c], 1);
      model.gain[face][c] = 1;
    }
  for (int round = 0; round < LEARNING_ROUNDS; round++) {
    const CubeCosts costs = cube_colour_model_costs (&model, samples);
    Shares shares;

    share_out (&costs, &shares);
    fit (&model, samples, shares);
  }
  return model;
}

void
cube_colour_model_refit (CubeColourModel *model, const CubeSample samples[CUBE_N_STICKERS],
                         const guint8 cluster_of[CUBE_N_STICKERS])
{
  Shares shares = { { { 0 } } };

  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    shares.of[sample][cluster_of[sample]] = 1;
  for (int round = 0; round < REFITTING_ROUNDS; round++)
    fit (model, samples, shares);
}
