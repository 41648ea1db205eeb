"""The theme: templates, styles and scripts. MkDocs finds it as a package."""
