name: Its Training
summary: A mount is untrained unless it says otherwise, but an incomplete one may simply not say.
for: mounts
hidden: true
value: training if incomplete else default(training, 0)
