rtl/life_menu.sv
rtl/life_mister.sv
rtl/life_mister_blocks.sv
rtl/life_mister_download.sv
rtl/life_mister_keys.sv
rtl/life_mister_pan.sv
rtl/life_mister_save.sv
rtl/life_mister_settings.sv
