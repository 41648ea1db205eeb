name: Specialty
summary: A Secret that this chapter names, but does not define.
source: Equipment, on ratings
form: secret
incomplete: true
text: The chapter uses it as the measure of how narrow a +2 [[rules/ratings|rating]] is.
