/* The solvers as jobs for a worker, and what comes back from them. */
#pragma once

#include "model/tri-worker.h"
#include "solver/cube/method.h"

typedef struct {
  CubeMethodId method;
  CubeStickers cube;
  CubeColour cross_colour;
} CubeSearchRequest;

typedef struct {
  guint lesson;
  CubeStickers cube;
} CubeLessonRequest;

/* Any of the parts may be missing. */
typedef struct {
  CubeSolution *solution;
  gboolean has_frontiers;
  CubeFrontiers frontiers;
  CubeProof proof; /* all zero for none */
  char *remark;    /* why the search is slower than it could be */
  char *refusal;   /* why there is no solution */
} CubeSearchNews;

void cube_search_news_free (gpointer news);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CubeSearchNews, cube_search_news_free)

/* Takes a CubeSearchRequest. Posts CubeSearchNews of each shorter answer and as the frontiers
 * or the proof grow, and returns the last. */
gpointer cube_job_solve (TriJob *job, gpointer request);
/* Takes nothing. Returns NULL, or a sentence on why it failed. */
gpointer cube_job_build_large_table (TriJob *job, gpointer unused);
/* Takes a CubeLessonRequest, and returns the CubeSolution of that lesson's stage. */
gpointer cube_job_plan_lesson (TriJob *job, gpointer request);
/* Takes a CubeStickers, and returns its CubeRepairs. */
gpointer cube_job_find_repairs (TriJob *job, gpointer cube);
