"""Find the configuration inside an installed Python package, without running its code."""

import os
import sys
from importlib.util import find_spec

from msglint.config import OWN_FILE
from msglint.errors import UserError


def config_in_package(name: str, where: str) -> str:
    top, *inner = names = name.replace("-", "_").split(".")
    if not all(map(str.isidentifier, names)):
        raise UserError(
            f"{where} extends `package:{name}`, which is no package's name; write it as in `import`"
        )
    # Asking for an inner package would import the outer one.
    spec = find_spec(top) or find_spec(top.lower()) if top != "__main__" else None
    if spec is None:
        raise UserError(
            f"{where} extends the package `{name}`, which is not installed in {sys.prefix};"
            " install it there, or for a hook, add it to `additional_dependencies`"
        )
    for folder in spec.submodule_search_locations or ():
        if os.path.isfile(path := os.path.join(folder, *inner, OWN_FILE)):
            return os.path.abspath(path)
    raise UserError(f"{where} extends the package `{name}`, which has no {OWN_FILE}; ship one as its data")
