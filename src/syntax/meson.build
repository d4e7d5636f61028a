needs = [roll_layer]
syntax_layer = declare_dependency(
  dependencies: needs,
  link_with: static_library('syntax',
    'calls.c',
    'dice.c',
    'expression.c',
    'integer.c',
    'layout.c',
    'leftovers.c',
    'lookup.c',
    'mistake.c',
    'modifiers.c',
    'scanner.c',
    'show.c',
    'statement.c',
    dependencies: needs,
  ),
)
