model_sources = files(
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
