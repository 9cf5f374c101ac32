model_sources = files(
  'cube/comparison.c',
  'cube/tri-cube-photos.c',
  'sudoku/game.c',
  'sudoku/moves.c',
  'sudoku/outline.c',
  'sudoku/sentence.c',
  'sudoku/sources.c',
  'sudoku/state.c',
  'sudoku/stopwatch.c',
  'sudoku/supply.c',
  'sudoku/tri-sudoku-check.c',
  'sudoku/tri-sudoku-coach.c',
  'sudoku/tri-sudoku-item.c',
  'sudoku/tri-sudoku-lesson.c',
  'sudoku/tri-sudoku-model.c',
  'sudoku/tri-sudoku-shelf.c',
  'tri-history.c',
  'tri-playback.c',
  'tri-puzzle-model.c',
  'tri-worker.c',
  'tromino/enums.c',
  'tromino/moves.c',
  'tromino/snapshot.c',
  'tromino/tri-tromino-model.c',
)

model_uses = [io_dep, words_dep]
model_dep = declare_dependency(
  link_with: static_library(
    'model',
    model_sources,
    dependencies: model_uses,
    include_directories: src_include,
  ),
  dependencies: model_uses,
  include_directories: src_include,
)
