# The plugin hands MkDocs finished pages, so the theme has no settings.
static_templates: []
