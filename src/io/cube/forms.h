/* Links, timers' exports, JSON and Reid's notation, as moves or stickers. Private to io/cube. */
#pragma once

#include "io/form-reader.h"

extern const Forms cube_forms;

/* The part of them that reads JSON. */
gboolean cube_form_read_json (FormReader *reader, JsonNode *root);
gboolean cube_form_refuse_puzzle (FormReader *reader, const char *name);
