// A rule as it is usually stated, for the middle of a 3x3 block. It is given as life_core's RULE is.
function automatic lives_under(input [17:0] rule, input [2:0] above, input [2:0] middle, input [2:0] below);
  reg [3:0] neighbours;
  reg [8:0] counts;
  neighbours = 4'(above[0]) + 4'(above[1]) + 4'(above[2]) + 4'(middle[0]) + 4'(middle[2]) +
               4'(below[0]) + 4'(below[1]) + 4'(below[2]);
  counts      = middle[1] ? rule[17:9] : rule[8:0];
  lives_under = (counts & 9'd1 << neighbours) != '0;
endfunction

// Conway's: a cell survives with 2 or 3, and is born with 3.
function automatic lives_on(input [2:0] above, input [2:0] middle, input [2:0] below);
  lives_on = lives_under({9'b000001100, 9'b000001000}, above, middle, below);
endfunction
