. "$CHECKOUT/ctests/adoption/steps.inc"

# Unlike the tarball, an install names its prefix. lld must not go on to link a program with no classes.
make_target install PREFIX="$PWD/before"
mv before after
sed -i "s|$PWD/before|$PWD/after|" after/lib/pkgconfig/objc-rt.pc

copy_project
! PKG_CONFIG_PATH=$PWD/after/lib/pkgconfig build_with_pkg_config lld 2>errors || fail "lld did not notice"
grep -qF "$PWD/before/lib/objc-rt-keep.ld" errors || fail "$(cat errors)"
