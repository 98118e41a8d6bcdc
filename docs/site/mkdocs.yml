# For scripts/docs, which gathers the pages.
site_name: claimeven
docs_dir: ../../build-docs/pages
site_dir: ../../build-docs/site
use_directory_urls: false # So that the site works without a server.
theme:
  name: readthedocs
  highlightjs: false # It would be loaded from another host.
validation:
  anchors: warn
