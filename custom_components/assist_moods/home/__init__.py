"""The only watchers of the house: presence, the GPU, satellites and chat logs."""
