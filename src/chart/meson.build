needs = [paint_layer, report_layer]
chart_layer = declare_dependency(
  dependencies: needs,
  link_with: static_library('chart',
    'chart.c',
    'frame.c',
    'headings.c',
    'hover.c',
    'key.c',
    'lattice.c',
    'marks.c',
    'overlays.c',
    'scale.c',
    'series.c',
    'trend-names.c',
    'trend.c',
    dependencies: needs,
  ),
)
