# Quartus runs this after its timing analysis. It gives the worst slack in the core and in the
# framework, and the one next step, as the compile's last messages and in life_timing.txt.

namespace eval life {
  # `make mister` fills these in. The slower mode is empty if there is none.
  variable core {Life}
  variable settings {BOARD=2200x1125 LANES=200 STAGES=16}
  variable slower_mode {1080p30}

  # In ns. A miss that is no larger is within the luck of a placement.
  variable near_miss -0.5
}

# Usage: note_worst ARRAY KEY CHECKS FILTER...
# Keeps in ARRAY(KEY) the least slack of the paths that pass the filters, then a description.
proc life::note_worst {array key checks args} {
  upvar 1 $array worst
  foreach check $checks {
    foreach_in_collection path [get_timing_paths -$check -npaths 1 {*}$args] {
      set slack [get_path_info $path -slack]
      if {![info exists worst($key)] || $slack < [lindex $worst($key) 0]} {
        set end [get_node_info -name [get_path_info $path -to]]
        set worst($key) [list $slack "$slack ns $check, at $end"]
      }
    }
  }
}

# A path is the core's if it starts or ends there.
proc life::measure_corner {array} {
  upvar 1 $array worst
  set ours [get_keepers {*|life_mister:life|*}]
  if {[get_collection_size $ours] == 0} {error "the netlist has no life_mister:life"}
  set theirs [remove_from_collection [get_keepers *] $ours]

  foreach {kind checks} {late {setup recovery} early {hold removal}} {
    note_worst worst core,$kind $checks -from $ours
    note_worst worst core,$kind $checks -to $ours
    note_worst worst framework,$kind $checks -from $theirs -to $theirs
  }
  note_worst worst our_clocks {setup recovery} -to_clock [get_clocks {*|pll|pll_inst|altera_pll_i|*}]
}

# Looks at the corners that Quartus has just analysed: the template asks for only one.
proc life::measure {array} {
  upvar 1 $array worst
  measure_corner worst
  if {[string equal -nocase [get_global_assignment -name TIMEQUEST_MULTICORNER_ANALYSIS] off]} return
  foreach_in_collection corner [get_available_operating_conditions] {
    set_operating_conditions $corner
    update_timing_netlist
    measure_corner worst
  }
}

# A slower mode helps only late paths on our clocks, not those on the scaler's output clock.
proc life::next_step {least on_our_clocks in_core} {
  variable core
  variable settings
  variable slower_mode
  variable near_miss

  if {$least >= 0} {
    return "copy the .rbf to the SD card as _Other/${core}_[clock format [clock seconds] -format %Y%m%d].rbf"
  } elseif {$on_our_clocks < 0 && $slower_mode ne ""} {
    return "run make mister DEST=... $settings VIDEO=$slower_mode, and compile again."
  } elseif {$in_core < $near_miss} {
    return "run make mister with fewer STAGES, and compile again."
  }
  return "change SEED in the project's .qsf, and compile again."
}

# Returns the type of the messages, then their lines.
proc life::verdict {} {
  measure worst
  set lines {}
  set least 0
  foreach part {core framework} {
    foreach kind {late early} {
      if {![info exists worst($part,$kind)]} {error "no path of the $part was timed"}
      lassign $worst($part,$kind) slack description
      lappend lines "Worst slack in the $part: $description"
      if {$slack < $least} {set least $slack}
    }
  }
  if {![info exists worst(our_clocks)]} {error "the core's clocks were not found"}

  set step [next_step $least [lindex $worst(our_clocks) 0] [lindex $worst(core,late) 0]]
  if {$least >= 0} {return [list info {*}$lines "Timing is met. Next: $step"]}
  return [list critical_warning {*}$lines "Timing is NOT met. Next: $step"]
}

proc life::report {} {
  if {[catch verdict result]} {
    set result [list warning "Cannot judge the timing: $result" \
      "Next: look for negative slack in the .sta.summary report."]
  }
  set lines [lassign $result type]
  foreach line $lines {post_message -type $type "Life: $line"}

  set folder [get_global_assignment -name PROJECT_OUTPUT_DIRECTORY]
  set file [open [file join $folder life_timing.txt] w]
  puts $file [join $lines \n]
  close $file
}

# An error that left this script would fail the compile.
if {[catch life::report life::problem]} {
  catch {post_message -type warning "Life: Cannot finish the timing report: $life::problem"}
}
