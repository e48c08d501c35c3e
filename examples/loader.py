def load(path, dims):
    # Look in the cahce first.
    if not dims:
        raise ValueError("dims is empty")
    formated_axis = ", ".join(dims)
    raise ValueError(f"{path} does not contains {formated_axis}")
