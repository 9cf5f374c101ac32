#include "solver/cube/entry/colour-model.h"

#include <math.h>
#include <string.h>

#include "solver/cube/entry/layout.h"
#include "solver/cube/entry/place.h"

enum {
  LEARNING_ROUNDS = 14,
  BALANCING_ROUNDS = 30,
  REFITTING_ROUNDS = 3,
  N_GLARES = 6,
};

/* Errors follow Student's t with this many degrees of freedom, so one wild sample sways little. */
static const double FREEDOM = 5;
static const double SENSOR_NOISE = 3; /* in levels of 255 */
static const double PALENESS = 0.06;  /* how far a colour may lean towards grey, or away */
static const double LEAST_SHADING = 0.08, LEAST_NOISE = 0.02;

/* How bright a reflection would be by itself, as a share of white. */
static const double glare_levels[N_GLARES] = { 0, 0.25, 0.4, 0.55, 0.75, 1 };
static const double USUAL_GLARE = 0.2; /* the share of samples that have some */

typedef struct {
  double of[CUBE_N_STICKERS][CUBE_N_FACES]; /* how much each sample belongs to each cluster */
} Shares;

/* A sample set against what a cluster should look like in its place. */
typedef struct {
  double cost;     /* minus the logarithm of the likelihood */
  double squared;  /* Mahalanobis distance */
  double light;    /* the logarithm of how much brighter the sample is */
  double off_hue;  /* the squared angle between the two colours */
  double clean[3]; /* the sample without its glare */
  double trust;    /* how much it should count in a fit */
  gboolean has_glare;
} Comparison;

typedef struct {
  Comparison of[CUBE_N_STICKERS][CUBE_N_FACES];
} Comparisons;

static double
dot (const double a[3], const double b[3])
{
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* Returns the length that it had. */
static double
normalise (double vector[3])
{
  const double length = sqrt (dot (vector, vector));

  for (int c = 0; c < 3; c++)
    vector[c] /= length;
  return length;
}

static double
student_cost (double squared, int dimensions)
{
  return (FREEDOM + dimensions) / 2 * log1p (squared / FREEDOM);
}

/* Light changes a colour's length and leaves its direction, so the two are judged apart. */
static Comparison
compare_colours (const CubeColourModel *model, const CubeSample *sample, const double expected[3])
{
  double seen[3], wanted[3], miss[3], paler[3];

  for (int c = 0; c < 3; c++) {
    seen[c] = MAX (sample->channel[c], 1);
    wanted[c] = CLAMP (expected[c], 1, 255);
  }

  const double length = normalise (seen), light = log (length / normalise (wanted));
  const double greyness = (wanted[0] + wanted[1] + wanted[2]) / sqrt (3);
  for (int c = 0; c < 3; c++) {
    miss[c] = seen[c] - wanted[c];
    paler[c] = PALENESS * (1 / sqrt (3) - greyness * wanted[c]);
  }

  /* The covariance is variance·I plus the way to grey, inverted by Sherman and Morrison's rule. */
  const double variance =
    model->noise * model->noise + SENSOR_NOISE * SENSOR_NOISE / (length * length);
  const double wider = variance + dot (paler, paler);
  const double squared =
    (dot (miss, miss) - dot (paler, miss) * dot (paler, miss) / wider) / variance;
  const double squared_light = light * light / (model->shading * model->shading);

  return (Comparison){
    .cost = student_cost (squared, 2) + log (variance * wider) / 2 +
            student_cost (squared_light, 1) + log (model->shading),
    .squared = squared + squared_light,
    .light = light,
    .off_hue = dot (miss, miss),
    .trust = (FREEDOM + 3) / (FREEDOM + squared + squared_light),
  };
}

/* Under the amount of glare that explains the sample best. Light adds up before the camera takes
 * roughly its square root. */
static Comparison
compare (const CubeColourModel *model, const CubeSample *samples, int sample, int cluster)
{
  const double *gain = model->gain[sample / CUBE_FACE_STICKERS];
  const double glaring = model->glaring[sample / CUBE_FACE_STICKERS];
  const double matt_cost = -log (1 - glaring), glare_cost = -log (glaring / (N_GLARES - 1));
  double white[3] = { 0 }, matt[3];
  Comparison best = { .cost = INFINITY };

  for (int c = 0; c < 3; c++) {
    for (int other = 0; other < CUBE_N_FACES; other++)
      white[c] = MAX (white[c], gain[c] * model->cluster[other][c]);
    matt[c] = model->light[sample] * gain[c] * model->cluster[cluster][c];
  }
  for (int i = 0; i < N_GLARES; i++) {
    double expected[3];

    for (int c = 0; c < 3; c++)
      expected[c] =
        sqrt (matt[c] * matt[c] + glare_levels[i] * glare_levels[i] * white[c] * white[c]);

    Comparison comparison = compare_colours (model, &samples[sample], expected);
    comparison.cost += i == 0 ? matt_cost : glare_cost;
    if (comparison.cost < best.cost) {
      best = comparison;
      best.has_glare = i > 0;
      best.trust *= best.has_glare ? 0.3 : 1;
      for (int c = 0; c < 3; c++)
        best.clean[c] = samples[sample].channel[c] * matt[c] / expected[c] / model->light[sample];
    }
  }
  return best;
}

static CubeCosts
compare_all (const CubeColourModel *model, const CubeSample *samples, Comparisons *comparisons)
{
  CubeCosts costs;

  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
      comparisons->of[sample][cluster] = compare (model, samples, sample, cluster);
      costs.of[sample][cluster] = (float) comparisons->of[sample][cluster].cost;
    }
  return costs;
}

