site_name: @SITE_NAME@
# A build empties this folder first.
site_dir: build/site
# The address of this repository, for the site's links to GitHub. The workflows fill it in themselves.
# repo_url: https://github.com/YOU/YOUR-REPOSITORY
# The site's own address, for the way home from a missing page. Publishing to GitHub Pages fills it in too.
# site_url: https://YOU.github.io/YOUR-REPOSITORY
