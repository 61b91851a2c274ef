PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
DOCDIR ?= $(PREFIX)/share/doc/libphigs

TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
RELEASE := $(TARGET)/release
PORTABLE := $(TARGET)/portable
DIST ?= $(TARGET)/dist
VERSION := $(shell sed -n 's/^version = "\(.*\)"$$/\1/p' Cargo.toml)

# What install-built installs.
LIBRARIES ?= $(RELEASE)
COMMAND ?= $(RELEASE)/phigs
MANUAL ?= $(TARGET)/man

# Each is a Debian package, and a command or file that shows that it is there.
DEMO_NEEDS := gfortran:gfortran build-essential:cc
TEST_NEEDS := $(DEMO_NEEDS) g++:c++ dpkg:dpkg-deb git:git cmake:cmake pkg-config:pkg-config xvfb:Xvfb \
	xdotool:xdotool poppler-utils:pdftoppm ghostscript:gs librsvg2-bin:rsvg-convert libxml2-utils:xmllint \
	imagemagick:import valgrind:valgrind nodejs:node npm:npm chromium:chromium fontconfig:fc-query \
	man-db:mandb zsh:zsh fish:fish \
	libx11-dev:/usr/include/X11/Xlib.h libxt-dev:/usr/include/X11/Intrinsic.h \
	libmotif-dev:/usr/include/Xm/Xm.h \
	flang-19:flang-new-19 f2c:f2c libf2c2-dev:/usr/include/f2c.h x11-xkb-utils:setxkbmap xauth:xauth
CROSS_MACHINES := i686 aarch64
CROSS_NEEDS := qemu-user:qemu-aarch64 $(foreach machine,$(CROSS_MACHINES), \
	$(foreach compiler,gfortran g++,$(compiler)-$(machine)-linux-gnu:$(machine)-linux-gnu-$(compiler)))
BENCH_NEEDS := python3-pil:/usr/lib/python3/dist-packages/PIL libegl-dev:/usr/include/EGL/egl.h \
	libgl-dev:/usr/include/GL/gl.h libopengl-dev:/usr/share/doc/libopengl-dev \
	libegl-mesa0:/usr/share/doc/libegl-mesa0 libgl1-mesa-dri:/usr/share/doc/libgl1-mesa-dri \
	libpng-dev:/usr/include/png.h xvfb:Xvfb

NPM := $(TARGET)/npm
NPM_PACKAGES := gltf-validator@2.0.0-dev.3.10 playwright-core@1.66.1 typescript@7.1.2 \
	@biomejs/biome@2.6.12
PAGE := crates/phigs-window/src/browser/page

# These Fortran and C tests pass arrays, strings and records in every way, and draw a picture.
UNDER_VALGRIND := makes_each_element content_back every_element_back fortran_gets_back \
	tables_return_what c_tables_and_facilities c_edits_searches pictures::highlight

.PHONY: build demo test test-cross compare-machines npm-packages interfaces bench bench-browser \
	dist dist-source dist-built install install-built
.PHONY: manual install-manual

build: manual
	cargo build --release --locked

demo:
	@packaging/require $(DEMO_NEEDS)
	cargo build --release --locked --lib
	mkdir -p "$(TARGET)/demo"
	gfortran -Ifortran examples/detector.f -o "$(TARGET)/demo/detector" \
		-L"$(RELEASE)" -Wl,-rpath,"$(RELEASE)" -lphigs
	cd "$(TARGET)/demo" && rm -f detector.png && PHIGS_OUTPUT=detector.png ./detector
	@test -s "$(TARGET)/demo/detector.png"
	@echo "The picture is in $(TARGET)/demo/detector.png"

test:
	@packaging/require $(TEST_NEEDS)
	@$(MAKE) --no-print-directory npm-packages
	"$(NPM)/node_modules/.bin/biome" lint --error-on-warnings $(PAGE) tests/product/browser benches/browser
	"$(NPM)/node_modules/.bin/tsc" --project $(PAGE)
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo test --locked --workspace --no-fail-fast
	PHIGS_TEST_WRAPPER='valgrind -q --error-exitcode=1' \
		cargo test --locked --workspace --test product -- $(UNDER_VALGRIND)

# ONLY chooses tests by parts of their names.
test-cross: compare-machines
	@packaging/require $(TEST_NEEDS)
	@$(MAKE) --no-print-directory npm-packages
	for machine in $(CROSS_MACHINES); do tests/cross/test $$machine $(ONLY) || exit; done

compare-machines:
	@packaging/require $(DEMO_NEEDS) $(CROSS_NEEDS)
	tests/cross/compare $(CROSS_MACHINES)

npm-packages:
	@grep -sqxF '$(NPM_PACKAGES)' "$(NPM)/installed" || { \
		npm install --no-audit --no-fund --prefix "$(NPM)" $(NPM_PACKAGES) && \
		echo '$(NPM_PACKAGES)' > "$(NPM)/installed"; }

# Rewrites include/, fortran/, the reference and two tables in the source, from functions/ and src/.
interfaces:
	cargo run --locked --package xtask

# The manual pages of the library. Those of the command come from the command.
manual:
	rm -rf "$(TARGET)/man"
	cargo run --locked --package xtask -- manual "$(TARGET)/man"

bench: build
	@packaging/require $(BENCH_NEEDS)
	benches/run --library "$(RELEASE)"
	cargo bench --locked --bench cube

bench-browser: build
	@packaging/require $(DEMO_NEEDS) nodejs:node npm:npm chromium:chromium
	@$(MAKE) --no-print-directory npm-packages
	gfortran -O -Ifortran benches/browser/collision.f90 -o "$(TARGET)/collision" \
		-L"$(RELEASE)" -Wl,-rpath,"$(RELEASE)" -lphigs
	NODE_PATH="$(NPM)/node_modules" node benches/browser/run.cjs "$(TARGET)/collision"

dist: dist-source manual
	packaging/build-portable "$(PORTABLE)"
	@CC="$(PORTABLE)/cc" $(MAKE) --no-print-directory dist-built

# A relocatable archive and a Debian package, of what install-built would install.
dist-built:
	@packaging/bundle "$(LIBRARIES)" "$(COMMAND)" "$(DIST)" $(VERSION)

# A source archive of the files that git tracks, which `make install` works from.
dist-source:
	mkdir -p "$(DIST)"
	git ls-files -z | tar --null --files-from=- --ignore-failed-read \
		--transform='s,^,libphigs-$(VERSION)/,S' -czf "$(DIST)/libphigs-$(VERSION).tar.gz"

install: build
	$(MAKE) install-built

# Needs no cargo, so it can run under sudo after `make`.
install-built: install-manual
	@DESTDIR="$(DESTDIR)" BINDIR="$(BINDIR)" LIBDIR="$(LIBDIR)" INCLUDEDIR="$(INCLUDEDIR)" \
		DATADIR="$(DATADIR)" DOCDIR="$(DOCDIR)" packaging/install "$(LIBRARIES)" "$(COMMAND)"

install-manual:
	@if [ -d "$(MANUAL)" ]; then for section in man3 man7; do \
		install -D -m 644 -t "$(DESTDIR)$(DATADIR)/man/$$section" "$(MANUAL)"/$$section/* || exit; done; \
	else echo "The library's manual pages are left out, since 'make manual' has not made them."; fi
