. "$CHECKOUT/ctests/adoption/steps.inc"

make_target dist DIST="$PWD"
mkdir unpacked
tar -xzf objc-rt-*.tar.gz -C unpacked --strip-components=1

copy_project
for linker in bfd gold lld; do
    PKG_CONFIG_PATH=$PWD/unpacked/lib/pkgconfig build_with_pkg_config $linker
    greets ./greeter-$linker
done

mv unpacked moved
build_with_cmake "$PWD/moved" lld
build_with_meson "$PWD/moved" lld
