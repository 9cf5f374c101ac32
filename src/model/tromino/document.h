/* The state as the keys of a document, which docs/document-keys.md describes. */
#pragma once

#include "io/key-reader.h"
#include "model/tromino/state.h"

void tromino_document_write (const TrominoState *state, GKeyFile *document, const char *group);
/* The result is of no use if a key was refused. */
TrominoState tromino_document_read (KeyReader *keys);
