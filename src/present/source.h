/* What a puzzle gives to slides: it reads a page's state, and draws its figures at any step. */
#pragma once

#include "io/key-reader.h"
#include "paint/figure.h"
#include "solver/watch.h"

typedef struct {
  const char *id;    /* documents hold it, so it never changes */
  const char *title; /* marked with N_() */
} SlideFigureName;

typedef struct {
  guint64 saved, last; /* the state's own step, and the last that it has */
} SlideSteps;

typedef enum {
  SLIDE_REPLY_NONE,
  SLIDE_REPLY_RIGHT,
  SLIDE_REPLY_WRONG,
} SlideReply;

/* A state never changes once it is read, and any thread may use it. */
typedef struct {
  const char *page;
  const SlideFigureName *figures; /* the first is "board"; ends with a NULL id */

  /* In a worker, so it may run a solver. If it refuses a key, the state is only freed. */
  gpointer (*read) (KeyReader *keys, const SolverWatch *watch);
  GDestroyNotify free;
  SlideSteps (*get_steps) (gconstpointer state);
  /* Quick. `figure` indexes `figures`. The result may borrow from the state, and fills its room if
   * its aspect is 0. NULL if this state has no such figure. */
  Figure *(*draw) (gconstpointer state, guint figure, guint64 step);
  /* The page's own sentence. The caller frees it. */
  char *(*say) (gconstpointer state, guint64 step);

  /* The rest are optional. */

  /* Whether the step asks for a click on the board, and what a click there is worth. */
  gboolean (*asks) (gconstpointer state, guint64 step);
  SlideReply (*judge) (gconstpointer state, guint64 step, double width, double height,
                       PaintPoint at);
  /* The figure that the page shows beside its board; 0 for none. */
  guint (*get_companion) (gconstpointer state);
  /* The page's keys that start so are no part of the picture, and a new slide leaves them out. */
  const char *unshown_keys;
} SlideSource;

extern const SlideSource tromino_slide_source, sudoku_slide_source, cube_slide_source;
