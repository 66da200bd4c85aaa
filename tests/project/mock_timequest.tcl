# Runs a report script against a few timed paths, with just the commands of Quartus 17's TimeQuest
# that it may use. Collections are lists.
#
# Usage: tclsh mock_timequest.tcl SCRIPT SETUP, where SETUP is Tcl that may change all of this.

set core_node {emu:emu|life_mister:life|life_core:core|cells_q[3]}
set host_node {emu:emu|hps_io:hps_io|io_dout[0]}
set scaler_node {ascal:ascal|o_r[1]}
set core_clock {emu|pll|pll_inst|altera_pll_i|general[0].gpll~PLL_OUTPUT_COUNTER|divclk}
set hdmi_clock {pll_hdmi|pll_hdmi_inst|altera_pll_i|cyclonev_pll|counter[0].output_counter|divclk}
set keepers [list $core_node $host_node $scaler_node]
set assignments {PROJECT_OUTPUT_DIRECTORY output_files TIMEQUEST_MULTICORNER_ANALYSIS Off}
set corner hot
set timed_corner hot
set paths {}

proc path {check from to slack {corner hot}} {
  set clock [expr {$to eq $::scaler_node ? $::hdmi_clock : $::core_clock}]
  lappend ::paths [list -check -$check -from $from -to $to -to_clock $clock -slack $slack -corner $corner]
}

path setup $core_node $core_node 0.412
path setup $core_node $core_node 10.5
path hold $core_node $core_node 0.101
path setup $host_node $host_node 2.000
path setup $scaler_node $scaler_node 0.250
path hold $scaler_node $scaler_node 0.202

proc get_keepers {pattern} {lsearch -all -inline $::keepers $pattern}
proc get_clocks {pattern} {lsearch -all -inline [list $::core_clock $::hdmi_clock] $pattern}
proc get_collection_size {collection} {llength $collection}
proc foreach_in_collection {name collection body} {uplevel 1 [list foreach $name $collection $body]}
proc get_path_info {path option} {dict get $path $option}
proc get_node_info {option node} {dict get [list -name $node] $option}
proc get_global_assignment {option name} {dict get [list -name $::assignments] $option $name}
proc get_available_operating_conditions {} {list hot cold}
proc set_operating_conditions {corner} {set ::corner $corner}
proc update_timing_netlist {} {set ::timed_corner $::corner}

proc remove_from_collection {collection unwanted} {
  set kept {}
  foreach item $collection {if {$item ni $unwanted} {lappend kept $item}}
  return $kept
}

proc get_timing_paths {check args} {
  set found {}
  foreach path $::paths {
    set passes [expr {[dict get $path -check] eq $check && [dict get $path -corner] eq $::timed_corner}]
    dict for {option choices} [dict remove $args -npaths] {
      if {[dict get $path $option] ni $choices} {set passes 0}
    }
    if {$passes} {lappend found $path}
  }
  lrange [lsort -real -index 9 $found] 0 [expr {[dict get $args -npaths] - 1}]
}

# A message of the type error fails a compile.
proc post_message {option type text} {
  if {$option ne "-type" || $type ni {info warning critical_warning}} {exit 3}
  puts "$type: $text"
}

eval [lindex $argv 1]
source [lindex $argv 0]
