#include "model/cube/jobs.h"

#include "io/cube/large-table.h"
#include "solver/cube/entry/repair.h"
#include "solver/cube/human/course.h"
#include "words/cube/too-far.h"

/* How long two-phase goes on shortening an answer that nobody has begun to follow. */
#define IMPROVING_SECONDS 4

typedef struct {
  TriJob *job;
  CubePruningTable *large_table;
} Solving;

void
cube_search_news_free (gpointer news)
{
  CubeSearchNews *self = news;

  g_clear_pointer (&self->solution, cube_solution_free);
  g_free (self->remark);
  g_free (self->refusal);
  g_free (self);
}

static void
post_solution (const CubeSolution *solution, gpointer data)
{
  CubeSearchNews *news = g_new0 (CubeSearchNews, 1);

  news->solution = cube_solution_copy (solution);
  tri_job_post (((Solving *) data)->job, news);
}

static void
post_frontiers (const CubeFrontiers *frontiers, gpointer data)
{
  CubeSearchNews *news = g_new0 (CubeSearchNews, 1);

  news->has_frontiers = TRUE;
  news->frontiers = *frontiers;
  tri_job_post (((Solving *) data)->job, news);
}

static void
post_proof (const CubeProof *proof, gpointer data)
{
  CubeSearchNews *news = g_new0 (CubeSearchNews, 1);

  news->proof = *proof;
  tri_job_post (((Solving *) data)->job, news);
}

static const CubePruningTable *
load_large_table (gpointer data)
{
  Solving *solving = data;
  g_autoptr (GError) error = NULL;

  solving->large_table = cube_large_table_load (&error);
  if (error != NULL) {
    CubeSearchNews *news = g_new0 (CubeSearchNews, 1);

    news->remark = g_strdup (error->message);
    tri_job_post (solving->job, news);
  }
  return solving->large_table;
}

gpointer
cube_job_solve (TriJob *job, gpointer request)
{
  const CubeSearchRequest *asked = request;
  Solving solving = { job };
  const CubeSolveOptions options = {
    .time_limit = cube_method_get (asked->method)->improves ? IMPROVING_SECONDS : 0,
    .cross_colour = asked->cross_colour,
    .watch = tri_job_get_watch (job),
    .on_better = post_solution,
    .on_frontiers = post_frontiers,
    .on_proof = post_proof,
    .get_large_table = load_large_table,
    .data = &solving,
  };
  g_auto (CubeOutcome) outcome = cube_solve (asked->method, &asked->cube, &options);
  CubeSearchNews *news = g_new0 (CubeSearchNews, 1);

  cube_large_table_free (solving.large_table);
  if (outcome.result == CUBE_RESULT_TOO_FAR)
    news->refusal = cube_too_far_words (&outcome, &options);
  news->solution = g_steal_pointer (&outcome.solution);
  return news;
}

gpointer
cube_job_plan_lesson (TriJob *job, gpointer request)
{
  const CubeLessonRequest *asked = request;

  return cube_lesson_solve (asked->lesson, &asked->cube);
}

gpointer
cube_job_find_repairs (TriJob *job, gpointer cube)
{
  const CubeRepairs repairs = cube_repairs (cube);

  return g_memdup2 (&repairs, sizeof repairs);
}

gpointer
cube_job_build_large_table (TriJob *job, gpointer unused)
{
  g_autoptr (GError) error = NULL;

  return cube_large_table_build (tri_job_get_watch (job), &error) ? NULL
                                                                  : g_strdup (error->message);
}
