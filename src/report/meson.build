report_sources = files(
  'tallage-figure-art.c',
  'tallage-ink.c',
)

report_deps = [
  core_dep,
  math_dep,
  dependency('cairo-pdf', include_type: 'system'),
  dependency('libqrencode', include_type: 'system'),
  dependency('pangocairo', version: '>= 1.50', include_type: 'system'),
]

report_dep = declare_dependency(
  link_with: static_library('tallage-report', report_sources, dependencies: report_deps),
  include_directories: include_directories('.'),
  dependencies: report_deps,
)
