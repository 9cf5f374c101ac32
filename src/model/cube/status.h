/* The Cube page at one moment: the state, and all that follows from it. Views only read it. */
#pragma once

#include "model/cube/jobs.h"
#include "model/cube/practice.h"
#include "model/cube/state.h"
#include "solver/cube/entry/check.h"
#include "solver/cube/entry/repair.h"
#include "solver/cube/method.h"
#include "words/cube/names.h"

/* Each has one obvious next action. */
typedef enum {
  CUBE_SITUATION_BLANK,
  CUBE_SITUATION_UNFINISHED, /* stickers are missing */
  CUBE_SITUATION_FORCED,     /* all that are missing follow from the others */
  CUBE_SITUATION_IMPOSSIBLE,
  CUBE_SITUATION_CHECKING,   /* the same, and being compared with the real cube face by face */
  CUBE_SITUATION_PREVIEWING, /* a repair is shown in the cube's place */
  CUBE_SITUATION_SOLVED,
  CUBE_SITUATION_READY,
  CUBE_SITUATION_TOO_FAR, /* for the chosen method */
  CUBE_SITUATION_FOLLOWING,
  CUBE_SITUATION_PRACTISING,
} CubeSituation;

typedef struct {
  CubeState state;

  /* From the preferences. */
  CubeColourNames names;
  CubeColour cross_colour;
  gboolean guided; /* faces are entered one by one */

  /* Kept by cube_status_review(). */
  CubeStickers cube;
  CubeCheck check;
  CubeStickerSet suggested;
  CubeStickers with_suggestions;
  gboolean wants_repairs; /* they take too long to find here, and have not arrived yet */
  CubeRepairs repairs;
  CubePractice practice;

  /* Of the last search, until the next edit. */
  gboolean improving;  /* a shorter answer may still arrive */
  gboolean seeks_goal; /* it is for the way to another cube */
  gboolean too_far;
  gboolean has_frontiers;
  CubeFrontiers frontiers;
  CubeProof proof;
  char *remark; /* owned; a sentence on the cube as it stands, or NULL */
} CubeStatus;

/* Looks at the state's cube anew. */
void cube_status_review (CubeStatus *status);
void cube_status_forget_search (CubeStatus *status);
/* Takes from the news what it keeps. A review must follow. */
void cube_status_take_news (CubeStatus *status, CubeSearchNews *news);

CubeSituation cube_status_situation (const CubeStatus *status);
/* The solution that is being followed, or NULL. */
const CubeSolution *cube_status_followed (const CubeStatus *status);
/* The stickers to mark as wrong. */
CubeStickerSet cube_status_wrong (const CubeStatus *status);
/* What a new search starts from: the cube as it stands, or at the end of a solution its start. */
CubeStickers cube_status_cube_to_solve (const CubeStatus *status);
/* Its 54 letters: faces, or colours while stickers are missing. The caller frees the result. */
char *cube_status_write_cube (const CubeStatus *status);
