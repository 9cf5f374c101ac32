/* What an unsteady hand does to a camera's frame. The caller frees each result. */
#pragma once

#include "vision/photo.h"

/* Moved by so many pixels, and smeared over `smear` of them from side to side. */
Photo *test_hand_shake (const Photo *still, int right, int down, int smear);
/* The frame of that number of something that is held still: it trembles, and every fourth is
 * blurred. */
Photo *test_hand_hold (const Photo *still, int frame);
