vision_sources = files(
  'cube/finder.c',
  'cube/grid-fit.c',
  'cube/live.c',
  'cube/patches.c',
  'cube/sample.c',
  'grid.c',
  'log-image.c',
  'photo.c',
  'steady.c',
  'sudoku/cell.c',
  'sudoku/finder.c',
  'sudoku/givens.c',
  'sudoku/lattice.c',
  'sudoku/lines.c',
  'sudoku/live.c',
  'sudoku/marks.c',
  'sudoku/network.c',
  'sudoku/pyramid.c',
  'sudoku/rule.c',
  'sudoku/scan.c',
  'sudoku/shades.c',
  'sudoku/tiles.c',
)

vision_uses = [solver_dep]
vision_dep = declare_dependency(
  link_with: static_library(
    'vision',
    vision_sources,
    # Tracing each comparison of pixels would slow fuzzing fourfold.
    c_args: get_option('fuzzers') ? '-fno-sanitize-coverage=trace-cmp' : [],
    dependencies: vision_uses,
    include_directories: src_include,
  ),
  dependencies: vision_uses,
  include_directories: src_include,
)
