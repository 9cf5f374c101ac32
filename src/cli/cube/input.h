/* The cubes in a command's files: read, checked, and handed to the command in order. */
#pragma once

#include "cli/command.h"
#include "io/cube/reader.h"
#include "words/cube/names.h"

/* Runs on any thread. Cubes count from 1. */
typedef CliStatus (*CubeAnswerFunc) (CubeReading *reading, guint64 number, GString *lines,
                                     gconstpointer options);

/* Figures for --output, gathered by a single job. */
typedef struct {
  const char *path;
  GPtrArray *figures; /* Figure */
  int refused;        /* atomic: there are more figures than the file can take */
} CubeDrawing;

typedef struct {
  CubeAnswerFunc answer;
  gconstpointer options;
  guint jobs;
  CubeDrawing *drawing;  /* or NULL */
  gboolean takes_faults; /* cubes that cannot be solved are answered too */
} CubeTask;

/* Prints an error line for whatever is no solvable cube. With a drawing, it also writes that. */
CliStatus cube_task_run (const CubeTask *task, const char *const *files);

/* Whether `n` more figures may be added; if not, it has said why and the task is ending. */
gboolean cube_drawing_has_room (CubeDrawing *drawing, guint n);

/* Names such as "green (F)", since an assumed colour means nothing to someone who wrote letters or
 * digits. They last as long as `strings`, which frees them. */
CubeColourNames cube_names_as_written (const CubeReading *reading, GPtrArray *strings);

/* Appends the error line for a cube that cannot be solved; or nothing, and returns CLI_ANSWERED. */
CliStatus cube_append_fault (GString *lines, const CubeReading *reading);
