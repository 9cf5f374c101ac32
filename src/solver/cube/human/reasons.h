/* Why a step of the layers or cfop method is made, and with which formula. */
#pragma once

typedef enum {
  CUBE_REASON_NONE,
} CubeReason;

typedef enum {
  CUBE_FORMULA_NONE,
} CubeFormula;
