"""Works out what a message means, with the built-in reader and optionally a model."""
