. "$CHECKOUT/ctests/adoption/steps.inc"

listing() { find root | sort; }

round_trip() {
    listing >before
    # In two parts, so that the second must add to the record of the first.
    make_target install "$@"
    make_target install "$@" ABIS=apple
    [ -n "$(find root -name libobjc-rt.so.1)" ] || fail "nothing was installed"
    make_target uninstall "$@"
    listing | diff before - >&2
}

mkdir -p 'root/a prefix/include' 'root/a prefix/lib/pkgconfig'
touch 'root/a prefix/lib/pkgconfig/other.pc'
round_trip PREFIX="$PWD/root/a prefix"
round_trip DESTDIR="$PWD/root" PREFIX=/opt/objc LIBDIR=/opt/objc/lib64

make_target install PREFIX="$PWD/shared"
touch shared/include/objc-rt/mine.h
make_target uninstall PREFIX="$PWD/shared"
[ "$(find shared ! -type d)" = shared/include/objc-rt/mine.h ] || fail "wrong files remain: $(find shared)"

! make_target uninstall PREFIX="$PWD/shared" 2>errors || fail "a second uninstall succeeded"
grep -q 'not installed' errors || fail "$(cat errors)"
