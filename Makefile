# The commands of the project; `make help` lists them. CMake does the building.

BUILD   ?= build
PREFIX  ?= /usr/local
BOARD   ?= 2200x1125
JOBS    ?= $(shell getconf _NPROCESSORS_ONLN)
SEED    ?= 1
FUZZ_SECONDS ?= 600

VIDEO_MODES := $(shell awk '/^[0-9]/ { print $$1 }' rtl/video_modes.txt)
VIDEO       ?= $(firstword $(VIDEO_MODES))
ifneq ($(words $(VIDEO)) $(filter $(VIDEO),$(VIDEO_MODES)),1 $(VIDEO))
  $(error VIDEO must be one of: $(VIDEO_MODES))
endif

WIDTH  := $(word 1,$(subst x, ,$(BOARD)))
HEIGHT := $(word 2,$(subst x, ,$(BOARD)))
ifneq ($(shell echo '$(BOARD)' | grep -Ex '[1-9][0-9]*x[1-9][0-9]*'),$(BOARD))
  $(error BOARD must be WIDTHxHEIGHT, such as 640x480)
endif

# Unless given: the most lanes, up to 200, that divide the width, and 16 stages if they fit.
LANES  ?= $(shell n=200; while [ $$(($(WIDTH) % n)) -ne 0 ]; do n=$$((n - 1)); done; echo $$n)
STAGES ?= $(shell printf '%s\n' 16 $(WIDTH) $(HEIGHT) | sort -n | head -n 1)
ifneq ($(shell echo '$(LANES) $(STAGES)' | grep -Ex '(0|[1-9][0-9]*) (0|[1-9][0-9]*)'),$(LANES) $(STAGES))
  $(error LANES and STAGES must be whole numbers)
endif

TRAILS ?= 1
ifneq ($(filter 0 1,$(firstword $(TRAILS))),$(or $(TRAILS),none))
  $(error TRAILS must be 0 or 1)
endif

RULE      ?= B3/S23
RULE_CODE := $(shell echo '$(RULE)' | awk -f tools/boards/rule_code.awk)
ifeq ($(RULE_CODE),)
  $(error RULE must be birth and survival counts without B0, such as B36/S23)
endif

SIZE         := $(WIDTH) $(HEIGHT) $(LANES) $(STAGES)
DEFAULT_SIZE := 2200 1125 200 16 6152 $(firstword $(VIDEO_MODES))
OTHER_SIZE   := $(subst $(DEFAULT_SIZE),,$(SIZE) $(RULE_CODE) $(VIDEO))
GIVEN        := $(foreach name,BOARD LANES STAGES TRAILS RULE VIDEO,\
  $(if $(filter-out file,$(origin $(name))),$(name)=$($(name))))

CONFIGURE = cmake -S . -B $(BUILD) -G Ninja --log-level=NOTICE $(CMAKE_FLAGS) -DLIFE_VIDEO=$(VIDEO) \
  -DLIFE_WIDTH=$(WIDTH) -DLIFE_HEIGHT=$(HEIGHT) -DLIFE_LANES=$(LANES) -DLIFE_STAGES=$(STAGES) \
  -DLIFE_RULE=$(RULE_CODE)
# Configures the build folder of that name for one of tests/instruments.cmake's kinds.
INSTRUMENTED = cmake -S . -B $(BUILD)/$(1) -G Ninja --log-level=NOTICE $(CMAKE_FLAGS) \
  -DLIFE_TESTS=ON -DLIFE_INSTRUMENT=$(1)
CTEST = ctest --parallel $(JOBS) --output-on-failure --no-tests=error
COMPILE = cmake --build $(BUILD) --parallel $(JOBS)
THREADED_TESTS := ^(Engine|AutomaticEngine|Sparse|Gpu|PatternOn|Player|Window|Record|ViewWithout)

.PHONY: all sim wave test test-quick test-long bench formal netlist sanitize coverage mutate fuzz \
  synth mister rbf program install package generate lint clean help
.NOTPARALLEL:
# A file's name may hold any character, so it reaches the shell as a variable.
override PATTERN := $(value PATTERN)
override DEST    := $(value DEST)
override PREFIX  := $(value PREFIX)
export PATTERN DEST PREFIX

