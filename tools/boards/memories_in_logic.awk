# Reads Quartus's synthesis report, and prints each memory that it has built from registers.
# Exits with 1 if the report does not tell.
#
# The RAM summary just leaves such a memory out, as it does one that nothing reads. So the
# instances come from the table of entities, where only the first kind has its bits as registers.
#
# Usage: awk -v modules='NAME...' -f memories_in_logic.awk PROJECT.map.rpt

BEGIN {
  FS = " *; *"
  for (n = split(modules, list, " "); n > 0; n--) holds_memory[list[n]] = 1
  # Fewer are the pointers of an unused memory, or one too small to matter.
  too_many_registers = 64
}

{ sub(/\r$/, "") }

NF == 0 { table = "" }

!/^;/ { next }

$2 == "Analysis & Synthesis Resource Utilization by Entity" { table = "entities"; next }
$2 == "Analysis & Synthesis RAM Summary" { table = "rams"; next }

table == "entities" && $2 == "Compilation Hierarchy Node" {
  for (n = 2; n < NF; n++) {
    if ($n == "Full Hierarchy Name") path_column = n
    if ($n ~ /Registers$/ && !register_column) register_column = n
  }
  next
}

# A path is |top|module:instance|..., but the RAM summary leaves out the top.
table == "entities" && path_column && register_column {
  path = $path_column
  sub(/^\|[^|]*\|/, "", path)
  module = path
  sub(/.*\|/, "", module)
  sub(/:.*/, "", module)
  if (module in holds_memory) {
    paths[++memories] = path
    registers[path] = $register_column + 0
  }
}

# A row is the instance's path, then |altsyncram:words_rtl_0|... or the like.
table == "rams" {
  path = $2
  while (sub(/\|[^|]*$/, "", path)) is_ram[path] = 1
}

END {
  for (n = 1; n <= memories; n++) {
    path = paths[n]
    if (!(path in is_ram) && registers[path] >= too_many_registers) {
      print "  " registers[path] " registers  " path
    }
  }
  exit memories == 0
}
