/* What undo brings back and a document keeps of the Cube page. docs/cube.md gives the keys. */
#pragma once

#include "model/cube/draft.h"
#include "solver/cube/solution.h"

typedef enum {
  CUBE_MODE_PAINT,
  CUBE_MODE_TURN,
  CUBE_MODE_FOLLOW, /* only with a solution */
} CubeMode;

typedef struct {
  CubeDraft draft; /* with a solution, the cube before its first move */
  int cursor;
  CubeMode mode;
  CubeMethodId method;
  CubeSolution *solution; /* owned; NULL for none, and never without moves */
  guint position;         /* how many of its moves have been made */
} CubeRecord;

CubeRecord cube_record_blank (void);
void cube_record_clear (CubeRecord *record);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CubeRecord, cube_record_clear)

/* The cube as it stands now. */
CubeStickers cube_record_cube (const CubeRecord *record);
/* Forgets the solution, and keeps the cube as it stands now. */
void cube_record_drop_solution (CubeRecord *record);

void cube_record_save (const CubeRecord *record, GKeyFile *document, const char *group);
/* Fills a blank record, which the caller clears even after a failure. */
gboolean cube_record_load (CubeRecord *record, GKeyFile *document, const char *group,
                           GError **error);
