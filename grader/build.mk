# Builds the grader, its tests and its benchmarks. The Makefile at the top runs this.

PACKAGES := jansson inih nettle libutf8proc uchardet md4c libarchive libseccomp
FLAGS := -std=c17 -D_GNU_SOURCE -g -Igrader -Itests/harness -Wall -Wextra \
         $(shell pkg-config --cflags $(PACKAGES))
LIBRARIES := $(shell pkg-config --libs $(PACKAGES)) -lcsv -lm

LAYERS := base process course verdict check explain intake classroom report author commands
SOURCES := $(wildcard $(LAYERS:%=grader/%/*.c))
# A handout may lie over an earlier one, whose sources are not all in its manifest.
ifneq ($(wildcard handout.manifest),)
SOURCES := $(filter $(file <handout.manifest),$(SOURCES))
endif
TESTS := $(filter-out %/main.c,$(SOURCES)) $(wildcard grader/tests/*.c) \
         tests/harness/runner/fork_safety.c tests/harness/runner/no_libgit2.c

# The tests run the grader's own code under the sanitizers.
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all

build/course: $(SOURCES:%.c=build/objects/%.o) build/identity.o
	gcc -o $@.new $^ $(LIBRARIES) && mv $@.new $@

# See grader/check/toolchain.h. A folder changes when a file is taken out of it.
build/identity.o: $(SOURCES) $(wildcard $(LAYERS:%=grader/%/*.h) $(LAYERS:%=grader/%/.)) grader/build.mk
	mkdir -p $(@D)
	echo "const char GRADER_IDENTITY[] = \"$$(cat $(sort $(filter-out %/.,$^)) | sha256sum)\";" | \
	    gcc -xc -c - -o $@

build/grader-tests: $(TESTS:%.c=build/sanitized/%.o) build/identity.o
	gcc $(SANITIZE) -no-pie -rdynamic -o $@ $^ $(LIBRARIES) -lcriterion

BENCH := $(filter-out %/main.c,$(SOURCES)) grader/tests/support.c grader/tests/pseudo_terminal.c \
         grader/tests/outcomes.c grader/tests/invented.c \
         $(filter-out bench/battleship_ai.c bench/usual_tests.c,$(wildcard bench/*.c))

build/bench: $(BENCH:%.c=build/objects/%.o) build/identity.o
	gcc -o $@ $^ $(LIBRARIES) -lcriterion

build/objects/%.o: %.c grader/build.mk
	mkdir -p $(@D)
	gcc $(FLAGS) -O1 -MMD -MP -c $< -o $@

build/sanitized/%.o: %.c grader/build.mk
	mkdir -p $(@D)
	gcc $(FLAGS) $(SANITIZE) -MMD -MP -c $< -o $@

-include $(SOURCES:%.c=build/objects/%.d) $(BENCH:%.c=build/objects/%.d) $(TESTS:%.c=build/sanitized/%.d)
