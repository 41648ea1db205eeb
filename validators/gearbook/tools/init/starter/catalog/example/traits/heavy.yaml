name: Heavy
summary: You need both hands for it.
# Nothing is both heavy and light, and whatever is heavy must give its weight.
excludes: [light]
needs: [weight]
