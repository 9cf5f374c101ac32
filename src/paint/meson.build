paint_sources = files(
  'cube/arrow.c',
  'cube/board.c',
  'cube/figures.c',
  'cube/look.c',
  'cube/net.c',
  'cube/photo.c',
  'cube/pick.c',
  'cube/ribbon.c',
  'cube/scene.c',
  'cube/solid-arrow.c',
  'cube/solid.c',
  'cube/space.c',
  'cube/sticker.c',
  'draw.c',
  'figure.c',
  'palette.c',
  'sudoku/canvas.c',
  'sudoku/figures.c',
  'sudoku/layout.c',
  'sudoku/legend.c',
  'sudoku/painter.c',
  'sudoku/proof.c',
  'sudoku/scene.c',
  'sudoku/step-scene.c',
  'svg-text.c',
)

paint_uses = [words_dep, pangocairo_dep]
paint_dep = declare_dependency(
  link_with: static_library(
    'paint',
    paint_sources,
    dependencies: paint_uses,
    include_directories: src_include,
  ),
  dependencies: paint_uses,
  include_directories: src_include,
)
