name: A rifle cannot be fanned
rule: shooting
order: 2
question: fire
inputs: {entry: henry-rifle, action: fan-fire}
expect: {notes: [The Henry Rifle does not have Fan Fire.]}
text: Only a single-action revolver with Fan Fire may be fanned, so the Henry Rifle may not.
