/* The state as the keys of a document, which docs/document-keys.md describes. */
#pragma once

#include "io/key-reader.h"
#include "model/cube/state.h"

void cube_document_write (const CubeState *state, GKeyFile *document, const char *group);
/* The caller clears the state, which is of no use if a key was refused. */
CubeState cube_document_read (KeyReader *keys);

/* What undo brings back, which is what a document holds; and a new state with that put back in. */
GBytes *cube_document_capture (const CubeState *state);
CubeState cube_document_restore (const CubeState *state, GBytes *captured);
