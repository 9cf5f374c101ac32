support_sources = files(
  'support/cli.c',
  'support/cube/model.c',
  'support/data.c',
  'support/loop.c',
  'support/measure.c',
)

# A test's first folder is its suite, and decides which layers it links with.
tests = [
  'solver/cube/test-core',
  'solver/cube/test-formulas',
  'solver/cube/test-human-methods',
]

benchmarks = [
]

fuzz_targets = [
]

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_build_dir,
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
})

support_uses = [io_dep, export_dep]
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    support_sources,
    c_args: [
      '-DTEST_SOURCE_DIR="@0@"'.format(meson.current_source_dir()),
    ],
    dependencies: support_uses,
  ),
  dependencies: support_uses,
  include_directories: include_directories('.'),
)

foreach path : tests
  name = path.replace('/test-', '/').replace('/', '-')
  test(
    name,
    executable('test-' + name, path + '.c', dependencies: [support_dep, model_dep]),
    suite: path.split('/')[0],
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

foreach path : benchmarks
  name = path.split('/')[-1]
  benchmark(
    name,
    executable(name, path + '.c', dependencies: [support_dep, model_dep]),
    env: test_env,
    timeout: 1800,
    verbose: true,
  )
endforeach

foreach path : fuzz_targets
  name = path.split('/')[-1]
  program = executable(
    name,
    path + '.c',
    get_option('fuzzers') ? [] : 'fuzz/replay.c',
    link_args: get_option('fuzzers') ? '-fsanitize=fuzzer' : [],
    dependencies: [support_dep, model_dep],
  )
  if not get_option('fuzzers')
    test(
      name,
      program,
      args: meson.current_source_dir() / 'fuzz' / 'seeds' / name.replace('fuzz-', ''),
      suite: 'fuzz',
      env: test_env,
    )
  endif
endforeach
