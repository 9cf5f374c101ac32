/* A ladder of boards to cover by hand. Some have tiles that must stay, and some cannot be done. */
#pragma once

#include "solver/tromino/attempt.h"

#define TROMINO_N_CHALLENGES 20

typedef enum {
  TROMINO_CHALLENGE_COVER,
  TROMINO_CHALLENGE_DECIDE,     /* the person is asked whether it can be done, and it can */
  TROMINO_CHALLENGE_IMPOSSIBLE, /* asked the same, and it cannot */
} TrominoChallengeKind;

/* Challenges count from 1. Documents hold these numbers, so new ones go at the end. */
TrominoAttempt tromino_challenge_start (int number);
TrominoChallengeKind tromino_challenge_kind (int number);
