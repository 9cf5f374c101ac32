/* A cube as a person enters it. It starts with the usual centres, which give way to those that the
 * person paints, so that any colour scheme and any way of holding can be typed straight in. */
#pragma once

#include "solver/cube/stickers.h"

typedef struct {
  CubeStickers stickers;
  CubeStickerSet chosen_centres; /* painted by the person, and so never changed for them */
  CubeStickerSet doubtful;       /* read from a photo, and to be checked */
} CubeDraft;

CubeDraft cube_draft_blank (void);
/* Whether only centres are painted. */
gboolean cube_draft_is_blank (const CubeDraft *draft);
/* CUBE_COLOUR_UNPAINTED erases. */
void cube_draft_paint (CubeDraft *draft, int sticker, CubeColour colour);
/* The solved cube with these centres, or the usual one while they are not six different colours. */
CubeStickers cube_draft_solved (const CubeDraft *draft);

/* Entry goes in reading order through F, R, B, L, U and D. These turn a place in that order, from
 * 0, into a sticker and back. */
int cube_entry_sticker (int place);
int cube_entry_place (int sticker);
/* The sticker next to this one on the net, one step right or down (1) or left or up (-1); the same
 * sticker at the net's edge. */
int cube_entry_neighbour (int sticker, int right, int down);
/* The cube turned to bring the face to the front, upright as it lies in the net. */
CubeStickers cube_entry_held (const CubeStickers *stickers, CubeFace face);
