/* All that the person has done on the Cube page. */
#pragma once

#include "model/cube/draft.h"
#include "solver/cube/solution.h"

typedef enum {
  CUBE_MODE_PAINT,
  CUBE_MODE_TURN,
  CUBE_MODE_FOLLOW, /* only with a solution */
} CubeMode;

/* How a solution carries on from a lost place. */
typedef enum {
  CUBE_NOT_RESUMED,
  CUBE_RESUMED_IN_PLACE,    /* no turn went wrong */
  CUBE_RESUMED_TAKING_BACK, /* its first moves undo the slip */
  CUBE_RESUMED_AFRESH,      /* that would have been too long */
} CubeResumption;

typedef struct {
  CubeDraft draft; /* with a solution, the cube before its first move */
  int cursor;
  CubeMode mode;
  CubeMethodId method;
  CubeSolution *solution; /* owned; NULL for none, and never without moves */
  guint position;         /* how many of its moves have been made */

  gboolean has_goal; /* the cube is entered again on the way to `goal`; never with a solution */
  CubeStickers goal;

  guint lesson;            /* the one that this cube is for, or 0 */
  CubeStickers plan_start; /* with a lesson: the cube from which the hints are planned */
  guint plan_position;     /* how far along that plan the learner last was */

  /* Neither undo nor a document keeps these. */
  gboolean started; /* a way in was chosen, though the cube may be blank */
  CubeColour brush;
  gboolean pausing; /* the hold or a checkpoint is shown ahead of the next move */
  CubeResumption resumed;
  guint
    checked_faces; /* one bit a face: those shown so far on the way back through a faulty entry */
  int previewed;   /* the repair that is shown in the cube's place, or -1 */
} CubeState;

CubeState cube_state_initial (void);
void cube_state_clear (CubeState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CubeState, cube_state_clear)

/* The cube as it stands now. */
CubeStickers cube_state_cube (const CubeState *state);
/* Whether the pause is for looking at a finished stage, and not for taking hold of the cube. */
gboolean cube_state_is_at_checkpoint (const CubeState *state);
/* Whether the solution that is followed is a lesson's example, and so not the person's own cube. */
gboolean cube_state_shows_example (const CubeState *state);
/* Whether it is instead the moves that set up a real cube for practice. */
gboolean cube_state_sets_up_practice (const CubeState *state);