all: ## build build/life
	@tools/packages.sh build
	@$(CONFIGURE) -DLIFE_TESTS=OFF
	@$(COMPILE) --target life

# A pattern that is too large for the on-chip board goes to the XL core.
CORE_FOR_PATTERN = $$([ -f "$$PATTERN" ] && $(BUILD)/life info --board $(BOARD) -- "$$PATTERN" 2>&1 | \
  grep -q ': too large: ' && echo rtl-xl || echo rtl)

sim: all ## open the viewer on the Verilated core [PATTERN=file] [ARGS=...] [CLASSIC=1]
	@$(BUILD)/life view --engine $(if $(filter-out 0,$(CLASSIC)),classic,$(CORE_FOR_PATTERN)) \
	  --out $(BUILD)/frames $(ARGS) \
	  $(if $(PATTERN),-- "$$PATTERN",$(if $(filter RULE=%,$(GIVEN)),--rule $(RULE)))

wave: ## follow a glider through a small pipeline, in GTKWave
	@tools/packages.sh wave
	@wave/wave.sh '$(BUILD)/wave'

test: ## run the unit, equivalence, platform and project tests
	@tools/packages.sh build test
	@$(CONFIGURE) -DLIFE_TESTS=ON
	@$(COMPILE)
	$(CTEST) --test-dir $(BUILD) --timeout 600 \
	  --exclude-regex '^Long$(if $(OTHER_SIZE),|Rtl)' $(if $(OTHER_SIZE),--label-exclude default-size)

test-long: ## run the soaks and sweeps, which take hours
	@tools/packages.sh build test
	@$(if $(OTHER_SIZE),$(error the long tests are for the default size and VIDEO))
	@$(CONFIGURE) -DLIFE_TESTS=ON
	@$(COMPILE)
	$(CTEST) --test-dir $(BUILD) --tests-regex '^Long' --timeout 7200
	@cat $(BUILD)/golly-sweep.txt

test-quick: ## compare one small core with the model, within a minute of an RTL edit
	@tools/packages.sh build test
	@$(CONFIGURE) -DLIFE_TESTS=ON
	@$(COMPILE) --target quick_tests
	$(BUILD)/tests/rtl/quick_tests --gtest_filter='RandomControls.*' --gtest_brief=1

bench: ## measure speed against the targets
	@tools/packages.sh build test
	@$(if $(OTHER_SIZE),$(error the targets are for the default size and VIDEO))
	@$(CONFIGURE) -DLIFE_TESTS=ON
	@$(COMPILE) --target bench
	$(BUILD)/tests/bench/bench

formal: ## prove the claims of docs/spec/verification.md, into build/formal/ [ONLY=names]
	@tools/packages.sh formal
	tools/formal.py --out $(BUILD)/formal --jobs $(JOBS) $(ONLY)

netlist: ## compare Yosys's netlist, and the RTL in Icarus, with the model
	@tools/packages.sh build test netlist
	@$(CONFIGURE) -B $(BUILD)/netlist -DLIFE_TESTS=ON -DLIFE_NETLIST=ON
	@cmake --build $(BUILD)/netlist --parallel $(JOBS) --target netlist_tests
	$(CTEST) --test-dir $(BUILD)/netlist/tests/netlist

sanitize: ## run the tests under AddressSanitizer and UBSan, and the threaded ones under TSan
	@tools/packages.sh build test
	@$(call INSTRUMENTED,address)
	@cmake --build $(BUILD)/address --parallel $(JOBS)
	LSAN_OPTIONS=suppressions='$(CURDIR)/tests/leaks.supp':print_suppressions=0 \
	  $(CTEST) --test-dir $(BUILD)/address --exclude-regex '^Long'
	@$(call INSTRUMENTED,thread)
	@cmake --build $(BUILD)/thread --parallel $(JOBS) --target app_tests engine_tests model_tests
	TSAN_OPTIONS=suppressions='$(CURDIR)/tests/races.supp' $(CTEST) --test-dir $(BUILD)/thread \
	  --tests-regex '$(THREADED_TESTS)'

