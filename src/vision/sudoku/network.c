/* Three 3×3 convolutions, each followed by 2×2 pooling, then two full layers. Values are stored by
 * row, column and channel. */
#include "vision/sudoku/network.h"

#include <math.h>

enum {
  LANES = 16, /* outputs that are summed together; every layer has a multiple of it */
  MOST_INPUTS = 3 * 3 * 64,
  MOST_CHANNELS = 96,
  MOST_VALUES = 14 * 14 * 16,
  N_CONVOLUTIONS = 3,
  N_LAYERS = 5,
  WRITTEN = 10, /* the outputs after those for the digits */
  TURNED = 11,
};

typedef struct {
  int inputs, outputs;
} Shape;

static const Shape shapes[N_LAYERS] = {
  { 3 * 3 * 1, 16 }, { 3 * 3 * 16, 32 }, { 3 * 3 * 32, 64 }, { 3 * 3 * 64, 96 }, { 96, 16 },
};

struct DigitNetwork {
  const float *layer[N_LAYERS]; /* a row of weights for each input, then a row of biases */
  float values[];
};

DigitNetwork *
digit_network_new (GBytes *weights)
{
  gsize size, start[N_LAYERS + 1] = { 0 };
  const guint8 *bytes = g_bytes_get_data (weights, &size);

  for (int i = 0; i < N_LAYERS; i++)
    start[i + 1] = start[i] + (gsize) (shapes[i].inputs + 1) * shapes[i].outputs;
  g_return_val_if_fail (size == start[N_LAYERS] * sizeof (float), NULL);

  DigitNetwork *network = g_malloc (sizeof (DigitNetwork) + size);
  for (gsize i = 0; i < start[N_LAYERS]; i++) {
    guint32 bits;

    memcpy (&bits, bytes + i * sizeof bits, sizeof bits);
    bits = GUINT32_FROM_LE (bits);
    memcpy (&network->values[i], &bits, sizeof bits);
  }
  for (int i = 0; i < N_LAYERS; i++)
    network->layer[i] = network->values + start[i];
  return network;
}

/* Raises each output to its weighted sum, if that is more. Outputs that start at 0 are thereby
 * rectified, and pooled over several calls. */
static void
raise_outputs (const DigitNetwork *network, int layer, const float *inputs, float *outputs)
{
  const Shape shape = shapes[layer];
  int active[MOST_INPUTS], n_active = 0;

  /* Most inputs are 0, and cost nothing. */
  for (int i = 0; i < shape.inputs; i++) {
    active[n_active] = i;
    n_active += inputs[i] != 0;
  }
  for (int first = 0; first < shape.outputs; first += LANES) {
    const float *weights = network->layer[layer] + first;
    float sum[LANES];

    memcpy (sum, weights + shape.inputs * shape.outputs, sizeof sum);
    for (int i = 0; i < n_active; i++) {
      const float input = inputs[active[i]], *row = weights + active[i] * shape.outputs;

#pragma GCC unroll 16
      for (int lane = 0; lane < LANES; lane++)
        sum[lane] += input * row[lane];
    }
    for (int lane = 0; lane < LANES; lane++)
      outputs[first + lane] = MAX (outputs[first + lane], sum[lane]);
  }
}

static void
convolve_and_pool (const DigitNetwork *network, int layer, int side, const float *from, float *to)
{
  const int channels = shapes[layer].inputs / 9, half = side / 2;

  for (int y = 0; y < 2 * half; y++)
    for (int x = 0; x < 2 * half; x++) {
      const int left = MAX (x - 1, 0), right = MIN (x + 1, side - 1);
      float patch[MOST_INPUTS];

      memset (patch, 0, shapes[layer].inputs * sizeof (float));
      for (int row = MAX (y - 1, 0); row <= MIN (y + 1, side - 1); row++)
        memcpy (patch + (3 * (row - y + 1) + left - x + 1) * channels,
                from + (row * side + left) * channels,
                (right - left + 1) * channels * sizeof (float));
      raise_outputs (network, layer, patch, to + (y / 2 * half + x / 2) * shapes[layer].outputs);
    }
}

DigitGuess
digit_network_read (const DigitNetwork *network, const DigitImage *image)
{
  float maps[N_CONVOLUTIONS][MOST_VALUES] = { { 0 } }, hidden[MOST_CHANNELS] = { 0 }, scores[LANES];
  const float *values = (const float *) image->ink;
  float most = -INFINITY, total = 0;

  for (int layer = 0; layer < N_CONVOLUTIONS; layer++) {
    convolve_and_pool (network, layer, DIGIT_SIDE >> layer, values, maps[layer]);
    values = maps[layer];
  }
  raise_outputs (network, N_CONVOLUTIONS, values, hidden);
  for (int i = 0; i < LANES; i++)
    scores[i] = -INFINITY;
  raise_outputs (network, N_CONVOLUTIONS + 1, hidden, scores);

  DigitGuess guess = { .written = scores[WRITTEN], .turned = scores[TURNED] };
  for (int digit = 0; digit <= SUDOKU_SIZE; digit++)
    most = MAX (most, scores[digit]);
  for (int digit = 0; digit <= SUDOKU_SIZE; digit++)
    total += expf (scores[digit] - most);
  for (int digit = 0; digit <= SUDOKU_SIZE; digit++)
    guess.chance[digit] = expf (scores[digit] - most) / total;
  return guess;
}

int
digit_guess_best (const DigitGuess *guess)
{
  int best = 0;

  for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
    if (guess->chance[digit] > guess->chance[best])
      best = digit;
  return best;
}
