name: Rope
summary: Fifty feet of hemp.
price: 1 gp
weight: 10
image: rope.png
