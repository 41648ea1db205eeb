"""What every stage uses: problems and words; numbers, amounts and dice."""
