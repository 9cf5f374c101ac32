solver_sources = files(
  'cube/entry/check.c',
  'cube/entry/hand-fix.c',
  'cube/entry/nearest.c',
  'cube/entry/repair.c',
  'cube/entry/suggest.c',
  'cube/human/formula.c',
  'cube/human/reason.c',
  'cube/method.c',
  'cube/move.c',
  'cube/pieces.c',
  'cube/solution.c',
  'cube/stickers.c',
  'sudoku/grid.c',
  'sudoku/logic/cells.c',
  'sudoku/position.c',
  'sudoku/search.c',
  'sudoku/solve.c',
  'watch.c',
)

solver_uses = [glib_dep, math_dep]
solver_dep = declare_dependency(
  link_with: static_library(
    'solver',
    solver_sources,
    dependencies: solver_uses,
    include_directories: src_include,
  ),
  dependencies: solver_uses,
  include_directories: src_include,
)
