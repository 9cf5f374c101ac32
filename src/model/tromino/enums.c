#include "model/tromino/enums.h"

#include "model/tromino/state.h"

/* clang-format off */
G_DEFINE_ENUM_TYPE (TriTrominoMode, tri_tromino_mode,
                    G_DEFINE_ENUM_VALUE (TROMINO_MODE_WATCH, "watch"),
                    G_DEFINE_ENUM_VALUE (TROMINO_MODE_TRY, "try"))

G_DEFINE_ENUM_TYPE (TriTrominoSchedule, tri_tromino_schedule,
                    G_DEFINE_ENUM_VALUE (TROMINO_BY_CALL, "call"),
                    G_DEFINE_ENUM_VALUE (TROMINO_BY_LEVEL, "level"))

G_DEFINE_ENUM_TYPE (TriTrominoColouring, tri_tromino_colouring,
                    G_DEFINE_ENUM_VALUE (TROMINO_COLOUR_NEIGHBOURS, "neighbours"),
                    G_DEFINE_ENUM_VALUE (TROMINO_COLOUR_DEPTH, "depth"),
                    G_DEFINE_ENUM_VALUE (TROMINO_COLOUR_SHAPE, "shape"))

G_DEFINE_ENUM_TYPE (TriTrominoCorner, tri_tromino_corner,
                    G_DEFINE_ENUM_VALUE (TROMINO_TOP_LEFT, "top-left"),
                    G_DEFINE_ENUM_VALUE (TROMINO_TOP_RIGHT, "top-right"),
                    G_DEFINE_ENUM_VALUE (TROMINO_BOTTOM_LEFT, "bottom-left"),
                    G_DEFINE_ENUM_VALUE (TROMINO_BOTTOM_RIGHT, "bottom-right"))
/* clang-format on */
