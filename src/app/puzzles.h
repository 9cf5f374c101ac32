/* The window's pages, in their order. */
#pragma once

#include <glib-object.h>

typedef struct {
  const char *id;    /* its model's */
  const char *title; /* marked with N_() */
  GType (*get_type) (void);
  GType (*get_model_type) (void);
} TriPuzzle;

extern const TriPuzzle tri_puzzles[];
extern const gsize tri_n_puzzles;

/* The caller frees the result. */
char *tri_puzzles_join_ids (const char *separator);
