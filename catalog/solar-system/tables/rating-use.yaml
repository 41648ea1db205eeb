name: Using a rating
source: Equipment, on ratings; Secret of Equipment Mastery
quality_lost: 1
mastery_bonus: 1
