site_name: Gearbook
docs_dir: site/docs
# MkDocs empties its output folder, and its default, site/, holds our source.
site_dir: build/site
theme: gearbook
plugins: [gearbook]