CubeCosts
cube_colour_model_costs (const CubeColourModel *model, const CubeSample samples[CUBE_N_STICKERS])
{
  Comparisons comparisons;

  return compare_all (model, samples, &comparisons);
}

double
cube_colour_model_deviation (const CubeColourModel *model,
                             const CubeSample samples[CUBE_N_STICKERS], int sample, int cluster)
{
  return sqrt (compare (model, samples, sample, cluster).squared);
}

/* Scales rows and columns in turn until each sample is shared out once and each cluster has nine
 * (Sinkhorn's method). */
static void
share_out (const CubeCosts *costs, gboolean by_centres, Shares *shares)
{
  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++)
      shares->of[sample][cluster] = by_centres && cube_sticker_is_centre (sample)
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
discount_outliers (CubeColourModel *model, const Comparisons *comparisons, Shares *shares)
{
  double shading = 0, noise = 0;

  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
      const Comparison *comparison = &comparisons->of[sample][cluster];
      double *share = &shares->of[sample][cluster];

      *share *= comparison->trust;
      shading += *share * comparison->light * comparison->light / CUBE_N_STICKERS;
      noise += *share * comparison->off_hue / (2 * CUBE_N_STICKERS);
    }
  /* The spreads shrink slowly, so that a poor first guess does not harden. */
  model->shading = CLAMP (MAX (sqrt (shading), 0.85 * model->shading), LEAST_SHADING, 0.5);
  model->noise = CLAMP (MAX (sqrt (noise), 0.8 * model->noise), LEAST_NOISE, 0.5);
}

static void
fit_clusters (CubeColourModel *model, const Comparisons *comparisons, const Shares *shares)
{
  for (int cluster = 0; cluster < CUBE_N_FACES; cluster++)
    for (int c = 0; c < 3; c++) {
      double seen = 0, lit = 0;

      for (int sample = 0; sample < CUBE_N_STICKERS; sample++) {
        seen += shares->of[sample][cluster] * comparisons->of[sample][cluster].clean[c];
        lit += shares->of[sample][cluster] * model->gain[sample / CUBE_FACE_STICKERS][c];
      }
      model->cluster[cluster][c] = MAX (seen / lit, 1);
    }
}

