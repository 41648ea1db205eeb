name: Specialty
summary: Cited as the measure of how narrow a middling rating is, but not defined in this chapter.
source: Equipment, on ratings
form: secret
incomplete: true
