# Grades starter/ on every push. The table is in the run's summary.
name: Grade

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - name: Install what the course needs
        run: sudo sh scripts/setup.sh
      - name: Grade
        shell: bash
        run: |
          make grade | tee table.txt
          { echo '```'; cat table.txt; echo '```'; } >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: reports
          path: reports/