/* Light falls off smoothly across a face: in logarithms, a plane, drawn towards a level one. */
static void
fit_light (CubeColourModel *model, const Comparisons *comparisons, const Shares *shares, int photo)
{
  const double steady_slope = 2;
  double *light = &model->light[photo * CUBE_FACE_STICKERS];
  double rise[2] = { 0 }, run[2] = { steady_slope, steady_slope };

  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
      const int sample = photo * CUBE_FACE_STICKERS + cell, at[2] = { cell % 3 - 1, cell / 3 - 1 };
      const double share = shares->of[sample][cluster];

      for (int axis = 0; axis < 2; axis++) {
        rise[axis] +=
          share * at[axis] * (log (light[cell]) + comparisons->of[sample][cluster].light);
        run[axis] += share * at[axis] * at[axis];
      }
    }
  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
    const int across = cell % 3 - 1, down = cell / 3 - 1;

    light[cell] = exp (across * rise[0] / run[0] + down * rise[1] / run[1]);
  }
}

/* The share of a cluster that lies in the other photos. */
static double
share_elsewhere (const Shares *shares, int cluster, int photo)
{
  double all = 0, elsewhere = 0;

  for (int sample = 0; sample < CUBE_N_STICKERS; sample++) {
    all += shares->of[sample][cluster];
    elsewhere += sample / CUBE_FACE_STICKERS == photo ? 0 : shares->of[sample][cluster];
  }
  return elsewhere / all;
}

/* A photo's gain is its exposure times its cast. Each is drawn towards 1 by a made-up sample, so
 * that a face of one colour cannot pass for any other. A colour that no other photo shows says
 * nothing of the gain. */
static void
fit_gain (CubeColourModel *model, const Comparisons *comparisons, const Shares *shares, int photo)
{
  const double steady_exposure = 0.2, steady_cast = 1;
  double seen[3] = { 0 }, expected[3] = { 0 };

  for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
    const double *colour = model->cluster[cluster];
    const double worth = share_elsewhere (shares, cluster, photo) / dot (colour, colour);

    for (int i = photo * CUBE_FACE_STICKERS; i < (photo + 1) * CUBE_FACE_STICKERS; i++)
      for (int c = 0; c < 3; c++) {
        const double weight = worth * shares->of[i][cluster] * colour[c];

        seen[c] += weight * comparisons->of[i][cluster].clean[c];
        expected[c] += weight * colour[c];
      }
  }

  const double exposure = (seen[0] + seen[1] + seen[2] + steady_exposure) /
                          (expected[0] + expected[1] + expected[2] + steady_exposure);
  for (int c = 0; c < 3; c++)
    model->gain[photo][c] = (seen[c] + steady_cast * exposure) / (expected[c] + steady_cast);
}

/* A lamp or a flash that one sticker reflects, its neighbours likely reflect too. */
static void
fit_glare (CubeColourModel *model, const Comparisons *comparisons, const Shares *shares, int photo)
{
  const double steady = 3;
  double count = steady * USUAL_GLARE;

  for (int i = photo * CUBE_FACE_STICKERS; i < (photo + 1) * CUBE_FACE_STICKERS; i++)
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++)
      count += shares->of[i][cluster] * comparisons->of[i][cluster].has_glare;
  model->glaring[photo] = count / (steady + CUBE_FACE_STICKERS);
}

static void
fit (CubeColourModel *model, const Comparisons *comparisons, Shares shares)
{
  for (int photo = 0; photo < CUBE_N_FACES; photo++)
    fit_glare (model, comparisons, &shares, photo);
  discount_outliers (model, comparisons, &shares);
  fit_clusters (model, comparisons, &shares);
  for (int photo = 0; photo < CUBE_N_FACES; photo++) {
    fit_gain (model, comparisons, &shares, photo);
    fit_light (model, comparisons, &shares, photo);
  }
}

