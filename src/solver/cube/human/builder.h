/* Builds a solution as a person would, for `layers` and `cfop`. Moves are made one at a time and
 * then closed into a step with its reason. A trial is a copy that only counts its moves, which is
 * how a method looks ahead. */
#pragma once

#include "solver/cube/human/formula.h"
#include "solver/cube/human/recognition.h"
#include "solver/cube/method.h"

typedef struct {
  CubeStickers cube;
  guint length;           /* the moves so far that count */
  CubeSolution *solution; /* NULL in a trial */
  guint64 *positions;     /* shared with all trials */
  CubeStage stage;
  CubePieceColours pieces[2]; /* what the steps are about; 0 for none */

  /* The step that is still open. */
  CubeStickers before;
  CubeMove moves[CUBE_FORMULA_MAX_MOVES];
  guint n_moves;
} CubeBuilder;

/* Turns the colour of the cross to the bottom, lets `method` do the rest, and hands over the
 * steps. A solved cube is left as it is held. */
CubeOutcome cube_builder_solve (CubeMethodId id, const CubeStickers *cube,
                                const CubeSolveOptions *options,
                                void (*method) (CubeBuilder *builder));

/* What has been built, and what the stage goes by. */
CubeStickerSet cube_stickers_that_matter (const CubeStickers *cube, CubeStage stage);

CubeBuilder cube_builder_trial (const CubeBuilder *builder);
void cube_builder_begin_stage (CubeBuilder *builder, CubeStage stage);

void cube_builder_move (CubeBuilder *builder, CubeMove move);
/* Clockwise as seen from the face; 0 turns are no move. */
void cube_builder_turn (CubeBuilder *builder, CubeFace face, int turns);
/* Turns the whole cube, keeping its bottom down, until `from` lies within `to`. */
void cube_builder_hold (CubeBuilder *builder, CubeStickerSet from, CubeStickerSet to);
/* Turns the face until `from` lies within `to`. Returns the turns, or -1 if none will do it. */
int cube_builder_carry (CubeBuilder *builder, CubeFace face, CubeStickerSet from,
                        CubeStickerSet to);
/* Turns the top until these stickers match their centres, and closes the step. */
void cube_builder_line_up_top (CubeBuilder *builder, CubeStickerSet stickers);

/* Closes the open step, unless it has no moves. */
void cube_builder_end_step (CubeBuilder *builder, CubeReasonKind kind);
/* Makes the formula so many times, as a step each. */
void cube_builder_perform (CubeBuilder *builder, CubeReasonKind kind, const CubeFormula *formula,
                           guint rounds);

/* Brings one of a stage's four goals home, or makes no move if it is there. */
typedef void CubePlaceFunc (CubeBuilder *builder, CubePieceColours piece);
/* Places the four pieces that belong in these places ("DF", …), in the order of fewest moves. */
void cube_builder_place_all (CubeBuilder *builder, const char *const homes[CUBE_N_SIDES],
                             CubePlaceFunc *place);
