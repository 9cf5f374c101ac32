/* Why a step of `layers` or `cfop` is made. With the stickers before the step and the piece that
 * it is about, a reason is all that is needed to say the step in words. */
#pragma once

#include <glib.h>

typedef enum {
  CUBE_FORMULAS_LAYERS,
  CUBE_FORMULAS_F2L,
  CUBE_FORMULAS_OLL,
  CUBE_FORMULAS_PLL,
} CubeFormulaSet;

/* A sequence that people learn by heart. All formulas are static; see human/formula.h. */
typedef struct {
  CubeFormulaSet set;
  guint number;      /* within its set, from 1 */
  const char *id;    /* stable: "sune", "f2l-4", "oll-27", "pll-Ua" */
  const char *moves; /* "R U R' U'" */
} CubeFormula;

typedef enum {
  CUBE_REASON_NONE, /* a step of a searching method: its stage says it all */
  CUBE_REASON_HOLD, /* the whole cube is turned to bring the first colour to the bottom */

  CUBE_REASON_CROSS_MATCH,   /* the bottom is turned, which puts more of its edges in place */
  CUBE_REASON_CROSS_FREE,    /* an edge is moved out of a wrong place in the bottom layer */
  CUBE_REASON_CROSS_LIFT,    /* from the middle layer to the top */
  CUBE_REASON_CROSS_LINE_UP, /* the top is turned to bring it over or beside its centre */
  CUBE_REASON_CROSS_TIP_IN,  /* from the top, where it lies flipped */
  CUBE_REASON_CROSS_LOWER,   /* one turn of its own side takes it home */
  CUBE_REASON_CROSS_FIND,    /* in the course: it is brought to where its case expects it */
  CUBE_REASON_CROSS_CASE,    /* in the course: the moves of that case */

  CUBE_REASON_CORNER_FIND,    /* the wrong slot that holds a corner is brought to the front */
  CUBE_REASON_CORNER_LIFT,    /* the corner is lifted out of it */
  CUBE_REASON_CORNER_LINE_UP, /* its own slot is brought to the front, with the corner above */
  CUBE_REASON_CORNER_INSERT,
  CUBE_REASON_CORNER_TWIST, /* it is in its own slot, but twisted */

  CUBE_REASON_EDGE_FIND,
  CUBE_REASON_EDGE_LIFT,
  CUBE_REASON_EDGE_LINE_UP,
  CUBE_REASON_EDGE_INSERT,

  /* In the last layer the pattern is read from the stickers. Each stage has a step that turns
   * the cube to where the formula expects the pattern, and the formula itself. */
  CUBE_REASON_TOP_CROSS_HOLD,
  CUBE_REASON_TOP_CROSS,
  CUBE_REASON_TOP_FACE_HOLD,
  CUBE_REASON_TOP_FACE,
  CUBE_REASON_TOP_CORNERS_HOLD,
  CUBE_REASON_TOP_CORNERS,
  CUBE_REASON_TOP_EDGES_HOLD,
  CUBE_REASON_TOP_EDGES,
  CUBE_REASON_TOP_LINE_UP, /* the top is turned until it matches the centres */

  CUBE_REASON_WHOLE_CROSS,
  CUBE_REASON_PAIR_LIFT,    /* a piece of the pair is lifted out of another slot */
  CUBE_REASON_PAIR_LINE_UP, /* the pair's slot is brought to the front right */
  CUBE_REASON_PAIR_INSERT,
  CUBE_REASON_CASE_LINE_UP, /* the top is turned to where the next formula expects its case */
  CUBE_REASON_OLL,
  CUBE_REASON_PLL,

  CUBE_REASON_TAKE_BACK, /* in any method: a slip is undone, and the step that it broke finished */

  CUBE_N_REASONS
} CubeReasonKind;

/* All zeroes is CUBE_REASON_NONE. */
typedef struct {
  CubeReasonKind kind;
  const CubeFormula *formula; /* what the step performs, whole; NULL if it is no formula */
  guint8 round, rounds;       /* "2 of 3" where a formula is repeated; otherwise 0 */
} CubeReason;

/* A stable form for documents, one word: "corner-insert:right-hand:2/3". The caller frees it. */
char *cube_reason_to_text (const CubeReason *reason);
/* FALSE if the text is no such form. */
gboolean cube_reason_from_text (const char *text, CubeReason *reason);
