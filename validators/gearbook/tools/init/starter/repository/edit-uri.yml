# The branch, and this project's folder in it, for the site's links to GitHub's editor.
edit_uri: edit/@WAY@/
