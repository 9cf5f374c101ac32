#include "solver/tromino/challenge.h"

#define MOST_FIXED 6

/* A tile by the top left of its 2×2 block, and the corner that it leaves open. */
#define TILE(row, column, open)                                                                    \
  {                                                                                                \
    { row, column }, TROMINO_##open                                                                \
  }

typedef struct {
  TrominoBoard board;
  TrominoChallengeKind kind;
  int n_fixed;
  TrominoTile fixed[MOST_FIXED];
} Challenge;

static const Challenge challenges[TROMINO_N_CHALLENGES] = {
  { { 2, 2, { 0, 1 } } },
  { { 2, 5, { 1, 0 } } },
  { { 4, 4, { 0, 0 } } },
  { { 4, 4, { 1, 3 } } },
  { { 2, 5, { 0, 2 } }, TROMINO_CHALLENGE_IMPOSSIBLE },
  { { 4, 7, { 2, 3 } } },
  { { 5, 5, { 2, 2 } }, TROMINO_CHALLENGE_COVER, 1, { TILE (3, 3, TOP_RIGHT) } },
  { { 5, 5, { 0, 2 } }, TROMINO_CHALLENGE_DECIDE },
  { { 6, 6, { 2, 3 } }, TROMINO_CHALLENGE_IMPOSSIBLE },
  { { 8, 8, { 1, 5 } } },
  { { 4, 7, { 0, 3 } },
    TROMINO_CHALLENGE_DECIDE,
    2,
    { TILE (0, 4, BOTTOM_RIGHT), TILE (2, 4, TOP_RIGHT) } },
  { { 5, 5, { 1, 1 } }, TROMINO_CHALLENGE_IMPOSSIBLE },
  { { 5, 8, { 2, 2 } }, TROMINO_CHALLENGE_DECIDE },
  { { 7, 7, { 2, 4 } },
    TROMINO_CHALLENGE_COVER,
    2,
    { TILE (3, 4, TOP_RIGHT), TILE (0, 0, TOP_RIGHT) } },
  { { 5, 8, { 2, 1 } }, TROMINO_CHALLENGE_IMPOSSIBLE },
  { { 8, 8, { 3, 4 } },
    TROMINO_CHALLENGE_COVER,
    3,
    { TILE (1, 5, BOTTOM_RIGHT), TILE (4, 4, BOTTOM_LEFT), TILE (6, 2, TOP_RIGHT) } },
  { { 7, 7, { 3, 3 } },
    TROMINO_CHALLENGE_IMPOSSIBLE,
    2,
    { TILE (3, 4, BOTTOM_LEFT), TILE (4, 3, TOP_LEFT) } },
  { { 8, 8, { 1, 6 } },
    TROMINO_CHALLENGE_DECIDE,
    5,
    { TILE (2, 2, TOP_LEFT), TILE (6, 6, TOP_LEFT), TILE (5, 3, BOTTOM_LEFT), TILE (5, 1, TOP_LEFT),
      TILE (1, 4, TOP_LEFT) } },
  { { 10, 10, { 6, 3 } },
    TROMINO_CHALLENGE_COVER,
    6,
    { TILE (1, 7, BOTTOM_RIGHT), TILE (7, 1, TOP_RIGHT), TILE (4, 3, BOTTOM_RIGHT),
      TILE (6, 8, TOP_RIGHT), TILE (7, 4, BOTTOM_RIGHT), TILE (4, 5, TOP_RIGHT) } },
  { { 16, 16, { 10, 4 } } },
};

TrominoAttempt
tromino_challenge_start (int number)
{
  const Challenge *challenge = &challenges[number - 1];
  TrominoAttempt attempt = { .board = challenge->board, .n_fixed = challenge->n_fixed };

  for (int i = 0; i < challenge->n_fixed; i++)
    tromino_attempt_place (&attempt, challenge->fixed[i]);
  return attempt;
}

TrominoChallengeKind
tromino_challenge_kind (int number)
{
  return challenges[number - 1].kind;
}
