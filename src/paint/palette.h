/* The colours of every picture. A colour has one meaning throughout the application. */
#pragma once

#include <glib.h>

#define PALETTE_N_FILLS 8

/* For initialisers: PAINT_RGB (0x3584e4). */
#define PAINT_RGB(hex)                                                                             \
  {                                                                                                \
    (((hex) >> 16) & 0xff) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex) &0xff) / 255.0, 1        \
  }

typedef struct {
  double red, green, blue, alpha;
} PaintColour;

typedef struct {
  gboolean dark;
  gboolean high_contrast;
  PaintColour background; /* what lies behind a picture; painters leave it showing */
  PaintColour surface;    /* an empty board */
  PaintColour ink;        /* text, givens, heavy lines */
  PaintColour muted;      /* captions and notes */
  PaintColour rule;       /* thin lines */
  PaintColour entry;      /* what a person or the solver wrote in */
  PaintColour accent;     /* this step, and the cursor */
  PaintColour placed;
  PaintColour removed; /* also: wrong */
  PaintColour reason;
  PaintColour fills[PALETTE_N_FILLS]; /* calm tones with no meaning; neighbours differ most */
  PaintColour on_fill;                /* text on any of the fills */
} Palette;

const Palette *palette_get (gboolean dark, gboolean high_contrast);

PaintColour paint_colour_mix (PaintColour from, PaintColour to, double share);
PaintColour paint_colour_with_alpha (PaintColour colour, double alpha);
