. "$CHECKOUT/ctests/adoption/steps.inc"

copy_project
build_with_cmake "$OBJC_RT_PREFIX" bfd
