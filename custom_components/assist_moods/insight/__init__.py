"""Her history and memories as they are kept, and what she and the household learn from them."""
