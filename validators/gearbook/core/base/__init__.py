"""What every stage uses: problems, words and notation."""
