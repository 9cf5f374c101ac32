/* What every method returns: moves, grouped into steps that say what they are for. */
#pragma once

#include "solver/cube/human/reason.h"
#include "solver/cube/move.h"

typedef enum {
  CUBE_METHOD_TWO_PHASE,
  CUBE_METHOD_LAYERS,
  CUBE_METHOD_CFOP,
  CUBE_METHOD_THISTLETHWAITE,
  CUBE_METHOD_BIDIRECTIONAL,
  CUBE_METHOD_OPTIMAL,
} CubeMethodId;

typedef enum {
  CUBE_STAGE_CROSS,
  CUBE_STAGE_FIRST_CORNERS,
  CUBE_STAGE_MIDDLE_EDGES,
  CUBE_STAGE_TOP_CROSS,
  CUBE_STAGE_TOP_FACE,
  CUBE_STAGE_TOP_CORNERS,
  CUBE_STAGE_TOP_EDGES,
  CUBE_STAGE_F2L,
  CUBE_STAGE_OLL,
  CUBE_STAGE_PLL,
  CUBE_STAGE_PHASE_1,
  CUBE_STAGE_PHASE_2,
  CUBE_STAGE_PHASE_3,
  CUBE_STAGE_PHASE_4,
  CUBE_STAGE_FORWARD,
  CUBE_STAGE_BACKWARD,
  CUBE_STAGE_SEARCH,
} CubeStage;

enum {
  CUBE_N_METHODS = CUBE_METHOD_OPTIMAL + 1,
  CUBE_N_STAGES = CUBE_STAGE_SEARCH + 1,
};

/* The sets name places as they are before the step's first move. To follow `piece` and `matters`
 * through the step, carry them along with cube_move_apply_to_set(). `destination` is a slot
 * among the centres, so only turns of the whole cube carry it. */
typedef struct {
  CubeStage stage;
  guint first_move;
  guint n_moves;
  CubeReason reason; /* all zero where the stage says it all */
  CubeStickerSet piece;
  CubeStickerSet destination;
  CubeStickerSet matters; /* the others may be dimmed */
} CubeStep;

typedef struct {
  CubeMethodId method;
  CubeStickers start;
  GArray *moves;     /* CubeMove */
  GArray *steps;     /* CubeStep; together they cover the moves, in order, and none is empty */
  CubeAxis axis;     /* two-phase: the axis whose faces still make quarter turns in phase 2 */
  gboolean shortest; /* proved: no solution has fewer moves */
  guint64 positions; /* how many the search looked at */
  double seconds;
} CubeSolution;

CubeSolution *cube_solution_new (CubeMethodId method, const CubeStickers *start);
CubeSolution *cube_solution_copy (const CubeSolution *solution);
void cube_solution_free (CubeSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CubeSolution, cube_solution_free)

/* Appends the moves as one step and fills in its range. Without moves nothing is added. */
void cube_solution_add_step (CubeSolution *solution, CubeStep step, const CubeMove *moves,
                             guint n_moves);

const CubeMove *cube_solution_moves (const CubeSolution *solution);
const CubeStep *cube_solution_step (const CubeSolution *solution, guint index);
/* The index of the step that holds that move. */
guint cube_solution_step_of_move (const CubeSolution *solution, guint move);
/* The cube after the first n_moves. */
CubeStickers cube_solution_state (const CubeSolution *solution, guint n_moves);
/* Whether it is just moves to a person, with no stages or reasons worth telling. */
gboolean cube_solution_is_plain (const CubeSolution *solution);
/* Whether it ends at a solved cube, and not at a pattern or wherever typed moves lead. */
gboolean cube_solution_solves (const CubeSolution *solution);
/* Whether so many moves finish one stage, with another to come. */
gboolean cube_solution_ends_stage (const CubeSolution *solution, guint n_moves);
/* The moves that count, which leaves out turns of the whole cube: in all, and in one stage. */
guint cube_solution_length (const CubeSolution *solution);
guint cube_solution_stage_length (const CubeSolution *solution, CubeStage stage);
/* The caller frees the result. */
char *cube_solution_to_string (const CubeSolution *solution);

/* "cross", "phase-1": never translated, and safe to store. */
const char *cube_stage_id (CubeStage stage);
gboolean cube_stage_from_id (const char *id, CubeStage *stage);
