"""Every use of something that Home Assistant does not promise, each with a test that guards it."""