coverage: ## count the lines of RTL and of cpp_model/ that the tests reach
	@tools/packages.sh build test coverage
	@$(call INSTRUMENTED,coverage)
	@cmake --build $(BUILD)/coverage --parallel $(JOBS) --target small_benches library_tests
	tools/grading/coverage.py --build $(BUILD)/coverage --jobs $(JOBS)

mutate: ## plant 200 faults in the RTL, and count those that the tests catch [SEED=1] [ONLY=numbers]
	@tools/packages.sh build test mutate
	tools/grading/mutate.py --out $(BUILD)/mutate --jobs $(JOBS) --seed $(SEED) $(ONLY)

fuzz: ## feed random bytes to each reader and the loader [FUZZ_SECONDS=600] [ONLY=names]
	@tools/packages.sh build test fuzz
	@$(call INSTRUMENTED,fuzz) -DCMAKE_CXX_COMPILER=clang++
	@cmake --build $(BUILD)/fuzz --parallel $(JOBS) --target fuzzer
	tools/fuzz.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(JOBS) $(ONLY)

synth: ## estimate size and timing on Cyclone V, into build/synth/ [TOP=names]
	@tools/packages.sh synth
	tools/synth/synth.py --out $(BUILD)/synth --jobs $(JOBS) --video $(VIDEO) $(TOP:%=--top %) \
	  --width $(WIDTH) --height $(HEIGHT) --lanes $(LANES) --stages $(STAGES) --trails $(TRAILS) \
	  --rule $(RULE_CODE)

mister: ## write the core into a MiSTer core folder: DEST=dir [XL=1]
	@$(if $(filter-out 0 1,$(XL)),$(error XL must be 0 or 1))
	@$(if $(and $(filter 1,$(XL)),$(filter-out file,$(origin BOARD) $(origin LANES))),\
	  $(error XL=1 takes no BOARD or LANES: its menu and its files choose the board))
	@tools/boards/export_mister.sh "$$DEST" $(VIDEO) $(RULE) \
	  $(if $(filter 1,$(XL)),XL $(STAGES),$(SIZE) $(TRAILS))

rbf: ## compile the stand-alone DE10-Nano design with Quartus, into build/quartus/ [QUARTUS_IMAGE=name]
	@tools/boards/compile.sh '$(BUILD)/quartus' $(VIDEO) $(RULE) $(SIZE) $(TRAILS)

program: ## load what `make rbf` compiled, over JTAG
	@tools/boards/program.sh '$(BUILD)/quartus' $(GIVEN)

# Not every shell expands the ~ of PREFIX=~/.local.
install: all ## install the program, its manual and the library [PREFIX=dir] [DESTDIR=dir]
	@$(COMPILE) --target installed_files
	@case $$PREFIX in '~' | '~/'*) PREFIX=$$HOME$${PREFIX#?} ;; esac; \
	  cmake --install $(BUILD) --strip --prefix "$$PREFIX"

package: all ## make a Debian package, build/life_*.deb
	@tools/packages.sh package
	@$(COMPILE) --target installed_files
	cpack --config $(BUILD)/CPackConfig.cmake

generate: ## rewrite the files that come from settings.toml, art/, examples/ and the tree of RTL
	@tools/packages.sh generate
	tools/generate/generate.py

lint: ## check the RTL, C++, Python and shell
	@tools/packages.sh build test lint
	@$(CONFIGURE) -DLIFE_TESTS=ON
	@$(COMPILE) --target verilated_sources
	tools/lint.sh $(BUILD) $(JOBS)

clean: ## remove everything built
	rm -rf $(BUILD)

help: ## list these
	@sed -n 's/^\([a-z-]*\):.* ## /\1\t/p' Makefile | expand -t 12
	@echo 'BOARD=WxH, LANES=n and STAGES=n choose the size of the RTL.'
	@echo 'RULE=B36/S23 builds its stages for that rule, which then runs as fast as Life would.'
	@echo 'TRAILS=0 leaves age and trails out of `make mister`, `make rbf` and `make synth`.'
	@echo 'VIDEO=mode chooses its raster and clock: $(VIDEO_MODES).'
	@echo 'A smaller picture simulates faster, and each mode is compiled only once.'
