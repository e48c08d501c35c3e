"""Scripts that build dictionaries/ from public material. They are not shipped."""
