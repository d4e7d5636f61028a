needs = [evaluate_layer]
engine_layer = declare_dependency(
  dependencies: needs,
  link_with: static_library('engine',
    'admission.c',
    'batch.c',
    'close-calls.c',
    'contest.c',
    'engine.c',
    dependencies: needs,
  ),
)
