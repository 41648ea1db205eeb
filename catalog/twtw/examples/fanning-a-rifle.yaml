name: A rifle cannot be fanned
rule: shooting
order: 2
question: fire
inputs: {entry: spencer-rifle, action: fan-fire}
expect: {notes: [The Spencer Rifle does not list Fan Fire among its attributes.]}
text: Only a single-action revolver with Fan Fire may be fanned, so a rifle may not.
