name: msglint
description: Fail on the misspellings and broken English that a pull request or a push adds.

inputs:
  base:
    description: The branch, tag or commit to compare with. By default the event chooses it.
    default: ""
  all-files:
    description: Set to true to check every line of every file.
    default: "false"
  messages:
    description: Set to true to check the messages of the new commits too.
    default: "false"
  path:
    description: The folder of the checkout, as it was given to actions/checkout.
    default: "."
  head:
    description: The commit that must be checked out. By default it is the event's, and HEAD accepts any.
    default: ""
  args:
    description: More options and paths for msglint. They are split as a shell would, but nothing is expanded.
    default: ""

runs:
  using: composite
  steps:
    # A checkout deletes what it finds in its folder.
    - id: workspace
      name: Look at the workspace
      shell: bash
      run: |
        if [ -z "$(ls -A)" ]; then empty=true; else empty=false; fi
        echo "is-empty=$empty" >> "$GITHUB_OUTPUT"

    - if: steps.workspace.outputs.is-empty == 'true'
      uses: actions/checkout@v5
      with:
        path: ${{ inputs.path }}

    # The job's own Python stays as it is.
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    - id: install
      name: Install msglint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # With -I, no file of the repository can stand in for a module.
      run: |
        if [ -n "$PYTHON" ]; then
          # Outside a hosted runner, this Python does not find its own library.
          export LD_LIBRARY_PATH="$(dirname "$PYTHON")/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        fi
        home="$RUNNER_TEMP/msglint"
        "${PYTHON:-python3}" -I -m venv "$home"
        python="$home/bin/python"
        [ -d "$home/bin" ] || python="$home/Scripts/python"
        "$python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "python=$python" >> "$GITHUB_OUTPUT"
        echo "libraries=${LD_LIBRARY_PATH:-}" >> "$GITHUB_OUTPUT"

    - id: check
      name: Check
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ALL_FILES: ${{ inputs.all-files }}
        INPUT_MESSAGES: ${{ inputs.messages }}
        INPUT_PATH: ${{ inputs.path }}
        INPUT_HEAD: ${{ inputs.head }}
        INPUT_ARGS: ${{ inputs.args }}
      run: |
        "$PYTHON" -I "$GITHUB_ACTION_PATH/tools/github_gate.py"
