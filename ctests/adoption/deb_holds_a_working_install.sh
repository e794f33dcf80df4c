. "$CHECKOUT/ctests/adoption/steps.inc"

make_target dist DIST="$PWD"
dpkg-deb --field objc-rt_*.deb Depends | grep -q 'libc6 (>= 2\.[0-9]' || fail "no version of glibc is named"
dpkg-deb --raw-extract objc-rt_*.deb root
(cd root && md5sum --quiet --check DEBIAN/md5sums)
[ -z "$(find root/usr/lib -maxdepth 1 -name 'libobjc.*')" ] || fail "the package would displace GCC's runtime"

# The package expects to be in /usr, so the tools are told where that is.
export PKG_CONFIG_SYSROOT_DIR="$PWD/root" PKG_CONFIG_LIBDIR="$PWD/root/usr/lib/pkgconfig"
export PKG_CONFIG_ALLOW_SYSTEM_LIBS=1 LD_LIBRARY_PATH="$PWD/root/usr/lib"
copy_project
for linker in bfd lld; do
    build_with_pkg_config $linker
    greets ./greeter-$linker
done
