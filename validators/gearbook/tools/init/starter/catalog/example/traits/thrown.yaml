name: Thrown
summary: You can throw it as many feet as the number in brackets.
# It is listed with a whole number, as in thrown (20).
takes: integer
