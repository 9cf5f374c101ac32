#include "solver/cube/entry/scan.h"

#include <math.h>
#include <string.h>

#include "solver/cube/entry/check.h"
#include "solver/cube/entry/naming.h"
#include "solver/cube/entry/place.h"

/* Costs are in natural logarithms: a reading that costs 5 more is 150 times less likely. */
static const float MISASSEMBLY = 9, SOLVED = 15;
static const float CLOSE_READING = 6, CLOSE_LAYOUT = 1.9F, WARY_LAYOUT = 7.5F;
static const float FORCED = 1.5F, BADLY_FORCED = 5;
static const float HOPELESS = 30; /* more than learning again wins back */
static const float OVERRULED = 200;
static const double STRANGE_DEVIATION = 5;

enum {
  MOST_ROUNDS = 4,
  MANY_BADLY_FORCED = 3,
  MOST_BADLY_FORCED = 6,
  MANY_DOUBTFUL = 17,
  MOST_DOUBTFUL = 36,
};

typedef struct {
  CubeLayout layout;
  CubeStickers faces; /* each sticker as the face that it belongs to */
  float cost;
} Reading;

typedef struct {
  const CubeScanInput *input;
  CubeColourModel model;
  gboolean named;
  CubeColour colour_of[CUBE_N_FACES]; /* by cluster */
  CubeCosts costs;                    /* by sample and cluster; the least in each row is 0 */
  float least_costs;                  /* the sum of what was taken from the rows to that end */
  gboolean may_be_solved;
  Reading readings[CUBE_N_LAYOUTS_KEPT + 1];
  int n_readings;
  Reading best;
  guint8 cluster_of[CUBE_N_STICKERS]; /* by sample, in the best reading */
} Scanner;

static gboolean
is_corrected (const Scanner *scanner, int sample)
{
  return (scanner->input->corrected & CUBE_STICKER_BIT (sample)) != 0;
}

static void
weigh_samples (Scanner *scanner)
{
  scanner->costs = cube_colour_model_costs (&scanner->model, scanner->input->sample);
  scanner->least_costs = 0;
  for (int sample = 0; sample < CUBE_N_STICKERS; sample++) {
    float *row = scanner->costs.of[sample], least = INFINITY;

    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++) {
      if (scanner->named && is_corrected (scanner, sample))
        row[cluster] =
          scanner->colour_of[cluster] == scanner->input->correction[sample] ? 0 : OVERRULED;
      least = MIN (least, row[cluster]);
    }
    for (int cluster = 0; cluster < CUBE_N_FACES; cluster++)
      row[cluster] -= least;
    scanner->least_costs += least;
  }
}

static Reading
read_as (const CubeLayout *layout, const CubeCosts *costs)
{
  CubePieces pieces;
  const float cost = cube_nearest (costs, MISASSEMBLY, &pieces);

  return (Reading){ *layout, cube_pieces_to_stickers (&pieces, NULL), cost + layout->surprise };
}

/* Each photo as one colour. Far more cubes are solved than are in any other one state. */
static Reading
read_as_solved (const Scanner *scanner)
{
  Reading reading = { { .photo = { 0, 1, 2, 3, 4, 5 } },
                      cube_stickers_solved (),
                      scanner->may_be_solved ? -SOLVED : 0 };

  for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
    if (!cube_sticker_is_centre (sample))
      reading.cost += scanner->costs.of[sample][sample / CUBE_FACE_STICKERS];
  return reading;
}

/* Returns whether any sample has changed its cluster. */
static gboolean
read_best (Scanner *scanner)
{
  CubeLayout layouts[CUBE_N_LAYOUTS_KEPT];
  gboolean changed = FALSE;

  weigh_samples (scanner);
  cube_layouts_find (&scanner->costs, layouts);
  scanner->best = scanner->readings[0] = read_as_solved (scanner);
  scanner->n_readings = 1;
  for (int i = 0; i < CUBE_N_LAYOUTS_KEPT && layouts[i].bound < scanner->best.cost + WARY_LAYOUT;
       i++) {
    const CubeCosts costs = cube_layout_costs (&layouts[i], &scanner->costs);
    const Reading reading = read_as (&layouts[i], &costs);

    scanner->readings[scanner->n_readings++] = reading;
    if (reading.cost < scanner->best.cost)
      scanner->best = reading;
  }

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
    const int sample = cube_layout_sample (&scanner->best.layout, sticker);
    const guint8 cluster = scanner->best.layout.photo[scanner->best.faces.colour[sticker]];

    changed = changed || scanner->cluster_of[sample] != cluster;
    scanner->cluster_of[sample] = cluster;
  }
  return changed;
}

static CubeStickerSet
differences (const Reading *a, const Reading *b)
{
  CubeStickerSet set = 0;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (a->layout.photo[a->faces.colour[sticker]] != b->layout.photo[b->faces.colour[sticker]])
      set |= CUBE_STICKER_BIT (sticker);
  return set;
}

/* The stickers on which a layout that is nearly as good disagrees. Photos that fit as they came are
 * trusted more, and so is the order: a symmetric pattern fits in many, and any serves to solve it.
 */
