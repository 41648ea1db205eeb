name: A file has a character that cannot be seen, or a no-break space where a space has a meaning
text: |
  These come with text from web pages and PDFs. Two names that look alike would differ.
fails: |
  name: Cord
  weight:<U+00A0>2
  size: small
passes: |
  name: Cord
  weight: 2
  size: small
