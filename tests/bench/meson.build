stalls_environment = test_environment
stalls_environment.set('MALLOC_PERTURB_', '0')
benchmark('stalls',
  executable('stalls', 'stalls.c', '../ui/fake-dialog.c', dependencies: driver),
  depends: [locales, schemas],
  env: stalls_environment,
  timeout: 900,
  verbose: true,
)

flint = cc.find_library('flint', has_headers: 'flint/fmpz_poly.h', required: false)
if not flint.found()
  subdir_done()
endif

foreach name : ['tables', 'rolls', 'cliffs', 'pools', 'games', 'processes', 'estimates']
  benchmark(name,
    executable(name, name + '.c', 'timing.c', dependencies: [support, flint]),
    args: name == 'processes' ? [cli] : [],
    env: { 'MALLOC_PERTURB_': '0' },
    timeout: 900,
    verbose: true,
  )
endforeach
