/* Seeded cubes for the tests of entry, made with the independent model. */
#pragma once

#include "support/cube/model.h"

/* In the usual colours, white up and green in front. */
CubeStickers test_scrambled (GRand *random);
/* The same cube in a random colour scheme, held in a random way. */
CubeStickers test_disguised (GRand *random, CubeStickers stickers);

CubeStickers test_stickers (const char *letters);
/* Each sticker as the letter of the face whose centre has its colour. */
TestCube test_cube_by_centres (const CubeStickers *stickers);
void test_exchange_stickers (CubeStickers *stickers, int a, int b);
