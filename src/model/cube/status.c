#include "model/cube/status.h"

#include "io/cube/writer.h"
#include "solver/cube/entry/suggest.h"

void
cube_status_review (CubeStatus *status)
{
  CubeStickers cube = cube_record_cube (&status->record);

  if (cube_stickers_equal (&cube, &status->cube))
    return;
  status->cube = status->with_suggestions = cube;
  status->check = cube_check (&cube);
  status->suggested = 0;
  status->repairs.n = 0;
  status->previewed = -1;
  if (status->check.count[CUBE_COLOUR_UNPAINTED] > 0) {
    if (!cube_draft_is_blank (&status->record.draft))
      status->suggested = cube_suggest (&cube, &status->with_suggestions);
  } else if (status->check.fault != CUBE_FAULT_NONE) {
    status->repairs = cube_repairs (&cube);
  }
}

const CubeSolution *
cube_status_followed (const CubeStatus *status)
{
  return status->record.mode == CUBE_MODE_FOLLOW ? status->record.solution : NULL;
}

CubeSituation
cube_status_situation (const CubeStatus *status)
{
  const CubeSolution *solution = cube_status_followed (status);
  int n_missing = status->check.count[CUBE_COLOUR_UNPAINTED];

  if (solution != NULL && status->record.position == 0)
    return CUBE_SITUATION_HOLDING;
  if (solution != NULL)
    return status->record.position < solution->moves->len ? CUBE_SITUATION_FOLLOWING
                                                          : CUBE_SITUATION_FINISHED;
  if (n_missing > 0)
    return __builtin_popcountll (status->suggested) == n_missing ? CUBE_SITUATION_FORCED
                                                                 : CUBE_SITUATION_UNFINISHED;
  if (status->check.fault != CUBE_FAULT_NONE)
    return status->previewed >= 0 ? CUBE_SITUATION_PREVIEWING : CUBE_SITUATION_IMPOSSIBLE;
  if (cube_stickers_are_solved (&status->cube))
    return CUBE_SITUATION_SOLVED;
  return status->too_far ? CUBE_SITUATION_TOO_FAR : CUBE_SITUATION_READY;
}

CubeStickerSet
cube_status_wrong (const CubeStatus *status)
{
  return status->check.fault > CUBE_FAULT_UNPAINTED ? status->check.marked : 0;
}

CubeStickers
cube_status_cube_to_solve (const CubeStatus *status)
{
  const CubeRecord *record = &status->record;

  return record->solution != NULL && record->position == record->solution->moves->len
           ? record->solution->start
           : status->cube;
}

char *
cube_status_write_cube (const CubeStatus *status)
{
  return status->check.count[CUBE_COLOUR_UNPAINTED] > 0 ? cube_write_colours (&status->cube)
                                                        : cube_write_faces (&status->cube);
}
