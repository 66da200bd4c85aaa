// Conway's rule as it is usually stated, for the middle of a 3x3 block.
function automatic lives_on(input [2:0] above, input [2:0] middle, input [2:0] below);
  reg [3:0] neighbours;
  neighbours = 4'(above[0]) + 4'(above[1]) + 4'(above[2]) + 4'(middle[0]) + 4'(middle[2]) +
               4'(below[0]) + 4'(below[1]) + 4'(below[2]);
  lives_on = middle[1] ? neighbours == 2 || neighbours == 3 : neighbours == 3;
endfunction
