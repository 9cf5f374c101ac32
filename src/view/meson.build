view_sources = files(
)

view_uses = [model_dep, export_dep, resources_dep, gtk_dep, adwaita_dep]
view_dep = declare_dependency(
  link_with: static_library(
    'view',
    view_sources,
    dependencies: view_uses,
    include_directories: src_include,
  ),
  dependencies: view_uses,
  include_directories: src_include,
)
