/* The trained network, which is built into the program. */
#pragma once

#include "vision/sudoku/network.h"

/* Made on first use, in any thread, and never freed. */
const DigitNetwork *sudoku_digit_network (void);
