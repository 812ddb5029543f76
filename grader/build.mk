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
         tests/harness/runner/fork_safety.c

# The tests run the grader's own code under the sanitizers.
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all

build/course: $(SOURCES:%.c=build/objects/%.o) $(wildcard $(LAYERS:%=grader/%/.))
	gcc -o $@.new $(filter %.o,$^) $(LIBRARIES) && mv $@.new $@

build/grader-tests: $(TESTS:%.c=build/sanitized/%.o)
	gcc $(SANITIZE) -no-pie -rdynamic -o $@ $^ $(LIBRARIES) -lcriterion

BENCH := $(filter-out %/main.c,$(SOURCES)) grader/tests/support.c grader/tests/pseudo_terminal.c \
         grader/tests/outcomes.c grader/tests/invented.c \
         $(filter-out bench/battleship_ai.c bench/usual_tests.c,$(wildcard bench/*.c))

build/bench: $(BENCH:%.c=build/objects/%.o)
	gcc -o $@ $^ $(LIBRARIES) -lcriterion

build/objects/%.o: %.c grader/build.mk
	mkdir -p $(@D)
	gcc $(FLAGS) -O1 -MMD -MP -c $< -o $@

build/sanitized/%.o: %.c grader/build.mk
	mkdir -p $(@D)
	gcc $(FLAGS) $(SANITIZE) -MMD -MP -c $< -o $@

-include $(SOURCES:%.c=build/objects/%.d) $(BENCH:%.c=build/objects/%.d) $(TESTS:%.c=build/sanitized/%.d)
