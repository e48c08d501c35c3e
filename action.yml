name: msglint
description: Fail on the misspellings and broken English that a pull request or a push adds.

inputs:
  base:
    description: The branch, tag or commit to compare with. By default the event chooses it.
    default: ""
  all-files:
    description: Set to true to check every line of every file.
    default: "false"
  args:
    description: More options and paths for msglint. They are split as a shell would, but nothing is expanded.
    default: ""

runs:
  using: composite
  steps:
    - if: hashFiles('.git/HEAD') == ''
      uses: actions/checkout@v5

    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    - name: Install msglint and check
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ALL_FILES: ${{ inputs.all-files }}
        INPUT_ARGS: ${{ inputs.args }}
      # With -I, no file of the repository can stand in for a module.
      run: |
        home="$RUNNER_TEMP/msglint"
        "${PYTHON:-python3}" -I -m venv "$home"
        python="$home/bin/python"
        [ -d "$home/bin" ] || python="$home/Scripts/python"
        "$python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        "$python" -I "$GITHUB_ACTION_PATH/tools/github_gate.py"
