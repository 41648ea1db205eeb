name: Light
summary: You can use it in your off hand.
