name: The values of its ratings
for: equipment
hidden: true
value: sorted(unique(rating.value for rating in ratings), reverse=true)
