site_name: @SITE_NAME@
site_dir: build/site
@EDIT_URI@# A folder of Markdown pages for the site's manual. None is published unless it is named here.
# docs_dir: docs
# The address of this repository, for the site's links to GitHub. The workflows fill it in themselves.
# repo_url: https://github.com/YOU/YOUR-REPOSITORY
# The site's own address, for the way home from a missing page. Publishing to GitHub Pages fills it in too.
# site_url: https://YOU.github.io/YOUR-REPOSITORY
