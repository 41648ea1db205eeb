"""What `explain` tells of a rule, and of a kind."""
