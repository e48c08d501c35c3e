- id: msglint
  name: msglint
  description: Stop misspellings and broken English on the lines that a commit adds.
  entry: msglint
  language: python
  exclude_types: [symlink]
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: msglint-commit-msg
  name: msglint (commit message)
  description: Stop misspellings in the commit message.
  entry: msglint --commit-msg
  language: python
  stages: [commit-msg]
  minimum_pre_commit_version: "3.2.0"
