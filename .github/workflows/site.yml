# Publishes the browser edition on GitHub Pages. See docs/site.md.
name: Site

on:
  workflow_dispatch:
    inputs:
      lessons:
        description: The lessons and assignments to publish, such as 1-8. Empty for every lesson
      released:
        description: Those whose solutions are released, such as 1-4. Empty for none

permissions:
  contents: read

concurrency: site

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - name: Install what the course needs
        run: sudo sh scripts/setup.sh site
      - name: Build
        env:
          CHOSEN: ${{ inputs.lessons }}
          SOLVED: ${{ inputs.released }}
        run: make site ${CHOSEN:+"LESSONS=$CHOSEN"} ${SOLVED:+"RELEASED=$SOLVED"}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
