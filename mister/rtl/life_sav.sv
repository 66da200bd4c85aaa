// life_sav: the first character of each text in a .sav file. docs/spec/mister.md has the layout.

package life_sav;

  localparam [7:0] WHOLE = "#";    // of #CXRLE
  localparam [7:0] TORN  = "[";    // so Golly takes it for a bad macrocell file, and reads no cells
  localparam [7:0] SPARE = 8'h1A;  // a control character, so nothing after it counts as a comment

endpackage
