#include "io/sudoku/digit-network.h"

#include "io/digit-resources.h"

static gpointer
load (gpointer unused)
{
  g_autoptr (GBytes) weights =
    g_resource_lookup_data (digits_get_resource (), "/app/triptych/Triptych/sudoku-digits.weights",
                            G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return digit_network_new (weights);
}

const DigitNetwork *
sudoku_digit_network (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}
