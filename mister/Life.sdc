derive_pll_clocks
derive_clock_uncertainty

# The first register of each life_synchroniser.
set_false_path -to [get_registers {*|crossing_q[*]}]
