name: Any equipment may have a quality
rule: tool-quality
source: Tool Quality
source_says: It grades equipment in general, though its heading and its examples speak of tools.
we_do: |
  Gear, weapons and accessories may all be of any quality, at the same multiples of the listed price. The Judge
  says whether a better one is made. Mounts have Training and Bravery instead.
why: The same word, equipment, takes in weapons where the page gives it a reliability.