static CubeStickerSet
find_ambiguous (const Scanner *scanner, float slack)
{
  const Reading *best = &scanner->best;
  CubeStickerSet ambiguous = 0;

  for (int i = 0; i < scanner->n_readings; i++) {
    const Reading *rival = &scanner->readings[i];
    const gboolean wary = best->layout.surprise > 0 &&
                          memcmp (rival->layout.photo, best->layout.photo, CUBE_N_FACES) == 0;

    if (rival->cost < best->cost + slack + (wary ? WARY_LAYOUT : CLOSE_LAYOUT))
      ambiguous |= differences (rival, best);
  }
  return ambiguous;
}

/* The stickers on which a reading of the same layout that is nearly as good disagrees. A strange
 * sample, such as a finger, speaks for neither. Those of readings within `slack` more are stored
 * in `less_close`. */
static CubeStickerSet
find_contested (const Scanner *scanner, CubeStickerSet strange, float slack,
                CubeStickerSet *less_close)
{
  const float margin = CLOSE_READING + slack;
  const Reading *best = &scanner->best;
  CubeCosts costs = cube_layout_costs (&best->layout, &scanner->costs);
  CubeStickerSet contested = 0;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    for (int face = 0; face < CUBE_N_FACES && (strange & CUBE_STICKER_BIT (sticker)); face++)
      costs.of[sticker][face] = costs.of[sticker][best->faces.colour[sticker]];

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
    CubeCosts without = costs;
    float next_best = INFINITY;

    without.of[sticker][best->faces.colour[sticker]] = INFINITY;
    for (int face = 0; face < CUBE_N_FACES; face++)
      next_best = MIN (next_best, without.of[sticker][face]);
    if (cube_sticker_is_centre (sticker) || (contested & CUBE_STICKER_BIT (sticker)) ||
        next_best + best->layout.surprise >= best->cost + margin)
      continue;

    const Reading other = read_as (&best->layout, &without);
    if (other.cost < best->cost + CLOSE_READING)
      contested |= differences (&other, best);
    else if (other.cost < best->cost + margin)
      *less_close |= differences (&other, best);
  }
  return contested;
}

/* How far apart two photos' samples are at worst, once exposure is allowed for. */
static double
photo_distance (const CubeSample *samples, int a, int b, int quarters)
{
  double worst = 0;

  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
    const float *first = samples[a * CUBE_FACE_STICKERS + cell].channel;
    const float *second =
      samples[cube_sticker_turned (b * CUBE_FACE_STICKERS + cell, quarters)].channel;
    const double first_sum = first[0] + first[1] + first[2] + 1;
    const double second_sum = second[0] + second[1] + second[2] + 1;

    for (int c = 0; c < 3; c++)
      worst = MAX (worst, fabs (first[c] / first_sum - second[c] / second_sum));
  }
  return worst;
}

/* Returns how many pairs of photos look the same, and stores the most alike. */
static int
count_repeats (const CubeSample *samples, int repeated[2])
{
  const double alike = 0.07;
  double least = alike;
  int count = 0;

  for (int a = 0; a < CUBE_N_FACES; a++)
    for (int b = a + 1; b < CUBE_N_FACES; b++) {
      double distance = INFINITY;

      for (int quarters = 0; quarters < 4; quarters++)
        distance = fmin (distance, photo_distance (samples, a, b, quarters));
      count += distance < alike;
      if (distance < least) {
        least = distance;
        repeated[0] = a;
        repeated[1] = b;
      }
    }
  return count;
}

/* Mirrored photos fit together perfectly, as another cube. Only its centres give it away. */
static gboolean
has_mirrored_scheme (CubeStickers cube)
{
  const CubeColour right = cube.colour[cube_face_centre (CUBE_FACE_R)];

  cube.colour[cube_face_centre (CUBE_FACE_R)] = cube.colour[cube_face_centre (CUBE_FACE_L)];
  cube.colour[cube_face_centre (CUBE_FACE_L)] = right;
  return cube_has_usual_scheme (&cube);
}

/* Where the best reading and the samples disagree. */
typedef struct {
  CubeStickerSet forced, badly_forced; /* nearer to another colour */
  CubeStickerSet strange;              /* unlike its own */
  CubeStickerSet settled;              /* by a person */
  float strain;
} Misfit;

static Misfit
measure_misfit (const Scanner *scanner)
{
  Misfit misfit = { 0 };

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
    const int sample = cube_layout_sample (&scanner->best.layout, sticker);
    const int cluster = scanner->cluster_of[sample];
    const float strain = scanner->costs.of[sample][cluster];
    const CubeStickerSet bit = CUBE_STICKER_BIT (sticker);

    misfit.strain += strain;
    misfit.forced |= strain > FORCED ? bit : 0;
    misfit.badly_forced |= strain > BADLY_FORCED ? bit : 0;
    if (is_corrected (scanner, sample))
      misfit.settled |= strain == 0 ? bit : 0;
    else if (cube_colour_model_deviation (&scanner->model, scanner->input->sample, sample,
                                          cluster) > STRANGE_DEVIATION)
      misfit.strange |= bit;
  }
  return misfit;
}

