/* The likely repairs, each with its picture. A row activates "cube.preview". */
#pragma once

#include <adwaita.h>

#include "model/cube/status.h"
#include "paint/cube/look.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_REPAIR_LIST (tri_cube_repair_list_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeRepairList, tri_cube_repair_list, TRI, CUBE_REPAIR_LIST, AdwBin)

void tri_cube_repair_list_show (TriCubeRepairList *self, const CubeStatus *status,
                                const CubeLook *look);

G_END_DECLS
