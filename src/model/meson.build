model_sources = files(
  'cube/tri-cube-photos.c',
  'tri-history.c',
  'tri-playback.c',
  'tri-puzzle-model.c',
  'tri-worker.c',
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
