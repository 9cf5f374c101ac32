/* All that a page says at one moment, and what it offers to do next. */
#pragma once

#include <glib.h>

#define TRI_MAX_LINKS 2

/* A button. Both strings are static, and the label is NULL where there is none. */
typedef struct {
  const char *label;
  const char *action; /* a detailed name, such as "sudoku.mode::play" */
} TriOffer;

typedef struct {
  char *heading;
  char *sentence;
  char *aside; /* a reason or a tip, in smaller type; may be NULL */
  TriOffer next;
  TriOffer links[TRI_MAX_LINKS]; /* less likely things to do */
  gboolean is_empty;             /* nothing is begun, so the page offers its ways in */
  gboolean shows_steps;
  gboolean is_board_alone; /* nothing is to be projected beside it */
} TriNarration;

/* Copies the heading, and takes the sentence. */
TriNarration tri_narration_make (const char *heading, char *sentence);
void tri_narration_clear (TriNarration *narration);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TriNarration, tri_narration_clear)
