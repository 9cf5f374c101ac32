/* The state's enums as GObject types, so that properties and actions can take them by name. */
#pragma once

#include <glib-object.h>

#define TRI_TYPE_TROMINO_MODE (tri_tromino_mode_get_type ())
#define TRI_TYPE_TROMINO_SCHEDULE (tri_tromino_schedule_get_type ())
#define TRI_TYPE_TROMINO_COLOURING (tri_tromino_colouring_get_type ())
#define TRI_TYPE_TROMINO_CORNER (tri_tromino_corner_get_type ())
#define TRI_TYPE_TROMINO_GRAIN (tri_tromino_grain_get_type ())
#define TRI_TYPE_TROMINO_FIGURE (tri_tromino_figure_get_type ())
#define TRI_TYPE_TROMINO_LANGUAGE (tri_tromino_language_get_type ())

GType tri_tromino_mode_get_type (void);
GType tri_tromino_schedule_get_type (void);
GType tri_tromino_colouring_get_type (void);
GType tri_tromino_corner_get_type (void);
GType tri_tromino_grain_get_type (void);
GType tri_tromino_figure_get_type (void);
GType tri_tromino_language_get_type (void);