static CubeColourModel
first_model (const CubeSample colours[CUBE_N_FACES])
{
  CubeColourModel model = { .shading = 0.3, .noise = 0.1 };

  for (int face = 0; face < CUBE_N_FACES; face++) {
    model.glaring[face] = USUAL_GLARE;
    for (int c = 0; c < 3; c++) {
      model.cluster[face][c] = MAX (colours[face].channel[c], 1);
      model.gain[face][c] = 1;
    }
  }
  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    model.light[sample] = 1;
  return model;
}

static CubeColourModel
learn (const CubeSample *samples, const CubeSample colours[CUBE_N_FACES], gboolean by_centres)
{
  CubeColourModel model = first_model (colours);

  for (int round = 0; round < LEARNING_ROUNDS; round++) {
    Comparisons comparisons;
    const CubeCosts costs = compare_all (&model, samples, &comparisons);
    Shares shares;

    share_out (&costs, by_centres, &shares);
    fit (&model, &comparisons, shares);
  }
  return model;
}

CubeColourModel
cube_colour_model_from_centres (const CubeSample samples[CUBE_N_STICKERS])
{
  CubeSample centres[CUBE_N_FACES];

  for (int face = 0; face < CUBE_N_FACES; face++)
    centres[face] = samples[cube_face_centre (face)];
  return learn (samples, centres, TRUE);
}

CubeColourModel
cube_colour_model_from_look (const CubeSample samples[CUBE_N_STICKERS], const guint32 *look)
{
  guint8 order[CUBE_N_FACES] = { 0, 1, 2, 3, 4, 5 };
  CubeSample colours[CUBE_N_COLOURS];
  float least = INFINITY;

  for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
    colours[colour] = cube_sample_of_look (look, colour);

  const CubeColourModel unordered = learn (samples, colours, FALSE);
  const CubeCosts costs = cube_colour_model_costs (&unordered, samples);
  CubeColourModel model = unordered;
  do {
    float total = 0;

    for (int face = 0; face < CUBE_N_FACES; face++)
      total += costs.of[cube_face_centre (face)][order[face]];
    for (int face = 0; face < CUBE_N_FACES && total < least; face++)
      memcpy (model.cluster[face], unordered.cluster[order[face]], sizeof model.cluster[face]);
    least = MIN (least, total);
  } while (cube_next_order (order));
  return model;
}

static float
whiteness (const CubeSample *sample)
{
  return fminf (fminf (sample->channel[0], sample->channel[1]), sample->channel[2]);
}

CubeColourModel
cube_colour_model_from_faces (const CubeSample samples[CUBE_N_STICKERS])
{
  CubeSample clearest[CUBE_N_FACES];
  guint8 photo_of[CUBE_N_STICKERS];

  for (int i = 0; i < CUBE_N_STICKERS; i++) {
    photo_of[i] = i / CUBE_FACE_STICKERS;
    if (i % CUBE_FACE_STICKERS == 0 || whiteness (&samples[i]) < whiteness (&clearest[photo_of[i]]))
      clearest[photo_of[i]] = samples[i];
  }

  CubeColourModel model = first_model (clearest);
  model.shading = 2 * LEAST_SHADING;
  model.noise = 2 * LEAST_NOISE;
  cube_colour_model_refit (&model, samples, photo_of);
  return model;
}

void
cube_colour_model_refit (CubeColourModel *model, const CubeSample samples[CUBE_N_STICKERS],
                         const guint8 cluster_of[CUBE_N_STICKERS])
{
  Shares shares = { { { 0 } } };

  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    shares.of[sample][cluster_of[sample]] = 1;
  for (int round = 0; round < REFITTING_ROUNDS; round++) {
    Comparisons comparisons;

    compare_all (model, samples, &comparisons);
    fit (model, &comparisons, shares);
  }
}
