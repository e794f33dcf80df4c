project('greeter', 'objc', default_options: ['warning_level=2', 'werror=true'])

foreach name, is_static : {'shared': false, 'static': true}
  runtime = dependency('objc-rt', version: '>=0.1', static: is_static)
  executable(name, 'greeter.m', dependencies: runtime,
    objc_args: runtime.get_variable(pkgconfig: 'objcflags').split())
endforeach
