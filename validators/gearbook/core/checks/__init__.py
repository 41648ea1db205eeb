"""What must hold between fields and between entries."""
