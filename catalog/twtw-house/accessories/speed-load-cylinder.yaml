amends: twtw/accessories/speed-load-cylinder
price: $3
weight: 10 oz
