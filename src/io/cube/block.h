/* A cube written over several lines. Private to io/cube. */
#pragma once

#include "io/cube/row-queue.h"

typedef enum {
  CUBE_BLOCK_NONE, /* the queue is empty, or starts with a row that stands by itself */
  CUBE_BLOCK_READ,
  CUBE_BLOCK_REFUSED, /* with `error` set */
} CubeBlockResult;

/* Drops any filler, and if a block follows, takes its rows off the queue. */
CubeBlockResult cube_block_read (CubeRowQueue *queue, CubeReading *reading, GError **error);
