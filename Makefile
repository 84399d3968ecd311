# `make` builds everything into build/. The targets are listed in scripts/README.md.
# This file keeps to GNU make 3.81, which is the one that macOS has.
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:

CFLAGS ?= -O2
PREFIX ?= /usr/local
# More flags for the engine and the solutions, but not for what they measure or compare against.
SANITIZE ?=

IDS := $(patsubst problems/%/problem.conf,%,$(wildcard problems/*/problem.conf))
MISTAKES := $(wildcard problems/*/mistakes/*.c)
HEADERS := $(wildcard scripts/src/*/*.h)
INCLUDES := $(addprefix -Iscripts/src/,base game judging teaching)
objects = $(patsubst %.c,build/obj/%.o,$(wildcard $(foreach dir,$(1),scripts/src/$(dir)/*.c)))

.PHONY: all judge test lint sync checksums bench bench-judge portability sanitize fuzz
.PHONY: install uninstall dist clean

all: build/tools.stamp $(IDS:%=build/%)

# Builds in parallel unless told how.
judge:
	@$(MAKE) -s $(if $(filter -j%,$(MAKEFLAGS)),,-j4) --no-print-directory all
	@sh scripts/judge test

test: all
	@sh scripts/maintain/test

lint portability sanitize fuzz bench bench-judge: all
	@sh scripts/maintain/$@

install: all
	@sh scripts/maintain/install install '$(DESTDIR)' '$(PREFIX)'

uninstall:
	@sh scripts/maintain/install uninstall '$(DESTDIR)' '$(PREFIX)'

dist:
	@sh scripts/maintain/dist

sync:
	@mkdir -p build
	@for id in $(IDS); do \
	    sh scripts/maintain/sync solutions/$$id.c >build/synced.c || exit; \
	    cmp -s build/synced.c solutions/$$id.c || cp build/synced.c solutions/$$id.c; \
	done

checksums: $(IDS:%=build/engine/%)
	@for id in $(IDS); do sh scripts/maintain/large-tests --record $$id || exit; done

clean:
	rm -rf build

# All that `judge` needs. It is touched last, so it also tells that no build is under way.
build/tools.stamp: build/bin/runner build/bin/say $(IDS:%=build/engine/%) \
		$(IDS:%=build/tests/%.stamp) $(subst /mistakes/,/,$(MISTAKES:problems/%.c=build/wrong/%))
	@touch $@

$(IDS:%=build/%): build/%: solutions/%.c
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -o $@ $<

build/obj/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	@$(CC) -std=gnu11 $(CFLAGS) $(SANITIZE) $(INCLUDES) -c -o $@ $<

build/bin/runner: $(wildcard scripts/src/runner/*)
	@mkdir -p $(@D)
	@$(CC) -std=gnu11 $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^)

build/bin/say: build/obj/scripts/src/tools/say.o $(call objects,base)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -o $@ $^

$(IDS:%=build/engine/%): build/engine/%: build/obj/problems/%/rules.o \
		build/obj/scripts/src/tools/engine.o $(call objects,base game judging teaching)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -o $@ $^

build/tests/%.stamp: build/engine/% $(wildcard testdata/*/large.cksum)
	@sh scripts/maintain/large-tests $*
	@touch $@

# Mistakes are wrong on purpose, so their warnings are of no interest.
define mistake_rule
build/wrong/$(1)/%: problems/$(1)/mistakes/%.c
	@mkdir -p $$(@D)
	@$$(CC) -O2 -w $$(LDFLAGS) -o $$@ $$<
endef
$(foreach id,$(IDS),$(eval $(call mistake_rule,$(id))))
