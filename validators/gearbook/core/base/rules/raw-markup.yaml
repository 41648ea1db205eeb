name: A text has HTML, a picture from elsewhere or a link to a file, which would print as it is typed
severity: warning
text: |
  `text` is Markdown, with links to the web and to entries, and pictures from its own folder. Other fields are plain
  text. To show a tag in `text` on purpose, put it between backticks.
fails: |
  name: Sling
  text: It is <b>light</b>.
passes: |
  name: Sling
  text: It is **light**.
