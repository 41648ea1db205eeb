name: Signature Equipment
summary: >-
  One item that matters to you costs [[= table('introduction-cost').signature_discount]] less to introduce in your
  own hands.
source: Equipment, Secret of Signature Equipment
form: secret
takes: text
subject: the item
effect: |
  One item of yours means a great deal to you. Its introduction cost is
  [[= table('introduction-cost').signature_discount]] lower, but only when you are its user.
