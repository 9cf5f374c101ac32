/* The state as the keys of a document, which docs/document-keys.md describes. */
#pragma once

#include "io/key-reader.h"
#include "model/cube/state.h"

void cube_document_write (const CubeState *state, GKeyFile *document, const char *group);
/* The caller clears the state, which is of no use if a key was refused. */
CubeState cube_document_read (KeyReader *keys);