/* A face with a row's worth of odd stickers may have a grid that slipped, which moves the rest too.
 */
static CubeStickerSet
find_slipped (CubeStickerSet odd)
{
  CubeStickerSet slipped = 0;

  for (int first = 0; first < CUBE_N_STICKERS; first += CUBE_FACE_STICKERS) {
    const CubeStickerSet face =
      CUBE_STICKER_BIT (first + CUBE_FACE_STICKERS) - CUBE_STICKER_BIT (first);

    if (__builtin_popcountll (odd & face) >= 3)
      slipped |= face;
  }
  return slipped;
}

static CubeScan
report (const Scanner *scanner)
{
  const CubeLayout *layout = &scanner->best.layout;
  const Misfit misfit = measure_misfit (scanner);
  const CubeStickerSet odd = misfit.forced | misfit.strange, settled = misfit.settled;
  const int badly_forced = __builtin_popcountll (misfit.badly_forced);
  /* The worse the best reading fits, the less its lead over the others means. */
  const float slack = MIN (misfit.strain / 2, CLOSE_READING);
  CubeStickerSet less_close = 0;
  CubeScan scan = { .verdict = CUBE_SCAN_READ,
                    .doubtful = find_contested (scanner, misfit.strange, slack, &less_close) };

  /* The other 53 stickers settle one that is a little odd. */
  if ((scan.doubtful | less_close) != 0 || badly_forced > 0 || __builtin_popcountll (odd) > 1)
    scan.doubtful |= odd;
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
    const int sample = cube_layout_sample (layout, sticker);

    scan.sticker_of[sample] = sticker;
    scan.stickers.colour[sticker] = scanner->colour_of[scanner->cluster_of[sample]];
  }
  for (int face = 0; face < CUBE_N_FACES; face++) {
    scan.reordered = scan.reordered || layout->photo[face] != face;
    scan.turned |= (layout->quarters[face] != 0) << layout->photo[face];
  }
  scan.mirrored = has_mirrored_scheme (scan.stickers);

  const int n_doubtful = __builtin_popcountll (scan.doubtful & ~settled);
  if (n_doubtful > 2 && count_repeats (scanner->input->sample, scan.repeated) > 0)
    scan.verdict = CUBE_SCAN_REPEATED_FACE;
  else if (badly_forced > MOST_BADLY_FORCED || n_doubtful > MOST_DOUBTFUL)
    scan.verdict = CUBE_SCAN_NO_FIT;

  scan.doubtful =
    (scan.doubtful | find_ambiguous (scanner, slack) | find_slipped (odd & ~settled)) & ~settled;
  if (scan.verdict == CUBE_SCAN_READ &&
      (badly_forced > MANY_BADLY_FORCED || __builtin_popcountll (scan.doubtful) > MANY_DOUBTFUL))
    scan.verdict = CUBE_SCAN_GUESSED;
  scan.doubtful |= less_close & ~settled;
  return scan;
}

/* Seats whole pieces and learns the colours from them in turn, until neither changes. */
static Scanner
settle (const CubeScanInput *input, CubeColourModel model)
{
  int repeated[2];
  /* Five faces of five plain colours leave no choice for the sixth. */
  Scanner scanner = { input, model, .may_be_solved = count_repeats (input->sample, repeated) <= 1 };

  read_best (&scanner);
  cube_clusters_name (&scanner.model, &scanner.best.layout, input, scanner.colour_of);
  scanner.named = TRUE;
  for (int round = 0; round < MOST_ROUNDS; round++) {
    cube_colour_model_refit (&scanner.model, input->sample, scanner.cluster_of);
    if (!read_best (&scanner))
      break;
  }
  return scanner;
}

/* Unlike the cost of a reading, this can be compared between models. */
static float
total_cost (const Scanner *scanner)
{
  float cost = scanner->least_costs + scanner->best.cost;

  for (int face = 0; face < CUBE_N_FACES; face++)
    cost += scanner->costs.of[cube_face_centre (face)][face];
  return cost;
}

static void
try_model (Scanner *best, CubeColourModel model)
{
  Scanner other = { best->input, model };

  /* Pieces can only add to what the samples cost by themselves. */
  weigh_samples (&other);
  if (other.least_costs > total_cost (best) + HOPELESS)
    return;
  other = settle (best->input, model);

  if (total_cost (&other) < total_cost (best))
    *best = other;
}

CubeScan
cube_scan (const CubeScanInput *input)
{
  Scanner scanner = settle (input, cube_colour_model_from_centres (input->sample));
  const CubeScan scan = report (&scanner);

  if (scan.doubtful == 0)
    return scan;
  try_model (&scanner, cube_colour_model_from_look (input->sample, input->look));
  try_model (&scanner, cube_colour_model_from_faces (input->sample));
  return report (&scanner);
}

int
cube_scan_count_doubts (const CubeScan *scan)
{
  const gboolean is_cube = scan->verdict == CUBE_SCAN_READ || scan->verdict == CUBE_SCAN_GUESSED;

  return __builtin_popcountll (scan->doubtful) + (is_cube ? 0 : CUBE_N_STICKERS);
}
