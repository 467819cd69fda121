HOST ?= 127.0.0.1
PORT ?= 8048
SECONDS ?= 600
PART ?= play
FILTER ?= *
NEED := scripts/need.sh

# Ninja already uses every core, and apt takes one caller at a time.
.NOTPARALLEL:
.PHONY: run build web serve test test-part unit-tests sanitize test-windows test-tiled fuzz lint format bench npm package screenshots clean

run:
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY)$(filter Darwin,$(shell uname)),)
	@$(MAKE) --no-print-directory build
	build/release/clew
else
	@echo "There is no display, so Clew will open in a browser instead."
	@$(MAKE) --no-print-directory serve
endif

build:
	@$(NEED) desktop
	@test -f build/release/build.ninja || cmake --preset release
	cmake --build --preset release --target clew

web:
	@$(NEED) web
	scripts/build-web.sh

serve: build web
	@build/release/clew serve --host $(HOST) --port $(PORT)

unit-tests:
	@$(NEED) desktop unit
	cmake --preset release -DCLEW_TESTS=ON
	cmake --build --preset release

test-part:
	@$(NEED) desktop unit
	@grep -qs CLEW_TESTS:BOOL=ON build/release/CMakeCache.txt || cmake --preset release -DCLEW_TESTS=ON
	cmake --build --preset release --target test_$(subst /,_,$(PART))
	RC_PARAMS=seed=1 build/release/tests/test_$(subst /,_,$(PART)) --gtest_brief=1 --gtest_filter='$(FILTER)'

test: unit-tests package node_modules
	@$(NEED) drive inspect
	ctest --preset release --parallel 2
	bench/2048/speed.sh 100
	node --test --test-concurrency=1 --test-reporter=spec tests/*/*.test.js

test-tiled: build
	@$(NEED) tiled node
	node tests/tiled/resave.js

test-windows:
	@$(NEED) windows
	scripts/test-windows.sh

sanitize:
	@$(NEED) desktop unit clang
	cmake --preset debug
	cmake --build --preset debug --target clew_tests test_play
	ctest --preset debug --parallel 2
	cmake --preset threads
	cmake --build --preset threads --target clew_thread_tests
	build/threads/tests/clew_thread_tests

fuzz:
	@$(NEED) desktop unit clang
	cmake --preset fuzz
	cmake --build --preset fuzz --target clew_fuzz
	scripts/fuzz.sh $(SECONDS) $(TARGETS)

npm: node_modules
	@$(NEED) web
	scripts/build-npm.sh

package: build web npm
	@$(NEED) package
	scripts/package.sh

lint: unit-tests web node_modules
	@$(NEED) lint bench
	scripts/lint.sh

format: node_modules
	@$(NEED) lint
	scripts/lint.sh --fix

bench: build web node_modules
	@$(NEED) drive bench
	node bench/arcade.js
	node bench/page.js
	scripts/bench-cycles.sh
	scripts/bench-rope.sh
	bench/2048/speed.sh
	cmake --build --preset release --target twenty48_accuracy twenty48_calibration twenty48_coach twenty48_disorder twenty48_legs replays_bench replays_long_export readers_bench readers_work online_load online_simulation sound_render
	build/release/bench/2048/twenty48_accuracy 60 2001
	for size in 3 4 5; do build/release/bench/2048/twenty48_calibration $$size 3000 2001 || exit; done
	build/release/bench/2048/twenty48_coach 10000 2001
	build/release/bench/2048/twenty48_disorder
	rm -rf build/2048-games
	build/release/clew 2048 selfplay --nodes 1000 --games 300 --seed 2001 --records build/2048-games
	build/release/bench/2048/twenty48_legs build/2048-games 1000 300 1
	build/release/bench/replays/replays_bench
	build/release/bench/readers/readers_bench
	build/release/bench/readers/readers_work
	build/release/bench/sound/sound_render build/sound
	node bench/stalls.js
	node bench/history.js
	build/release/bench/online/online_simulation
	node bench/online/server.js
	node bench/online/server.js churn

screenshots: build web node_modules
	@$(NEED) drive
	node tests/e2e/screenshots.js
	node tests/e2e/films.js

node_modules: package-lock.json
	@$(NEED) node
	npm ci --no-audit --no-fund
	@touch $@

clean:
	rm -rf build node_modules
