"""Every use of something that Home Assistant does not promise to keep.

Modules here import only public names. They look the others up when they are used, inside
`guard.guarded`, so that a change in Home Assistant costs one feature and never the integration.
"""
