"""Her history and memories, and the patterns and warnings drawn from them."""
