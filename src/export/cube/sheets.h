/* The cube on paper, in two columns of small pictures under the headings of the stages. */
#pragma once

#include "export/book.h"
#include "paint/cube/look.h"
#include "solver/cube/solution.h"
#include "words/cube/names.h"

ExportBook *export_cube_solution_new (const CubeSolution *solution, const CubeColourNames *names,
                                      const CubeLook *look);
/* The whole layer method, as the course teaches it. */
ExportBook *export_cube_method_new (const CubeColourNames *names, const CubeLook *look);
