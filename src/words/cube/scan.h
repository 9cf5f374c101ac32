/* What there is to say about a cube read from photos. The caller frees each result. */
#pragma once

#include "solver/cube/entry/scan.h"

/* Why the photos give no cube; NULL when the verdict is CUBE_SCAN_READ. */
char *cube_scan_refusal_words (const CubeScan *scan);
/* That photos were reordered or turned; NULL if they were taken as they came. */
char *cube_scan_layout_words (const CubeScan *scan);
/* The doubtful stickers, as "U3" and so on; NULL if there are none. */
char *cube_scan_doubt_words (const CubeScan *scan);
/* What a person who sees the colours should do before using them. */
char *cube_scan_review_words (const CubeScan *scan);
