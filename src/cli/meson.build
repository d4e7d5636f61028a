needs = [learn_layer, anydice_layer]
cli_layer = declare_dependency(
  dependencies: needs,
  link_with: static_library('cli',
    'calculate.c',
    'grid.c',
    'interrupt.c',
    'main.c',
    'options.c',
    'outputs.c',
    'report.c',
    dependencies: needs,
  ),
)
