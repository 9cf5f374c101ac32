/* What is wrong with a cube, and what might put it right. The caller frees each result. */
#pragma once

#include "solver/cube/entry/check.h"
#include "solver/cube/entry/repair.h"
#include "words/cube/names.h"

/* The fault, with the pieces named by their colours. NULL for CUBE_FAULT_NONE. */
char *cube_fault_words (const CubeColourNames *names, const CubeStickers *stickers,
                        const CubeCheck *check);
/* Only the first thing that is wrong. */
char *cube_first_fault_words (const CubeColourNames *names, const CubeStickers *stickers,
                              const CubeCheck *check);
/* The mistake that a repair supposes; for BY_HAND, what to do to the real cube. */
char *cube_repair_words (const CubeColourNames *names, const CubeStickers *entered,
                         const CubeRepair *repair);
/* The fault and then the likeliest repair, on one line. */
char *cube_refusal_words (const CubeColourNames *names, const CubeStickers *stickers,
                          const CubeCheck *check);
