/* A fuzz target reads any bytes and aborts only on a fault of ours. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
