# `make` builds everything into build/. The targets are listed in scripts/README.md.
# This file keeps to GNU make 3.81, which is the one that macOS has.
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:

CFLAGS ?= -O2
PREFIX ?= /usr/local
# More flags for the judge and the solutions, but not for what they measure or compare against.
SANITIZE ?=

# The second wildcard drops the pieces of a name that has a space in it.
files = $(wildcard $(wildcard $(1)))
FOLDERS := $(filter problems/%/.,$(call files,problems/*/.))
IDS := $(notdir $(basename $(wildcard $(FOLDERS:problems/%/.=solutions/%.c))))
CONFS := $(filter problems/%.conf,$(call files,problems/*/problem.conf))
HEADERS := $(wildcard scripts/src/*/*.h scripts/src/*/*/*.h)
SOURCES := $(filter-out scripts/src/os/windows/%,$(wildcard scripts/src/*/*.c scripts/src/*/*/*.c))
OBJECTS := $(SOURCES:scripts/src/%.c=build/obj/%.o)

# The judge mostly waits for other programs, so for a quick build only its busy parts are optimised.
BUSY := $(filter build/obj/base/% build/obj/games/% build/obj/game_problem/% build/obj/shape/% %/compare.o %/lexer.o %/tokens.o,$(OBJECTS))
LEVEL = $(if $(filter $@,$(BUSY)),-O1,-O0)
COMPILE = $(CC) -std=gnu11 -pthread -pipe $(LEVEL) $(filter-out -O2,$(CFLAGS)) $(SANITIZE)

.PHONY: all check judge test test-slow lint sync checksums bench bench-judge portability sanitize fuzz
.PHONY: install uninstall dist clean
.PHONY: dist-windows test-windows lint-windows

all: build/bin/judge build/tests.stamp $(IDS:%=build/%)

check:
	@sh scripts/check

# Builds in parallel unless told how. A solution that does not build is the judge's to report.
judge:
	@$(MAKE) -s $(if $(filter -j%,$(MAKEFLAGS)),,-j4) --no-print-directory build/bin/judge
	@$(MAKE) -s -k $(IDS:%=build/%) >/dev/null 2>&1 & sh scripts/judge test; status=$$?; wait; exit $$status

test: all build/unit
	@JUST_BUILT=1 sh scripts/maintain/test

test-slow: all build/unit
	@sh scripts/maintain/test scripts/tests/slow/*.bats

lint portability sanitize fuzz bench bench-judge: all
	@sh scripts/maintain/$@

install: build/bin/judge
	@sh scripts/maintain/install install '$(DESTDIR)' '$(PREFIX)'

uninstall:
	@sh scripts/maintain/install uninstall '$(DESTDIR)' '$(PREFIX)'

dist:
	@sh scripts/maintain/dist

dist-windows lint-windows:
	@sh scripts/maintain/$@

test-windows: all dist-windows
	@sh scripts/maintain/$@

sync:
	@mkdir -p build
	@for id in $(IDS); do \
	    sh scripts/maintain/sync solutions/$$id.c >build/synced.c || exit; \
	    cmp -s build/synced.c solutions/$$id.c || cp build/synced.c solutions/$$id.c; \
	done

checksums: build/bin/judge
	@sh scripts/maintain/large-tests --record

clean:
	rm -rf build

$(IDS:%=build/%): build/%: solutions/%.c
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -o $@ $<

# Each file is put in place in one step, so two builds may run at once and need no lock.
build/obj/%.o: scripts/src/%.c $(HEADERS)
	@$(if $(wildcard $(@D)),,mkdir -p $(@D))
	@$(COMPILE) -Iscripts/src -c -o $@.$$$$ $< && mv -f $@.$$$$ $@

build/bin/judge: $(OBJECTS)
	@mkdir -p $(@D)
	@$(COMPILE) -o $@.$$$$ $(OBJECTS) $(LDFLAGS) && mv -f $@.$$$$ $@

build/unit: $(wildcard scripts/tests/unit/*) $(filter-out build/obj/cli/%,$(OBJECTS))
	@$(COMPILE) -Iscripts/src -o $@ $(filter %.c %.o,$^) $(LDFLAGS)

build/tests.stamp: build/bin/judge $(CONFS)
	@sh scripts/maintain/large-tests
	@touch $@
