# Linked whole, since nothing refers to the constructor that registers the resources.
resources_dep = declare_dependency(
  link_whole: static_library(
    'resources',
    gnome.compile_resources('resources', 'triptych.gresource.xml'),
    dependencies: gio_dep,
  ),
)
