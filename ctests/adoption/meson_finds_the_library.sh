. "$CHECKOUT/ctests/adoption/steps.inc"

copy_project
build_with_meson "$OBJC_RT_PREFIX" bfd
