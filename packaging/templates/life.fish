# Completion of life for fish.

# @GENERATED@
