/* The ways to solve a cube, behind one table. Each takes a legal cube, in any colours and
 * held any way, and may run on any thread. */
#pragma once

#include "solver/cube/solution.h"
#include "solver/watch.h"

typedef enum {
  CUBE_RESULT_SOLVED,
  CUBE_RESULT_TOO_FAR, /* beyond the method's reach, or the move or time limit */
  CUBE_RESULT_CANCELLED,
} CubeResult;

enum {
  CUBE_MAX_MOVES_SECONDS = 20, /* the time limit when only max_moves is given */
  CUBE_BIDIRECTIONAL_REACH = 12,
  CUBE_FRONTIER_DEPTH = CUBE_BIDIRECTIONAL_REACH / 2,
};

typedef struct {
  int depth;                               /* the last distance that has a count */
  guint64 states[CUBE_FRONTIER_DEPTH + 1]; /* found so far at each distance */
} CubeFrontier;

typedef struct {
  CubeFrontier forward;  /* from the cube */
  CubeFrontier backward; /* from solved */
  guint64 one_sided;     /* about what a search from one end would hold, to look as far */
} CubeFrontiers;

/* How far the search for a shortest solution has come. */
typedef struct {
  guint at_least;
  guint best_length;
  double seconds_left; /* if no shorter answer turns up; 0 while unknown */
  gboolean has_large_table;
} CubeProof;

typedef struct CubePruningTable CubePruningTable;

/* All zero asks for a fixed, small amount of work, so that the answer repeats. The callbacks run
 * on the solver's thread, and what they are given lasts only for the call. */
typedef struct {
  guint max_moves;   /* the first answer this short will do, and no longer one; 0 for any */
  double time_limit; /* seconds of searching; without max_moves, two-phase improves so long */
  /* Only the moves are wanted. With a limit, two-phase then also searches from the far end, which
   * is faster but gives answers that do not fall into its two phases. */
  gboolean moves_only;
  /* The colour of the first cross in layers and cfop: white, unless this says otherwise. On a cube
   * that has no white, CUBE_COLOUR_UNPAINTED takes whichever is on the bottom. */
  CubeColour cross_colour;
  const SolverWatch *watch;
  void (*on_better) (const CubeSolution *solution, gpointer data);      /* two-phase, optimal */
  void (*on_frontiers) (const CubeFrontiers *frontiers, gpointer data); /* bidirectional */
  void (*on_proof) (const CubeProof *proof, gpointer data);             /* optimal */
  /* Optimal calls this once, if the cube is hard. The table must outlast the search; NULL is none.
   */
  const CubePruningTable *(*get_large_table) (gpointer data);
  guint n_threads; /* optimal; 0 for all cores */
  gpointer data;
} CubeSolveOptions;

/* How long a search may take, or 0 if the clock has no say. */
double cube_solve_options_get_seconds (const CubeSolveOptions *options);

typedef struct {
  CubeResult result;
  CubeSolution *solution; /* owned; NULL unless solved */
  guint at_least;         /* when too far: it is proved that no solution has fewer moves */
  guint best_length;      /* when too far: the length of an answer that was too long, or 0 */
  guint64 positions;
  double seconds;
} CubeOutcome;

void cube_outcome_clear (CubeOutcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CubeOutcome, cube_outcome_clear)

/* Sets the result and the solution, with its positions; cube_solve() does the rest. */
typedef CubeOutcome CubeSolveFunc (const CubeStickers *cube, const CubeSolveOptions *options);

typedef struct {
  CubeMethodId method;
  const char *id; /* "two-phase": never translated, and safe to store */
  CubeSolveFunc *solve;
  const CubeStage *stages;
  guint n_stages;
  gboolean is_human;      /* starts from a cross of one colour */
  gboolean improves;      /* finds shorter answers for as long as it is given */
  gboolean is_exhaustive; /* can take long, and all cores or most of the memory that we allow */
} CubeMethod;

const CubeMethod *cube_method_get (CubeMethodId method);
/* From the most human to the most searching, for n below CUBE_N_METHODS. */
const CubeMethod *cube_method_nth (int n);
gboolean cube_method_from_id (const char *id, CubeMethodId *method);

/* Runs the method, times it and holds it to max_moves. options may be NULL. */
CubeOutcome cube_solve (CubeMethodId method, const CubeStickers *cube,
                        const CubeSolveOptions *options);
