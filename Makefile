# The front door: sets the machine up, builds the grader and hands over to it.
# `make help` lists the commands.

MAKEFLAGS += --no-builtin-rules --no-print-directory --silent
.NOTPARALLEL:

# Variables on the command line reach the grader as typed: make expands
# nothing in them, and the shell sees them only inside double quotes.
GIVEN := $(foreach name,$(.VARIABLES),$(if $(findstring command line,$(origin $(name))),$(name)))
$(foreach name,$(GIVEN),$(eval override $(name) := $$(value $(name)))$(eval export $(name)))
ARGUMENTS := $(foreach name,$(GIVEN),"$(name)=$$$(name)")
MAKEOVERRIDES :=

# A user with no root has some of the tools in a folder of their own.
export PATH := $(shell sh scripts/setup.sh path)

COMMANDS := next check watch drill read hint solution progress run trace debug play format reset submit update \
            grade term similar demo handout gradescope mutate starters new-lesson new-assignment \
            outputs doctor
SOURCES := $(filter-out grader/tests/%,$(wildcard grader/*/*.[ch])) grader/build.mk \
           tests/harness/guard/record.h tests/harness/guard/reason.h tests/harness/runner/order.h \
           tests/harness/recorder/protocol.h tests/harness/unset/calls.h tests/harness/keyboard/copy.h
BUILD = $(MAKE) -f grader/build.mk -j "$$(nproc)"
COMPILER := $(if $(filter CC,$(GIVEN)),"$$CC")

.PHONY: $(COMMANDS) site test lint bench dist help setup clean compiler

# Half of an update may not compile, so it leaves a grader that can finish it.
FINISHER := $(wildcard .updating/course)

$(COMMANDS): $(if $(FINISHER),,build/course $(if $(COMPILER),compiler))
	exec $(or $(FINISHER),build/course) $@ $(ARGUMENTS)

build/course: $(SOURCES)
	sh scripts/setup.sh
	echo "Building the grader..." >&2
	$(BUILD) $@ && touch $@

compiler:
	sh scripts/setup.sh compiler $(COMPILER)

site: build/course
	build/course site $(ARGUMENTS)
	exec sh scripts/site.sh $(ARGUMENTS)

test: build/course
	sh scripts/setup.sh test
	$(if $(filter LESSON LESSONS,$(GIVEN)),exec build/course verify, \
	    $(BUILD) build/grader-tests && exec sh scripts/test.sh) $(ARGUMENTS)

lint bench: build/course
	sh scripts/setup.sh $@
	exec sh scripts/$@.sh $(ARGUMENTS)

dist:
	sh scripts/dist.sh

help:
	cat scripts/help.txt

setup: build/course
	sh scripts/setup.sh learn $(COMPILER)
	exec build/course setup $(ARGUMENTS)

clean:
	rm -rf build compile_commands.json
