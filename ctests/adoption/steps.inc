# What the scripts in this folder share.

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a target on what has been built already, whatever make is running the tests.
make_target() {
    env -u MAKEFLAGS -u MFLAGS -u DESTDIR -u LIBDIR make -s -C "$CHECKOUT" -o all ABIS="$OBJC_RT_ABIS" "$@"
}

copy_project() { cp "$CHECKOUT"/ctests/adoption/project/* "$CHECKOUT/c-examples/tour.c" .; }

greets() { [ "$("$1")" = hello ] || fail "$1 does not greet"; }

# both_greet FOLDER
both_greet() {
    greets "$1/shared"
    greets "$1/static"
    readelf -d "$1/shared" | grep -q 'NEEDED.*libobjc-rt' || fail "$1/shared does not use the shared library"
    ! readelf -d "$1/static" | grep -q 'NEEDED.*libobjc-rt' || fail "$1/static uses the shared library"
}

# build_with_pkg_config LINKER; the caller's environment says where pkg-config looks.
build_with_pkg_config() {
    # shellcheck disable=SC2046 # one word a flag
    "$CLANG" -Wall -Wextra -Werror -fuse-ld="$1" -Wl,--gc-sections greeter.m -o "greeter-$1" \
        $(pkg-config --variable=objcflags objc-rt) $(pkg-config --cflags --libs objc-rt)
}

# build_with_cmake PREFIX LINKER
build_with_cmake() {
    CC=gcc OBJC=$CLANG LDFLAGS="-fuse-ld=$2 -Wl,--gc-sections" \
        cmake -G Ninja -B cmake -DCMAKE_PREFIX_PATH="$1"
    ninja -C cmake
    both_greet cmake
    cmake/tour
    case $OBJC_RT_ABIS in *gnustep*) greets cmake/gnustep ;; esac
}

# build_with_meson PREFIX LINKER
build_with_meson() {
    OBJC=$CLANG OBJC_LD=$2 LDFLAGS=-Wl,--gc-sections meson setup meson --pkg-config-path="$1/lib/pkgconfig"
    ninja -C meson
    both_greet meson
}
