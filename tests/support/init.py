"""Run `msglint init`, and read what it wrote."""

import tomli

HOOKS = ".pre-commit-config.yaml"


def init(folder, files, *arguments):
    """Returns what it said."""
    for name, content in files.items():
        folder.write(name, content)
    done = folder.msglint("init", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stderr.replace("\r\n", "\n")


def settings(folder):
    return {key: value for key, value in tomli.loads(folder.read("msglint.toml")).items() if value}
