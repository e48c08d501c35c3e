repos:
  - repo: local
    hooks:
      - id: msglint
        name: msglint
        entry: msglint
        language: system
        exclude: ^examples/
        require_serial: true
        stages: [pre-commit, pre-merge-commit]
