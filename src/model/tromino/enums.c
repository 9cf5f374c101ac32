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

G_DEFINE_ENUM_TYPE (TriTrominoGrain, tri_tromino_grain,
                    G_DEFINE_ENUM_VALUE (TROMINO_GRAIN_TILE, "tile"),
                    G_DEFINE_ENUM_VALUE (TROMINO_GRAIN_LINE, "line"),
                    G_DEFINE_ENUM_VALUE (TROMINO_GRAIN_QUESTION, "question"),
                    G_DEFINE_ENUM_VALUE (TROMINO_GRAIN_LEVEL, "level"))

G_DEFINE_ENUM_TYPE (TriTrominoFigure, tri_tromino_figure,
                    G_DEFINE_ENUM_VALUE (TROMINO_FIGURE_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (TROMINO_FIGURE_CODE, "code"),
                    G_DEFINE_ENUM_VALUE (TROMINO_FIGURE_TREE, "tree"),
                    G_DEFINE_ENUM_VALUE (TROMINO_FIGURE_STACK, "stack"),
                    G_DEFINE_ENUM_VALUE (TROMINO_FIGURE_COST, "cost"))

G_DEFINE_ENUM_TYPE (TriTrominoLanguage, tri_tromino_language,
                    G_DEFINE_ENUM_VALUE (TROMINO_LANGUAGE_PSEUDO, "pseudo"),
                    G_DEFINE_ENUM_VALUE (TROMINO_LANGUAGE_C, "c"),
                    G_DEFINE_ENUM_VALUE (TROMINO_LANGUAGE_JAVA, "java"),
                    G_DEFINE_ENUM_VALUE (TROMINO_LANGUAGE_PYTHON, "python"))
/* clang-format on */
