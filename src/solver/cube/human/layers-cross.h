/* The first stage of the layer method, which needs no formula. */
#pragma once

#include "solver/cube/human/builder.h"

CubePlaceFunc cube_layers_place_cross_edge;
/* By the four cases of the course alone, which takes more moves. */
CubePlaceFunc cube_layers_place_cross_edge_as_taught;
/* Turns the bottom to where the most of its edges are finished, which may be where it is. */
void cube_layers_match_cross (CubeBuilder *builder);
