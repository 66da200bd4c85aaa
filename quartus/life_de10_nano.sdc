create_clock -name board_clock -period 20.000 [get_ports FPGA_CLK1_50]
derive_pll_clocks

# The ADV7513 samples on the rising edge of the inverted clock, half a period after the data change.
# Sources give it 1.0 ns of set-up and 0.7 ns of hold, or 1.8 and 1.3: these are the stricter.
create_generated_clock -name hdmi_clock -invert \
  -source [get_pins -compatibility_mode {*|divclk}] [get_ports HDMI_TX_CLK]
set picture [get_ports {HDMI_TX_D[*] HDMI_TX_DE HDMI_TX_HS HDMI_TX_VS}]
set_output_delay -clock hdmi_clock -max 1.8 $picture
set_output_delay -clock hdmi_clock -min -1.3 $picture

derive_clock_uncertainty

# Slow signals. Each input goes through life_synchroniser.
set_false_path -from [get_ports {KEY[*] SW[*] UART_RX HDMI_TX_INT HDMI_I2C_SCL HDMI_I2C_SDA}]
set_false_path -to [get_ports {LED[*] UART_TX HDMI_I2C_SCL HDMI_I2C_SDA}]
