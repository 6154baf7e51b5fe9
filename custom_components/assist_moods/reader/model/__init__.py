"""The model reader: asking a language model, and checking that it reads well."""
