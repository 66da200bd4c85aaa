rtl/life_de10_nano.sv
rtl/life_debouncer.sv
rtl/life_hdmi_setup.sv
rtl/life_i2c_writer.sv
rtl/life_ticker.sv
rtl/life_uart_file.sv
rtl/life_uart_receiver.sv
rtl/life_uart_reply.sv
