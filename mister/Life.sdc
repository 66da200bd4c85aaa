derive_pll_clocks
derive_clock_uncertainty

# The first register of each life_synchroniser.
set_false_path -to [get_registers {*|crossing_q[*]}]

# hps_io reads its measurements of the picture, which change once a frame at most, through a wide
# multiplexer. The framework cuts the same path from those that it makes on another clock.
set_false_path -from {*|video_calc|vid_*} -to {*|video_calc|dout[*]}
