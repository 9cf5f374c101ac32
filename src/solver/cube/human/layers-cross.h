/* The first stage of the layer method, which needs no formula. */
#pragma once

#include "solver/cube/human/hand.h"

CubePlaceFunc cube_layers_place_cross_edge;
