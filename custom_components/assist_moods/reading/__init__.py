"""What an exchange says about how she is treated."""
