/* The steps that tile a board. A trace never changes, so any thread may read it. */
#pragma once

#include "solver/tromino/call.h"
#include "solver/tromino/rectangle.h"

typedef enum {
  TROMINO_PHASE_DIVIDE,
  TROMINO_PHASE_FIND,
  TROMINO_PHASE_PLACE,
  TROMINO_PHASE_RECURSE,
  TROMINO_PHASE_WHOLE, /* all four in one step */
} TrominoPhase;

/* How much one step does. */
typedef enum {
  TROMINO_GRAIN_TILE,
  TROMINO_GRAIN_LINE,     /* one phase of a tile */
  TROMINO_GRAIN_QUESTION, /* a question comes before each tile */
  TROMINO_GRAIN_LEVEL,    /* all the tiles of a depth, which makes the schedule level by level */
} TrominoGrain;

typedef enum {
  TROMINO_ASK_NOTHING,
  TROMINO_ASK_TILE,     /* where it goes */
  TROMINO_ASK_QUADRANT, /* which one has the hole */
  TROMINO_ASK_CALL,     /* which comes next; the rest of the moment is the step before */
} TrominoQuestion;

typedef struct {
  TrominoBoard board;
  int order; /* -1 for a rectangle that is cut into strips */
  TrominoSchedule schedule;
  TrominoGrain grain;
  TrominoObstacle obstacle;
  TrominoPlan *plan; /* NULL unless the board is a rectangle with a tiling */
  guint64 n_tiles;
  guint64 length;
} TrominoTrace;

/* The state after `position` steps. */
typedef struct {
  guint64 turn;   /* the number of the tile that the step works on; 0 before the first step */
  guint64 placed; /* how many tiles lie on the board */
  gboolean finished;
  /* The rest holds once there is a turn. */
  TrominoPhase phase;
  TrominoTile tile;
  TrominoQuestion question;
  TrominoCall call;          /* on a 2^k board */
  const TrominoPiece *piece; /* on a rectangle; the trace owns it */
} TrominoMoment;

/* Neighbours in the recursion tree. A rectangle's pieces only come before and after each other. */
typedef enum {
  TROMINO_TO_CALLER,
  TROMINO_TO_FIRST_CHILD,
  TROMINO_TO_PREVIOUS,
  TROMINO_TO_NEXT,
} TrominoRelative;

/* A rectangle has one schedule and one grain, whatever is asked for. */
TrominoTrace *tromino_trace_new (TrominoBoard board, TrominoSchedule schedule, TrominoGrain grain);
TrominoTrace *tromino_trace_ref (TrominoTrace *trace);
void tromino_trace_unref (TrominoTrace *trace);

TrominoMoment tromino_trace_moment (const TrominoTrace *trace, guint64 position);
/* The position at which the tile of that turn is placed; 0 for turn 0. */
guint64 tromino_trace_position_of_turn (const TrominoTrace *trace, guint64 turn);
/* When the cell is covered, which is the number on its tile; 0 if it never is. */
guint64 tromino_trace_turn_at (const TrominoTrace *trace, TrominoCell cell);
/* Whether the cell answers the question at that position. */
gboolean tromino_trace_is_answer (const TrominoTrace *trace, guint64 position, TrominoCell cell);

/* Where the current call has returned; from there, where the next call has. Level by level it is
 * the end of the level, and on a rectangle that of the piece. */
guint64 tromino_trace_step_over (const TrominoTrace *trace, guint64 position);
/* Where the call that made the current one has returned. Without a stack, the end. */
guint64 tromino_trace_step_out (const TrominoTrace *trace, guint64 position);
/* The turn of a neighbour of the current call or piece; 0 if it has none. */
guint64 tromino_trace_relative (const TrominoTrace *trace, guint64 position,
                                TrominoRelative relative);

/* On a 2^k board: the tiles placed so far by the calls of one depth. */
guint64 tromino_trace_placed_at_depth (const TrominoTrace *trace, const TrominoMoment *moment,
                                       int depth);
/* On a 2^k board: the calls made so far, those on single cells included. */
guint64 tromino_trace_calls_made (const TrominoTrace *trace, const TrominoMoment *moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoTrace, tromino_trace_unref)
