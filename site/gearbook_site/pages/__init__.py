"""What each sort of page shows."""
