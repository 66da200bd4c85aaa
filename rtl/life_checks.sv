// life_checks: stops the build if life_core's parameters cannot work.
//
// Quartus 17 and Icarus 11 have no $error at build time. So a broken condition asks for a module
// that does not exist, and the tool's complaint quotes the reason, which is that module's name.

module life_checks #(
  parameter integer XL          = 0,
  parameter integer WIDTH       = 2200,
  parameter integer HEIGHT      = 1125,
  parameter integer LANES       = 200,
  parameter integer STAGES      = 16,
  parameter integer RULE        = life_pkg::CONWAY,
  parameter integer FRAME_RATE  = 60,
  parameter integer PATIENCE    = 128,
  parameter integer PIXEL_CLOCKS = 1,
  parameter integer H_ACTIVE    = 1920,
  parameter integer V_ACTIVE    = 1080,
  parameter integer H_BLANK     = 280,
  parameter integer LINE        = 2200,
  parameter integer LINES       = 1125,
  parameter integer SLOTS       = 160,
  parameter integer VBLANK_SLOTS = 6,
  parameter integer PEN_SLOTS   = 1
);

  generate
    if (XL != 0 && (LANES != 64 || STAGES > 32)) begin : g_xl_stages
      ERROR_XL_needs_64_LANES_and_at_most_32_STAGES stop ();
    end else if (XL != 0 && (WIDTH < 1 || WIDTH > 16384 || WIDTH % 64 != 0)) begin : g_xl_width
      ERROR_XL_needs_a_width_that_is_a_multiple_of_64_up_to_16384 stop ();
    end else if (XL != 0 && (HEIGHT < 1 || HEIGHT > 16384)) begin : g_xl_height
      ERROR_XL_needs_a_height_of_1_to_16384 stop ();
    end else if (XL != 0 && (H_ACTIVE > 1920 || V_ACTIVE > 2048)) begin : g_xl_picture
      ERROR_XL_needs_a_picture_of_at_most_1920x2048 stop ();
    end else if (XL == 0 && (WIDTH < 8 || WIDTH > 16384 || HEIGHT < 8 || HEIGHT > 16384)) begin : g_board
      ERROR_board_sides_must_be_8_to_16384 stop ();
    end else if (LANES < 1 || LANES > 512) begin : g_lanes
      ERROR_LANES_must_be_1_to_512 stop ();
    end else if (WIDTH % LANES != 0) begin : g_words
      ERROR_LANES_must_divide_the_board_width stop ();
    end else if (STAGES < 1 || STAGES > 64) begin : g_stages
      ERROR_STAGES_must_be_1_to_64 stop ();
    end else if (XL == 0 && (STAGES > WIDTH || STAGES > HEIGHT)) begin : g_margins
      ERROR_STAGES_must_not_exceed_a_board_side stop ();
    end else if (RULE < 0 || RULE >= 2 ** 18 || RULE % 2 != 0) begin : g_rule
      ERROR_RULE_must_have_18_bits_and_no_B0 stop ();
    end else if (PIXEL_CLOCKS < 1 || PIXEL_CLOCKS > 16) begin : g_pixel_clocks
      ERROR_PIXEL_CLOCKS_must_be_1_to_16 stop ();
    end else if (H_BLANK < 16 || LINE * LINES < 4200) begin : g_raster
      ERROR_raster_needs_16_blank_clocks_a_line_and_4200_clocks_a_frame stop ();
    end else if (XL == 0 && LINE < 2 * (WIDTH / LANES) + 48) begin : g_fetch
      ERROR_a_row_cannot_be_fetched_in_one_line_so_use_more_LANES stop ();
    end else if (VBLANK_SLOTS < 1) begin : g_pass
      ERROR_a_pass_does_not_fit_in_vertical_blanking_so_use_more_LANES_or_a_smaller_board stop ();
    end else if (VBLANK_SLOTS < PEN_SLOTS) begin : g_pen
      ERROR_vertical_blanking_is_too_short_for_the_pen stop ();
    end else if (SLOTS <= PEN_SLOTS) begin : g_after_pen
      ERROR_a_frame_is_too_short_for_a_pass_after_the_pen stop ();
    end else if (H_ACTIVE > 4096 || V_ACTIVE > 4096) begin : g_picture
      ERROR_picture_sides_must_be_at_most_4096 stop ();
    end else if (life_pkg::status_top(H_ACTIVE, V_ACTIVE) * LINE < 1024) begin : g_status_line
      ERROR_the_lines_above_the_status_line_must_last_1024_clocks stop ();
    end else if (FRAME_RATE != 30 && FRAME_RATE != 60) begin : g_frame_rate
      ERROR_FRAME_RATE_must_be_30_or_60 stop ();
    end else if (PATIENCE < 2 || PATIENCE > 1024) begin : g_patience
      ERROR_PATIENCE_must_be_2_to_1024 stop ();
    end
  endgenerate

endmodule
