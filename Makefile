# make                 build the libraries and the objc-rt command
# make install         install them under PREFIX (also LIBDIR, DESTDIR)
# make uninstall       remove what that installed, given the same variables
# make dist            a tarball and a .deb in target/dist (or DIST)
# make run             build and run the tour
# make test            every test, on this machine's architecture
# make test-arm64      the same under qemu-user
# make ctest           only the C and Objective-C tests; TESTS=weak filters, ARCH=aarch64 emulates
#                      and CHECKER=valgrind or CHECKER=asan runs them under that tool
# make test-checkers   all of them under AddressSanitizer and valgrind; `make test` only samples valgrind
# make stress          eight threads of mixed work for SECONDS, on each ABI at once
# make lint            formatting, clippy, stale headers; ARCH=aarch64 runs clippy on the arm64 code
# make headers         regenerate include/ from the Rust sources
# make bench           compare with other runtimes; BENCH_ARGS passes options
#
# Each covers all three ABIs. ABIS=gcc, or ABIS="apple gnustep", narrows it.

PREFIX ?= /usr/local
SECONDS := 60
EVERY_ABI := apple gcc gnustep
ABIS := $(EVERY_ABI)
HOST_ARCH := $(shell uname -m)
ARCH := $(HOST_ARCH)
OUT := $(or $(CARGO_TARGET_DIR),target)
DIST := $(OUT)/dist

# libffi is built by a make of its own, which must not inherit this one's DESTDIR or job server.
CLEAN_ENV := env -u MAKEFLAGS -u MFLAGS -u DESTDIR
CARGO := $(CLEAN_ENV) cargo

COMMAND :=
ifeq ($(ARCH),$(HOST_ARCH))
  TARGET_CARGO := $(CARGO)
  BUILD := $(OUT)/release
  STAGE := $(OUT)/stage
  SETUP := test
  COMMAND := $(BUILD)/objc-rt
else ifeq ($(ARCH),aarch64)
  # A folder of its own, because this may be a different Rust from the native one.
  TARGET_CARGO := $(CLEAN_ENV) CARGO_TARGET_DIR=$(OUT)/arm64 CARGO_BUILD_TARGET=aarch64-unknown-linux-gnu \
      tools/cargo-arm64
  BUILD := $(OUT)/arm64/aarch64-unknown-linux-gnu/release
  STAGE := $(OUT)/stage-arm64
  SETUP := arm64
  export CROSS := aarch64-linux-gnu-
else
  $(error cannot build for $(ARCH) on $(HOST_ARCH))
endif

SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src)
UNDER_TEST := OBJC_RT_PREFIX="$(abspath $(STAGE))" OBJC_RT_ARCH=$(ARCH) OBJC_RT_ABIS="$(ABIS)"
HARNESS := $(CARGO) run --quiet --package objc-rt-harness --

# valgrind is too slow for `make test` to run more than these areas under it.
VALGRIND_SAMPLE := associations building memory pools

# Runs a cargo command on the runtime once for each ABI: $(call for_each_abi,COMMAND,ARGUMENTS).
for_each_abi = for abi in $(ABIS); do \
    $(TARGET_CARGO) $(1) --package objc-rt --no-default-features --features $$abi $(2) || exit; done

.PHONY: all libraries install uninstall dist stage run test test-arm64 test-checkers ctest stress \
    layout-check lint headers bench clean
.DELETE_ON_ERROR:

all: libraries $(COMMAND)

libraries: $(ABIS:%=$(BUILD)/%/libobjc_rt.so)

# Rules with real prerequisites, so that `make && sudo make install` does not run cargo as root.
$(BUILD)/%/libobjc_rt.so: $(SOURCES) tools/install/build tools/install/seal
	tools/install/build $* $(BUILD) $(TARGET_CARGO)

$(COMMAND): Cargo.toml Cargo.lock tools/cli/Cargo.toml $(shell find tools/cli/src tools/project -type f)
	$(CARGO) build --release --package objc-rt-cli
	touch $@

install: all
	DESTDIR="$(DESTDIR)" tools/install/install "$(ABIS)" $(BUILD) "$(PREFIX)" "$(LIBDIR)"

uninstall:
	DESTDIR="$(DESTDIR)" tools/install/uninstall "$(PREFIX)" "$(LIBDIR)"

dist: all
	tools/install/dist "$(ABIS)" $(BUILD) $(ARCH) "$(DIST)"

stage: libraries
	DESTDIR= tools/install/install "$(ABIS)" $(BUILD) $(STAGE)

# The flags are spelled out so that the tour needs no pkg-config.
run:
	$(MAKE) stage ABIS=apple
	$(CC) -O2 -I$(STAGE)/include/objc-rt c-examples/tour.c -o $(OUT)/tour \
	    -L$(STAGE)/lib -Wl,-rpath,'$$ORIGIN/stage/lib' -lobjc-rt
	$(OUT)/tour

test:
	tools/setup $(SETUP)
ifeq ($(ARCH),$(HOST_ARCH))
	$(MAKE) all stage ABIS="$(EVERY_ABI)"
	$(UNDER_TEST) $(CARGO) test --workspace --exclude objc-rt
	$(UNDER_TEST) $(CARGO) run --quiet --package objc-rt-properties
	$(MAKE) layout-check
endif
	$(call for_each_abi,test)
	$(MAKE) ctest
ifeq ($(ARCH),$(HOST_ARCH))
	$(MAKE) ctest CHECKER=asan
	for area in $(VALGRIND_SAMPLE); do $(MAKE) ctest CHECKER=valgrind TESTS=:$$area/ || exit; done
endif

test-arm64:
	$(MAKE) test ARCH=aarch64

test-checkers:
	tools/setup test
	$(MAKE) ctest CHECKER=asan
	$(MAKE) ctest CHECKER=valgrind

ctest: stage
	$(UNDER_TEST) OBJC_RT_CHECKER=$(CHECKER) $(HARNESS) $(TESTS)

stress: stage
	$(UNDER_TEST) OBJC_RT_STRESS_SECONDS=$(SECONDS) $(HARNESS) --test-threads=$(words $(ABIS)) :stress/

layout-check:
	$(MAKE) stage ABIS=apple
	$(UNDER_TEST) $(CARGO) run --quiet --package objc-rt-layout-check

lint:
ifeq ($(ARCH),$(HOST_ARCH))
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --exclude objc-rt --all-targets -- -D warnings
	$(CARGO) run --quiet --package objc-rt-headers -- --check
	tools/lint-python $(OUT)/python $(shell find benches c-examples ctests tools -name '*.py')
else
	tools/setup $(SETUP)
endif
	$(call for_each_abi,clippy,--all-targets -- -D warnings)

headers:
	$(CARGO) run --quiet --package objc-rt-headers

bench: stage
	tools/setup bench
	$(CARGO) run --release --package objc-rt-bench -- --prefix "$(abspath $(STAGE))" $(BENCH_ARGS)

clean:
	$(CARGO) clean
