# Maps life_core to Cyclone V cells as `make synth` does, and gives the files that simulate the
# result. Further arguments are its parameters, as NAME=VALUE.
function(life_synthesise result name)
  find_program(YOSYS yosys REQUIRED)
  life_rtl_sources(sources)
  list(JOIN sources "\" \"" quoted_sources)
  list(TRANSFORM ARGN REPLACE "(.*)=(.*)" "-set \\1 \\2" OUTPUT_VARIABLE settings)
  list(JOIN settings " " settings)
  file(CONFIGURE OUTPUT ${name}.ys @ONLY CONTENT [[
read_verilog -sv -defer "@quoted_sources@"
chparam @settings@ $abstract\life_core
synth_intel_alm -family cyclonev -noiopad -noclkbuf -top life_core
# Yosys's own models of the cells go in now, since Verilator is slow over so many modules.
techmap -wb -autoproc -map +/intel_alm/common/alm_sim.v -map +/intel_alm/common/dff_sim.v -map +/intel_alm/common/dsp_sim.v
splitnets
opt -fast -purge
rename -top life_core
write_verilog -noattr @name@.v
]])
  set(netlist ${CMAKE_CURRENT_BINARY_DIR}/${name}.v)
  add_custom_command(OUTPUT ${netlist} COMMAND ${YOSYS} -q -l ${name}.log ${name}.ys
    DEPENDS ${sources} ${CMAKE_CURRENT_BINARY_DIR}/${name}.ys COMMENT "Synthesising ${name}")
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(${result} ${here}/quiet.vlt ${netlist} ${here}/ram_cells.sv PARENT_SCOPE)
endfunction()
