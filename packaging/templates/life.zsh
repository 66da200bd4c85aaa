#compdef life

local command=
local -a commands
if ((CURRENT > 2)); then
  command=$words[2]
  shift words
  ((CURRENT--))
fi

# @GENERATED@
